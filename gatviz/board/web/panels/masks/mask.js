// The mask as a matrix. A press picks a cell, and only a button or a key changes it.

import { application, button, find, onActions, patch, pointIn, tag } from "../../dom.js";
import { clipped, isolated } from "../../format.js";
import { ARROWS, clamped } from "../../points.js";
import { cellAt, drawGrid, marksPicture, namesPicture, plotParts } from "../heatmap/grid.js";
import { layOutHeatmap } from "../heatmap/layout.js";
import { withCell } from "./rules.js";

const SCALE = { top: 1.2, gamma: 1, signed: false }; // a 1 stops short of the darkest purple
const LONGEST_CONTROL = 1000; // as in `scene/model.py`

export class MaskPanel {
  /** @type {HeatmapLayout | null} */ #layout = null;

  /** @param {Board} board @param {HTMLElement} element */
  constructor(board, element) {
    this.board = board;
    this.element = element;
    const title = tag("p.title", tag("h2", "The mask"), tag("span.reads", "row i reads column j"));
    const keys = application("The mask. Arrow keys move between cells, and Enter changes one.");
    const stage = tag("div.stage", tag("div.plot", keys, plotParts()));
    patch(element, tag("header", title), stage, tag("footer"));
    const plot = (this.plot = find(element, ".plot"));
    onActions(element, { flip: () => this.#flip(), unlock: () => board.unlock(true) });
    plot.onclick = (event) => {
      const [i, j] = this.#layout ? cellAt(this.#layout, pointIn(event, plot)) : [-1, -1];
      if (i >= 0) this.#pick(i, j);
    };
    plot.onkeydown = (event) => {
      const [arrow, [i, j]] = [ARROWS[event.key], this.#picked];
      const within = (/** @type {number} */ at) => clamped(at, 0, board.drawing.nodes.length - 1);
      if (arrow) this.#pick(within(i + arrow.y), j < 0 ? i : within(j + arrow.x));
      else if (event.key === "Enter" || event.key === " ") this.#flip();
      else return;
      event.preventDefault();
    };
  }

  /** A row and a column, which is −1 until a cell is picked. */
  get #picked() {
    const { row, ids } = this.board.display.masked;
    return [row, ids.indexOf(this.board.scene.view.sender ?? -1)];
  }

  /** @param {number} i @param {number} j */
  #pick(i, j) {
    const { ids } = this.board.display.masked;
    this.board.select(ids[i], ids[j] ?? null);
    this.board.notes.say(this.#readout());
  }

  #flip() {
    const [{ board }, [i, j]] = [this, this.#picked];
    if (j < 0 || !board.may("edges")) return;
    const { pattern, mask } = board.display.masked;
    const cells = withCell(pattern.tree, board.display.scene.controls, i, j, !mask[i][j]);
    if (Object.values(cells).some(({ length }) => length > LONGEST_CONTROL))
      return board.notes.complain("This page holds no more edits. Open the mask in Explore.");
    board.change({ ...board.scene, controls: { ...board.scene.controls, ...cells } });
    board.notes.say(this.#readout());
  }

  #readout() {
    const [{ mask, names }, [i, j]] = [this.board.display.masked, this.#picked];
    if (j < 0) return this.board.may("edges") ? "Pick a cell to change it." : "";
    const [reader, read] = [i, j].map((at) => isolated(clipped(names[at], 12)));
    return `${reader} ${mask[i][j] ? "reads" : "cannot read"} ${i === j ? "itself" : read}`;
  }

  draw() {
    const [{ board, plot }, [i, j]] = [this, this.#picked];
    const { mask, names, growth } = board.display.masked;
    if (!names.length) return;
    const size = board.fit.sizeOf(plot);
    const cells = mask.flat().map(Number);
    const grid = {
      ...{ rows: names, columns: names, axes: ["", ""], cells, scale: SCALE },
      ...{ isHatched: (/** @type {number} */ at) => !cells[at] },
      ...{ printed: String, printedIfHatched: "" },
    };
    this.#layout = { ...layOutHeatmap(grid, null, size, board.smallestType), decimals: null };
    drawGrid(plot, this.#layout, grid, board.palette);
    patch(find(plot, ".names"), namesPicture(this.#layout, i));
    const layout = this.#layout;
    const again = growth?.again.map((row) => marksPicture(layout, -1, row, -1, true));
    const dropped = growth?.dropped.map((column) => marksPicture(layout, -1, -1, column, true));
    patch(find(plot, ".marks"), again, dropped, marksPicture(layout, i, i, j, false));
    const marked = again?.length
      ? "Outlined rows are done again."
      : "Outlined keys can be dropped.";
    const editable = j >= 0 && board.may("edges");
    patch(
      find(this.element, "footer"),
      tag("span.readout", j < 0 && (again?.length || dropped?.length) ? marked : this.#readout()),
      editable && button("flip", mask[i][j] ? "Mask it" : "Allow it"),
      j >= 0 && !editable && board.lockable && button("unlock", "Edit"),
    );
  }
}
