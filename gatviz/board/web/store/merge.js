// Putting together what Python changed and what the visitor did while it was on its way.
// Each function takes what both began with, then ours, then theirs.

import { same } from "./changes.js";

/** Ours is the later change, so it stands. @template T @param {T} was @param {T} own @param {T} other */
const later = (was, own, other) => (same(was, own) ? other : own);

/** @type {typeof later} */
const earlier = (was, own, other) => later(was, other, own);

/** @template {object} T @param {T} was @param {T} own @param {T} other @returns {T} */
function byField(was, own, other, choose = later) {
  const fields = /** @type {(keyof T)[]} */ (Object.keys({ ...own, ...other }));
  const chosen = fields.map((key) => [key, choose(was[key], own[key], other[key])]);
  return Object.fromEntries(chosen.filter(([, value]) => value !== undefined));
}

/** @param {Drawing} drawing */
const nodesOf = (drawing) => drawing.nodes.map(({ id, name }) => [id, name]);

/** Whether it is another graph, such as an example, and no edit of this one. @param {Drawing} was @param {Drawing} other */
const replaces = (was, other) =>
  !same(nodesOf(was), nodesOf(other)) || (other.example !== "" && other.example !== was.example);

/** Where the two cannot be put together, their drawing stands. @param {Scene} base @param {Scene} ours @param {Scene} theirs @returns {Scene} */
export function merged(base, ours, theirs) {
  const choose = replaces(base.drawing, theirs.drawing) ? earlier : later;
  return {
    ...byField(base, ours, theirs, choose),
    drawing: mergedDrawing(base.drawing, ours.drawing, theirs.drawing) ?? theirs.drawing,
    settings: byField(base.settings, ours.settings, theirs.settings, choose),
    view: byField(base.view, ours.view, theirs.view, choose),
    quiz: byField(base.quiz, ours.quiz, theirs.quiz, choose),
    controls: byField(base.controls, ours.controls, theirs.controls, choose),
  };
}

/** Node by node and number by number, or null if that has no meaning. @param {Drawing} was @param {Drawing} own @param {Drawing} other @returns {Drawing | null} */
export function mergedDrawing(was, own, other) {
  if (same(was, other)) return own;
  if (same(was, own)) return other;
  if (replaces(was, other)) return null;
  /** Where each of our nodes stood, or −1 if it is new. */
  const rows = own.nodes.map(({ id }) => was.nodes.findIndex((node) => node.id === id));

  /** @param {MatrixName} name */
  function matrix(name) {
    const [old, ours, theirs] = [was[name], own[name], other[name]];
    if (same(old, theirs)) return ours;
    if (same(old, ours) && same(rows, [...was.nodes.keys()])) return theirs;
    if (!old.length || !theirs.length) return null;
    if (name !== "scores" && ours.length && ours[0].length !== old[0].length) return null;
    const columns = name === "scores" ? rows : [...theirs[0].keys()];
    return rows.map((row, i) =>
      columns.map((column, j) =>
        row < 0 || column < 0
          ? (ours[i][j] ?? 0)
          : later(old[row][column], ours[i][j], theirs[row][column]),
      ),
    );
  }

  const [scores, values, queries, keys] = [
    matrix("scores"),
    matrix("values"),
    matrix("queries"),
    matrix("keys"),
  ];
  const edges = mergedEdges(was, own, other);
  if (!scores || !values || !queries || !keys || !edges) return null;
  return {
    ...byField(was, own, other),
    ...{ scores, values, queries, keys, edges },
    nodes: own.nodes.map((node, i) =>
      rows[i] < 0 ? node : byField(was.nodes[rows[i]], node, other.nodes[rows[i]]),
    ),
  };
}

/** Theirs, with those that we added and without those that we deleted. @param {Drawing} was @param {Drawing} own @param {Drawing} other */
function mergedEdges(was, own, other) {
  if (same(was.edges, other.edges) && was.directed === other.directed) return own.edges;
  if (own.directed !== was.directed || other.directed !== was.directed) return null;
  const keyOf = (/** @type {Edge} */ edge) => String(was.directed ? edge : edge.toSorted());
  const [old, ours, theirs] = [was, own, other].map(({ edges }) => new Set(edges.map(keyOf)));
  const ids = new Set(own.nodes.map(({ id }) => id));
  return [
    ...other.edges.filter((edge) => ours.has(keyOf(edge)) || !old.has(keyOf(edge))),
    ...own.edges.filter((edge) => !old.has(keyOf(edge)) && !theirs.has(keyOf(edge))),
  ].filter((edge) => edge.every((id) => ids.has(id)));
}
