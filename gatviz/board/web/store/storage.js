// Each tab keeps its scenes across reloads, and the browser keeps the last drawing for the next visit.

import { same } from "./changes.js";
import { StoredDocument } from "./documents.js";
import { Store } from "./store.js";

/** @typedef {NonNullable<Host["storage"]>} HostStorage */

// Writing happens on every edit, so only this many typed scores' worth of history is kept.
const HISTORY_BUDGET = 30_000;
const OFFERS_KEPT = 3;

/** @typedef {{scene: Scene, past: Scene[], link: number | null}} Work */

/** This tab's work on a scene. @param {HostStorage} storage @param {string | null} name none for Explore's */
const workOn = (storage, name) =>
  new StoredDocument(storage, {
    name: name === null ? "gatviz.scene.2" : `gatviz.scratch.2.${name}`,
    area: "tab",
    empty: /** @type {Work | null} */ (null),
    read: (text) => JSON.parse(text),
    older: (stored) =>
      name === null ? fromFormat1(JSON.parse(stored("gatviz.scene.1") ?? "")) : null,
  });

/**
 * What outlasts the tab: the scene last edited, one that it replaced, or those on offer.
 * @param {HostStorage} storage @param {string | null} name @param {"" | ".replaced" | ".offers"} which
 */
const earlier = (storage, name, which) =>
  new StoredDocument(storage, {
    name: `gatviz.last.2${name === null ? "" : `.${name}`}${which}`,
    area: "lasting",
    empty: /** @type {Scene[]} */ ([]),
    read: (text) => [JSON.parse(text)].flat(), // a lone scene may stand without its list
  });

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
 * @param {HostStorage} storage @param {string | null} name @param {Store} store
 * @param {boolean} lasting whether the next visit is offered it
 * @returns {boolean} false if the storage is full or blocked
 */
export function save(storage, name, store, lasting = true) {
  const { scene, past, link } = store;
  const before = lastSaved.get(store);
  if (before === scene) return true;
  let room = HISTORY_BUDGET;
  const first = past.findLastIndex(({ drawing }) => (room -= 700 + drawing.nodes.length ** 2) < 0);
  if (!workOn(storage, name).replace({ scene, link, past: past.slice(first + 1) })) return false;
  // Only an edit counts, so that a tab that is merely looked at does not replace another's work.
  const edited =
    before && !same([before.drawing, before.settings], [scene.drawing, scene.settings]);
  if (lasting && edited) {
    const replaced = replaces(before.drawing, scene.drawing);
    if (replaced && !earlier(storage, name, ".replaced").replace([before])) return false;
    if (!earlier(storage, name, "").replace([scene])) return false;
  }
  lastSaved.set(store, scene);
  return true;
}

/** @param {HostStorage} storage @param {string | null} name @param {Scene} blank */
export function load(storage, name, blank) {
  const work = workOn(storage, name).value;
  const [scene] = undamaged([work?.scene], blank);
  // Following a link anew does open it again.
  return work && scene
    ? new Store(scene, undamaged([work.past].flat(), blank), storage.reloaded ? work.link : null)
    : null;
}

/**
 * Earlier visits' scenes, the latest first. An offer stands until it is answered, whatever is drawn meanwhile.
 * @param {HostStorage} storage @param {string | null} name @param {Scene} blank
 * @param {boolean} withLast whether the scene last edited in any tab joins them, and one that it replaced
 */
export function loadOffers(storage, name, blank, withLast) {
  const replaced = earlier(storage, name, ".replaced");
  const last = withLast ? [...earlier(storage, name, "").value, ...replaced.value] : [];
  if (withLast && replaced.value.length) replaced.replace([]); // it is an offer now
  return undamaged([...last, ...earlier(storage, name, ".offers").value], blank)
    .filter(
      (scene, at, all) => !all.slice(0, at).some(({ drawing }) => same(drawing, scene.drawing)),
    )
    .slice(0, OFFERS_KEPT);
}

/** @param {HostStorage} storage @param {string | null} name @param {Scene[]} offers */
export const saveOffers = (storage, name, offers) =>
  earlier(storage, name, ".offers").replace(offers);

/** One damaged scene must not cost the others. @param {unknown[]} scenes @param {Scene} blank */
const undamaged = (scenes, blank) =>
  scenes.flatMap((scene) => {
    try {
      return completed(/** @type {Scene} */ (scene), blank);
    } catch {
      return [];
    }
  });

/**
 * Format 1 had one flat `settings`, and its history held only the settings that a step changed.
 * @typedef {{drawing: Drawing, selected: number | null, settings: Record<string, unknown> | null}} Moment
 * @param {{present: Moment, past: Moment[], link?: number}} saved
 */
function fromFormat1({ present, past, link }) {
  let flat = present.settings;
  const [scene, ...before] = [present, ...past.toReversed()].map((moment) => {
    flat = { ...flat, ...moment.settings };
    const { head, stage, quiz: on, revealed_stages, revealed_rows, ...settings } = flat;
    const parts = { view: { head, stage }, quiz: { on, revealed_stages, revealed_rows } };
    return { ...moment, settings, ...JSON.parse(JSON.stringify(parts)) }; // drops what is undefined
  });
  return { scene, past: before.toReversed(), link: link ?? null };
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
  const full = { ...blank, ...scene, ...Object.fromEntries(filled) };
  const stageKnown = ["scores", "masked", "weights", "difference"].includes(full.view.stage);
  const viewKnown =
    ["matrix", "graphs", "geometry"].includes(full.view.picture) &&
    ["both", "gat", "transformer"].includes(full.view.sides);
  if (!drawable || !stageKnown || !viewKnown || !Array.isArray(full.quiz.revealed_rows))
    throw new TypeError("not a scene");
  return full;
}
