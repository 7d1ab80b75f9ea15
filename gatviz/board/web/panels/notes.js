// The messages at the foot of the window: an offer, a warning, a problem, and what is spoken.

import { find, patch, tag } from "../dom.js";
import { HeadlineBar, titled } from "./headline.js";
import { Offers } from "./offers.js";

const PROBLEM_SHOWN_MS = 10_000;
const DONE_SHOWN_MS = 2000;

export class Notes {
  #problemTimer = 0;

  /** @param {Board} board @param {HTMLElement} bar @param {HTMLElement} messages */
  constructor(board, bar, messages) {
    this.board = board;
    this.bar = new HeadlineBar(board, bar);
    this.messages = messages;
    patch(
      messages,
      tag("p.offer", { role: "status" }),
      tag("p.warning", { role: "alert" }),
      tag("p.problem", { role: "alert" }),
      tag("p.done", { "aria-live": "polite" }),
      tag("p.spoken", { "aria-live": "polite" }),
    );
    this.offers = new Offers(board, find(messages, ".offer"));
    find(messages, ".problem").addEventListener("click", () => this.complain(""));
  }

  /** @param {string} problem or nothing, to take the last one down */
  complain(problem) {
    patch(find(this.messages, ".problem"), problem);
    clearTimeout(this.#problemTimer);
    if (problem) this.#problemTimer = setTimeout(() => this.complain(""), PROBLEM_SHOWN_MS);
  }

  /** Say that something unseen has worked. @param {string} words */
  confirm(words) {
    const line = find(this.messages, ".done");
    patch(line, words);
    setTimeout(() => patch(line), DONE_SHOWN_MS);
  }

  /** @param {string} words for a screen reader */
  say(words) {
    patch(find(this.messages, ".spoken"), words);
  }

  dismiss() {
    return this.bar.showKeys(false);
  }

  draw() {
    this.bar.draw();
    patch(find(this.messages, ".warning"), this.#warning());
    this.offers.draw();
  }

  /** @returns {Content} */
  #warning() {
    const { connection, saved, player, display } = this.board;
    const unsaved = "This browser’s storage is full or blocked, so a reload would lose your work.";
    const meanwhile = saved ? "Your work is kept in this tab, and will be sent." : unsaved;
    // Most steps of a deck are painted and judged without the server.
    const fromPython = (/** @type {string} */ name) =>
      (name === "conclusion" && !display.page.patterns) || name in display.page.figures;
    const late = !display.current && display.panels.some(fromPython);
    const needed = !player || display.waiting || late || this.board.sync.undoable;
    if (needed && connection && !connection.server.online)
      return titled("No connection", meanwhile);
    if (needed && connection?.stalled) return titled("The server is not answering", meanwhile);
    return (
      !saved && titled("Not saved", player ? unsaved : `${unsaved} Share can save it as a file.`)
    );
  }
}
