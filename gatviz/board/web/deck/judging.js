// Whether an answer is right, and what to say if it is not.

import { TOO_ROUGH, isNear, isRough } from "../answers.js";
import { short } from "../format.js";
import { readNumber } from "../number.js";
import { nameOf } from "../store/edits.js";

/** @typedef {{tried: boolean, advice: Words}} Fault `tried` is false if there was no answer to judge */

/** @param {number} option */
export const letterOf = (option) => String.fromCharCode("A".charCodeAt(0) + option);

/** Whether the step holds something back until it is answered. @param {Step} step */
export const asks = ({ question, staging, then, thenPanels }) =>
  (question !== null && (question.kind !== "open" || question.explanation.length > 0)) ||
  Boolean(staging.hidden || thenPanels) ||
  then !== null;

/**
 * @param {Question} question a choice, a number or a cell
 * @param {string} given what was typed, or the chosen option's letter
 * @param {Spot | null} picked
 * @returns {Fault | null} null if the answer is right
 */
export function faultOf(question, given, picked) {
  const wrong = { tried: true, advice: question.hint };
  if (question.kind === "number") return faultOfNumber(question, given);
  if (question.kind === "choice") {
    if (!given) return noAnswer("Choose one first.");
    return given === letterOf(question.right) ? null : wrong;
  }
  if (question.kind !== "cell") return null;
  if (!picked) return noAnswer("Pick a cell in a heatmap first.");
  const isRight = question.cells.some(([i, j]) => i === picked.receiver && j === picked.sender);
  return isRight ? null : wrong;
}

/** The answer in a few words, if the question has just one. @param {Question} question @param {Drawing} drawing */
export function solutionOf(question, drawing) {
  if (question.kind === "choice") return letterOf(question.right);
  if (question.kind === "number") return short(question.accepted[0]);
  if (question.kind !== "cell") return null;
  const cells = question.cells.map(([receiver, sender]) => cellName(drawing, { receiver, sender }));
  return cells.length > 3 ? `${cells[0]}, among others` : cells.join(", or ");
}

/** @param {Drawing} drawing @param {Spot} cell */
export const cellName = (drawing, { receiver, sender }) =>
  `row ${nameOf(drawing, receiver)}, column ${nameOf(drawing, sender ?? receiver)}`;

/** @param {string} advice @returns {Fault} */
const noAnswer = (advice) => ({ tried: false, advice: [advice] });

/** @param {Question & {kind: "number"}} question @param {string} typed @returns {Fault | null} */
function faultOfNumber({ accepted, slips, hint }, typed) {
  if (!typed.trim()) return noAnswer("Type one number, such as 0.25, 0,25 or 1/4.");
  const number = readNumber(typed);
  if (typeof number === "string") return noAnswer(`${number}.`);
  if (accepted.some((right) => isNear(number, right))) return null;
  const slip = slips.find(({ value }) => isNear(number, value));
  const otherwise = accepted.some((right) => isRough(number, right)) ? [TOO_ROUGH] : hint;
  return { tried: true, advice: slip?.hint ?? otherwise };
}
