// One side's heatmap panel: its colours, its readout, and what pointing and typing do there.

import { cellName, pasteMatrix, pastedMatrix, toggleEdge, typeNumber } from "../../actions.js";
import { colourScale, paintCells } from "../../colour.js";
import {
  application,
  button,
  changeTracker,
  editInPlace,
  find,
  onActions,
  patch,
  pointIn,
  tag,
} from "../../dom.js";
import { hasEdge, rowOf } from "../../store/edits.js";
import { clipped, isolated, vector } from "../../format.js";
import { rowIn } from "../../numbers.js";
import { ARROWS, clamped } from "../../points.js";
import { layOutHeatmap, stageNumber } from "./layout.js";
import {
  gridOf,
  headingPicture,
  isHatched,
  legendPicture,
  outputsOf,
  outputsPicture,
} from "./picture.js";
import { cellAt, drawGrid, marksPicture, namesPicture, plotParts } from "./grid.js";

const STAGE_NOUNS = {
  scores: "score",
  masked: "score",
  weights: "weight",
  difference: "difference",
};

export class HeatmapPanel {
  /** @type {HeatmapLayout | null} */
  #layout = null;
  #changed = changeTracker();
  #reselected = changeTracker();

  /** @param {Board} board @param {HTMLElement} element @param {number} index 0 is the GAT */
  constructor(board, element, index) {
    this.board = board;
    this.element = element;
    this.index = index;
    const label = `${board.display.headings[index].title} heatmap. Arrow keys move between cells.`;
    const plot = tag("div.plot", application(label), plotParts(tag("canvas.outputs")));
    const field = tag("textarea.paste-target", { tabindex: -1, "aria-label": "Paste scores" });
    patch(element, tag("header"), tag("div.stage", plot, field), tag("footer"));
    this.plot = find(element, ".plot");
    onActions(element, { toggle: () => this.#toggleEdge(), score: () => this.#editScore() });
    this.#listen();
  }

  get #numbers() {
    return this.board.display.numbers;
  }

  /** Of the heatmaps on show, which share one legend. */
  get #isLast() {
    return this.board.panels.onShow.findLast((panel) => panel instanceof HeatmapPanel) === this;
  }

  draw() {
    const { board, plot, index } = this;
    this.element.classList.toggle("folded", !board.scene.view.arithmetic);
    patch(find(this.element, "header"), headingPicture(board, board.display.headings[index]));
    const { width, height } = board.fit.sizeOf(plot);
    if (this.#changed(this.#numbers, board.palette, board.smallestType, width, height))
      this.#drawNumbers();
    const [layout, selected] = [this.#layout, rowIn(this.#numbers?.ids, board.scene.selected)];
    if (this.#reselected(layout, selected))
      patch(find(plot, ".names"), layout && namesPicture(layout, selected));
    this.light();
  }

  light() {
    const [{ lit, scene }, layout, ids] = [this.board, this.#layout, this.#numbers?.ids];
    const selected = rowIn(ids, scene.selected);
    const [i, j] = [rowIn(ids, lit?.receiver), rowIn(ids, lit?.sender)];
    const marks = layout && marksPicture(layout, selected, i, j < 0 ? i : j, j < 0);
    patch(find(this.plot, ".marks"), marks);
    patch(find(this.element, "footer"), this.#footer());
  }

  #drawNumbers() {
    const [{ plot, board }, numbers] = [this, this.#numbers];
    const [cells, colouredOutputs] = plot.querySelectorAll("canvas");
    cells.hidden = colouredOutputs.hidden = find(plot, ".hatching").hidden = !numbers;
    this.#layout = null;
    if (!numbers) return patch(find(plot, ".numbers"));

    const side = numbers.sides[this.index];
    // The back row gets larger cells in place of the axes' titles, and of the outputs of many nodes.
    const size = board.fit.sizeOf(plot);
    const untitled = board.presenting || Math.min(size.width, 1.5 * size.height) < 200;
    const grid = { ...gridOf(numbers, side), ...(untitled && { axes: ["", ""] }) };
    // So does the slider's heatmap, which is about the weights alone.
    const weightsAlone = board.page.source?.bias || (board.presenting && numbers.ids.length > 4);
    const outputs = weightsAlone ? null : outputsOf(numbers);
    const layout = (this.#layout = layOutHeatmap(grid, outputs, size, board.smallestType));
    drawGrid(plot, layout, grid, board.palette, outputs && outputsPicture(layout, numbers, side));
    colouredOutputs.hidden = !outputs || layout.outputDecimals !== null;
    if (!outputs || colouredOutputs.hidden) return;

    const { down, top, cell, outputLeft, outputColumn } = layout;
    const flat = side.beside.flatMap((output, i) => output ?? side.values[i].map(() => NaN));
    const colourOf = colourScale(board.palette, { top: numbers.outputTop, gamma: 1, signed: true });
    paintCells(colouredOutputs, outputs.channels, down, (at) => colourOf(flat[at]));
    colouredOutputs.style.cssText = `left: ${outputLeft}px; top: ${top}px; width: ${outputs.channels * outputColumn}px; height: ${down * cell}px`;
  }

  /** @returns {Content} */
  #footer() {
    const { palette, lit, drawing, pointed } = this.board;
    const numbers = this.#numbers;
    if (!numbers)
      return tag("span.readout", !drawing.nodes.length && "No nodes yet, so nothing to read.");
    const picked = this.#picked;
    // The buttons act on the picked cell, so they hide while the readout speaks of another.
    const own =
      picked &&
      (!pointed || (pointed.receiver === picked.receiver && pointed.sender === picked.sender));
    const offers = own && this.index === 0;
    const toggles = offers && this.board.may("edges") && !this.#whyFixed(picked);
    const linked = toggles && hasEdge(drawing, picked.sender, picked.receiver);
    return [
      tag("span.readout", lit ? this.#describe(lit) : this.#caption(numbers.stage)),
      toggles && button("toggle", linked ? "Delete edge" : "Add edge"),
      offers && this.#scoresOnShow() && button("score", "Edit score"),
      this.#isLast && legendPicture(numbers.scale, palette),
    ];
  }

  /** @param {Stage} stage */
  #caption(stage) {
    const { headings } = this.board.display;
    const [own, other] = [this.index, 1 - this.index].map((side) => headings[side].title);
    const cells = {
      scores: "Scores, before any mask.",
      masked: "Scores after the mask.",
      weights: "Weights α.",
      difference: `${own} weight − ${other} weight.`,
    }[stage];
    const editable = !this.board.presenting && (this.#scoresOnShow() || this.board.may("edges"));
    if (this.index === 1 || stage === "difference" || !editable) return cells;
    return `${cells} Pick a cell to ${this.#scoresOnShow() ? "type over it" : "add or delete its edge"}.`;
  }

  /** @param {Spot} spot */
  #describe({ receiver, sender }) {
    const numbers = this.#numbers;
    if (!numbers) return "";
    const { ids, names, stage } = numbers;
    const [i, j] = [ids.indexOf(receiver), ids.indexOf(sender ?? -1)];
    if (i < 0) return "";
    const side = numbers.sides[this.index];
    const [reader, read] = [i, j].map((at) => isolated(clipped(names[at] ?? "", 12)));
    if (j < 0)
      return `${stage === "difference" ? "Δ output" : "Output"} of ${reader}: ${vector(side.beside[i])}`;
    const cell = i * ids.length + j;
    const number = isHatched(stage, side, cell)
      ? "masked"
      : `${STAGE_NOUNS[stage]} ${stageNumber(stage, side.cells[cell])}`;
    if (this.board.display.isHidden(receiver))
      return `Receiver ${reader}, sender ${read}: ${number}`;
    return `${reader} ${side.mask[cell] ? "reads" : "cannot read"} ${i === j ? "itself" : read}: ${number}`;
  }

  get #picked() {
    return /** @type {Pair | null} */ (this.board.picked);
  }

  #scoresOnShow() {
    return this.#typable() && this.#numbers?.stage === "scores";
  }

  #typable() {
    return this.board.display.numbers?.source === "typed" && this.board.may("numbers");
  }

  /** Why an edge would change nothing in this cell, if so. @param {Pair} spot */
  #whyFixed({ receiver, sender }) {
    const { page, drawing, display } = this.board;
    const { self_loops, causal } = display.scene.settings;
    if (receiver === sender && self_loops) return "Self-loops are on, so every node reads itself.";
    const later = rowOf(drawing, sender) > rowOf(drawing, receiver);
    const futile = page.source?.follows_edges && causal && later;
    return futile ? "A causal model never reads a later token." : "";
  }

  #toggleEdge() {
    const picked = this.#picked;
    if (!picked || !this.board.may("edges")) return;
    if (this.#whyFixed(picked)) this.board.notes.complain(this.#whyFixed(picked));
    else toggleEdge(this.board, picked.sender, picked.receiver);
  }

  /** @param {string} typed the first key, if typing opened the field */
  #editScore(typed = "") {
    const { board } = this;
    const [picked, layout] = [this.#picked, this.#layout];
    if (!picked || !layout) return;
    const { receiver, sender } = picked;
    const [i, j] = [receiver, sender].map((id) => rowOf(board.drawing, id));
    const centre = {
      x: layout.left + (j + 0.5) * layout.cell,
      y: layout.top + (i + 0.5) * layout.cell,
    };
    const field = editInPlace(this.plot, centre, {
      label: cellName(board.drawing, "scores", receiver, sender),
      text: typed || String(board.drawing.scores[i][j]),
      typing: Boolean(typed),
      commit: (text) => typeNumber(board, "scores", receiver, sender, text),
      onTab: (by) => {
        const { nodes } = board.drawing;
        const next = (i * nodes.length + j + by + nodes.length ** 2) % nodes.length ** 2;
        board.select(nodes[Math.floor(next / nodes.length)].id, nodes[next % nodes.length].id);
      },
    });
    field.addEventListener("paste", (event) => {
      const matrix = pastedMatrix(event);
      if (matrix === null) return;
      event.preventDefault();
      field.value = String(board.drawing.scores[i][j]);
      this.plot.focus({ preventScroll: true });
      pasteMatrix(board, "scores", receiver, matrix);
    });
  }

  /** A cell, or a node where its name or output stands. @param {MouseEvent} event @returns {Spot | null} */
  #spotAt(event) {
    if (!this.#layout) return null;
    const [receiver, sender] = cellAt(this.#layout, pointIn(event, this.plot)).map(
      (at) => this.#numbers?.ids[at],
    );
    if (receiver !== undefined) return { receiver, sender: sender ?? null };
    return sender === undefined ? null : { receiver: sender, sender: null };
  }

  /** @param {Point} arrow */
  #step(arrow) {
    const { board } = this;
    const ids = this.#numbers?.ids ?? [];
    const moved = (/** @type {number | null} */ id, /** @type {number} */ by) =>
      ids[clamped(rowIn(ids, id) + by, 0, ids.length - 1)];
    const { selected, view } = board.scene;
    const spot = { receiver: moved(selected, arrow.y), sender: moved(view.sender, arrow.x) };
    board.pointed = null;
    board.select(spot.receiver, spot.sender);
    board.notes.say(this.#describe(spot));
  }

  #listen() {
    const { board, plot } = this;
    const pasteTarget = find(this.element, ".paste-target");
    const activate = () => {
      if (this.#scoresOnShow()) this.#editScore();
      else if (this.index === 0) this.#toggleEdge();
    };
    plot.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse") board.point(this.#spotAt(event));
    });
    plot.addEventListener("pointerleave", () => board.point(null));
    plot.addEventListener("click", (event) => {
      const spot = this.#spotAt(event);
      if (spot) board.select(spot.receiver, spot.sender);
    });
    plot.addEventListener("dblclick", (event) => {
      if (this.#spotAt(event) && this.#scoresOnShow()) this.#editScore();
    });
    plot.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      // Firefox and Safari paste only into a field, so one takes the focus for a moment.
      if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "v" && this.#typable())
        pasteTarget.focus({ preventScroll: true });
      if (!this.#layout || event.ctrlKey || event.metaKey || event.altKey) return;
      if (arrow) this.#step(arrow);
      else if (event.key === "Enter" || event.key === " ") activate();
      else if (/^[\d.,+−-]$/.test(event.key) && this.#scoresOnShow()) this.#editScore(event.key);
      else return;
      event.preventDefault();
    });
    pasteTarget.addEventListener("keyup", () => plot.focus({ preventScroll: true }));
    pasteTarget.addEventListener("paste", (event) => {
      event.preventDefault();
      plot.focus({ preventScroll: true });
      const [matrix, text] = [pastedMatrix(event), event.clipboardData?.getData("text").trim()];
      if (matrix === null && text && this.#scoresOnShow()) this.#editScore(text);
      else if (text) pasteMatrix(board, "scores", board.scene.selected, matrix ?? text);
    });
  }
}
