// The Lecture page's list of slides. `ui/lecture/page.py` plays, shares and prints them.

import { button, closest, patch, tag } from "../dom.js";
import { repeats } from "../press.js";
import { storedPlace } from "../store/progress.js";
import { move, newKey, remove, replaceWith } from "./edits.js";
import { Form } from "./form.js";
import { slideRows } from "./rows.js";
import { NOT_SAVED, StoredLectures, fileOf, versionOf, visit } from "./stored.js";
import { newSlideForm, slideForm, titleForm } from "./wording.js";

const FILED = "A file holds this version of your lecture.";
const UNFILED =
  "Your lecture has changes that no file holds, and a browser may clear its storage. Under My lecture, Share saves one.";
const HOW_TO_ADD =
  "To add a slide, set up any page as you want it, and press Share, then Add to lecture.";
const HOW_TO_PLAY = "A clicker, Page Down or → steps through it. Esc stops.";

export class Outline {
  #sheet = document.createElement("div");
  #data = /** @type {OutlineData} */ ({});
  /** @type {{key: string, opening: string, form: Form} | null} */ #rewording = null;
  /** @type {MouseEvent | null} */ #lastPress = null;
  #sent = "";

  /** @param {HTMLElement} root @param {ViewHost} host @param {AbortSignal} signal */
  constructor(root, host, signal) {
    this.root = root;
    this.host = host;
    this.stored = new StoredLectures(host);
    root.append(this.#sheet);
    this.#sheet.addEventListener("click", (event) => this.#onClick(event));
    this.#sheet.addEventListener("change", ({ target }) => this.#move(target));
    for (const each of [this.stored.mine, this.stored.opened, this.stored.filed])
      each.watch(() => this.#draw(), signal);
    /** `dialogs/download.js` tells of each file that it has handed to the browser. @param {Event} event */
    const onSaved = (event) => {
      this.stored.noteFiled(/** @type {CustomEvent<string>} */ (event).detail);
      this.#draw();
    };
    addEventListener("gatviz-saved", onSaved, { signal });
  }

  /** @param {OutlineData} data */
  receive(data) {
    if (data.name !== this.#data.name) this.#sent = "";
    this.#data = data;
    for (const [opening, choices] of data.panels)
      if (opening === this.#rewording?.opening) this.#rewording.form.offerPanels(choices);
    if (this.stored.migrate(data)) this.#draw();
  }

  get #storedLecture() {
    const { name } = this.#data;
    return name === "mine" || name === "opened" ? this.stored[name] : null;
  }

  /** @returns {Lecture} */
  get #lecture() {
    return this.#data.lecture ?? this.#storedLecture?.lecture ?? { title: "My lecture", steps: [] };
  }

  /** Every message holds the lecture, so Python needs to remember nothing. @param {Record<string, string>} request */
  #send(request = {}) {
    this.#sent = this.#storedLecture?.file ?? "";
    const { key, opening, form } = this.#rewording ?? {};
    const panels = form?.dialog.open && { panels: key, opening };
    const version = versionOf(this.#lecture);
    this.host.send({ of: this.#data.name, file: this.#sent, version, ...panels, ...request });
  }

  #draw() {
    const { name, lectures } = this.#data;
    const [{ title, steps }, mine] = [this.#lecture, name === "mine"];
    const offered = lectures.filter(
      ([each]) => each !== "opened" || this.stored.opened.lecture?.steps.length,
    );
    const disabled = steps.length === 0;
    const unsaved = !(this.stored.mine.saved && this.stored.opened.saved);
    const { unfiled } = this.stored;
    patch(
      this.#sheet,
      tag(
        "nav.row",
        { "aria-label": "Lectures" },
        offered.map(([each, label]) =>
          button("choose", label, { "data-key": each, "aria-current": each === name && "page" }),
        ),
        button("open", "Open a file…", { class: "plain" }),
      ),
      tag("h2", title),
      tag(
        "div.row.main",
        button("play", "Play", { class: "primary", disabled }),
        button("share", "Share", { disabled }),
        button("handout", "Handout", { disabled }),
        mine
          ? [
              button("add", "Add a slide of words"),
              button("rename", "Rename"),
              button("undo", "Undo", { disabled: !visit.undos.length }),
            ]
          : button("copy", "Make it mine, to edit", { disabled }),
      ),
      tag("p.quiet", mine ? HOW_TO_ADD : HOW_TO_PLAY),
      tag(
        "p.quiet",
        { role: "status", class: unfiled && "unfiled" },
        unfiled ? UNFILED : mine && !disabled && FILED,
      ),
      tag("p.notice", { role: "status" }, (mine && visit.notice) || (unsaved && NOT_SAVED)),
      tag("ol", slideRows({ title, steps }, this.#data)),
    );
    if (this.#storedLecture && this.#storedLecture.file !== this.#sent) this.#send();
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const { action = "", key = "" } = closest(event, "[data-action]")?.dataset ?? {};
    if (!action) return;
    // After this, another slide's button is under the pointer.
    if (action === "delete" && this.#repeats(event)) return;
    const { place, limits } = this.#data;
    const step = this.#lecture.steps.find((each) => each.key === key);
    const editor = { root: this.root, limits, change: this.#change.bind(this) };
    const dialog = () => this.#send({ dialog: action, press: newKey() });
    /** @type {Record<string, (() => unknown) | undefined>} */
    const actions = {
      open: dialog,
      share: dialog,
      handout: dialog,
      choose: () => this.#go({ lecture: key }),
      play: () => {
        // The browser's Back button leaves the player's place behind.
        storedPlace(this.host.storage, place).replace(null);
        this.#go({ play: "1", ...(key && { from: key }) });
      },
      copy: () => this.#makeMine(),
      rename: () => titleForm(editor, this.#lecture.title),
      undo: () => {
        const undo = visit.undos.pop();
        visit.notice = undo ? this.stored.mine.change(undo, limits, []) : "";
      },
      add: () => newSlideForm(editor),
      delete: () => (visit.notice = this.#change(remove(key))),
      words: () => {
        if (!step) return;
        // Python repeats the opening, because Streamlit would not deliver the same answer twice.
        this.#rewording = { key, opening: newKey(), form: slideForm(editor, step) };
        this.#send();
      },
      edit: () =>
        this.host.go({
          page: step?.scene.page ?? "explore",
          query: { slide: `${key}-${newKey()}` },
        }),
    };
    actions[action]?.();
    this.#draw();
  }

  /** @param {Record<string, string>} changes to this page's address */
  #go(changes) {
    this.host.go({ page: "lecture", query: { ...this.#data.query, ...changes } });
  }

  /** The lists stay in their rows, and the focus goes with the slide. @param {unknown} list */
  #move(list) {
    if (!(list instanceof HTMLSelectElement)) return;
    const { key = "" } = list.dataset;
    visit.notice = this.#change(move(key, list.selectedIndex));
    this.#draw();
    this.#sheet.querySelectorAll("select").forEach((each, at) => {
      each.selectedIndex = at;
      if (each.dataset.key === key) each.focus();
    });
  }

  /** Whether this is the second of a double click or tap. @param {MouseEvent} press */
  #repeats(press) {
    const last = this.#lastPress;
    this.#lastPress = press;
    if (press.detail !== 1 || !last) return press.detail > 1; // a key's press has none
    return repeats(last, press);
  }

  /** @param {LectureEdit} edit @returns {string} why not */
  #change(edit) {
    visit.notice = "";
    const problem = this.stored.mine.change(edit, this.#data.limits);
    this.#draw();
    return problem;
  }

  #makeMine() {
    const [{ mine }, lecture] = [this.stored, this.#lecture];
    const replace = () => {
      if (!mine.lecture) mine.replace(fileOf({ ...lecture, steps: [] }));
      const problem = this.#change(replaceWith(lecture));
      if (this.#data.name === "given") this.stored.noteFiled(versionOf(lecture));
      if (!problem) this.#go({ lecture: "mine" });
      return problem;
    };
    if (mine.lecture?.steps.length === 0 && !replace()) return;
    const undo = mine.lecture ? " Undo brings it back, until you reload." : "";
    const note = `This browser keeps one lecture of yours.${undo} To keep it, first save it as a file, under My lecture.`;
    new Form(
      this.root,
      { title: "Replace your lecture?", note, submit: "Replace my lecture" },
      replace,
    );
  }
}
