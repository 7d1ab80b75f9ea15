// One side of one head: its numbers, unpacked, and what the views ask about a cell.

import { clipped, fixed, isolated } from "../format.js";
import { bytesOf } from "../numbers.js";

const IN_FULL = 0xffff;

/** @param {Packed} packed */
export async function unpacked(packed) {
  const stream = new Blob([bytesOf(packed)])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** The reverse of `_cells` in `heads.py`. @param {Packed} packed @param {number} count @param {number} decimals */
export async function weightsOf(packed, count, decimals) {
  const bytes = await unpacked(packed);
  const inFull = new Float64Array(bytes.slice(2 * count).buffer).values();
  return new Float64Array(count).map((_, at) => {
    const digits = bytes[at] + 256 * bytes[count + at];
    return digits === IN_FULL ? Number(inFull.next().value) : digits / 10 ** decimals;
  });
}

/** A token by itself, with its blanks made visible. @param {string} piece @param {number} length */
export function label(piece, length = 40) {
  const visible = piece.replace(/\r?\n/g, "↵").replaceAll("\t", "⇥").trim();
  return isolated(clipped(visible || "␣", length));
}

/** @typedef {Awaited<ReturnType<typeof openHead>>[number]} Head */

/** Each side of a head, or none if it was left out. @param {HeadsData} data @param {HeadsLayer} layer @param {number} at @param {boolean} rescale */
export function openHead(data, layer, at, rescale) {
  const [receivers, senders] = [data.texts[layer.receivers], data.texts[layer.senders]];
  const [rows, columns, sides] = [receivers.length, senders.length, layer.heads[at] ?? []];
  const rescaled = rescale && sides.every((side) => side.rescaled);
  const words = (/** @type {number} */ weight) =>
    layer.isBoolean ? ["no", "yes"][weight] : printed(weight, data.decimals);
  const opened = sides.map(async (side, which) => {
    const packed = (rescaled && side.rescaled) || side.cells;
    const weights = await weightsOf(packed, rows * columns, data.decimals);
    const maskAt = layer.masks[which];
    const mask = maskAt === null ? null : await unpacked(data.masks[maskAt]);
    const forbidden = (/** @type {number} */ cell) => mask?.[cell] === 0;
    return {
      ...{ receivers, senders, rows, columns, weights, rescaled, isSelf: layer.isSelf },
      sums: rescaled ? {} : side.sums,
      row: (/** @type {number} */ i) => weights.subarray(i * columns, (i + 1) * columns),
      hatched: (/** @type {number} */ cell) => forbidden(cell) && weights[cell] === 0,
      wrong: (/** @type {number} */ cell) =>
        !Number.isFinite(weights[cell]) ||
        (forbidden(cell) ? weights[cell] !== 0 : weights[cell] < 0),
      printed: (/** @type {number} */ cell) =>
        rescaled && cell % columns === 0 ? "left out" : words(weights[cell]),
    };
  });
  return Promise.all(opened);
}

/** A leak or a negative weight never prints as 0. @param {number} weight @param {number} decimals */
function printed(weight, decimals) {
  if (Number.isNaN(weight)) return "NaN";
  const size = Math.abs(weight);
  const plain = size === 0 || size === Infinity || (size >= 1 / 10 ** decimals && size < 1e6);
  return plain ? fixed(weight, decimals) : weight.toExponential(2).replaceAll("-", "−");
}
