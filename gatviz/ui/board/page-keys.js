// Keys that work wherever the focus is: undo, redo, leaving the presenter's view, and a clicker's.

/** @typedef {import("./board.js").Board} Board */

/** @type {Record<string, string | undefined>} the keys that clickers send, and the buttons they press */
const CLICKER = {
  PageDown: "quiz_next",
  ArrowRight: "quiz_next",
  PageUp: "quiz_back",
  ArrowLeft: "quiz_back",
};

/** @param {Board} board @param {AbortSignal} signal */
export function listenToPageKeys(board, signal) {
  // Streamlit cannot see into the board, and would take letters typed there for its own shortcuts.
  board.root.addEventListener("keydown", (event) => {
    if (event.key.length === 1 && !event.ctrlKey && !event.metaKey) event.stopPropagation();
  });

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {Element} */ (event.composedPath()[0]);
    const typing = target.matches("textarea, input:not([type=checkbox])");
    const key = event.key?.toLowerCase();

    if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
      const committed =
        target instanceof HTMLInputElement &&
        target.dataset.matrix &&
        target.value === target.defaultValue;
      if (typing && !committed) return;
      event.preventDefault();
      board.travel(key === "y" || event.shiftKey ? "future" : "past");
    } else if (key === "escape" && board.presenting && !typing) {
      board.present(false);
    } else if (CLICKER[event.key]) {
      const arrowsAreTaken = typing || target.matches("[role=application]");
      const button = document.querySelector(`.st-key-${CLICKER[event.key]} button`);
      if (
        !(button instanceof HTMLElement) ||
        (key.startsWith("arrow") && arrowsAreTaken) ||
        event.altKey
      )
        return;
      event.preventDefault();
      event.stopPropagation();
      button.click();
    }
  }
  document.addEventListener("keydown", onKey, { signal, capture: true });
}
