// How wide text will be, without laying it out.

import { clippedApart } from "./format.js";

const pen = document.createElement("canvas").getContext("2d");
/** @type {Map<string, number>} */
const widths = new Map();

/** Not in bold, at a font size of 1. */
export let digitWidth = 0.54;

/** @param {string} family */
export function measureIn(family) {
  widths.clear();
  if (!pen) return;
  pen.font = `100px ${family}`;
  digitWidth = Math.max(0.54, pen.measureText("0").width / 100);
  pen.font = `600 100px ${family}`;
}

/** In bold, at a font size of 1. @param {string} text */
export function widthOf(text) {
  if (widths.size > 5000) widths.clear();
  if (!widths.has(text)) widths.set(text, (pen?.measureText(text).width ?? 0) / 100);
  return widths.get(text) ?? 0;
}

/**
 * Each name shortened to fit, and still unlike the others; null if too little would be left.
 * @param {string[]} names @param {number} room at a font size of 1
 */
export function fitted(names, room) {
  /** @type {string[][]} by length */
  const cuts = [];
  return names.map((name, at) => {
    if (widthOf(name) <= room) return name;
    for (let letters = Math.min(name.length - 1, Math.ceil(3 * room)); letters >= 5; letters--) {
      const cut = (cuts[letters] ??= clippedApart(names, letters))[at];
      if (widthOf(cut) <= room) return cut;
    }
    return null;
  });
}
