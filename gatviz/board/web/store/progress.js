// Which steps a learner has finished, and their best scores. Every tab shares them.

import { StoredDocument, storedWords } from "./documents.js";

/** @typedef {import("./documents.js").Stored} Stored */

/** @param {string} deck @param {number | string} key */
const stepName = (deck, key) => `${deck}/${key}`;

/** Where this tab has got to in a deck. @param {Host["storage"]} storage @param {string} deck @param {(stored: Stored) => Place | null} [older] */
export const storedPlace = (storage, deck, older) =>
  new StoredDocument(storage, {
    name: `gatviz.place.1.${deck}`,
    area: "tab",
    empty: /** @type {Place | null} */ (null),
    read: (text) => JSON.parse(text),
    older,
  });

export class Progress {
  #finished;
  #best;
  #round;

  /** @param {Host["storage"]} storage */
  constructor(storage) {
    this.#finished = storedWords(storage, "gatviz.lessons.1");
    this.#best = new StoredDocument(storage, {
      name: "gatviz.lessons.best.1",
      area: "lasting",
      empty: /** @type {Record<string, number>} */ ({}),
      read: (text) => ({ ...JSON.parse(text) }),
    });
    this.#round = new StoredDocument(storage, {
      name: "gatviz.lessons.round",
      area: "lasting",
      empty: 0,
      read: (text) => Number(text) || 0,
    });
  }

  /** Starting over raises it, so that a tab can tell that its place in a lesson is from before. */
  get round() {
    return this.#round.value;
  }

  /** @param {string} deck @param {number | string} key */
  has(deck, key) {
    return this.#finished.value.includes(stepName(deck, key));
  }

  /** @param {string} deck @param {number | string} key */
  finish(deck, key) {
    this.#finished.update((steps) => [...new Set([...steps, stepName(deck, key)])]);
  }

  /** The least number recorded. @param {string} deck @param {number | string} key */
  best(deck, key) {
    const best = this.#best.value[stepName(deck, key)];
    return Number.isFinite(best) ? best : null;
  }

  /** It is kept if it is the least so far. @param {string} deck @param {number | string} key @param {number} number */
  record(deck, key, number) {
    if (number < (this.best(deck, key) ?? Infinity))
      this.#best.update((all) => ({ ...all, [stepName(deck, key)]: number }));
  }

  /**
   * Where this tab was in a lesson, from when the lesson's scene held that.
   * @param {Deck} deck @param {string} occasion @param {Stored} stored
   * @returns {Place | null}
   */
  formerPlace({ name, projected }, occasion, stored) {
    const text = stored(`gatviz.scratch.2.lesson ${name} ${this.round}`);
    if (text === null) return null;
    const key = String(JSON.parse(text).scene.controls.step);
    return { occasion, key, version: "", phase: "asking", given: "", projected };
  }

  startOver() {
    this.#round.update((round) => round + 1);
    this.#best.replace({});
    this.#finished.replace([]);
  }

  /** Hear when another tab finishes a step, or starts over. @param {() => void} listener @param {AbortSignal} signal */
  watch(listener, signal) {
    this.#finished.watch(listener, signal);
  }
}
