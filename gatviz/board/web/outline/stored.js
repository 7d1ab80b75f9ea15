// The lectures that this browser keeps, as the text of their files. `ui/lecture/stored.py` reads them.

import { StoredDocument, storedWords } from "../store/documents.js";
import { Refusal } from "./edits.js";

const HEADING = { format: "gatviz lecture", version: 2, title: "My lecture" };
const VERSIONS_KEPT = 50;
export const NOT_SAVED =
  "This browser’s storage is full or blocked, so a reload would lose the lecture. Share, on the Lecture page, can save it as a file.";

/** This outlives a view, so that an edit made on another page can be undone. */
export const visit = { undos: /** @type {LectureEdit[]} */ ([]), notice: "" };

/** @param {Lecture} lecture */
export const fileOf = (lecture) => JSON.stringify({ ...HEADING, ...lecture });

/** Names a version of a lecture, whatever its slides' keys and the order of fields. @param {Lecture} lecture */
export function versionOf({ title, steps }) {
  const text = JSON.stringify([title, steps.map((step) => ({ ...step, key: "" }))], (_, part) =>
    part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
  let hash = 0x811c9dc5; // FNV-1a; the browser's own digests need https
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}.${hash >>> 0}`;
}

/** @param {string} name @param {number} format @returns {import("../store/documents.js").Kind<string>} */
const kindOf = (name, format) => ({
  name: `gatviz.lecture.${format}${name === "mine" ? "" : ".opened"}`,
  area: "lasting",
  empty: "",
  read: String,
  write: String,
});

/** @extends {StoredDocument<string>} */
export class StoredLecture extends StoredDocument {
  #formatOne;

  /** @param {Host["storage"]} storage @param {"mine" | "opened"} name */
  constructor(storage, name) {
    super(storage, kindOf(name, 2));
    this.name = name;
    this.#formatOne = new StoredDocument(storage, kindOf(name, 1));
  }

  get file() {
    return this.value || fileOf({ title: HEADING.title, steps: [] });
  }

  /** A file of format 1 that Python has yet to migrate. */
  get older() {
    return this.value ? "" : this.#formatOne.value;
  }

  /** @returns {Lecture | null} null if it cannot be read */
  get lecture() {
    try {
      const { version, title, steps } = JSON.parse(this.file);
      const haveScenes = steps.every((/** @type {Slide} */ step) => step.scene);
      return version === HEADING.version && haveScenes ? { title, steps } : null;
    } catch {
      return null;
    }
  }

  /** Edit what is stored now. @param {LectureEdit} edit @param {LectureLimits} limits @returns {string} why not, if it was refused */
  change(edit, limits, undos = visit.undos) {
    const { lecture } = this;
    if (this.older) return "Your lecture is still being read. Try again in a moment.";
    if (!lecture) return "Your lecture cannot be read. The Lecture page says more.";
    try {
      const undo = edit(lecture);
      const file = fileOf(lecture);
      if (file === this.file) return "";
      checkSize(file, lecture, limits);
      this.replace(file);
      undos.push(undo);
      return "";
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      throw error;
    }
  }
}

/** As `scene/file.py` will. @param {string} file @param {Lecture} lecture @param {LectureLimits} limits */
function checkSize(file, { steps }, limits) {
  if (steps.length > limits.steps)
    throw new Refusal(`A lecture holds up to ${limits.steps} slides, not ${steps.length}.`);
  if (file.split(/[[{:]/).length > limits.parts || file.split(",").length > limits.items)
    throw new Refusal("The lecture would be too large to open again. Delete a large graph first.");
}

/** Both lectures, for one view. */
export class StoredLectures {
  #asked = false;

  /** @param {ViewHost} host */
  constructor(host) {
    this.host = host;
    this.mine = new StoredLecture(host.storage, "mine");
    this.opened = new StoredLecture(host.storage, "opened");
    /** The latest versions that were saved to a file or opened from one. */
    this.filed = storedWords(host.storage, "gatviz.filed.1");
  }

  /** @param {string} version */
  noteFiled(version) {
    this.filed.update((versions) => [...versions, version].slice(-VERSIONS_KEPT));
  }

  /** Whether the visitor's lecture has changes that no file holds. */
  get unfiled() {
    const { lecture } = this.mine;
    return Boolean(lecture?.steps.length && !this.filed.value.includes(versionOf(lecture)));
  }

  /** Have Python migrate any of format 1. @param {LectureViewData} data @returns {boolean} whether none is left */
  migrate({ migrated }) {
    const both = [this.mine, this.opened];
    for (const each of both) {
      const file = migrated[each.name];
      if (file && each.older) each.replace(file);
    }
    const left = both.filter(({ older }) => older);
    if (left.length && !this.#asked)
      this.host.send(Object.fromEntries(left.map(({ name, older }) => [`older ${name}`, older])));
    this.#asked = true;
    return left.length === 0;
  }
}
