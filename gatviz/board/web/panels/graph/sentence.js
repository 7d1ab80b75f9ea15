// A sentence on the canvas: words in reading order, with the GAT's arcs below and the Transformer's above.

import { GraphLayout, HANDLE_RADIUS } from "./layout.js";

/** @typedef {import("./layout.js").Shape} Shape */

const [LARGEST_FONT, SMALLEST_ON_ONE_LINE, SMALLEST_FONT] = [22, 12, 8];

/** @param {Drawing} drawing @param {Size} size @param {Board} board @returns {GraphLayout} */
export const layOutGraph = (drawing, size, board) =>
  new (drawing.reading_order ? SentenceLayout : GraphLayout)(drawing, size, board);

class SentenceLayout extends GraphLayout {
  /** @param {Drawing} drawing @param {Size} size @param {Board} board */
  constructor(drawing, { width, height }, board) {
    super(drawing, { width, height }, board);
    const legible = (/** @type {number} */ font) => Math.max(font, this.smallest);
    let lines = this.#broken(legible(LARGEST_FONT));
    for (let font = LARGEST_FONT; font >= legible(SMALLEST_ON_ONE_LINE) && lines.length > 1; font--)
      lines = this.#broken(font);
    for (let font = legible(15); font >= legible(SMALLEST_FONT) && lines.length > 1; font--) {
      lines = this.#broken(font);
      if (lines.length * font * 4.2 <= height) break;
    }
    this.lineHeight = height / Math.max(lines.length, 1);
    this.shapes = new Map();
    lines.forEach((words, line) => {
      const filled = words.reduce((sum, word) => sum + 2 * (word.stretch + this.radius), 0);
      const last = line > 0 && line === lines.length - 1;
      const gap = Math.min((width - filled) / words.length, (last ? 0.6 : 2.5) * this.font);
      let x = last ? gap / 2 : (width - filled - gap * (words.length - 1)) / 2;
      for (const { id, ...size } of words) {
        const half = size.stretch + this.radius;
        this.shapes.set(id, { x: x + half, y: (line + 0.5) * this.lineHeight, ...size });
        x += 2 * half + gap;
      }
    });
  }

  /** The words in lines, at this size. @param {number} font */
  #broken(font) {
    Object.assign(this, { font, radius: 0.9 * font });
    /** @type {{id: number, label: string | null, stretch: number}[][]} */
    const lines = [];
    let left = 0;
    for (const { node, ...size } of this.sized(8)) {
      const word = { id: node.id, ...size };
      const needs = 2 * (word.stretch + this.radius) + 0.35 * font;
      if (needs > left) [left] = [this.width, lines.push([])];
      lines[lines.length - 1].push(word);
      left -= needs;
    }
    return lines;
  }

  /** @override @type {GraphLayout["route"]} */
  route(from, to, lane) {
    const [a, b] = [this.centre(from), this.centre(to)];
    const above = lane === "other" || (lane === "apart" && a.x < b.x);
    const way = a.y === b.y ? (above ? -1 : 1) : Math.sign(b.y - a.y);
    if (from === to) return this.loop(a, (way * Math.PI) / 2);
    const room = this.lineHeight / 2 - this.radius - 6;
    const rise =
      a.y === b.y ? 1.33 * room * (1 - Math.exp(-Math.abs(b.x - a.x) / room / 1.3)) : room;
    const [leaving, arriving] = [way, a.y === b.y ? way : -way];
    // Arcs from different words arrive side by side, so that each arrowhead can be seen.
    const aside =
      (b.stretch + 0.5 * this.radius) * Math.sign(a.x - b.x) * Math.exp(-Math.abs(a.x - b.x) / 400);
    const start = { x: a.x, y: a.y + leaving * (this.radius + 1) };
    const end = { x: b.x + aside, y: b.y + arriving * (this.radius + 1) };
    const up = { ...start, y: start.y + leaving * rise };
    return [start, up, { ...end, y: end.y + arriving * rise }, end];
  }

  /** @override @type {GraphLayout["loop"]} */
  loop({ x, y }, angle) {
    const way = Math.sign(angle);
    const [edge, reach] = [y + way * (this.radius + 1), y + way * 2.5 * this.radius];
    const size = 0.25 * this.radius;
    return [
      { x: x - size, y: edge },
      { x: x - 3.5 * size, y: reach },
      { x: x + 3.5 * size, y: reach },
      { x: x + size, y: edge },
    ];
  }

  /** @override @param {number} id */
  handlePlaces(id) {
    const { x, y, stretch } = this.centre(id);
    const top = y - this.radius - HANDLE_RADIUS - 2;
    const corners = [1, -1].map((way) => ({ x: x + way * (stretch + this.radius), y: top }));
    return [...corners, ...super.handlePlaces(id)];
  }
}
