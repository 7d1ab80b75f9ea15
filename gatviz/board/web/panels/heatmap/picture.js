// What is drawn over a heatmap's colours: labels, numbers, and the marks of selection.

import { isDark } from "../../colour.js";
import { classes, tag } from "../../dom.js";
import { clipped, fixed, formula, short } from "../../format.js";
import { ARROW_ROOM, AXIS_ROOM, cellDecimals, fittingFont, stageNumber } from "./layout.js";

/** @typedef {import("./layout.js").HeatmapLayout} HeatmapLayout */

/** @param {Stage} stage @param {Side} side @param {number} cell */
export const isHatched = (stage, side, cell) =>
  !side.mask[cell] && (stage === "masked" || stage === "weights");

/** @param {Heading} heading @returns {Content} */
export const headingPicture = ({ title, reads, indexSet, rule, remark }) => [
  tag("p.title", {}, tag("h2", {}, title), tag("span.reads", {}, reads)),
  tag(
    "p.equation",
    {},
    formula("α_ij = exp s_ij / Σ"),
    tag("mark", {}, formula(indexSet)),
    formula(" exp s_ik"),
  ),
  tag(
    "p.rule",
    {},
    tag("span.formula", {}, formula(rule)),
    remark && tag("span.remark", {}, remark),
  ),
];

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

/**
 * @param {HeatmapLayout} layout @param {Numbers} numbers
 * @param {Side} side @param {(number: number) => number[]} colourOf
 * @returns {Content}
 */
export function numbersPicture(layout, numbers, side, colourOf) {
  const { stage } = numbers;
  const { n, left, top, cell, outputLeft, outputColumn, outputDecimals, right } = layout;
  const [span, decimals] = [n * cell, cellDecimals(n)];
  const middleOf = (/** @type {number} */ at) => (at + 0.5) * cell;
  const between = Array.from({ length: cell >= 9 ? n - 1 : 0 }, (_, at) => (at + 1) * cell);

  /** @param {number} number @param {number} at */
  function cellText(number, at) {
    const hatched = isHatched(stage, side, at);
    let text = hatched
      ? stage === "masked"
        ? "−∞"
        : "0"
      : stageNumber(stage, number, decimals ?? 0);
    if (fittingFont(layout, text) < 8)
      text = number.toExponential(0).replace("+", "").replace("-", "−");
    return tag(
      "text.cell",
      {
        class: hatched ? "masked" : isDark(colourOf(number)) ? "on-dark" : "on-light",
        x: left + middleOf(at % n),
        y: top + middleOf(Math.floor(at / n)),
        "font-size": fittingFont(layout, text).toFixed(1),
      },
      text,
    );
  }

  // Slanted names lean over the outputs, so their title stands clear above them.
  const outputTitle = layout.slanted
    ? top - layout.above + (outputDecimals === null ? 14 : 8)
    : top - 10;
  const [difference, coloured] = [stage === "difference", outputDecimals === null];
  return [
    tag("path.grid", {
      d: between.map((at) => `M${left + at} ${top}v${span}M${left} ${top + at}h${span}`).join(""),
      "stroke-width": cell >= 24 ? 2 : 0.6,
    }),
    tag("text.axis", { x: left + span / 2, y: top - layout.above + 8 }, "sender j"),
    tag(
      "text.axis",
      { x: (outputLeft + right) / 2 - 2, y: outputTitle - (coloured ? 14 : 0) },
      difference ? "Δ output" : "output",
    ),
    coloured &&
      side.beside.some(Boolean) &&
      tag(
        "text.axis",
        { x: (outputLeft + right) / 2 - 2, y: outputTitle },
        `±${short(numbers.outputTop, 1)}`,
      ),
    tag(
      "text.axis",
      {
        transform: `translate(${left - layout.labelWidth - 7 - AXIS_ROOM / 2} ${top + span / 2}) rotate(-90)`,
      },
      "receiver i",
    ),
    tag("g.cells", {}, decimals !== null && Array.from(side.cells, cellText)),
    tag(
      "g.outputs",
      {},
      outputDecimals !== null &&
        side.beside.map((output, i) => [
          stage === "weights" &&
            tag("text.axis", { x: outputLeft - ARROW_ROOM / 2 + 1, y: top + middleOf(i) }, "→"),
          (output ?? side.values[i].map(() => NaN)).map((number, channel) =>
            tag(
              "text.output",
              { x: outputLeft + (channel + 1) * outputColumn - 3, y: top + middleOf(i) },
              fixed(number, outputDecimals),
            ),
          ),
        ]),
    ),
  ];
}

/**
 * @param {HeatmapLayout} layout @param {string[]} names
 * @param {number} selected a row, or −1 @param {number} receiver the lit row @param {number} sender the lit column
 * @returns {Content}
 */
export function marksPicture(layout, names, selected, receiver, sender) {
  const { n, left, top, cell, font, labelLength, slanted, right } = layout;
  const column = sender < 0 ? receiver : sender;

  /**
   * Every name that fits, and always those that are marked.
   * @param {number} room a name needs @param {number[]} marked
   */
  function labelled(room, marked) {
    const every = Math.ceil(room / cell);
    const kept = [...new Set(marked)].filter(
      (at, k, all) =>
        at >= 0 && all.slice(0, k).every((other) => other < 0 || Math.abs(other - at) >= every),
    );
    const regular = names
      .map((_, at) => at)
      .filter((at) => at % every === 0 && kept.every((mark) => Math.abs(mark - at) >= every));
    return [...regular, ...kept].sort((a, b) => a - b);
  }

  const name = (/** @type {number} */ at) => clipped(names[at], labelLength);
  const columnRoom = slanted ? 1.3 * font : layout.labelWidth + 4;
  return [
    tag(
      "g",
      {},
      labelled(font - 1, [receiver, selected, n - 1]).map((i) =>
        tag(
          "text.name.receiver",
          { class: classes({ selected: i === selected }), x: left - 6, y: top + (i + 0.5) * cell },
          name(i),
        ),
      ),
    ),
    tag(
      "g",
      {},
      labelled(columnRoom, [column]).map((j) =>
        tag(
          "text.name",
          {
            class: classes({ slanted }),
            transform: `translate(${left + (j + 0.5) * cell} ${top - (slanted ? 7 : 3 + font / 2)}) rotate(${slanted ? -45 : 0})`,
          },
          name(j),
        ),
      ),
    ),
    receiver >= 0 &&
      sender < 0 && [
        tag("rect.lit-line", { x: left, y: top + receiver * cell, width: n * cell, height: cell }),
        tag("rect.lit-line", { x: left + receiver * cell, y: top, width: cell, height: n * cell }),
      ],
    selected >= 0 &&
      tag("rect.selected-row", {
        x: left - 1,
        y: top + selected * cell - 0.5,
        width: right - left + 1,
        height: cell + 1,
        rx: Math.min(5, cell / 5),
        "stroke-width": cell < 9 ? 1.2 : 2.2,
      }),
    receiver >= 0 &&
      sender >= 0 &&
      ["lit-cell-halo", "lit-cell"].map((kind) => {
        const size = Math.max(cell - 3, 7);
        const [x, y] = [
          left + (sender + 0.5) * cell - size / 2,
          top + (receiver + 0.5) * cell - size / 2,
        ];
        return tag(`rect.${kind}`, { x, y, width: size, height: size, rx: 2 });
      }),
  ];
}
