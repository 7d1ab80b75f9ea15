// A figure that Python describes: a title, and parts side by side or stacked.

import { changeTracker, closest, find, patch, tag } from "../../dom.js";
import { formula } from "../../format.js";
import { setField } from "../../store/store.js";
import { Toolbar } from "../toolbar.js";
import { barsPart } from "./bars.js";
import { flowPart } from "./flow.js";
import { graphPart } from "./graph.js";
import { linesPart } from "./lines.js";
import { matrixPart } from "./matrix.js";
import { replayPart } from "./replay.js";

/** @typedef {{light?(): void, readout?(): string}} DrawnPart */

/** Each draws a part in its stage. Text has none. @type {Partial<Record<string, (part: any, stage: HTMLElement, board: Board) => DrawnPart | void>>} */
const PICTURES = {
  bars: barsPart,
  flow: flowPart,
  graph: graphPart,
  lines: linesPart,
  matrix: matrixPart,
  replay: replayPart,
};

export class FigurePanel {
  /** @type {(DrawnPart | void)[]} */ #drawn = [];
  #changed = changeTracker();

  /** @param {Board} board @param {HTMLElement} element @param {string} name */
  constructor(board, element, name) {
    this.board = board;
    this.element = element;
    this.name = name;
    patch(
      element,
      tag("header", tag("p.title"), tag("div.buttons")),
      tag("div.parts"),
      tag("footer", tag("p.hint")),
    );
    this.buttons = new Toolbar(board, find(element, ".buttons"), () => this.figure.controls);

    // Anything marked `data-id` stands for that node, and `data-field` sets a field to `data-value`.
    element.addEventListener("click", (event) => {
      const { id, field, value } = closest(event, "[data-id], [data-field]")?.dataset ?? {};
      if (field && value) setField(board, field, JSON.parse(value));
      else if (id) board.select(Number(id));
    });
    element.addEventListener("pointerover", (event) => {
      const id = closest(event, "[data-id]")?.dataset.id;
      if (event.pointerType === "mouse")
        board.point(id ? { receiver: Number(id), sender: null } : null);
    });
    element.addEventListener("pointermove", () => this.#tell());
    element.addEventListener("pointerleave", () => {
      board.point(null);
      this.#tell();
    });
  }

  get figure() {
    return this.board.page.figures[this.name];
  }

  draw() {
    const { board, element, figure } = this;
    const parts = find(element, ".parts");
    element.classList.toggle("stale", !board.display.current);
    element.setAttribute("aria-label", figure.title);
    this.buttons.draw();
    const { width, height } = board.fit.sizeOf(parts);
    const { palette, scene, smallestType } = board;
    if (
      this.#changed(figure, width, height, palette, scene.selected, scene.controls, smallestType)
    ) {
      const title = tag("h2", { class: figure.tone }, figure.title);
      patch(find(element, ".title"), title, tag("span.reads", figure.caption));
      parts.classList.toggle("stacked", figure.stacked);
      patch(parts, figure.parts.map(frame));
      this.#drawn = figure.parts.map((part, at) =>
        PICTURES[part.kind]?.(part, find(parts.children[at], ".stage"), board),
      );
    }
    this.light();
  }

  light() {
    for (const part of this.#drawn) part?.light?.();
    this.#tell();
  }

  dismiss() {
    return this.buttons.dismiss();
  }

  #tell() {
    const readout = this.#drawn.map((part) => part?.readout?.()).find(Boolean);
    patch(find(this.element, "footer .hint"), readout || this.figure.hint);
  }
}

/** @param {TablePart} part */
function table({ header, rows }) {
  const tones = ["muted", "gat", "transformer"];
  const head = header.map((title, at) => tag("th", { class: tones[at], scope: "col" }, title));
  const body = rows.map(([what, ...counts]) => {
    const cells = counts.map((count) => tag("td", count.toLocaleString("en")));
    return tag("tr", tag("th", { scope: "row" }, what), cells);
  });
  return tag("table.tally", tag("tr", head), body);
}

/** A part's element. `patch` leaves a stage's inside to the part. @param {FigurePart} part */
function frame(part) {
  if (part.kind === "text")
    return tag(`p.text.${part.style}`, part.style === "formula" ? formula(part.text) : part.text);
  if (part.kind === "table") return table(part);
  return tag(
    "div.part",
    { "data-kind": part.kind, style: `flex-grow: ${part.share}; --share: ${part.share}` },
    tag("h3", { class: "tone" in part && part.tone }, formula(part.title, false)),
    tag("div.stage", { "data-drawn-by": part.kind }),
  );
}
