// Plays a deck on the board.

import { unfolded } from "../frames.js";

export class Player {
  /** @param {import("../board.js").Board} board @param {{words: HTMLElement, task: HTMLElement, steps: HTMLElement}} parts @param {Deck} deck */
  constructor(board, parts, deck) {
    this.board = board;
    this.parts = parts;
    this.deck = deck;
  }

  /** Open the first step. The board calls this once it can draw. */
  start() {
    const frames = unfolded(this.deck.steps[0].frames);
    this.board.open(/** @type {Scene} */ (frames[0].scene), frames, this.deck.steps[0].staging);
  }

  /** A new version of the deck. @param {Deck} deck */
  receive(deck) {
    this.deck = deck;
  }

  draw() {}
}
