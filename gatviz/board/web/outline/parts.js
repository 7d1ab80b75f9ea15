// What other pages and their dialogs do to a stored lecture.

import { find, patch, tag } from "../dom.js";
import { amend, append } from "./edits.js";
import { excess, tidied } from "./form.js";
import { NOT_SAVED, StoredLectures, fileOf, versionOf, visit } from "./stored.js";

/**
 * @typedef {LectureViewData & {steps: Slide[], label: string, titled: boolean}} AddingData
 * @typedef {LectureViewData & {of: string, heard: boolean, key?: string, putBack?: Record<string, unknown>}} CopyData
 */

const MINE = { page: "lecture", query: { lecture: "mine" } };

/** Share's way to add a scene, or a lesson's steps. */
export class Adding {
  #data = /** @type {AddingData} */ ({});
  #added = "";
  #problem = "";

  /** @param {HTMLElement} root @param {ViewHost} host */
  constructor(root, host) {
    this.root = root;
    this.stored = new StoredLectures(host);
    root.onsubmit = (event) => {
      event.preventDefault();
      this.#add();
      this.receive(this.#data);
    };
    root.onclick = (event) => {
      if (!(event.target instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      host.go(MINE);
    };
  }

  /** @param {AddingData} data */
  receive(data) {
    if (JSON.stringify(data.steps) !== JSON.stringify(this.#data.steps)) this.#added = "";
    this.#data = data;
    const disabled = !this.stored.migrate(data) || Boolean(this.#added);
    const title = {
      "aria-label": "The slide’s title",
      placeholder: "A title, to make this a slide",
      disabled,
    };
    const link =
      this.#added &&
      tag("a", { href: this.stored.host.href(MINE) }, `${this.#added} See the lecture`);
    patch(
      this.root,
      tag(
        "form.row.main",
        data.titled && tag("input", title),
        tag("button", { disabled }, data.label),
      ),
      tag("p", { role: "status" }, link, tag("span.problem", this.#problem)),
    );
    if (this.#added) find(this.root, "a").focus();
  }

  #add() {
    const [{ steps, limits }, { mine }] = [this.#data, this.stored];
    const title = tidied(this.root.querySelector("input")?.value ?? "");
    const titled = steps.map((step) => ({ ...step, title: title || step.title }));
    this.#problem = excess(title, limits.title) || mine.change(append(titled), limits);
    if (this.#problem) return;
    const last = mine.lecture?.steps.length ?? 0;
    const numbers =
      steps.length > 1 ? `slides ${last - steps.length + 1} to ${last}` : `slide ${last}`;
    [this.#added, this.#problem] = [`Added as ${numbers}.`, mine.saved ? "" : NOT_SAVED];
  }
}

/** Open's button. */
export class Opening {
  /** @param {HTMLElement} root @param {ViewHost} host */
  constructor(root, host) {
    this.root = root;
    this.stored = new StoredLectures(host);
  }

  /** @param {{lecture: Lecture, filed: boolean}} data */
  receive({ lecture, filed }) {
    patch(this.root, tag("div.row.main", tag("button.primary", "Open the lecture")));
    find(this.root, "button").onclick = () => {
      this.stored.opened.replace(fileOf(lecture));
      if (filed) this.stored.noteFiled(versionOf(lecture));
      this.stored.host.go({ page: "lecture", query: { lecture: "opened" } });
    };
  }
}

/** Unseen. It keeps Python's copy up to date: a lecture to play, or the one slide that is being edited. */
export class Copy {
  #data = /** @type {CopyData} */ ({});
  #sent = "";

  /** @param {HTMLElement} _root @param {ViewHost} host @param {AbortSignal} signal */
  constructor(_root, host, signal) {
    this.stored = new StoredLectures(host);
    for (const each of [this.stored.mine, this.stored.opened])
      each.watch(() => this.#send(), signal);
  }

  /** @param {CopyData} data */
  receive(data) {
    const pressed =
      data.putBack && JSON.stringify(data.putBack) !== JSON.stringify(this.#data.putBack);
    this.#data = data;
    if (!this.stored.migrate(data)) return;
    if (!data.heard) this.#sent = "";
    if (pressed) this.#putBack();
    else this.#send();
  }

  #send() {
    const { of, key, putBack } = this.#data;
    const steps = this.stored.mine.lecture?.steps.filter((step) => step.key === key) ?? [];
    // If another tab deletes the slide, what was done to it here stays on the board.
    if (putBack || (key !== undefined && this.#sent && !steps.length)) return;
    const source = this.stored[of === "opened" ? "opened" : "mine"];
    const file = key === undefined ? source.file : fileOf({ title: "One slide", steps });
    if (file !== this.#sent) this.stored.host.send({ of, file });
    this.#sent = file;
  }

  #putBack() {
    const { of, key = "", putBack = {}, limits } = this.#data;
    const problem = this.stored.mine.change(
      amend(key, () => putBack),
      limits,
    );
    if (problem)
      return this.stored.host.send({
        of,
        file: this.#sent,
        problem: `${problem} Share can keep this scene.`,
      });
    if ("scene" in putBack) visit.notice = "The slide is back. Check that its words still fit it.";
    if ("question" in putBack)
      visit.notice =
        "That slide’s numbers have changed, so its answer was removed. Words sets a new one, and Undo brings the old slide back.";
    this.stored.host.go(MINE);
  }
}
