// A titled matrix in a figure.

import { straightScale, weightScale } from "../../colour.js";
import { find, patch, pointIn, tag } from "../../dom.js";
import { fixed } from "../../format.js";
import { unpack } from "../../numbers.js";
import { withField } from "../../store/store.js";
import { cellAt, drawGrid, marksPicture, namesPicture, plotParts } from "../heatmap/grid.js";
import { layOutHeatmap } from "../heatmap/layout.js";

/** @param {MatrixPart} part @param {HTMLElement} stage @param {import("../../board.js").Board} board */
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
  const layout = layOutHeatmap(
    grid,
    null,
    { width: stage.clientWidth, height: stage.clientHeight },
    board.smallestType,
  );
  if (!stage.firstChild) patch(stage, tag("div.plot", {}, plotParts()));
  const plot = find(stage, ".plot");
  const selected = row_ids?.indexOf(board.scene.selected ?? -1) ?? -1;
  find(plot, "canvas.outputs").hidden = true;
  drawGrid(plot, layout, grid, board.palette);
  patch(find(plot, ".names"), namesPicture(layout, selected));

  let under = [-1, -1];
  /** Its row and column are the values of two controls. */
  const chosen = sets?.map((field) => Number(board.valueAt(field)));
  const choose = (/** @type {number[]} */ at) =>
    sets &&
    board.change(
      sets.reduce((scene, field, axis) => withField(scene, field, at[axis]), board.scene),
    );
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
    if (i >= 0 && j >= 0) choose([i, j]);
    if (i >= 0 && row_ids) board.select(row_ids[i], column_ids?.[j] ?? null);
  };
  plot.onkeydown = (event) => {
    const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[
      event.key
    ];
    if (!chosen || !step) return;
    event.preventDefault();
    choose(
      chosen.map((at, axis) =>
        Math.max(0, Math.min(at + step[axis], [rows, columns][axis].length - 1)),
      ),
    );
  };
  const label = `${part.title || "Matrix"} of ${rows.length} rows and ${columns.length} columns`;
  Object.assign(plot, {
    role: sets ? "application" : "img",
    ariaLabel: label,
    tabIndex: sets ? 0 : -1,
  });

  function light() {
    const { lit } = board;
    const node = [
      row_ids?.indexOf(lit?.receiver ?? -1) ?? -1,
      column_ids?.indexOf(lit?.sender ?? lit?.receiver ?? -1) ?? -1,
    ];
    const [i, j] = under.includes(-1) ? node : under;
    const { left, top, cell } = layout;
    patch(
      find(plot, ".marks"),
      marksPicture(
        layout,
        selected,
        i,
        j,
        under.includes(-1) && (lit?.sender === null || !column_ids),
      ),
      chosen &&
        tag("rect.selected-row", {
          x: left + chosen[1] * cell,
          y: top + chosen[0] * cell,
          width: cell,
          height: cell,
          rx: 3,
          "stroke-width": 3,
        }),
    );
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
