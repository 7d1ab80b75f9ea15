// Drawings from earlier visits, which the board offers to bring back, one at a time.

import { button, onActions, patch } from "../dom.js";
import { same } from "../store/changes.js";
import { loadOffers, saveOffers } from "../store/storage.js";

export class Offers {
  /** @type {Scene[]} */ #scenes = [];

  /** @param {Board} board @param {HTMLElement} element */
  constructor(board, element) {
    this.board = board;
    this.element = element;
    onActions(element, { accept: () => this.#answer(true), decline: () => this.#answer(false) });
  }

  load() {
    const { host, name, constants, sync } = this.board;
    if (host.storage) this.#keep(loadOffers(host.storage, name, constants.blank, !sync.restored));
  }

  draw() {
    const count = this.#scenes.at(0)?.drawing.nodes.length;
    patch(
      this.element,
      count !== undefined && [
        `Your earlier drawing, of ${count} node${count === 1 ? "" : "s"}, is still here.`,
        button("accept", "Bring it back", { class: "primary" }),
        button("decline", "No thanks"),
      ],
    );
  }

  /** @param {Scene[]} scenes */
  #keep(scenes) {
    const { drawing: own, host, name } = this.board;
    this.#scenes = scenes.filter(({ drawing }) => drawing.nodes.length && !same(drawing, own));
    if (host.storage) saveOffers(host.storage, name, this.#scenes);
  }

  /** @param {boolean} accepted */
  #answer(accepted) {
    const { board } = this;
    const [offered, ...others] = this.#scenes;
    const scene = (accepted && offered) || board.scene;
    this.#keep(others);
    board.fit.due = true;
    board.change(scene);
  }
}
