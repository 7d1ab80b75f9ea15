// From a scene and its source of scores to the numbers on show.

import {
  attend,
  biased,
  dotScores,
  graphMask,
  readableExponentials,
  rowAt,
  transformerMask,
  withoutInfinite,
} from "./attend.js";
import { straightScale, weightScale } from "./colour.js";
import { REVEALED, revealedIn } from "./store/quiz.js";

/** The classes of the two sides, which give them their colours. */
export const SIDES = ["gat", "transformer"];

/** A node's row, or −1. @param {number[] | null | undefined} ids @param {number | null | undefined} id */
export const rowIn = (ids, id) => ids?.indexOf(id ?? -1) ?? -1;

/** @param {Drawing} drawing with its vectors @param {Settings} settings @returns {Source} */
export function typedSource({ nodes, scores, queries, keys, values }, { mode, scaled }) {
  const ids = nodes.map((node) => node.id);
  if (mode === "vectors") {
    const scoring = /** @type {const} */ ({ rule: "dot", queries, keys, scaled });
    const side = { scores: dotScores(queries, keys, scaled), values, scoring };
    return { kind: mode, ids, sides: [side] };
  }
  const flat = new Float64Array(nodes.length ** 2);
  scores.forEach((row, i) => flat.set(row, i * nodes.length));
  return { kind: mode, ids, sides: [{ scores: flat, values, scoring: { rule: "typed" } }] };
}

/** @param {string} packed float64, in base 64 */
export const unpack = (packed) => new Float64Array(bytesOf(packed).buffer);

/** @param {string} packed in base 64 */
export function bytesOf(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/**
 * The numbers of those nodes that the source knows, or null if there are none.
 * @param {Scene} scene @param {Source} source @param {NonNullable<Page["source"]>["bias"]} bias @returns {Numbers | null}
 */
export function numbersOf({ drawing, settings, view: { stage }, quiz, controls }, source, bias) {
  const nodes = drawing.nodes.filter((node) => source.ids.includes(node.id));
  if (!nodes.length) return null;
  const [ids, n] = [nodes.map((node) => node.id), nodes.length];
  const least = source.kind === "typed" ? REVEALED.scores : REVEALED.inputs;
  const revealed = ids.map((id) => Math.max(least, revealedIn(quiz, id)));
  const masks = [graphMask(ids, drawing, settings.self_loops), transformerMask(n, settings.causal)];

  const given = restricted(source, ids);
  const traces = masks.map((usual, side) => {
    const { values, scoring, ...own } = given[side] ?? given[0];
    const penalty =
      side === 0 &&
      bias &&
      Float64Array.from(bytesOf(bias.penalty), (byte) => (byte === 255 ? Infinity : byte));
    const strength = Number(controls[bias?.control ?? ""]);
    const { scores, mask } =
      bias && penalty && penalty.length === n * n
        ? biased(own.scores, penalty, strength < bias.endless ? strength : Infinity, masks[1])
        : { scores: own.scores, mask: withoutInfinite(usual, own.scores) };
    return concealed({ scores, values, scoring, mask, ...attend(scores, values, mask) }, revealed);
  });
  const sides = traces.map((own, side) => ({
    ...own,
    ...onShow(stage, own, traces[1 - side], revealed),
  }));
  const cells = sides.map((side) => side.cells);
  return {
    ids,
    names: nodes.map((node) => node.name),
    stage,
    source: source.kind,
    typed: source.kind === "typed" || source.kind === "vectors",
    shared: given.length === 1,
    sides,
    revealed,
    scale: stage === "weights" ? weightScale(cells, n) : straightScale(cells),
    outputTop: straightScale(sides.flatMap((side) => side.beside.map((row) => row ?? []))).top,
  };
}

/** Row i, step by step. @param {Numbers} numbers @param {number} i @returns {Working[]} */
export function workingOf({ sides, ids, revealed }, i) {
  return sides.map((side) => {
    const [scores, weights] = [side.scores, side.weights].map((all) => rowAt(all, i, ids.length));
    const { shift, exps, sum } = readableExponentials(scores, rowAt(side.mask, i, ids.length));
    return {
      scores: [...scores],
      ...(revealed[i] >= REVEALED.exp
        ? { shift, exps: [...exps], sum }
        : { shift: null, exps: null, sum: null }),
      total: revealed[i] >= REVEALED.weights ? weights.reduce((a, b) => a + b) : null,
      output: side.outputs[i],
    };
  });
}

/** @param {Source} source @param {number[]} ids */
function restricted(source, ids) {
  if (String(source.ids) === String(ids)) return source.sides;
  const [rows, n] = [ids.map((id) => source.ids.indexOf(id)), source.ids.length];
  /** @param {[string, unknown]} entry */
  const ofRows = ([name, list]) => [name, Array.isArray(list) ? rows.map((i) => list[i]) : list];
  return source.sides.map(({ scores, values, scoring }) => ({
    scoring: /** @type {Scoring} */ (Object.fromEntries(Object.entries(scoring).map(ofRows))),
    scores: Float64Array.from(rows.flatMap((i) => rows.map((j) => scores[i * n + j]))),
    values: rows.map((i) => values[i]),
  }));
}

/** @typedef {Omit<Side, "cells" | "beside">} Trace */

/** Blank out what a quiz hides, so that no panel can show it. @param {Trace} trace @param {number[]} revealed */
function concealed(trace, revealed) {
  // The scores belong to the source, which outlasts the quiz.
  if (revealed.includes(REVEALED.inputs)) trace.scores = trace.scores.slice();
  revealed.forEach((stages, i) => {
    if (stages < REVEALED.scores) rowAt(trace.scores, i, revealed.length).fill(NaN);
    if (stages < REVEALED.mask) rowAt(trace.mask, i, revealed.length).fill(1);
    if (stages < REVEALED.weights) rowAt(trace.weights, i, revealed.length).fill(NaN);
    if (stages < REVEALED.output) trace.outputs[i] = null;
  });
  return trace;
}

/** @param {Stage} stage @param {Trace} own @param {Trace} other @param {number[]} revealed */
function onShow(stage, own, other, revealed) {
  if (stage === "difference") {
    return {
      cells: own.weights.map((weight, at) => weight - other.weights[at]),
      beside: own.outputs.map(
        (row, i) => row && row.map((x, c) => x - (other.outputs[i]?.[c] ?? 0)),
      ),
    };
  }
  if (stage !== "masked") return { cells: own[stage], beside: own.outputs };
  const hidden = (/** @type {number} */ at) =>
    revealed[Math.floor(at / revealed.length)] < REVEALED.mask;
  const cells = own.scores.map((score, at) => (hidden(at) ? NaN : own.mask[at] ? score : 0));
  return { cells, beside: own.outputs };
}
