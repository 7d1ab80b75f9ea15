// Undo and Redo. They stand beside the graph, or in the toolbar of a page that draws none.

/** @param {string} label @param {() => void} run @param {Attributes} attributes @returns {LocalControl} */
export const action = (label, run, attributes = {}) => ({ kind: "action", label, run, attributes });

/** @param {Page} page */
export const drawsGraph = (page) => page.uses_drawing && !page.patterns;

/** @param {Board} board */
export function historyControls(board) {
  /** @param {string} sign @param {string} name @param {"past" | "future"} from */
  function control(sign, name, from) {
    const looks = { "aria-label": name, title: name, disabled: !board.canRestore(from) };
    return action(sign, () => board.restore(from), looks);
  }
  return [control("↶", "Undo", "past"), control("↷", "Redo", "future")];
}
