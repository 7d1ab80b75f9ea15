// Numbers as text, by the same rule as `rounding.py`, and text as numbers.

import { tag } from "./dom.js";

const NEARLY_HALF = 1e-6;

/** @param {number | null} number NaN or null if a quiz hides it @param {number} decimals */
export function fixed(number, decimals = 4) {
  if (number === null || Number.isNaN(number)) return "?";
  const digits = (Math.abs(number) + NEARLY_HALF / 10 ** decimals).toFixed(decimals);
  return number < 0 && Number(digits) !== 0 ? `−${digits}` : digits;
}

/** Like `fixed`, without trailing zeros. @param {number | null} number @param {number} decimals */
export const short = (number, decimals = 4) =>
  fixed(number, decimals).replace(/\.0*$|(\.\d*[1-9])0+$/, "$1");

/** @param {number[] | null} numbers @param {(number: number) => string} format */
export const vector = (numbers, format = fixed) =>
  numbers ? `(${numbers.map((n) => format(n)).join(", ")})` : "?";

/** Short enough for a picture. @param {number[]} numbers */
export const briefVector = (numbers) =>
  `(${numbers
    .slice(0, 3)
    .map((n) => short(n, 2))
    .join(", ")}${numbers.length > 3 ? ", …" : ""})`;

/** The end stays, since that is where long names tend to differ. @param {string} name @param {number} length */
export function clipped(name, length) {
  const letters = [...name];
  return letters.length > length
    ? letters.toSpliced(length - 3, letters.length - length + 1, "…").join("")
    : name;
}

/**
 * A formula of ours, never users' text. `_x` is a subscript, and a letter on its own is a variable.
 * @param {string} text
 */
export const formula = (text) =>
  text.split(/(_\w+|[A-Za-zα’]+)/).map((part) => {
    if (part.startsWith("_")) return tag("sub", {}, tag("var", {}, part.slice(1)));
    return /^[A-Za-zα]$/.test(part) ? tag("var", {}, part) : part;
  });

/**
 * @param {string} typed @param {number} limit
 * @returns {number | string} the number, or what is wrong with it
 */
export function readNumber(typed, limit) {
  const text = typed.trim();
  const plain = text.replaceAll("−", "-").replace(",", ".");
  if (!/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(plain)) {
    return text ? `“${clipped(text, 20)}” is not a number` : "the cell is empty";
  }
  if (/^[+−-]?[1-9]\d{0,2},\d{3}$/.test(text))
    return `“${text}” could mean ${plain} or ${plain.replace(".", "")}; type one of those`;
  if (Math.abs(Number(plain)) <= limit) return Number(plain);
  return `${clipped(text, 20)} is beyond the limit of ±${limit}`;
}
