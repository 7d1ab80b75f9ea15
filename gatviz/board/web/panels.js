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

/**
 * @template Option
 * @param {string} classes @param {string} label
 * @param {new (board: Board, element: HTMLElement, option: Option) => Placed} Class
 * @param {Option} option @returns {Kind}
 */
function kind(classes, label, Class, option) {
  return [classes, label, (board, element) => new Class(board, element, option)];
}

/** @type {Record<string, Kind | undefined>} Any other name is a figure's. */
const KINDS = {
  graph: kind("graph editor", "Graph", GraphPanel, true),
  complete: kind("graph complete", "The Transformer’s graph", GraphPanel, false),
  keys: kind("geometry matching", "Who matches", GeometryPanel, keysPicture),
  values: kind("geometry mixed", "What is mixed", GeometryPanel, valuesPicture),
  heatmap0: kind("heatmap side-0", "GAT", HeatmapPanel, 0),
  heatmap1: kind("heatmap side-1", "Transformer", HeatmapPanel, 1),
  gallery: kind("gallery wide", "Patterns", GalleryPanel, null),
  mask: kind("mask", "The mask", MaskPanel, null),
  reach: kind("reach", "What reaches a token", ReachPanel, null),
  worked: kind("worked wide", "The selected node, step by step", WorkedPanel, null),
  conclusion: kind("conclusion wide", "Conclusion", ConclusionPanel, null),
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
    const figure = kind(name === "code" ? "figure wide" : "figure", "", FigurePanel, name);
    const [classes, label, make] = KINDS[name] ?? figure;
    const holder = document.createElement("div");
    patch(holder, tag("section.panel", { class: classes, "aria-label": label, "data-name": name }));
    const panel = make(this.board, find(holder, "section"));
    this.board.fit.watch(panel.element.querySelectorAll(".stage, .parts"));
    if (isPicture(name) && name !== "gallery") {
      const button = panel.element.appendChild(document.createElement("button"));
      Object.assign(button, { type: "button", className: "enlarge", textContent: "⤢" });
      button.ariaLabel = "Enlarge or shrink";
      button.onclick = () => this.#enlarge(this.enlarged ? null : name);
    }
    this.#made.set(name, panel);
    return panel;
  }
}
