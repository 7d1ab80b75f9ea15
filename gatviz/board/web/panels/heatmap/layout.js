// How a heatmap, its labels and any outputs beside it share the room they have.

import { clippedApart, fixed, short } from "../../format.js";
import { digitWidth, widthOf } from "../../measure.js";
import { clamped } from "../../points.js";

export const ARROW_ROOM = 18;

/**
 * @typedef {object} Grid any matrix, row by row
 * @property {string[]} rows
 * @property {string[]} columns
 * @property {string[]} axes what the rows and the columns are
 * @property {ArrayLike<number>} cells
 * @property {Scale} scale
 * @property {(at: number) => boolean} isHatched
 * @property {(number: number, decimals: number) => string} printed
 * @property {string} printedIfHatched
 *
 * @typedef {{channels: number, top: number, signed: boolean}} Outputs
 */

/** @param {Stage} stage @param {number} number @param {number} decimals */
export const stageNumber = (stage, number, decimals = 4) =>
  stage === "weights" || stage === "difference" ? fixed(number, decimals) : short(number, decimals);

/**
 * @param {Grid} grid @param {Outputs | null} outputs
 * @param {Size} size @param {number} smallest the least font size wanted
 */
export function layOutHeatmap(grid, outputs, { width, height }, smallest) {
  const { rows, columns, axes, scale } = grid;
  const [down, across] = [rows.length, columns.length];
  const n = Math.max(down, across);
  const roomy = Math.min(
    width / (n <= 4 ? 28 : 33),
    n <= 8 ? height / 10 : n <= 20 ? Math.min(Math.max(14, smallest), (height - 70) / n - 1.5) : 14, // so that every name fits
    Math.max(22, 1.3 * smallest),
  );
  const least = n <= 4 ? 13 : n > 8 && n <= 20 ? 10 : 11;
  const font = Math.round(Math.max(least, down <= 8 ? smallest : 0, roomy));
  const letters = clamped(Math.floor(width / 4.5 / (font * digitWidth)), across <= 2 ? 8 : 6, 12);
  const [rowLabels, columnLabels] = [rows, columns].map((names) => clippedApart(names, letters));
  const [rowWidth, columnWidth] = [rowLabels, columnLabels].map(
    (labels) => font * Math.max(...labels.map(widthOf)),
  );
  const axisFont = Math.max(13, smallest);
  const [sideRoom, topRoom] = axes.map((title) => (title ? axisFont + 3 : 0));
  // Words need a gap from the axis's title, or the two read as one.
  const gap = sideRoom && rowWidth > 2 * font ? 8 : 0;
  const margin = sideRoom + gap + rowWidth + 8;

  /** @param {number | null} outputDecimals null: outputs are drawn as colours */
  function attempt(outputDecimals) {
    const { channels, top: largest, signed } = outputs ?? { channels: 0, top: 0, signed: false };
    const digits = fixed(largest, outputDecimals ?? 0).length + Number(signed);
    const outputColumn =
      outputDecimals === null ? Math.min(14, 56 / channels) : digits * font * digitWidth + 6;
    const beside = outputs ? ARROW_ROOM + Math.max(channels * outputColumn, 26) + 4 : 4;
    const widest = Math.min((width - margin - beside) / across, 6 * font);
    const upright = topRoom + font + 5;
    const wordy = columnLabels.some((label) => label.length > 2 && Number.isNaN(Number(label)));
    const slanted = wordy && columnWidth + 3 > Math.min(widest, (height - upright) / down);
    const above = slanted ? topRoom + 0.72 * columnWidth + 12 + gap / 2 : upright;
    const leaning = slanted && !outputs ? 0.6 * columnWidth : 0;
    const fitting = Math.max(0.5, Math.min(widest - leaning / across, (height - above - 3) / down));
    const cell = fitting >= 12 ? Math.floor(fitting) : fitting;
    const spare = Math.max(0, width - margin - across * cell - beside - leaning);
    const left = Math.round(margin + spare / 2);
    const top = Math.round(above + Math.max(0, height - above - down * cell) / 3);
    const outputLeft = left + across * cell + ARROW_ROOM;
    const right = outputs ? outputLeft + channels * outputColumn + 3 : left + across * cell + 1;
    return { cell, left, top, right, above, slanted, outputLeft, outputColumn, outputDecimals };
  }

  // Print the outputs as fully as leaves the cells readable.
  const readable = smallest ? 2.5 * smallest : n <= 4 ? 40 : 26;
  const smallestCell = Math.max(font + 1, Math.min(n <= 8 ? readable : 0, attempt(null).cell));
  const choices = (n <= 4 ? [4, 2] : [2]).map(attempt);
  const chosen = choices.find(({ cell }) => cell >= smallestCell) ?? attempt(null);
  // For the back row, a number loses digits before its minus sign may shrink it.
  const negative = smallest > 0 && scale.signed;
  const fits = (/** @type {number} */ decimals) =>
    fittingFont({ ...chosen, font }, fixed(negative ? -1 : 0, decimals)) >=
    Math.max(decimals > 2 && width < 220 ? 11 : 9, smallest);
  const wanted = [n <= 4 && 4, n <= 8 && 2, n <= 8 && negative && 1];
  const decimals = wanted.filter((count) => count !== false).find(fits) ?? null;
  const names = { rowLabels, columnLabels, rowWidth: rowWidth + gap, columnWidth };
  return { ...chosen, ...names, down, across, font, axisFont, decimals };
}

/** The font size at which this text fits a cell. @param {{cell: number, font: number}} layout @param {string} text */
export const fittingFont = ({ cell, font }, text) =>
  Math.min(font, (cell - 4) / ((text.length - 0.4) * digitWidth));
