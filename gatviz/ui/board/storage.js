// Each browser tab keeps its own scene across reloads. Blocked or corrupt storage starts cleanly.

/**
 * @typedef {{drawing: Drawing, selected: number | null, settings: Settings | null}} Moment
 * @typedef {{present: Moment, past: Moment[], link: number | null}} Saved
 */

const STORAGE_KEY = "gatviz.scene.1";
// Writing happens on every edit, so only this many typed scores' worth of history is kept.
const HISTORY_BUDGET = 30_000;

/** @param {Saved} saved */
export function saveScene({ present, past, link }) {
  let room = HISTORY_BUDGET;
  const first = past.findLastIndex(({ drawing }) => (room -= 500 + drawing.nodes.length ** 2) < 0);
  try {
    sessionStorage.setItem(
      STORAGE_KEY,
      JSON.stringify({ present, link, past: past.slice(first + 1) }),
    );
  } catch {
    // The scene then lasts as long as the page.
  }
}

/** @returns {Saved | null} */
export function loadScene() {
  try {
    /** @type {Saved} */
    const saved = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "");
    return [saved.present, ...saved.past].every(({ drawing }) => canBeDrawn(drawing))
      ? saved
      : null;
  } catch {
    return null;
  }
}

/** Enough to draw it safely. The server checks the rest. @param {Drawing} drawing */
function canBeDrawn({ nodes, edges, scores, values }) {
  const ids = new Set(nodes.map((node) => node.id));
  return (
    nodes.every(({ name, x, y }) => typeof name === "string" && Number.isFinite(x + y)) &&
    edges.every(([from, to]) => ids.has(from) && ids.has(to)) &&
    [scores, values].every((rows) => rows.length === nodes.length && rows.every(Array.isArray))
  );
}
