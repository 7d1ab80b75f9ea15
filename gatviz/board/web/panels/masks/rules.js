// A pattern's mask and its reach, worked out here so that they follow a slider with no server.
// `masks.py` has the rules, and a test holds the two together.

import { upTo } from "../../points.js";

/** @typedef {boolean[][]} Mask by receiver, then sender */

/** No rule reads a key again after so many tokens have left it alone. */
const LOOK_AHEAD = 64;

/** Python's, with 1 for true. @type {Record<string, (a: number, b: number, c: number) => number | boolean>} */
const OPERATORS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "//": (a, b) => Math.floor(a / b),
  "%": (a, b) => a - b * Math.floor(a / b),
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  "==": (a, b) => a === b,
  ">=": (a, b) => a >= b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  abs: Math.abs,
  if: (test, then, otherwise) => (test ? then : otherwise),
};

/** @param {Tree} tree @param {Scene["controls"]} values @returns {(i: number, j: number) => number} */
function compiled(tree, values) {
  if (tree === "q_idx") return (i) => i;
  if (tree === "kv_idx") return (_, j) => j;
  if (!Array.isArray(tree)) return () => Number(typeof tree === "string" ? values[tree] : tree);
  const [name, ...operands] = tree;
  const [a, b, c] = [0, 1, 2].map((at) => compiled(operands[at] ?? 0, values));
  return (i, j) => Number(OPERATORS[name](a(i, j), b(i, j), c(i, j)));
}

const cellsIn = (/** @type {Scalar} */ text) => String(text).split(" ").filter(Boolean);

/** The rule, with the cells that the controls add and remove. @param {Tree} tree @param {Scene["controls"]} controls @param {number} n @returns {Mask} */
export function maskOf(tree, controls, n) {
  const reads = compiled(tree, controls);
  const mask = upTo(n).map((i) => upTo(n).map((j) => reads(i, j) > 0));
  for (const name of ["added", "removed"])
    for (const cell of cellsIn(controls[name])) {
      const [i, j] = cell.split(",").map(Number);
      if (i in mask && j in mask) mask[i][j] = name === "added";
    }
  return mask;
}

/** The controls with one cell set. A cell that agrees with the rule is no edit. @param {Tree} tree @param {Scene["controls"]} controls @param {number} i @param {number} j @param {boolean} reads */
export function withCell(tree, controls, i, j, reads) {
  const [cell, differs] = [`${i},${j}`, reads !== compiled(tree, controls)(i, j) > 0];
  const [added, removed] = [controls.added, controls.removed].map((text) =>
    cellsIn(text).filter((other) => other !== cell),
  );
  if (differs) (reads ? added : removed).push(cell);
  return { added: added.join(" "), removed: removed.join(" ") };
}

/** The layers that each token's input takes to arrive, or Infinity. @param {Mask} mask @param {number} receiver */
export function hopsTo(mask, receiver) {
  const hops = mask.map((_, j) => (j === receiver ? 0 : Infinity));
  for (let layer = 0; hops.includes(layer); layer++)
    for (const row of mask.filter((_, i) => hops[i] === layer))
      row.forEach((reads, j) => reads && (hops[j] = Math.min(hops[j], layer + 1)));
  return hops;
}

/** The earlier rows that read the last token, and the keys that no token to come will read. @param {Tree} tree @param {Scene["controls"]} controls @param {Mask} mask */
export function afterLastToken(tree, controls, mask) {
  const [n, reads] = [mask.length, compiled(tree, controls)];
  const again = upTo(n - 1).filter((i) => mask[i][n - 1]);
  const unread = upTo(n).filter((j) => upTo(LOOK_AHEAD).every((step) => !reads(n + step, j)));
  return { again, dropped: again.length ? [] : unread };
}

/** All that the panels show of a scene. @param {Scene} scene with the page's defaults @param {Record<string, Pattern>} patterns */
export function masked({ controls, drawing, selected }, patterns) {
  const pattern = patterns[String(controls.pattern)] ?? patterns.complete;
  const [ids, names] = [drawing.nodes.map(({ id }) => id), drawing.nodes.map(({ name }) => name)];
  const [mask, row] = [maskOf(pattern.tree, controls, ids.length), ids.indexOf(selected ?? -1)];
  const [hops, layers] = [hopsTo(mask, row), Math.min(Number(controls.layers) || 1, 8)];
  const isNew = Boolean(controls.grown) && row === ids.length - 1;
  return {
    ...{ pattern, ids, names, mask, row, hops, layers },
    reached: hops.filter((count) => count <= layers).length,
    causal: mask.every((reads, i) => !reads.includes(true, i + 1)),
    growth: isNew ? afterLastToken(pattern.tree, controls, mask) : null,
  };
}

/** @typedef {ReturnType<typeof masked>} Masked */
