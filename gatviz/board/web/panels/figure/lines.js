// A line chart in a figure.

import { patch, tag } from "../../dom.js";
import { short } from "../../format.js";
import { widthOf } from "../../measure.js";
import { clamped, polyline } from "../../points.js";

/** Round numbers that span a range. @param {number} least @param {number} most @param {number} wanted how many, about */
function ticks(least, most, wanted) {
  const rough = (most - least) / wanted || 1;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((size) => size * power >= rough) ?? 10);
  const first = Math.ceil(least / step - 1e-9);
  const length = Math.floor(most / step + 1e-9) - first + 1;
  return Array.from({ length }, (_, at) => (first + at) * step);
}

/** @param {string} d @param {string} tone @param {boolean} dashed */
const seriesPicture = (d, tone, dashed) =>
  tag("path.series", { d, class: tone, "stroke-dasharray": dashed && "5 4" });

/** @param {LinesPart} part @param {HTMLElement} stage @param {Board} board */
export function linesPart({ x, series, axes, log, range, mark, title }, stage, board) {
  const [width, height] = [stage.clientWidth, stage.clientHeight];
  const font = Math.max(13, board.smallestType);
  const along = (/** @type {number} */ y) => (log ? Math.log10(y) : y);
  const all = series.flatMap(({ y }) => y);
  const [low, high] = (range ?? [Math.min(...all), Math.max(...all)]).map(along);
  const yTicks = ticks(low, high, Math.max(2, height / font / 4)).filter(
    (tick) => !log || Number.isInteger(tick),
  );
  const yLabels = yTicks.map((tick) => short(log ? 10 ** tick : tick, 8));

  // The key runs along the top, in as many lines as it needs.
  let [keyX, keyY] = [0, font / 2 + 1];
  const key = series.map(({ label, tone, dashed }) => {
    const needs = 26 + widthOf(label) * font + 10;
    if (keyX && keyX + needs > width) [keyX, keyY] = [0, keyY + 1.2 * font];
    const from = keyX;
    keyX += needs;
    const line = seriesPicture(`M${from} ${keyY}h22`, tone, dashed);
    return [line, tag("text.start", { x: from + 26, y: keyY }, label)];
  });
  const left = 1.3 * font + font * Math.max(0, ...yLabels.map(widthOf)) + 8;
  const [right, top, bottom] = [width - font, keyY + 1.3 * font, height - 2.5 * font];
  const [first, last] = [x[0], x[x.length - 1]];
  const across = (/** @type {number} */ value) =>
    left + ((right - left) * (value - first)) / (last - first || 1);
  const up = (/** @type {number} */ value) =>
    bottom - ((bottom - top) * (clamped(value, low, high) - low)) / (high - low || 1);
  const marked = typeof mark === "string" ? Number(board.valueAt(mark)) : mark;
  const curves = series.map(({ y, tone, dashed }) => {
    const points = y.map((value, at) => ({ x: across(x[at]), y: up(along(value)) }));
    return seriesPicture(polyline(...points), tone, dashed);
  });
  const upright = `translate(${0.6 * font} ${(top + bottom) / 2}) rotate(-90)`;

  patch(
    stage,
    tag(
      "svg",
      { role: "img", "aria-label": `${title || axes[1]} against ${axes[0]}`, "font-size": font },
      key,
      tag("path.rules", { d: yTicks.map((tick) => `M${left} ${up(tick)}H${right}`).join("") }),
      yTicks.map((tick, at) => tag("text.amount.end", { x: left - 6, y: up(tick) }, yLabels[at])),
      ticks(first, last, Math.max(2, width / font / 6)).map((tick) =>
        tag("text.amount", { x: across(tick), y: bottom + 0.8 * font }, short(tick)),
      ),
      tag("text.amount", { x: (left + right) / 2, y: height - 0.6 * font }, axes[0]),
      tag("text.amount", { transform: upright }, axes[1]),
      tag("path.mark", { d: marked === null ? "" : `M${across(marked)} ${top}V${bottom}` }),
      curves,
    ),
  );
}
