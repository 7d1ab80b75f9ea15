// What reaches the selected token: the layers unrolled, or an image's patches in their grid.

import { UNSPOKEN, application, classes, closest, find, patch, tag } from "../../dom.js";
import { clipped, clippedApart } from "../../format.js";
import { widthOf } from "../../measure.js";
import { ARROWS, clamped, upTo, xy } from "../../points.js";
import { listed } from "./words.js";

/** @typedef {import("./rules.js").Masked} Masked */

export class ReachPanel {
  /** @param {Board} board @param {HTMLElement} element */
  constructor(board, element) {
    this.board = board;
    this.element = element;
    const keys = application("What reaches a token. Arrow keys select another.");
    const stage = tag("div.stage", tag("div.tokens", keys, tag("svg", UNSPOKEN)));
    patch(element, tag("header", tag("p.title")), stage);
    const tokens = (this.tokens = find(element, ".tokens"));
    tokens.onclick = (event) => {
      const id = closest(event, "[data-id]")?.dataset.id;
      if (id) board.select(Number(id));
    };
    tokens.onkeydown = (event) => {
      const [arrow, { ids, row }] = [ARROWS[event.key], board.display.masked];
      if (!arrow) return;
      event.preventDefault();
      board.select(ids[row + arrow.x + arrow.y * (this.#columns || 1)] ?? ids[row]);
    };
  }

  /** 0, unless the tokens are an image's patches. */
  get #columns() {
    const { pattern, columns } = this.board.display.scene.controls;
    return pattern === "grid" ? Number(columns) : 0;
  }

  draw() {
    const { board, tokens } = this;
    const [{ masked }, size] = [board.display, board.fit.sizeOf(tokens)];
    if (masked.row < 0) return;
    const { names, row, reached, causal } = masked;
    const short = names.map((name) => clipped(name, 12));
    const among = causal ? `the ${row + 1} up to it` : `${names.length}, with itself`;
    patch(
      find(this.element, ".title"),
      tag("h2", "What reaches ", tag("span.chosen", listed(short, [row]))),
      tag("span.reads", `${reached} of ${among}`),
    );
    const font = Math.max(size.width < 450 ? 11 : 13, board.smallestType);
    const picture = this.#columns ? patches(masked, size, font, this.#columns) : null;
    tokens.style.fontSize = `${font}px`;
    patch(find(tokens, "svg"), picture ?? unrolled(masked, size, font));
  }
}

/** A row of tokens for each layer, and the edges that lead to the selected one. @param {Masked} masked @param {Size} size @param {number} font */
function unrolled({ ids, names, mask, row, hops, layers }, { width, height }, font) {
  const labels = clippedApart(names, 8);
  const [left, widest] = [3.8 * font, font * Math.max(...labels.map(widthOf))];
  const step = (width - left) / ids.length;
  const turned = widest > step && labels.some((label) => label.length > 2);
  const every = Math.ceil((turned ? 0.9 * font : widest + 2) / step);
  const foot = height - (turned ? widest : font) - 6;
  const r = clamped(Math.min(0.36 * step, (0.3 * foot) / layers), 1.5, 0.75 * font);
  const rise = Math.max(0, foot - 2 * r - font / 2) / layers;
  /** @param {number} j @param {number} layer 0 is the input */
  const at = (j, layer) => ({ x: left + (j + 0.5) * step, y: foot - r - 2 - layer * rise });
  const counts = (/** @type {number} */ j, /** @type {number} */ layer) =>
    hops[j] <= layers - layer;

  const edges = upTo(layers).map((below) => {
    const receivers = upTo(ids.length).filter((i) => counts(i, below + 1));
    const [from, to] = [below, below + 1].map((layer) => ids.map((_, j) => xy(at(j, layer))));
    const line = (/** @type {number} */ i, /** @type {number} */ j) => `M${from[j]}L${to[i]}`;
    const read = receivers.flatMap((i) => mask[i].flatMap((on, j) => (on ? line(i, j) : [])));
    const residuals = receivers.filter((i) => !mask[i][i]).map((i) => line(i, i));
    const faint = below < layers - 1 && `stroke-opacity: ${clamped(25 / read.length, 0.1, 0.45)}`;
    return [
      tag("path.read", { d: read.join(""), class: !faint && "last", style: faint }),
      tag("path.residual", { d: residuals.join("") }),
    ];
  });
  const tokens = ids.map((id, j) => {
    const { x } = at(j, 0);
    const named = j === row || (j % every === 0 && Math.abs(j - row) >= every);
    const place = `translate(${x} ${foot + 3 + (turned ? 0 : font / 2)}) rotate(${turned ? -90 : 0})`;
    const dots = upTo(layers + 1).map((layer) => {
      const kind = classes({ heard: counts(j, layer), chosen: j === row && layer === layers });
      return tag("circle", { class: kind, cx: x, cy: at(j, layer).y, r });
    });
    const looks = { class: classes({ end: turned, chosen: j === row }), transform: place };
    const target = tag("rect.target", { x: x - step / 2, width: Math.max(0, step), height });
    return tag("g", { "data-id": id }, target, dots, named && tag("text", looks, labels[j]));
  });
  const titles = upTo(layers + 1)
    .filter((layer) => rise >= font || layer % layers === 0)
    .map((layer) =>
      tag("text.axis.start", { y: at(0, layer).y }, layer ? `layer ${layer}` : "input"),
    );
  return [edges, titles, tokens];
}

/** Each patch says in which layer it arrives. @param {Masked} masked @param {Size} size @param {number} font @param {number} columns */
function patches({ ids, names, row, hops, layers }, { width, height }, font, columns) {
  const down = Math.min(height / Math.ceil(ids.length / columns), width / columns);
  const across = Math.min(width / columns, Math.max(down, 5 * font));
  const labels = clippedApart(names, Math.max(4, Math.floor(across / (0.62 * font))));
  return ids.map((id, j) => {
    const x = width / 2 + ((j % columns) - (columns - 1) / 2) * across;
    const y = (Math.floor(j / columns) + 0.5) * down;
    const [wide, high] = [across, down].map((side) => Math.max(0, side - 4));
    const box = { x: x - wide / 2, y: y - high / 2, width: wide, height: high, rx: 5 };
    const heard = hops[j] <= layers;
    const timed = heard && j !== row && down > 2.6 * font && across > 3.4 * font;
    const shade = `fill-opacity: ${0.08 + 0.4 / Math.max(1, hops[j])}`;
    return tag(
      "g",
      { "data-id": id },
      tag("rect.patch", { ...box, class: classes({ heard, chosen: j === row }), style: shade }),
      tag("text", { x, y: timed ? y - 0.6 * font : y, "font-weight": 600 }, labels[j]),
      timed && tag("text", { x, y: y + 0.6 * font }, `layer ${hops[j]}`),
    );
  });
}
