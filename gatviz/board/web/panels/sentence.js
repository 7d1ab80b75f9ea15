// A sentence of Python's about the numbers. One that may have become false goes at once.

import { find, patch, tag } from "../dom.js";
import { maskSentence } from "./masks/words.js";

export const sentenceLine = () => tag("p.sentence", { "aria-live": "polite" });

/** While it is gone, it keeps its room for the next. @param {HTMLElement} line @param {string | null} sentence */
export function showSentence(line, sentence) {
  if (sentence && line.dataset.last !== sentence) line.dataset.last = sentence;
  patch(line, sentence);
}

/** The sentence that a page ends in. */
export class ConclusionPanel {
  /** @param {Board} board @param {HTMLElement} element */
  constructor(board, element) {
    this.board = board;
    this.element = element;
    patch(element, sentenceLine());
  }

  draw() {
    const { display, page } = this.board;
    const line = find(this.element, ".sentence");
    if (!page.patterns) showSentence(line, display.current ? page.conclusion : null);
    else showSentence(line, display.staging?.silent ? null : maskSentence(display.masked));
  }
}
