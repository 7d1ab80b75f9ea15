// Attention and its gradient: the only maths in the browser, so that it can paint ahead of the server.
// `attention.py` is the authority, and a test holds the two together.
// Matrices run row by row: receiver i and sender j are at i × n + j.

/** Outside this range of a row's top score, exp is too long to read or rounds to nothing. */
const READABLE = [-3, 11];

/**
 * An edge u → v lets v read u.
 * @param {number[]} ids @param {Drawing} drawing @param {boolean} selfLoops
 */
export function graphMask(ids, { edges, directed }, selfLoops) {
  const [n, rows] = [ids.length, new Map(ids.map((id, row) => [id, row]))];
  const mask = new Uint8Array(n * n);
  for (const [from, to] of edges) {
    const [j, i] = [rows.get(from), rows.get(to)];
    if (i === undefined || j === undefined) continue;
    mask[i * n + j] = 1;
    if (!directed) mask[j * n + i] = 1;
  }
  if (selfLoops) for (let i = 0; i < n; i++) mask[i * n + i] = 1;
  return mask;
}

/** @param {number} n @param {boolean} causal */
export function transformerMask(n, causal) {
  const mask = new Uint8Array(n * n);
  for (let i = 0; i < n; i++) mask.fill(1, i * n, i * n + (causal ? i + 1 : n));
  return mask;
}

/** s_ij = q_i · k_j / √d @param {number[][]} queries @param {number[][]} keys @param {boolean} scaled */
export function dotScores(queries, keys, scaled) {
  const divisor = scaled ? Math.sqrt(keys[0].length) : 1;
  const rows = queries.map((q) =>
    keys.map((k) => q.reduce((sum, x, c) => sum + (x / divisor) * k[c], 0)),
  );
  return Float64Array.from(rows.flat());
}

/** A score of −∞ is a mask too. @param {Uint8Array} mask @param {Float64Array} scores */
export const withoutInfinite = (mask, scores) =>
  mask.map((reads, at) => (scores[at] === -Infinity ? 0 : reads));

/**
 * s_ij − λ × penalty_ij, where 0 × ∞ is 0.
 * @param {Float64Array} plain @param {Float64Array} penalty @param {number} strength λ @param {Uint8Array} allowed
 */
export function biased(plain, penalty, strength, allowed) {
  const scores = plain.map((score, at) => score - (strength * penalty[at] || 0));
  return { scores, mask: withoutInfinite(allowed, scores) };
}

/** @param {Float64Array} scores @param {number[][]} values @param {Uint8Array} mask */
export function attend(scores, values, mask) {
  const n = values.length;
  const weights = new Float64Array(n * n);
  const outputs = values.map((_, i) => {
    const [rowScores, reads] = [rowAt(scores, i, n), rowAt(mask, i, n)];
    const { exps, sum } = exponentials(rowScores, reads, topScore(rowScores, reads));
    const output = values[0].map(() => 0);
    for (let j = 0; j < n; j++) {
      if (!reads[j]) continue;
      // α_ij = exp(s_ij) / Σ_k exp(s_ik)
      const weight = (weights[i * n + j] = exps[j] / sum);
      // output_i = Σ_j α_ij v_j
      for (let c = 0; c < output.length; c++) output[c] += weight * values[j][c];
    }
    return output;
  });
  return { weights, outputs };
}

/**
 * ∂‖output − target‖²/∂q = Σ_j α_j 2 (output − target) · (v_j − output) k_j / √d
 * @param {Run["task"]} task @param {ArrayLike<number>} weights one receiver's @param {number[]} output
 */
export function queryGradient({ keys, values, scaled, target }, weights, output) {
  const divisor = scaled ? Math.sqrt(keys[0].length) : 1;
  const byScore = values.map((value, j) =>
    output.reduce((sum, x, c) => sum + 2 * weights[j] * (x - target[c]) * (value[c] - x), 0),
  );
  return keys[0].map((_, c) => keys.reduce((sum, k, j) => sum + (byScore[j] * k[c]) / divisor, 0));
}

/**
 * One row's numerators and denominator, as they are printed.
 * @param {Float64Array} scores @param {Uint8Array} reads
 */
export function readableExponentials(scores, reads) {
  const top = topScore(scores, reads);
  const shift = Number.isFinite(top) && (top < READABLE[0] || top > READABLE[1]) ? top : 0;
  return { shift, ...exponentials(scores, reads, shift) };
}

/** @template {Float64Array | Uint8Array} T @param {T} matrix @param {number} i @param {number} n */
export const rowAt = (matrix, i, n) => /** @type {T} */ (matrix.subarray(i * n, (i + 1) * n));

/** @param {Float64Array} scores @param {Uint8Array} reads */
function topScore(scores, reads) {
  let top = -Infinity;
  for (let j = 0; j < scores.length; j++) if (reads[j] && scores[j] > top) top = scores[j];
  return top;
}

/** @param {Float64Array} scores @param {Uint8Array} reads @param {number} shift changes no weight */
function exponentials(scores, reads, shift) {
  const exps = new Float64Array(scores.length);
  let sum = 0;
  for (let j = 0; j < scores.length; j++)
    if (reads[j]) sum += exps[j] = Math.exp(scores[j] - shift);
  return { exps, sum };
}
