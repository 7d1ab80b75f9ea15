// Typed answers: reading them, and how near is near enough.

import { fixed } from "./format.js";
import { hasDecimalComma, readNumber } from "./number.js";

/** Hand arithmetic on printed numbers is off in the last digits. A question sheet states this. */
export const TOLERANCE = 0.005;
export const TOO_ROUGH = "Close. Give two decimals or more.";

/** @param {number} given @param {number} right */
export const isNear = (given, right) => Math.abs(given - right) <= TOLERANCE + 1e-12;

/** Right to one decimal. @param {number} given @param {number} right */
export const isRough = (given, right) =>
  given === Number(given.toFixed(1)) && Math.abs(given - right) <= 0.05 + 1e-12;

/**
 * The weights as a student may carry them on: exact, or rounded to two, three or four decimals,
 * with halves up or to even. Working on from each of these accepts less than one tolerance wide
 * enough for them all, which for large values would let in the other side's output too.
 * @param {number[]} weights
 */
export function asWritten(weights) {
  /** @param {number} x */
  const toEven = (x) => (x % 2 === 0.5 ? Math.floor(x) : Math.round(x));
  const rounded = [2, 3, 4].flatMap((decimals) => [
    weights.map((weight) => Number(fixed(weight, decimals))),
    weights.map((weight) => toEven(weight * 10 ** decimals) / 10 ** decimals),
  ]);
  return [weights, ...rounded];
}

/**
 * A comma between digits is a decimal mark if that gives the right count, and else a separator.
 * @param {string} typed @param {number} count @param {string} advice
 * @returns {number[] | string} exactly `count` numbers, or what is wrong with one, or else the advice
 */
export function readAnswer(typed, count, advice) {
  const text = typed
    .slice(0, 5000)
    .replace(/\s+/g, " ")
    .replace(/ ?(\/) ?| (%)/g, "$1$2");
  for (const separator of [/[ ;()[\]]|(?<=[^\d\s+\-−–]),|,(?!\d)/, /[ ;()[\],]/]) {
    const words = text.split(separator).filter(Boolean);
    if (words.length !== count) continue;
    const decimalComma = hasDecimalComma(words);
    const numbers = words.map((word) => readNumber(word, { decimalComma }));
    const fault = numbers.find((number) => typeof number === "string");
    return fault ? `${fault}.` : numbers.map(Number);
  }
  return advice;
}
