// The one way in which the browser keeps anything: scenes, lectures, places and progress.

/** @typedef {(name: string) => string | null} Stored the text that is kept under a name */

/**
 * @template T
 * @typedef {object} Kind
 * @property {string} name what it is kept under
 * @property {"tab" | "lasting"} area for as long as the tab, or for the next visit too
 * @property {T} empty stands for a document that is missing, or that `read` rejects
 * @property {(text: string, stored: Stored) => T} read migrates the text, or throws to reject it
 * @property {(value: T) => string} [write] by default, as JSON
 * @property {(stored: Stored) => T} [older] reads an earlier format, while there is nothing under this name
 */

/** @type {WeakMap<object, Map<string, string>>} What a storage refused lasts as long as the page. */
const refused = new WeakMap();

/** @template T */
export class StoredDocument {
  /** @type {Host["storage"]} */ #storage;
  /** @type {Kind<T>} */ #kind;
  /** @type {Map<string, string>} */ #refused;

  /** @param {Host["storage"]} storage @param {Kind<T>} kind */
  constructor(storage, kind) {
    [this.#storage, this.#kind] = [storage, kind];
    this.#refused = refused.get(storage ?? this) ?? new Map();
    refused.set(storage ?? this, this.#refused);
  }

  /** False if the last write met a storage that is full or blocked. */
  get saved() {
    return !this.#refused.has(this.#kind.name);
  }

  /** It is read anew each time, since another tab may have changed it. @returns {T} */
  get value() {
    const { name, empty, read, older } = this.#kind;
    const text = this.#stored(name);
    try {
      return text === null ? (older?.(this.#stored) ?? empty) : read(text, this.#stored);
    } catch {
      return empty;
    }
  }

  /** Change the stored copy, so that what another tab did is kept. @param {(value: T) => T} change */
  update(change) {
    const value = change(this.value);
    this.replace(value);
    return value;
  }

  /** @param {T} value @returns {boolean} whether it was saved */
  replace(value) {
    const { name, area, write = JSON.stringify } = this.#kind;
    const text = write(value);
    this.#refused.set(name, text);
    try {
      this.#storage?.[area]().setItem(name, text);
      if (this.#storage) this.#refused.delete(name);
    } catch {
      // `saved` tells of it.
    }
    return this.saved;
  }

  /** Hear of another tab's changes. @param {() => void} listener @param {AbortSignal} signal */
  watch(listener, signal) {
    /** @param {StorageEvent} event which has no key if everything was cleared */
    const onStorage = ({ key }) => (key ?? this.#kind.name) === this.#kind.name && listener();
    addEventListener("storage", onStorage, { signal });
  }

  /** @type {Stored} */
  #stored = (name) => {
    try {
      return this.#refused.get(name) ?? this.#storage?.[this.#kind.area]().getItem(name) ?? null;
    } catch {
      return null;
    }
  };
}

/** A list of words, which lasts until the next visit. @param {Host["storage"]} storage @param {string} name */
export const storedWords = (storage, name) =>
  new StoredDocument(storage, {
    name,
    area: "lasting",
    empty: /** @type {string[]} */ ([]),
    read: (text) => text.split(" ").filter(Boolean),
    write: (words) => words.join(" "),
  });
