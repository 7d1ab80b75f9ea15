// A titled matrix in a figure.

import { straightScale, weightScale } from "../../colour.js";
import { find, patch, pointIn, tag } from "../../dom.js";
import { measured } from "../../fit.js";
import { fixed } from "../../format.js";
import { rowIn, unpack } from "../../numbers.js";
import { ARROWS, clamped } from "../../points.js";
import { withField } from "../../store/store.js";
import { cellAt, drawGrid, marksPicture, namesPicture, plotParts } from "../heatmap/grid.js";
import { layOutHeatmap } from "../heatmap/layout.js";

/** @param {MatrixPart} part @param {HTMLElement} stage @param {Board} board */
export function matrixPart(part, stage, board) {
  const { rows, columns, row_ids, column_ids, sets } = part;
  const cells = unpack(part.cells);
  const range = [part.top === null ? cells : [part.top]];
  /** @type {import("../heatmap/layout.js").Grid} */
  const grid = {
    ...{ rows, columns, cells, axes: part.axes, printed: fixed, printedIfHatched: "" },
    scale: part.weights ? weightScale(range, columns.length) : straightScale(range),
    isHatched: (at) => Number.isNaN(cells[at]),
  };
  const layout = layOutHeatmap(grid, null, measured(stage), board.smallestType);
  if (!stage.firstChild) patch(stage, tag("div.plot", plotParts()));
  const plot = find(stage, ".plot");
  const selected = rowIn(row_ids, board.scene.selected);
  drawGrid(plot, layout, grid, board.palette);
  patch(find(plot, ".names"), namesPicture(layout, selected));

  let under = [-1, -1];
  /** Its row and column are the values of two controls. */
  const chosen = sets?.map((field) => Number(board.valueAt(field)));
  /** @param {number} i @param {number} j */
  const choose = (i, j) =>
    sets && board.change(withField(withField(board.scene, sets[0], i), sets[1], j));
  plot.onpointermove = (event) => {
    const [i, j] = (under = cellAt(layout, pointIn(event, plot)));
    if (row_ids)
      board.point(i < 0 ? null : { receiver: row_ids[i], sender: column_ids?.[j] ?? null });
    light();
  };
  plot.onpointerleave = () => {
    under = [-1, -1];
    light();
  };
  plot.onclick = (event) => {
    const [i, j] = (under = cellAt(layout, pointIn(event, plot)));
    if (i >= 0 && j >= 0) choose(i, j);
    if (i >= 0 && row_ids) board.select(row_ids[i], column_ids?.[j] ?? null);
  };
  plot.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (!chosen || !arrow) return;
    event.preventDefault();
    const [i, j] = [chosen[0] + arrow.y, chosen[1] + arrow.x];
    choose(clamped(i, 0, rows.length - 1), clamped(j, 0, columns.length - 1));
  };
  plot.ariaLabel = `${part.title || "Matrix"} of ${rows.length} rows and ${columns.length} columns`;
  Object.assign(plot, { role: sets ? "application" : "img", tabIndex: sets ? 0 : -1 });

  function light() {
    const [{ lit }, { left, top, cell }] = [board, layout];
    const node = [rowIn(row_ids, lit?.receiver), rowIn(column_ids, lit?.sender ?? lit?.receiver)];
    const [i, j] = under.includes(-1) ? node : under;
    const lines = under.includes(-1) && (lit?.sender === null || !column_ids);
    const place = chosen && { x: left + chosen[1] * cell, y: top + chosen[0] * cell };
    const looks = { width: cell, height: cell, rx: 3, "stroke-width": 3 };
    const frame = place && tag("rect.selected-row", { ...place, ...looks });
    patch(find(plot, ".marks"), marksPicture(layout, selected, i, j, lines), frame);
  }

  function readout() {
    const [i, j] = under.includes(-1) ? (chosen ?? under) : under;
    if (!(i in rows && j in columns)) return "";
    const number = cells[i * columns.length + j];
    const place = [rows[i], columns[j]]
      .map((name, axis) => `${part.axes[axis]} ${name}`.trim())
      .join(", ");
    return `${place}: ${Number.isNaN(number) ? "masked" : fixed(number)}`;
  }
  return { light, readout };
}
