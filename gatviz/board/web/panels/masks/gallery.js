// Every pattern as a small picture, to choose one.

import { UNSPOKEN, changeTracker, closest, patch, pressed, tag } from "../../dom.js";
import { maskOf } from "./rules.js";

const TOKENS = 16;
const UNEDITED = { added: "", removed: "" };

export class GalleryPanel {
  #changed = changeTracker();

  /** @param {Board} board @param {HTMLElement} element */
  constructor(board, element) {
    this.board = board;
    this.element = element;
    element.addEventListener("click", (event) => {
      const [pattern, { scene }] = [closest(event, "button")?.dataset.pattern, board];
      if (pattern && pattern !== board.valueAt("controls.pattern"))
        board.change({ ...scene, controls: { ...scene.controls, ...UNEDITED, pattern } });
    });
  }

  draw() {
    const { display, page, scene } = this.board;
    if (!this.#changed(scene.controls)) return;
    const controls = { ...display.scene.controls, ...UNEDITED };
    const buttons = Object.entries(page.patterns ?? {}).map(([key, { title, used_by, tree }]) => {
      const cells = maskOf(tree, controls, TOKENS).flatMap((row, i) =>
        row.map((reads, j) => (reads ? `M${j} ${i}h1v1h-1z` : "")),
      );
      const box = { ...UNSPOKEN, viewBox: `0 0 ${TOKENS} ${TOKENS}` };
      const chosen = pressed(key === this.board.valueAt("controls.pattern"));
      const looks = { type: "button", "data-pattern": key, title: used_by, ...chosen };
      return tag("button", looks, tag("svg", box, tag("path", { d: cells.join("") })), title);
    });
    patch(this.element, buttons);
  }
}
