// One side's heatmap panel: its colours, its readout, and what pointing and typing do there.

import { colourScale, paintCells } from "./colour.js";
import { button, editInPlace, find, onActions, patch, pointIn, tag } from "./dom.js";
import { hasEdge, rowOf } from "./edits.js";
import { clipped, vector } from "./format.js";
import { ARROWS } from "./graph-keys.js";
import { layOutHeatmap, stageNumber } from "./heatmap-layout.js";
import {
  headingPicture,
  isHatched,
  legendPicture,
  marksPicture,
  numbersPicture,
} from "./heatmap-picture.js";

/** @typedef {import("./board.js").Board} Board */

const STAGE_NOUNS = {
  scores: "score",
  masked: "score",
  weights: "weight",
  difference: "difference",
};

export class HeatmapPanel {
  /** @type {import("./heatmap-layout.js").HeatmapLayout | null} */
  #layout = null;
  /** @type {unknown[]} what the colours and numbers were last drawn from */
  #drawnFrom = [];

  /** @param {Board} board @param {HTMLElement} element @param {number} index 0 is the GAT */
  constructor(board, element, index) {
    this.board = board;
    this.element = element;
    this.index = index;
    const label = `${board.view.headings[index].title} heatmap. Arrow keys move between cells.`;
    patch(
      element,
      tag("header"),
      tag(
        "div.stage",
        {},
        tag(
          "div.plot",
          { tabindex: 0, role: "application", "aria-label": label },
          tag("canvas.cells"),
          tag("canvas.outputs"),
          tag("svg", { "aria-hidden": "true" }, tag("g.numbers"), tag("g.marks")),
        ),
      ),
      tag("footer"),
    );
    this.plot = find(element, ".plot");
    onActions(element, { toggle: () => this.#toggleEdge(), score: () => this.#editScore() });
    this.#listen();
  }

  draw() {
    const {
      board: { view, palette },
      plot,
      index,
    } = this;
    patch(find(this.element, "header"), headingPicture(view.headings[index]));
    const from = [view, palette, ...Object.values(this.board.fit.sizeOf(plot))];
    if (from.some((part, at) => part !== this.#drawnFrom[at])) this.#drawNumbers();
    this.#drawnFrom = from;
    this.light();
  }

  light() {
    const { view, lit, tab } = this.board;
    const [selected, receiver, sender] = [tab.selected, lit?.receiver, lit?.sender].map((id) =>
      view.ids.indexOf(id ?? -1),
    );
    patch(
      find(this.plot, ".marks"),
      this.#layout && marksPicture(this.#layout, view.names, selected, receiver, sender),
    );
    patch(find(this.element, "footer"), this.#footer());
  }

  #drawNumbers() {
    const {
      board: { view, palette },
      plot,
      index,
    } = this;
    const { numbers } = view;
    const [cells, outputs] = plot.querySelectorAll("canvas");
    const { width, height } = this.board.fit.sizeOf(plot);
    this.#layout = numbers && layOutHeatmap(view, numbers, width, height);
    cells.hidden = !numbers;
    outputs.hidden = this.#layout?.outputDecimals !== null;
    if (!numbers || !this.#layout) return patch(find(plot, ".numbers"));

    const { n, left, top, cell, font, outputLeft, outputColumn } = this.#layout;
    const side = numbers.sides[index];
    const colourOf = colourScale(palette, numbers.scale);
    paintCells(cells, n, n, (at) =>
      isHatched(view.stage, side, at) ? null : colourOf(side.cells[at]),
    );
    cells.style.cssText = `left: ${left}px; top: ${top}px; width: ${n * cell}px; height: ${n * cell}px`;
    if (!outputs.hidden) {
      const flat = side.outputs.flatMap((output, i) => output ?? side.values[i].map(() => NaN));
      const outputColour = colourScale(palette, { top: numbers.outputTop, gamma: 1, signed: true });
      paintCells(outputs, flat.length / n, n, (at) => outputColour(flat[at]));
      outputs.style.cssText = `left: ${outputLeft}px; top: ${top}px; width: ${(flat.length / n) * outputColumn}px; height: ${n * cell}px`;
    }
    plot.style.fontSize = `${font}px`;
    patch(
      find(plot, ".numbers"),
      numbersPicture(this.#layout, view.stage, numbers, side, colourOf),
    );
  }

  /** @returns {Content} */
  #footer() {
    const { view, palette, lit, drawing, pointed } = this.board;
    if (!view.numbers)
      return tag(
        "span.readout",
        {},
        drawing.nodes.length ? "" : "No nodes yet, so nothing to read.",
      );
    const picked = this.#picked();
    // The buttons act on the picked cell, so they hide while the readout speaks of another.
    const own =
      picked &&
      (!pointed || (pointed.receiver === picked.receiver && pointed.sender === picked.sender));
    return [
      tag("span.readout", {}, lit ? this.#describe(lit) : this.#caption()),
      own &&
        this.index === 0 &&
        this.board.may("edges") &&
        this.#canToggle(picked) &&
        button(
          "toggle",
          hasEdge(drawing, picked.sender, picked.receiver) ? "Delete edge" : "Add edge",
        ),
      own && this.index === 0 && this.#scoresOnShow() && button("score", "Edit score"),
      this.index === 1 && legendPicture(view.numbers.scale, palette),
    ];
  }

  #caption() {
    const { stage, headings } = this.board.view;
    const [own, other] = [this.index, 1 - this.index].map((side) => headings[side].title);
    const cells = {
      scores: "Scores, before any mask.",
      masked: "Scores after the mask.",
      weights: "Weights α.",
      difference: `${own} weight − ${other} weight.`,
    }[stage];
    const editable = this.#scoresOnShow() || this.board.may("edges");
    if (this.index === 1 || stage === "difference" || !editable) return cells;
    return `${cells} Pick a cell to ${this.#scoresOnShow() ? "type over it" : "add or delete its edge"}.`;
  }

  /** @param {Spot} spot */
  #describe({ receiver, sender }) {
    const { ids, names, numbers, stage } = this.board.view;
    const [i, j] = [ids.indexOf(receiver), ids.indexOf(sender ?? -1)];
    if (!numbers || i < 0) return "";
    const side = numbers.sides[this.index];
    const [reader, read] = [i, j].map((at) => clipped(names[at] ?? "", 12));
    if (j < 0)
      return `${stage === "difference" ? "Δ output" : "Output"} of ${reader}: ${vector(side.outputs[i])}`;
    const cell = i * ids.length + j;
    const number = isHatched(stage, side, cell)
      ? "masked"
      : `${STAGE_NOUNS[stage]} ${stageNumber(stage, side.cells[cell])}`;
    if (this.board.view.quiz) return `Receiver ${reader}, sender ${read}: ${number}`;
    return `${reader} ${side.mask[cell] ? "reads" : "cannot read"} ${read}: ${number}`;
  }

  #picked() {
    const {
      sender,
      tab: { selected: receiver },
    } = this.board;
    return sender === null || receiver === null ? null : { receiver, sender };
  }

  #scoresOnShow() {
    const { typed, stage } = this.board.view;
    return typed && stage === "scores" && this.board.may("numbers");
  }

  /** @param {Spot} spot */
  #canToggle({ receiver, sender }) {
    return receiver !== sender || !this.board.view.selfLoops;
  }

  #toggleEdge() {
    const picked = this.#picked();
    if (!picked || !this.board.may("edges")) return;
    if (this.#canToggle(picked)) this.board.toggleEdge(picked.sender, picked.receiver);
    else
      this.board.complain(
        "Self-loops are on, so every node reads itself. Switch them off to change this cell.",
      );
  }

  /** @param {string} typed the first key, if typing opened the field */
  #editScore(typed = "") {
    const { board } = this;
    const [picked, layout] = [this.#picked(), this.#layout];
    if (!picked || !layout) return;
    const { receiver, sender } = picked;
    const [i, j] = [receiver, sender].map((id) => board.view.ids.indexOf(id));
    editInPlace(
      this.plot,
      { x: layout.left + (j + 0.5) * layout.cell, y: layout.top + (i + 0.5) * layout.cell },
      {
        label: board.cellName("scores", receiver, sender),
        text:
          typed ||
          String(
            board.drawing.scores[rowOf(board.drawing, receiver)][rowOf(board.drawing, sender)],
          ),
        typing: Boolean(typed),
        commit: (text) => board.typeNumber("scores", receiver, sender, text),
      },
    );
  }

  #activate() {
    if (this.#scoresOnShow()) this.#editScore();
    else if (this.index === 0) this.#toggleEdge();
  }

  /** A cell, or a node where its name or output stands. @param {MouseEvent} event @returns {Spot | null} */
  #spotAt(event) {
    if (!this.#layout) return null;
    const { left, top, cell } = this.#layout;
    const { x, y } = pointIn(event, this.plot);
    const { ids } = this.board.view;
    const [receiver, sender] = [
      ids[Math.floor((y - top) / cell)],
      ids[Math.floor((x - left) / cell)],
    ];
    if (receiver !== undefined) return { receiver, sender: sender ?? null };
    return sender !== undefined && y < top ? { receiver: sender, sender: null } : null;
  }

  /** @param {Point} arrow */
  #step(arrow) {
    const { board } = this;
    const { ids } = board.view;
    const moved = (/** @type {number | null} */ id, /** @type {number} */ by) =>
      ids[Math.max(0, Math.min(ids.indexOf(id ?? -1) + by, ids.length - 1))];
    const spot = {
      receiver: moved(board.tab.selected, arrow.y),
      sender: moved(board.sender, arrow.x),
    };
    board.pointed = null;
    board.select(spot.receiver, spot.sender);
    board.say(this.#describe(spot));
  }

  #listen() {
    const { board, plot } = this;
    plot.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse") board.point(this.#spotAt(event));
    });
    plot.addEventListener("pointerleave", () => board.point(null));
    plot.addEventListener("click", (event) => {
      const spot = this.#spotAt(event);
      if (spot) board.select(spot.receiver, spot.sender);
    });
    plot.addEventListener("dblclick", (event) => {
      if (this.#spotAt(event)) this.#activate();
    });
    plot.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (!this.#layout || event.ctrlKey || event.metaKey || event.altKey) return;
      if (arrow) this.#step(arrow);
      else if (event.key === "Enter" || event.key === " ") this.#activate();
      else if (/^[\d.,-]$/.test(event.key) && this.#scoresOnShow()) this.#editScore(event.key);
      else return;
      event.preventDefault();
    });
    plot.addEventListener("paste", (event) => {
      if (board.view.typed)
        board.ask({ kind: "scores", text: event.clipboardData?.getData("text") });
    });
  }
}
