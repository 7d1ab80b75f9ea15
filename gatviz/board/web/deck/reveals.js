// Stepping through the quiz in a step's scene, so that every press shows something.

import { same } from "../store/changes.js";
import { hideLast, isInverse, revealNext } from "../store/quiz.js";

/** @param {Scene} scene @param {number} by */
const stepped = (scene, by) => (by > 0 ? revealNext(scene) : hideLast(scene));

/** @param {Board} board @param {number} by 1, or −1 to hide */
export function canReveal({ scene, page }, by) {
  const hides = scene.quiz.on && (page.source !== null || isInverse(scene.quiz));
  return hides && !same(stepped(scene, by).quiz, scene.quiz);
}

/** Pass over the stages that the panels on show do not have. @param {Board} board @param {number} by @returns {boolean} whether anything changed */
export function reveal(board, by) {
  const before = board.panels.picture();
  while (canReveal(board, by)) {
    board.change(stepped(board.scene, by));
    if (board.panels.picture() !== before) return true;
  }
  return false;
}
