// Which panels a board has, in order.

import { find, patch, tag } from "./dom.js";
import { isPicture } from "./grid.js";
import { FigurePanel } from "./panels/figure/panel.js";
import { keysPicture } from "./panels/geometry/keys.js";
import { GeometryPanel } from "./panels/geometry/panel.js";
import { valuesPicture } from "./panels/geometry/values.js";
import { GraphPanel } from "./panels/graph/panel.js";
import { HeatmapPanel } from "./panels/heatmap/panel.js";
import { GalleryPanel } from "./panels/masks/gallery.js";
import { MaskPanel } from "./panels/masks/mask.js";
import { ReachPanel } from "./panels/masks/reach.js";
import { ConclusionPanel } from "./panels/sentence.js";
import { WorkedPanel } from "./panels/worked/panel.js";
import { snapshot } from "./snapshot.js";

/**
 * @typedef {Panel & {element: HTMLElement}} Placed
 * @typedef {[classes: string, label: string, make: (board: Board, element: HTMLElement) => Placed]} Kind
 */

/** @type {Record<string, Kind | undefined>} Any other name is a figure's. */
const KINDS = {
  graph: ["graph editor", "Graph", (board, element) => new GraphPanel(board, element, true)],
  complete: [
    "graph complete",
    "The Transformer’s graph",
    (board, element) => new GraphPanel(board, element, false),
  ],
  keys: [
    "geometry matching",
    "Who matches",
    (board, element) => new GeometryPanel(board, element, keysPicture),
  ],
  values: [
    "geometry mixed",
    "What is mixed",
    (board, element) => new GeometryPanel(board, element, valuesPicture),
  ],
  heatmap0: ["heatmap side-0", "GAT", (board, element) => new HeatmapPanel(board, element, 0)],
  heatmap1: [
    "heatmap side-1",
    "Transformer",
    (board, element) => new HeatmapPanel(board, element, 1),
  ],
  gallery: ["gallery wide", "Patterns", (board, element) => new GalleryPanel(board, element)],
  mask: ["mask", "The mask", (board, element) => new MaskPanel(board, element)],
  reach: ["reach", "What reaches a token", (board, element) => new ReachPanel(board, element)],
  worked: [
    "worked wide",
    "The selected node, step by step",
    (board, element) => new WorkedPanel(board, element),
  ],
  conclusion: [
    "conclusion wide",
    "Conclusion",
    (board, element) => new ConclusionPanel(board, element),
  ],
};

export class Panels {
  /** @type {Placed[]} */ onShow = [];
  /** @type {Map<string, Placed>} */ #made = new Map();
  /** @type {string | null} the one picture that the presenter has enlarged */ enlarged = null;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** Put the page's panels on the board. Returns their elements, by name. */
  arrange() {
    const { display, root, mode } = this.board;
    const all = display.panels.flatMap((name) =>
      name === "heatmaps" ? display.sides.map((side) => `heatmap${side}`) : name,
    );
    if (!all.includes(this.enlarged ?? "")) this.enlarged = null;
    // The back row has no use for a map of the steps, for code, nor for two sentences.
    const spare =
      mode === "present" && !display.staging?.panels
        ? ["flow", "code", all.includes("conclusion") && "worked"]
        : [];
    const staying = this.board.quizzing ? "worked" : "conclusion"; // under an enlarged picture
    const names = all
      .filter((name) => all.length === 1 || !spare.includes(name))
      .filter((name) => !this.enlarged || name === this.enlarged || name === staying);
    this.onShow = names.map((name) => this.#panel(name));
    for (const panel of this.#made.values())
      if (!this.onShow.includes(panel)) panel.element.remove();
    const [top, grid] = [find(root, ".top"), find(root, ".panels")];
    const placed = new Map(names.map((name, at) => [name, this.onShow[at].element]));
    // A pattern is chosen before its sliders are moved, so the gallery goes above the toolbar.
    const gallery = placed.size > 1 && placed.get("gallery");
    if (gallery && placed.delete("gallery") && gallery.parentNode !== top) top.prepend(gallery);
    [...placed.values()].forEach((element, at) => {
      if (grid.children[at] !== element) grid.insertBefore(element, grid.children[at] ?? null);
    });
    return placed;
  }

  /** Give the other pictures their room back. Returns whether one was enlarged. */
  dismiss() {
    const was = this.enlarged !== null;
    if (was) this.#enlarge(null);
    return was;
  }

  picture() {
    const { root } = this.board;
    root.style.outlineColor = "var(--paper)"; // to have the browser work the colour out
    return snapshot(
      [...root.querySelectorAll("div.givens, .panels > .panel")],
      getComputedStyle(root).outlineColor,
    );
  }

  /** @param {string | null} name */
  #enlarge(name) {
    this.enlarged = name;
    this.board.draw();
  }

  /** @param {string} name */
  #panel(name) {
    const known = this.#made.get(name);
    if (known) return known;
    /** @type {Kind} */
    const [classes, label, make] = KINDS[name] ?? [
      name === "code" ? "figure wide" : "figure",
      "",
      (board, element) => new FigurePanel(board, element, name),
    ];
    const holder = document.createElement("div");
    patch(holder, tag("section.panel", { class: classes, "aria-label": label, "data-name": name }));
    const panel = make(this.board, find(holder, "section"));
    this.board.fit.watch(panel.element.querySelectorAll(".stage, .parts"));
    if (isPicture(name) && name !== "gallery") {
      const looks = {
        className: "enlarge",
        textContent: "⤢",
        ariaLabel: "Enlarge or shrink",
        type: "button",
      };
      const button = panel.element.appendChild(
        Object.assign(document.createElement("button"), looks),
      );
      button.onclick = () => this.#enlarge(this.enlarged ? null : name);
    }
    this.#made.set(name, panel);
    return panel;
  }
}
