// Where a tab has got to in a deck, so that a reload or a restart keeps it.

/**
 * @typedef {object} Place
 * @property {string} key the step's
 * @property {string} version the step's, when it was opened
 * @property {"asking" | "right" | "shown"} phase a goal stays "right" once it has been reached
 * @property {string} given what was typed, or the chosen option's letter
 * @property {boolean} projected whether that is wanted, even if there is no room for it
 */

export class StoredPlace {
  /** @param {Host["storage"]} storage @param {string} deck its name @param {string} occasion a place kept on another does not count */
  constructor(storage, deck, occasion) {
    this.storage = storage;
    this.name = `gatviz.place.1.${deck}`;
    this.occasion = occasion;
  }

  /** @returns {Place | null} */
  read() {
    try {
      const { occasion, place } = JSON.parse(this.storage?.tab().getItem(this.name) ?? "{}");
      return occasion === this.occasion ? place : null;
    } catch {
      return null;
    }
  }

  /** @param {Place | null} place */
  write(place) {
    try {
      this.storage?.tab().setItem(this.name, JSON.stringify({ occasion: this.occasion, place }));
    } catch {
      // Saving the scene fails too, and the board says so.
    }
  }
}
