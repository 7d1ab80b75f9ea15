// What a side's heatmap has besides its grid: a heading, a legend, and the outputs.

import { tag } from "../../dom.js";
import { fixed, formula, short } from "../../format.js";
import { titlePicture } from "../title.js";
import { ARROW_ROOM, stageNumber } from "./layout.js";

/** @param {Stage} stage @param {Side} side @param {number} cell */
export const isHatched = (stage, side, cell) =>
  !side.mask[cell] && (stage === "masked" || stage === "weights");

/** @param {Board} board @param {Heading} heading @returns {Content} */
export function headingPicture(board, { title, reads, indexSet, rule, remark }) {
  const senders = tag("mark", formula(indexSet));
  const aside = remark && tag("span.remark", remark);
  return [
    tag("p.title", titlePicture(board, title, reads)),
    tag("p.equation", formula("α_ij = exp s_ij / Σ"), senders, formula(" exp s_ik")),
    rule && tag("p.rule", tag("span.formula", formula(rule)), aside),
  ];
}

/** @param {Scale} scale @param {Palette} palette @returns {Tag} */
export function legendPicture({ top, gamma, signed }, { negative, zero, positive }) {
  const tick = (/** @type {number} */ number) => short(number, Math.abs(number) < 0.1 ? 3 : 2);
  const bar = (/** @type {string} */ from, /** @type {string} */ to) =>
    tag("i", { style: `background: linear-gradient(90deg, ${from}, ${to})` });
  const halfway = `color-mix(in srgb, ${zero}, ${positive})`;
  // A bent scale shows the number at its middle, so that it cannot be taken for a straight one.
  const middle =
    gamma < 1
      ? [bar(zero, halfway), tick(top * 0.5 ** (1 / gamma)), bar(halfway, positive)]
      : bar(zero, positive);
  return tag(
    "span.legend",
    { role: "img", "aria-label": `Colour scale of both heatmaps, up to ${tick(top)}` },
    signed && [tick(-top), bar(negative, zero)],
    "0",
    middle,
    tick(top),
  );
}

/** @param {Numbers} numbers @param {Side} side @returns {import("./layout.js").Grid} */
export const gridOf = ({ names, stage, scale }, side) => ({
  rows: names,
  columns: names,
  axes: ["receiver i", "sender j"],
  cells: side.cells,
  scale,
  isHatched: (at) => isHatched(stage, side, at),
  printed: (number, decimals) => stageNumber(stage, number, decimals),
  printedIfHatched: stage === "masked" ? "−∞" : "0",
});

/** Alike for both sides, so that their cells line up. Very wide outputs say nothing here. @param {Numbers} numbers */
export function outputsOf({ sides, outputTop }) {
  const channels = sides[0].values[0].length;
  const signed = sides.some((side) => side.beside.some((row) => row?.some((number) => number < 0)));
  return channels > 16 ? null : { channels, top: outputTop, signed };
}

/** @param {HeatmapLayout} layout @param {Numbers} numbers @param {Side} side @returns {Content} */
export function outputsPicture(layout, { stage, outputTop }, side) {
  const { top, cell, outputLeft, outputColumn, outputDecimals, right, axisFont } = layout;
  const coloured = outputDecimals === null;
  // Slanted names lean over the outputs, so their title stands clear above them.
  // Where every column is named, the last name takes the room of the outputs' range.
  const ranged = coloured && !(layout.slanted && cell > layout.font);
  const titleY = layout.slanted
    ? top - layout.above + axisFont * (ranged ? 1.6 : 0.6)
    : top - 3 - axisFont / 2;
  const x = (outputLeft + right) / 2 - 2;
  const title = stage === "difference" ? "Δ output" : "output";
  const range = ranged && side.beside.some(Boolean) && `±${short(outputTop, 1)}`;

  /** @param {number[] | null} output @param {number} i */
  function rowPicture(output, i) {
    const y = top + (i + 0.5) * cell;
    const numbers = (output ?? side.values[i].map(() => NaN)).map((number, channel) => {
      const end = outputLeft + (channel + 1) * outputColumn - 3;
      return tag("text.output", { x: end, y }, fixed(number, outputDecimals ?? 0));
    });
    const arrow = tag("text.axis", { x: outputLeft - ARROW_ROOM / 2 + 1, y }, "→");
    return [stage === "weights" && arrow, numbers];
  }

  return [
    tag("text.axis", { x, y: titleY - (ranged ? axisFont + 1 : 0) }, title),
    range && tag("text.axis", { x, y: titleY }, range),
    tag("g.outputs", !coloured && side.beside.map(rowPicture)),
  ];
}
