// The Lecture page's list of slides. `ui/lecture/page.py` plays, shares and prints them.

import { wordsPicture } from "../deck/words.js";
import { button, closest, patch, tag } from "../dom.js";
import { StoredDocument } from "../store/documents.js";
import { Refusal, amend, append, move, newKey, remove, rename, replaceWith } from "./edits.js";
import { Form } from "./form.js";
import { asked, questionFields } from "./question.js";
import { NOT_SAVED, StoredLectures, fileOf, linkTo, versionOf, visit } from "./stored.js";

/**
 * @typedef {import("./edits.js").Slide} Slide
 * @typedef {import("./edits.js").Lecture} Lecture
 *
 * @typedef {object} Page
 * @property {string} name of the lecture on show
 * @property {Record<string, string>} query its address
 * @property {string} place the name under which a tab keeps its place in it
 * @property {[name: string, label: string][]} shelf
 * @property {Record<string, string>} pages their titles
 * @property {Lecture | null} lecture unless the browser keeps it
 * @property {[markdown: string, words: Words][]} words
 * @property {[opening: string, choices: import("./form.js").PanelChoice[]][]} panels
 */

const DOUBLE_PRESS = { ms: 500, pixels: 12 };
const NEXT_DIGIT_MS = 1000;
const FILED = "A file holds this version of your lecture.";
const UNFILED =
  "Your lecture has changes that no file holds, and a browser may clear its storage. Under My lecture, Share saves one.";
const HOW_TO_ADD =
  "To add a slide, set up any page as you want it, and press Share, then Add to lecture.";
const HOW_TO_PLAY = "A clicker, Page Down or → steps through it. Esc stops.";
const MARKDOWN =
  "Words are Markdown: **bold**, *italic*, lists, and maths between dollars, as in $a_{ij}$.";

export class Outline {
  #sheet = document.createElement("div");
  #data = /** @type {Page & import("./stored.js").Shared} */ ({});
  /** @type {{key: string, opening: string, form: Form} | null} */ #rewording = null;
  /** @type {MouseEvent | null} */ #lastPress = null;
  #digits = { text: "", at: 0 };
  #sent = "";

  /** @param {HTMLElement} root @param {import("../views.js").ViewHost} host @param {AbortSignal} signal */
  constructor(root, host, signal) {
    this.root = root;
    this.host = host;
    this.stored = new StoredLectures(host);
    root.append(this.#sheet);
    this.#sheet.addEventListener("click", (event) => this.#onClick(event));
    this.#sheet.addEventListener("change", (event) => this.#onPlace(event));
    this.#sheet.addEventListener("keydown", (event) => this.#onDigit(event));
    for (const each of [this.stored.mine, this.stored.opened, this.stored.filed])
      each.watch(() => this.#draw(), signal);
    /** `ui/download.js` tells of each file that it has handed to the browser. @param {Event} event */
    const onSaved = (event) => {
      this.stored.noteFiled(/** @type {CustomEvent<string>} */ (event).detail);
      this.#draw();
    };
    addEventListener("gatviz-saved", onSaved, { signal });
  }

  /** @param {Page & import("./stored.js").Shared} data */
  receive(data) {
    if (data.name !== this.#data.name) this.#sent = "";
    this.#data = data;
    for (const [opening, choices] of data.panels)
      if (opening === this.#rewording?.opening) this.#rewording.form.offerPanels(choices);
    if (this.stored.migrate(data)) this.#draw();
  }

  get #kept() {
    const { name } = this.#data;
    return name === "mine" || name === "opened" ? this.stored[name] : null;
  }

  /** @returns {Lecture} */
  get #lecture() {
    return this.#data.lecture ?? this.#kept?.lecture ?? { title: "My lecture", steps: [] };
  }

  /** Every message holds the lecture, so Python needs to remember nothing. @param {Record<string, string>} request */
  #send(request = {}) {
    this.#sent = this.#kept?.file ?? "";
    const { key, opening, form } = this.#rewording ?? {};
    const panels = form?.dialog.open && { panels: key, opening };
    const version = versionOf(this.#lecture);
    this.host.send({ of: this.#data.name, file: this.#sent, version, ...panels, ...request });
  }

  #draw() {
    const { name, shelf } = this.#data;
    const [{ title, steps }, mine] = [this.#lecture, name === "mine"];
    const offered = shelf.filter(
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
      tag("h2", {}, title),
      tag(
        "div.row.main",
        {},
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
      tag("p.quiet", {}, mine ? HOW_TO_ADD : HOW_TO_PLAY),
      tag(
        "p.quiet",
        { role: "status", class: unfiled && "unfiled" },
        unfiled ? UNFILED : mine && !disabled && FILED,
      ),
      tag("p.notice", { role: "status" }, (mine && visit.notice) || (unsaved && NOT_SAVED)),
      tag(
        "ol",
        {},
        steps.map((step, at) => this.#row(step, at, steps.length, title)),
      ),
    );
    if (this.#kept && this.#kept.file !== this.#sent) this.#send();
  }

  /** @param {Slide} step @param {number} at @param {number} count @param {string} lectureTitle */
  #row(step, at, count, lectureTitle) {
    const { name, pages, words } = this.#data;
    const wordsAlone = step.panels?.length === 0;
    const [page, summary] = [
      wordsAlone ? "Words alone" : pages[step.scene.page ?? "explore"],
      step.text || step.question?.prompt || "",
    ];
    /** @param {string} action @param {string} label */
    const press = (action, label, disabled = false) =>
      button(action, label, {
        "data-key": step.key,
        "aria-label": `${label} (slide ${at + 1})`,
        disabled,
      });
    return tag(
      "li",
      {},
      tag(
        "div.about",
        {},
        tag("b", {}, `${at + 1}. ${step.title || lectureTitle}`),
        tag("small.quiet", {}, page !== step.title && page),
        wordsPicture(words.find(([markdown]) => markdown === summary)?.[1] ?? [summary]),
      ),
      tag(
        "div.row",
        {},
        press("play", "Play from here"),
        name === "mine" && [
          tag(
            "select",
            { "data-key": step.key, "aria-label": `Move (slide ${at + 1})` },
            Array.from({ length: count }, (_, to) =>
              tag("option", { selected: to === at }, to === at ? "Move" : `to ${to + 1}`),
            ),
          ),
          press("words", "Words"),
          press("edit", "Edit", wordsAlone),
          press("delete", "Delete"),
        ],
      ),
    );
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const { action = "", key = "" } = closest(event, "[data-action]")?.dataset ?? {};
    if (!action) return;
    // After this, another slide's button is under the pointer.
    if (action === "delete" && this.#repeats(event)) return;
    const { query, place, limits } = this.#data;
    const step = this.#lecture.steps.find((each) => each.key === key);
    const dialog = () => this.#send({ dialog: action, press: newKey() });
    /** @type {Record<string, (() => unknown) | undefined>} */
    const actions = {
      open: dialog,
      share: dialog,
      handout: dialog,
      choose: () => this.host.go(linkTo("lecture", { ...query, lecture: key })),
      play: () => {
        // The browser's Back button leaves the player's place behind.
        const name = `gatviz.place.1.${place}`;
        new StoredDocument(this.host.storage, {
          name,
          area: "tab",
          empty: null,
          read: () => null,
        }).replace(null);
        this.host.go(linkTo("lecture", { ...query, play: "1", ...(key && { from: key }) }));
      },
      copy: () => this.#makeMine(),
      rename: () => this.#rename(),
      undo: () => {
        const undo = visit.undos.pop();
        visit.notice = undo ? this.stored.mine.change(undo, limits, []) : "";
      },
      add: () => this.#addWords(),
      delete: () => (visit.notice = this.#change(remove(key))),
      words: () => step && this.#reword(step),
      edit: () =>
        this.host.go(linkTo(step?.scene.page ?? "explore", { slide: `${key}-${newKey()}` })),
    };
    actions[action]?.();
    this.#draw();
  }

  /** @param {Event} event */
  #onPlace({ target }) {
    if (target instanceof HTMLSelectElement) this.#move(target, target.selectedIndex);
  }

  /** Typing 1 and 2 on a slide's list moves it to 12. @param {KeyboardEvent} event */
  #onDigit(event) {
    const { target, key, timeStamp, ctrlKey, metaKey, altKey } = event;
    if (!(target instanceof HTMLSelectElement) || !/^\d$/.test(key)) return;
    if (ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    const text = timeStamp - this.#digits.at < NEXT_DIGIT_MS ? this.#digits.text + key : key;
    this.#digits = { text, at: timeStamp };
    if (Number(text) > 0) this.#move(target, Number(text) - 1);
  }

  /** The lists stay in their rows, and the focus goes with the slide. @param {HTMLSelectElement} list @param {number} to */
  #move(list, to) {
    const { key = "" } = list.dataset;
    visit.notice = this.#change(move(key, to));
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
    const near = Math.hypot(press.x - last.x, press.y - last.y) < DOUBLE_PRESS.pixels;
    return near && press.timeStamp - last.timeStamp < DOUBLE_PRESS.ms;
  }

  /** @param {import("./edits.js").Edit} edit @returns {string} why not */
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
      if (!problem) this.host.go(linkTo("lecture", { ...this.#data.query, lecture: "mine" }));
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

  #rename() {
    const field = {
      name: "title",
      label: "Title",
      value: this.#lecture.title,
      limit: this.#data.limits.title,
    };
    new Form(
      this.root,
      { title: "The lecture’s title", fields: [field] },
      ({ typed: { title } }) => (title ? this.#change(rename(title)) : ""),
    );
  }

  #addWords() {
    const step = { key: "", scene: { version: 2 }, panels: [] };
    this.#wordsForm("A slide of words", step, (fieldsFor) => (lecture) => {
      const fields = Object.entries(fieldsFor(step)).filter(([, value]) => value);
      if (!fields.length) throw new Refusal("Write a title, some text or a question.");
      return append([{ ...step, ...Object.fromEntries(fields) }])(lecture);
    });
  }

  /** @param {Slide} step */
  #reword(step) {
    const { key } = step;
    const form = this.#wordsForm("The slide’s words and panels", step, (fieldsFor) =>
      amend(key, fieldsFor),
    );
    // Python repeats the opening, because Streamlit would not deliver the same answer twice.
    this.#rewording = { key, opening: newKey(), form };
    this.#send();
  }

  /**
   * @param {string} title @param {Slide} step
   * @param {(fieldsFor: (step: Slide) => Record<string, unknown>) => import("./edits.js").Edit} editOf
   */
  #wordsForm(title, step, editOf) {
    const { limits } = this.#data;
    const words = [
      { name: "title", label: "Title", value: step.title, limit: limits.title },
      { name: "text", label: "Text", value: step.text, limit: limits.words, rows: 3 },
    ];
    const fields = [...words, ...questionFields(step, limits.words)];
    return new Form(this.root, { title, note: MARKDOWN, fields }, (filled) => {
      const { typed, panels } = filled;
      const retyped = words.flatMap(({ name }) => (name in typed ? [[name, typed[name]]] : []));
      return this.#change(
        editOf((now) => ({
          ...Object.fromEntries(retyped),
          ...asked(now, filled, limits.words),
          ...(panels && { panels, then_panels: null }),
        })),
      );
    });
  }
}
