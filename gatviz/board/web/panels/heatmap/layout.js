// How a heatmap, its labels and its outputs share the room they have.

import { fixed, short } from "../../format.js";

const DIGIT_WIDTH = 0.54; // of the font size
export const AXIS_ROOM = 16;
export const ARROW_ROOM = 18;

/**
 * @typedef {object} HeatmapLayout
 * @property {number} n
 * @property {number} left of the first cell
 * @property {number} top
 * @property {number} above the room that the senders' names take
 * @property {number} cell its side
 * @property {number} font
 * @property {number} labelLength letters kept of a name
 * @property {number} labelWidth
 * @property {boolean} slanted whether the senders' names are
 * @property {number} outputLeft
 * @property {number} outputColumn its width
 * @property {number | null} outputDecimals null: outputs are drawn as colours
 * @property {number} right
 */

/** @param {number} n @returns {number | null} */
export const cellDecimals = (n) => (n <= 4 ? 4 : n <= 8 ? 2 : null);

/** @param {Stage} stage @param {number} number @param {number} decimals */
export const stageNumber = (stage, number, decimals = 4) =>
  stage === "weights" || stage === "difference" ? fixed(number, decimals) : short(number, decimals);

/**
 * Both sides get the same layout, so that their cells can be compared by eye.
 * @param {Numbers} numbers @param {number} width @param {number} height
 * @returns {HeatmapLayout}
 */
export function layOutHeatmap({ names, sides, outputTop }, width, height) {
  const n = names.length;
  const channels = sides[0].values[0].length;
  const font = Math.round(
    Math.max(n <= 4 ? 13 : 11, Math.min(width / (n <= 4 ? 28 : 33), n <= 8 ? height / 10 : 14)),
  );
  const labelLength = Math.min(n <= 4 ? 7 : 8, Math.max(...names.map((name) => [...name].length)));
  const labelWidth = (labelLength + 0.3) * font * DIGIT_WIDTH;
  const left = AXIS_ROOM + labelWidth + 7;

  const signed = sides.some((side) => side.beside.some((row) => row?.some((number) => number < 0)));
  const printed = (/** @type {number} */ decimals) =>
    (fixed(outputTop, decimals).length + Number(signed)) * font * DIGIT_WIDTH + 6;
  const coloured = Math.min(14, 56 / channels);

  /** @param {number | null} outputDecimals @returns {HeatmapLayout} */
  function attempt(outputDecimals) {
    const outputColumn = outputDecimals === null ? coloured : printed(outputDecimals);
    const beside = ARROW_ROOM + Math.max(channels * outputColumn, 26) + 4;
    const across = Math.min((width - left - beside) / n, 6 * font);
    const upright = AXIS_ROOM + font + 5;
    const slanted = labelLength > 3 && labelWidth > Math.min(across, (height - upright) / n);
    const above = slanted ? AXIS_ROOM + 0.72 * labelWidth + 12 : upright;
    const fitted = Math.max(0.5, Math.min(across, (height - above - 3) / n));
    const cell = fitted >= 12 ? Math.floor(fitted) : fitted;
    const start = Math.round(left + Math.max(0, (width - left - n * cell - beside) / 2));
    const outputLeft = start + n * cell + ARROW_ROOM;
    const right = outputLeft + channels * outputColumn + 3;
    const top = Math.round(above + Math.max(0, height - above - n * cell) / 3);
    return {
      n,
      left: start,
      top,
      above,
      cell,
      font,
      labelLength,
      labelWidth,
      slanted,
      outputLeft,
      outputColumn,
      outputDecimals,
      right,
    };
  }

  // Print the outputs as fully as leaves the cells readable.
  const smallestCell = Math.max(
    font + 1,
    Math.min(n <= 4 ? 40 : n <= 8 ? 26 : 0, attempt(null).cell),
  );
  const choices = (n <= 4 ? [4, 2] : [2]).map(attempt);
  return choices.find(({ cell }) => cell >= smallestCell) ?? attempt(null);
}

/** The font size at which this text fits a cell. @param {HeatmapLayout} layout @param {string} text */
export const fittingFont = ({ cell, font }, text) =>
  Math.min(font, (cell - 4) / ((text.length - 0.4) * DIGIT_WIDTH));
