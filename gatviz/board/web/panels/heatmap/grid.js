// The one heatmap: any matrix as colours, with its labels, its numbers and the marks of selection.

import { colourScale, isDark, paintCells } from "../../colour.js";
import { UNSPOKEN, classes, find, patch, tag } from "../../dom.js";
import { fittingFont } from "./layout.js";

/** @typedef {import("./layout.js").Grid} Grid */

/** What a plot holds. The marks have a layer of their own, so that pointing repaints only them. */
export const plotParts = (/** @type {Content} */ outputs = null) => [
  tag("div.hatching"),
  tag("canvas.cells"),
  outputs,
  tag("svg", UNSPOKEN, tag("g.numbers"), tag("g.names")),
  tag("svg.layer.marks", UNSPOKEN),
];

/**
 * @param {HTMLElement} plot @param {HeatmapLayout} layout @param {Grid} grid
 * @param {Palette} palette @param {Content} beside
 */
export function drawGrid(plot, layout, grid, palette, beside = null) {
  const { down, across, left, top, cell, font } = layout;
  const colourOf = colourScale(palette, grid.scale);
  const canvas = /** @type {HTMLCanvasElement} */ (find(plot, "canvas.cells"));
  paintCells(canvas, across, down, (at) => (grid.isHatched(at) ? null : colourOf(grid.cells[at])));
  const place = `left: ${left}px; top: ${top}px; width: ${across * cell}px; height: ${down * cell}px`;
  canvas.style.cssText = find(plot, ".hatching").style.cssText = place;
  plot.style.fontSize = `${font}px`;
  plot.style.setProperty("--axis-font", `${layout.axisFont}px`);
  patch(find(plot, ".numbers"), cellsPicture(layout, grid, colourOf), beside);
}

/** @param {HeatmapLayout} layout @param {Grid} grid @param {(number: number) => number[]} colourOf @returns {Content} */
function cellsPicture(layout, grid, colourOf) {
  const { down, across, left, top, cell, decimals, axisFont } = layout;
  const [width, height] = [across * cell, down * cell];
  const gaps = (/** @type {number} */ count) =>
    Array.from({ length: cell >= 9 ? count - 1 : 0 }, (_, at) => (at + 1) * cell);

  /** @param {number} number @param {number} at */
  function cellText(number, at) {
    const hatched = grid.isHatched(at);
    let text = hatched ? grid.printedIfHatched : grid.printed(number, decimals ?? 0);
    if (fittingFont(layout, text) < 8 && Math.abs(number) >= 10)
      text = number.toExponential(0).replace("+", "").replace("-", "−");
    const kind = hatched ? "masked" : isDark(colourOf(number)) ? "on-dark" : "on-light";
    const x = left + ((at % across) + 0.5) * cell;
    const y = top + (Math.floor(at / across) + 0.5) * cell;
    const size = fittingFont(layout, text).toFixed(1);
    return tag("text.cell", { class: kind, x, y, "font-size": size }, text);
  }

  const lines = [
    ...gaps(across).map((x) => `M${left + x} ${top}v${height}`),
    ...gaps(down).map((y) => `M${left} ${top + y}h${width}`),
  ];
  const side = `translate(${left - layout.rowWidth - 9 - axisFont / 2} ${top + height / 2}) rotate(-90)`;
  const above = { x: left + width / 2, y: top - layout.above + axisFont / 2 + 1 };
  return [
    tag("path.grid", { d: lines.join(""), "stroke-width": cell >= 24 ? 2 : 0.6 }),
    tag("text.axis", above, grid.axes[1]),
    tag("text.axis", { transform: side }, grid.axes[0]),
    tag("g.cells", decimals !== null && Array.from(grid.cells, cellText)),
  ];
}

/** Every name that fits, and always the selected row's. @param {HeatmapLayout} layout @param {number} selected a row, or −1 @returns {Content} */
export function namesPicture(layout, selected) {
  const [everyRow, everyColumn] = spacings(layout);
  const clear = (/** @type {number} */ i) => selected < 0 || Math.abs(i - selected) >= everyRow;
  const last = layout.down - 1;
  const regular = (/** @type {number} */ i) =>
    i === last || (i % everyRow === 0 && last - i >= everyRow);
  return [
    layout.rowLabels.map(
      (_, i) =>
        (i === selected || (regular(i) && clear(i))) &&
        rowName(layout, i, classes({ selected: i === selected })),
    ),
    layout.columnLabels.map((_, j) => j % everyColumn === 0 && columnName(layout, j, "")),
  ];
}

/** Of so many rows, and of so many columns, one has room for its name. @param {HeatmapLayout} layout */
const spacings = ({ font, cell, slanted, columnWidth }) =>
  [font - 1, slanted ? 1.05 * font : columnWidth + 3].map((room) => Math.ceil(room / cell));

/** @param {HeatmapLayout} layout @param {number} i @param {string} kind */
const rowName = ({ left, top, cell, rowLabels }, i, kind) =>
  tag("text.name.receiver", { class: kind, x: left - 6, y: top + (i + 0.5) * cell }, rowLabels[i]);

/** @param {HeatmapLayout} layout @param {number} j @param {string} kind */
function columnName({ left, top, cell, font, slanted, columnLabels }, j, kind) {
  const transform = `translate(${left + (j + 0.5) * cell} ${top - (slanted ? 7 : 3 + font / 2)}) rotate(${slanted ? -45 : 0})`;
  const looks = { class: `${kind} ${classes({ slanted })}`.trim(), transform };
  return tag("text.name", looks, columnLabels[j]);
}

/**
 * Each index is −1 if there is none. A row and a column make a cell, unless they are `lines`.
 * @param {HeatmapLayout} layout @param {number} selected a row
 * @param {number} row @param {number} column @param {boolean} lines
 * @returns {Content}
 */
export function marksPicture(layout, selected, row, column, lines) {
  const { down, across, left, top, cell, right } = layout;
  const [everyRow, everyColumn] = spacings(layout);
  const size = Math.max(cell - 3, 7);
  const [x, y] = [left + (column + 0.5) * cell - size / 2, top + (row + 0.5) * cell - size / 2];
  const frame = tag("rect.selected-row", {
    x: left - 1,
    y: top + selected * cell - 0.5,
    width: right - left + 1,
    height: cell + 1,
    rx: Math.min(5, cell / 5),
    "stroke-width": cell < 9 ? 1.2 : 2.2,
  });
  const names = [
    row >= 0 && everyRow > 1 && rowName(layout, row, "lit"),
    column >= 0 && everyColumn > 1 && columnName(layout, column, "lit"),
  ];
  const rowBox = { x: left, y: top + row * cell, width: across * cell, height: cell };
  const columnBox = { x: left + column * cell, y: top, width: cell, height: down * cell };
  const cellBox = { x, y, width: size, height: size, rx: 2 };
  const lit = lines
    ? [row >= 0 && tag("rect.lit-line", rowBox), column >= 0 && tag("rect.lit-line", columnBox)]
    : row >= 0 &&
      column >= 0 && [tag("rect.lit-cell-halo", cellBox), tag("rect.lit-cell", cellBox)];
  return [tag("g", selected >= 0 && frame), tag("g", names), lit];
}

/** The row and the column at a point, each −1 if there is none. @param {HeatmapLayout} layout @param {Point} point */
export function cellAt({ left, top, cell, down, across }, { x, y }) {
  const [i, j] = [Math.floor((y - top) / cell), Math.floor((x - left) / cell)];
  return [i >= 0 && i < down ? i : -1, j >= 0 && j < across && i < down ? j : -1];
}
