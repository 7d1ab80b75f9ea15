// Numbers as colours, in the palette that Python chose.

/** @typedef {number[]} Rgb */

/** @param {string} hex @returns {Rgb} */
const channels = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

/** @param {Palette} palette @param {Scale} scale @returns {(number: number) => Rgb} */
export function colourScale(palette, { top, gamma }) {
  const [zero, positive, negative] = [palette.zero, palette.positive, palette.negative].map(
    channels,
  );
  const hidden = isDark(zero) ? [52, 52, 56] : [228, 228, 228]; // a grey that is on no scale
  return (number) => {
    if (Number.isNaN(number)) return hidden;
    const share = Math.min(1, Math.abs(number) / top) ** gamma;
    const end = number < 0 ? negative : positive;
    return zero.map((start, channel) => start + (end[channel] - start) * share);
  };
}

/**
 * Whether white contrasts more with this colour than black does, by WCAG's luminance.
 * @param {Rgb | string} colour channels, or CSS's "rgb(…)"
 */
export function isDark(colour) {
  const rgb = typeof colour === "string" ? (colour.match(/[\d.]+/g) ?? []).map(Number) : colour;
  const [red, green, blue] = rgb.map((channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue < 0.179;
}

/**
 * One pixel for each cell; the style sheet enlarges them. A cell with no colour shows the hatching.
 * @param {HTMLCanvasElement} canvas @param {number} columns @param {number} rows
 * @param {(cell: number) => Rgb | null} colourOf
 */
export function paintCells(canvas, columns, rows, colourOf) {
  const image = new ImageData(columns, rows);
  for (let cell = 0; cell < columns * rows; cell++) {
    const rgb = colourOf(cell);
    if (!rgb) continue;
    image.data.set(rgb, 4 * cell);
    image.data[4 * cell + 3] = 255;
  }
  Object.assign(canvas, { width: columns, height: rows });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/** @param {ArrayLike<number>[]} lists NaN does not count */
function largest(lists) {
  let top = 0;
  for (const list of lists)
    for (let at = 0; at < list.length; at++) if (Math.abs(list[at]) > top) top = Math.abs(list[at]);
  return top;
}

/** As in `charts/palette.py`. @param {ArrayLike<number>[]} lists @returns {Scale} */
export const straightScale = (lists) => ({
  top: Math.max(0.01, largest(lists)),
  gamma: 1,
  signed: true,
});

/** It bends on a large graph, so that an even share stays visible. @param {ArrayLike<number>[]} lists @param {number} n @returns {Scale} */
export function weightScale(lists, n) {
  if (n <= 8) return { top: 1, gamma: 1, signed: false };
  const top = Math.ceil(largest(lists) * 100) / 100 || 1;
  const [evenShare, visible] = [1 / n / top, 0.22];
  const gamma = evenShare < visible ? Math.log(visible) / Math.log(evenShare) : 1;
  return { top, gamma, signed: false };
}

/** Each colour becomes a CSS variable. @param {HTMLElement} element @param {Theme} theme */
export function applyTheme({ style }, { dark, ...looks }) {
  style.colorScheme = dark ? "dark" : "light";
  for (const [name, value] of Object.entries(looks)) style.setProperty(`--${name}`, value);
}
