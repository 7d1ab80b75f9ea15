// Each tab keeps its scenes across reloads, and the browser keeps the last drawing for the next visit.

import { same } from "./changes.js";
import { Store } from "./store.js";

/** @typedef {NonNullable<Host["storage"]>} HostStorage */

const FORMAT_1_KEY = "gatviz.scene.1";
// Writing happens on every edit, so only this many typed scores' worth of history is kept.
const HISTORY_BUDGET = 30_000;
const OFFERS_KEPT = 3;

/** @param {string | null} scratch */
const keyOf = (scratch) => (scratch === null ? "gatviz.scene.2" : `gatviz.scratch.2.${scratch}`);

/** @param {string | null} scratch */
const lastKeyOf = (scratch) => `gatviz.last.2${scratch === null ? "" : `.${scratch}`}`;

/** @param {string | null} scratch */
const replacedKeyOf = (scratch) => `${lastKeyOf(scratch)}.replaced`;

/** Whether another graph took the place of the visitor's own. @param {Drawing} old @param {Drawing} drawing */
const replaces = (old, { nodes }) =>
  !old.example &&
  old.nodes.length > 0 &&
  nodes.length > 1 &&
  String(old.nodes.map(({ name }) => name)) !== String(nodes.map(({ name }) => name)) &&
  !old.nodes.some((node) => nodes.some((other) => same(node, other)));

/** @type {WeakMap<Store, Scene>} */
const lastSaved = new WeakMap();

/**
 * @param {HostStorage} storage @param {string | null} scratch @param {Store} store
 * @param {boolean} lasting whether the next visit is offered it
 * @returns {boolean} false if the storage is full or blocked
 */
export function save(storage, scratch, store, lasting = true) {
  const { scene, past, link } = store;
  const before = lastSaved.get(store);
  if (before === scene) return true;
  let room = HISTORY_BUDGET;
  const first = past.findLastIndex(({ drawing }) => (room -= 700 + drawing.nodes.length ** 2) < 0);
  try {
    const kept = { scene, link, past: past.slice(first + 1) };
    storage.tab().setItem(keyOf(scratch), JSON.stringify(kept));
    // Only an edit counts, so that a tab that is merely looked at does not replace another's work.
    const edited =
      before && !same([before.drawing, before.settings], [scene.drawing, scene.settings]);
    if (lasting && edited) {
      if (replaces(before.drawing, scene.drawing))
        storage.lasting().setItem(replacedKeyOf(scratch), JSON.stringify(before));
      storage.lasting().setItem(lastKeyOf(scratch), JSON.stringify(scene));
    }
    lastSaved.set(store, scene);
    return true;
  } catch {
    return false;
  }
}

/** @param {HostStorage} storage @param {string | null} scratch @param {Scene} blank */
export function load(storage, scratch, blank) {
  try {
    const text = storage.tab().getItem(keyOf(scratch));
    if (text === null && scratch !== null) return null;
    /** @type {{scene: Scene, past: Scene[], link: number | null}} */
    const { scene, past, link } =
      text === null
        ? fromFormat1(JSON.parse(storage.tab().getItem(FORMAT_1_KEY) ?? ""))
        : JSON.parse(text);
    const [present, ...earlier] = [scene, ...past].map((each) => completed(each, blank));
    // Following a link anew does open it again.
    return new Store(present, earlier, storage.reloaded ? link : null);
  } catch {
    return null;
  }
}

/** @param {string | null} scratch */
const offersKeyOf = (scratch) => `${lastKeyOf(scratch)}.offers`;

/**
 * Earlier visits' scenes, the latest first. An offer stands until it is answered, whatever is drawn meanwhile.
 * @param {HostStorage} storage @param {string | null} scratch @param {Scene} blank
 * @param {boolean} withLast whether the scene last edited in any tab joins them, and one that it replaced
 * @returns {Scene[]}
 */
export function loadOffers(storage, scratch, blank, withLast) {
  const keys = [...(withLast ? [lastKeyOf, replacedKeyOf] : []), offersKeyOf];
  /** @param {string} key */
  function read(key) {
    const text = storage.lasting().getItem(key);
    if (text && key === replacedKeyOf(scratch)) storage.lasting().removeItem(key); // it is an offer now
    return JSON.parse(text ?? "[]");
  }
  return keys
    .flatMap((keyFor) => unlessDamaged(() => read(keyFor(scratch))))
    .flatMap((scene) => unlessDamaged(() => completed(scene, blank)))
    .filter(
      (scene, at, all) => !all.slice(0, at).some(({ drawing }) => same(drawing, scene.drawing)),
    )
    .slice(0, OFFERS_KEPT);
}

/** One damaged scene must not cost the others. @param {() => Scene | Scene[]} read */
function unlessDamaged(read) {
  try {
    return read();
  } catch {
    return [];
  }
}

/** @param {HostStorage} storage @param {string | null} scratch @param {Scene[]} offers */
export function saveOffers(storage, scratch, offers) {
  try {
    storage.lasting().setItem(offersKeyOf(scratch), JSON.stringify(offers));
  } catch {
    // Saving the scene fails too, and the board says so.
  }
}

/**
 * Format 1 had one flat `settings`, and its history held only the settings that a step changed.
 * @typedef {{drawing: Drawing, selected: number | null, settings: Record<string, unknown> | null}} Moment
 * @param {{present: Moment, past: Moment[], link?: number}} saved
 */
function fromFormat1({ present, past, link }) {
  let flat = present.settings;
  const [scene, ...earlier] = [present, ...past.toReversed()].map((moment) => {
    flat = { ...flat, ...moment.settings };
    const { head, stage, quiz: on, revealed_stages, revealed_rows, ...settings } = flat;
    const parts = { view: { head, stage }, quiz: { on, revealed_stages, revealed_rows } };
    return { ...moment, settings, ...JSON.parse(JSON.stringify(parts)) }; // drops what is undefined
  });
  return { scene, past: earlier.toReversed(), link: link ?? null };
}

/**
 * With defaults for the fields that it lacks. It throws unless it is safe to draw; Python checks the rest.
 * @param {Scene} scene @param {Scene} blank @returns {Scene}
 */
function completed(scene, blank) {
  const { nodes, edges, scores, values } = scene.drawing;
  const ids = new Set(nodes.map((node) => node.id));
  /** @param {number[][]} rows @param {number} width */
  const isMatrix = (rows, width) =>
    rows.length === nodes.length &&
    rows.every((row) => row.length === width && row.every(Number.isFinite));
  const drawable =
    nodes.every(({ name, x, y }) => typeof name === "string" && Number.isFinite(x + y)) &&
    edges.every(([from, to]) => ids.has(from) && ids.has(to)) &&
    isMatrix(scores, nodes.length) &&
    isMatrix(values, values[0]?.length);
  const parts = /** @type {const} */ (["drawing", "settings", "view", "quiz"]);
  const filled = parts.map((part) => [part, { ...blank[part], ...scene[part] }]);
  /** @type {Scene} */
  const whole = { ...blank, ...scene, ...Object.fromEntries(filled) };
  const stageKnown = ["scores", "masked", "weights", "difference"].includes(whole.view.stage);
  const viewKnown =
    ["matrix", "graphs", "geometry"].includes(whole.view.picture) &&
    ["both", "gat", "transformer"].includes(whole.view.sides);
  if (!drawable || !stageKnown || !viewKnown || !Array.isArray(whole.quiz.revealed_rows))
    throw new TypeError("not a scene");
  return whole;
}
