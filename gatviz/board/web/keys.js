// Keys that work wherever the focus is: undo, redo, Escape, and a clicker's.

import { hideLast, revealNext } from "./store/quiz.js";

/** @type {Record<string, number | undefined>} the keys that clickers send */
const CLICKER = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };

/** @param {Board} board */
export function listenToKeys(board) {
  // A host cannot see into the board, and would take letters typed there for its own shortcuts.
  board.root.addEventListener("keydown", (event) => {
    if (event.key.length === 1 && !event.ctrlKey && !event.metaKey) event.stopPropagation();
  });

  /** @param {KeyboardEvent} event @returns {boolean} whether the key was ours */
  function act(event) {
    const target = /** @type {HTMLInputElement} */ (event.composedPath()[0]);
    const typing = target.matches(
      "textarea, input:not([type=checkbox], [type=radio], [type=range])",
    );
    const [key, step] = [event.key?.toLowerCase(), CLICKER[event.key]];

    if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
      const committed = board.root.contains(target) && target.value === target.defaultValue;
      if (typing && !committed) return false;
      board.restore(key === "y" || event.shiftKey ? "future" : "past");
      return true;
    }
    if (key === "escape") {
      if (board.dismiss()) return true;
      if (target.closest("[role=dialog]")) return false;
      if (!board.presenting || typing) return false;
      if (board.player) board.player.stop();
      else board.setMode("explore");
      return true;
    }
    const arrowsAreTaken =
      typing || target.matches("[role=application], [type=radio], [type=range], select");
    if (!step || event.altKey || (key.startsWith("arrow") && arrowsAreTaken)) return false;
    if (board.player) {
      // A learner's keys scroll the page.
      if (board.player.lecturing) board.player.go(step);
      return board.player.lecturing;
    }
    /** @type {NodeListOf<HTMLElement>} a figure's Back and Next */
    const stepper = board.root.querySelectorAll(".stepper button");
    if (board.quizzing) board.change((step > 0 ? revealNext : hideLast)(board.scene));
    else if (board.presenting && stepper.length) stepper[step > 0 ? 1 : 0].click();
    else return false;
    return true;
  }

  /** @param {Event} event */
  function onKey(event) {
    if (!act(/** @type {KeyboardEvent} */ (event))) return;
    event.preventDefault();
    event.stopPropagation();
  }
  board.host.keys.addEventListener("keydown", onKey, { signal: board.signal, capture: true });
}
