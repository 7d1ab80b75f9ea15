// Edits to a drawing. Each returns a new drawing, and leaves alone all that it was not asked about.

import { isolated } from "../format.js";

/** @param {Drawing} drawing @param {Partial<Drawing>} changes @returns {Drawing} */
const edited = (drawing, changes) => ({ ...drawing, ...changes, example: "" });

/** @param {Drawing} drawing @param {number | null} id */
export const rowOf = (drawing, id) => drawing.nodes.findIndex((node) => node.id === id);

/** @param {Drawing} drawing @param {number | null} id */
export const nameOf = (drawing, id) => drawing.nodes[rowOf(drawing, id)]?.name ?? "";

/** @param {Drawing} drawing @param {number} from @param {number} to */
const joins =
  (drawing, from, to) =>
  (/** @type {Edge} */ [a, b]) =>
    (a === from && b === to) || (!drawing.directed && a === to && b === from);

/** @param {Drawing} drawing @param {number} from @param {number} to */
export const hasEdge = (drawing, from, to) => drawing.edges.some(joins(drawing, from, to));

/** @param {Drawing} drawing @param {number} from @param {number} to */
export const edgeName = (drawing, from, to) =>
  [from, to].map((id) => isolated(nameOf(drawing, id))).join(drawing.directed ? " → " : " – ");

/** @param {Drawing} drawing @param {number} from @param {number} to */
export const addEdge = (drawing, from, to) =>
  hasEdge(drawing, from, to) ? drawing : edited(drawing, { edges: [...drawing.edges, [from, to]] });

/** @param {Drawing} drawing @param {number} from @param {number} to */
export function deleteEdge(drawing, from, to) {
  const doomed = joins(drawing, from, to);
  return edited(drawing, { edges: drawing.edges.filter((edge) => !doomed(edge)) });
}

/**
 * The new node comes last. Its typed scores are 0, and its value is small whole numbers that differ
 * from the last node's, so that outputs have something to mix.
 * @param {Drawing} drawing @param {Point} at @param {Constants["startingVectors"]} starting
 */
export function addNode(drawing, at, starting) {
  const { nodes, scores, values } = drawing;
  const id = Math.max(-1, ...nodes.map((node) => node.id)) + 1;
  const digits = [((id % 8) + 1) % 3, Math.floor(((id % 8) + 1) / 3)];
  let number = id;
  while (nodes.some((node) => node.name === String(number))) number += 1;
  const [queries, keys] = [drawing.queries, drawing.keys].map((rows, role) =>
    rows.length
      ? [...rows, rows[0].map((_, c) => startingVector(starting, id, role)[c] ?? 0)]
      : rows,
  );
  return edited(drawing, {
    queries,
    keys,
    nodes: [...nodes, { id, name: String(number), ...at, features: [] }],
    scores: [...scores.map((row) => [...row, 0]), Array(nodes.length + 1).fill(0)],
    values: [...values, (values[0] ?? digits).map((_, channel) => digits[channel % 2])],
  });
}

/** @param {Drawing} drawing @param {number} id */
export function deleteNode(drawing, id) {
  const row = rowOf(drawing, id);
  return edited(drawing, {
    nodes: drawing.nodes.toSpliced(row, 1),
    edges: drawing.edges.filter((edge) => !edge.includes(id)),
    scores: drawing.scores.toSpliced(row, 1).map((scores) => scores.toSpliced(row, 1)),
    values: drawing.values.toSpliced(row, 1),
    queries: drawing.queries.toSpliced(row, 1),
    keys: drawing.keys.toSpliced(row, 1),
  });
}

/** @param {Drawing} drawing @param {number} id @param {Partial<GraphNode>} changes */
const changedNodes = (drawing, id, changes) =>
  drawing.nodes.map((node) => (node.id === id ? { ...node, ...changes } : node));

/** An example stays that example when its nodes move. @param {Drawing} drawing @param {number} id @param {Point} to */
export const moveNode = (drawing, id, to) => ({ ...drawing, nodes: changedNodes(drawing, id, to) });

/** @param {Drawing} drawing @param {number} id @param {string} name */
export const renameNode = (drawing, id, name) =>
  edited(drawing, { nodes: changedNodes(drawing, id, { name }) });

/**
 * @param {Drawing} drawing @param {MatrixName} matrix
 * @param {number} row @param {number} column @param {number} number
 */
export function setNumber(drawing, matrix, row, column, number) {
  const rows = drawing[matrix];
  if (rows[row][column] === number) return drawing;
  return edited(drawing, { [matrix]: rows.with(row, rows[row].with(column, number)) });
}

/** @param {Drawing} drawing @param {MatrixName} matrix @param {number} row @param {number[]} numbers */
export const setRow = (drawing, matrix, row, numbers) =>
  edited(drawing, { [matrix]: drawing[matrix].with(row, numbers) });

/** As in `scene/vectors.py`. @param {Constants["startingVectors"]} starting @param {number} id @param {number} role */
function startingVector(starting, id, role) {
  const turn = Math.floor(id / starting.length);
  const shifts = [5, 8 + turn].map((step) => ((turn * step + 6) % 13) - 6);
  return starting[id % starting.length][role].map((entry, c) => (20 * entry + shifts[c]) / 20);
}

/** With queries and keys, if it has none of its own yet. @param {Drawing} drawing @param {Constants["startingVectors"]} starting @returns {Drawing} */
export function withVectors(drawing, starting) {
  if (drawing.queries.length) return drawing;
  const [queries, keys] = [0, 1].map((role) =>
    drawing.nodes.map(({ id }) => startingVector(starting, id, role)),
  );
  return { ...drawing, queries, keys };
}

/** The Transformer's graph on the same nodes. @param {Drawing} drawing @param {boolean} causal @returns {Drawing} */
export function completeGraph(drawing, causal) {
  const ids = drawing.nodes.map((node) => node.id);
  const edges = ids.flatMap((to, i) =>
    ids.slice(0, i).map((from) => /** @type {Edge} */ ([from, to])),
  );
  return { ...drawing, edges, directed: causal };
}

/** @param {Drawing} drawing */
export function connectAll(drawing) {
  const edges = drawing.edges.filter(([from, to]) => from === to);
  for (const { id: from } of drawing.nodes) {
    for (const { id: to } of drawing.nodes) {
      if (drawing.directed ? from !== to : from < to) edges.push([from, to]);
    }
  }
  return edges.length === drawing.edges.length ? drawing : edited(drawing, { edges });
}

/** An undirected edge becomes two arrows, which changes no number. @param {Drawing} drawing */
export function toggleDirected(drawing) {
  /** @type {Edge[]} */
  const bothWays = drawing.edges.flatMap(([from, to]) => [
    [from, to],
    [to, from],
  ]);
  const edges = [...new Map(bothWays.map((edge) => [String(edge), edge])).values()];
  return edited(drawing, {
    directed: !drawing.directed,
    edges: drawing.directed ? edges.filter(([from, to]) => from <= to) : edges,
  });
}

/** @param {Drawing} drawing */
export const cleared = (drawing) =>
  edited(drawing, {
    nodes: [],
    edges: [],
    scores: [],
    values: [],
    queries: [],
    keys: [],
    channels: [],
    parameters: {},
    reading_order: false,
    is_mask: false,
  });
