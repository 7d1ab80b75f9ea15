// Numbers as text, by the same rule as `rounding.py`.

import { tag } from "./dom.js";

const NEARLY_HALF = 1e-6;

/** @param {number | null} number NaN or null if a quiz hides it @param {number} decimals */
export function fixed(number, decimals = 4) {
  if (number === null || Number.isNaN(number)) return "?";
  if (!Number.isFinite(number)) return number < 0 ? "−∞" : "∞";
  const digits = (Math.abs(number) + NEARLY_HALF / 10 ** decimals).toFixed(decimals);
  return number < 0 && Number(digits) !== 0 ? `−${digits}` : digits;
}

/** Like `fixed`, without trailing zeros. @param {number | null} number @param {number} decimals */
export const short = (number, decimals = 4) =>
  fixed(number, decimals).replace(/\.0*$|(\.\d*[1-9])0+$/, "$1");

/** Every digit, with no exponent: a field that cuts 1.2345e-7 short shows 1.23. @param {number} number */
export const inFull = (number) =>
  Math.abs(number) < 1e-6 && number !== 0
    ? number.toLocaleString("en", { maximumSignificantDigits: 17 })
    : String(number);

/** @param {number[] | null} numbers @param {(number: number) => string} format */
export function vector(numbers, format = fixed) {
  if (!numbers) return "?";
  const long = numbers.length > 16;
  const entries = (long ? numbers.slice(0, 3) : numbers).map((number) => format(number));
  return `(${entries.join(", ")}${long ? `, … ${numbers.length} numbers` : ""})`;
}

/** Short enough for a picture. @param {number[]} numbers */
export function briefVector(numbers) {
  const entries = numbers.slice(0, 3).map((number) => short(number, 2));
  return `(${entries.join(", ")}${numbers.length > 3 ? ", …" : ""})`;
}

/** The end stays, since that is where long names tend to differ. @param {string} name @param {number} length @param {number} tail how many of the last letters stay */
export function clipped(name, length, tail = 2) {
  const letters = [...name];
  return letters.length > length
    ? letters.toSpliced(length - 1 - tail, letters.length - length + 1, "…").join("")
    : name;
}

/** Shortened, but no two alike where that can be helped. @param {string[]} names @param {number} length */
export function clippedApart(names, length) {
  const options = [length, length + 2].flatMap((letters) =>
    [2, 0, 4, letters - 2].map((tail) => names.map((name) => clipped(name, letters, tail))),
  );
  const unique = (/** @type {string[]} */ cuts, /** @type {number} */ at) =>
    cuts.indexOf(cuts[at]) === cuts.lastIndexOf(cuts[at]);
  return names.map((_, at) => (options.find((cuts) => unique(cuts, at)) ?? options[0])[at]);
}

/** A right-to-left name must not turn round the arrow or the words beside it. @param {string} name */
export const isolated = (name) =>
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;

/**
 * A formula of ours, never users' text. `_x` is a subscript, and a letter on its own is a variable.
 * @param {string} text @param {boolean} variables
 */
export const formula = (text, variables = true) =>
  text.split(/(_\w+|[A-Za-zα’]+)/).map((part) => {
    if (part.startsWith("_")) return tag("sub", {}, tag("var", {}, part.slice(1)));
    return variables && /^[A-Za-zα]$/.test(part) ? tag("var", {}, part) : part;
  });
