// What a quiz asks, and whether an answer is right.

import { TOO_ROUGH, asWritten, isNear, isRough, readAnswer } from "../answers.js";
import { graphMask, rowAt } from "../attend.js";
import { fixed, short } from "../format.js";

/** @typedef {{right: boolean, text: string}} Verdict */

const SIDES = ["GAT", "Transformer"];

/** @param {string} text @returns {Verdict} */
const wrong = (text) => ({ right: false, text });

/**
 * Outputs are asked for only where the board has room to show the values that they mix.
 * @param {Scene} scene @param {number[]} sides those on show
 */
export function questionsOf({ quiz, settings, drawing }, sides) {
  const fromInputs = quiz.given === "inputs" && settings.mode !== "typed";
  const valuesInView = fromInputs || settings.mode !== "random" || drawing.nodes.length <= 8;
  const stages = [fromInputs ? "scores" : [], "weights", valuesInView ? "output" : []].flat();
  return stages.flatMap((stage) => sides.map((side) => `${SIDES[side]} ${stage}`));
}

/**
 * A right answer reveals its own digits. The rest of the row may be the next question.
 * @param {Numbers} numbers with nothing hidden @param {number} receiver an id
 * @param {string} question one of `questionsOf` @param {string} typed @returns {Verdict}
 */
export function verdictOnRow({ ids, names, sides }, receiver, question, typed) {
  const [title, stage] = question.split(" ");
  const [side, i] = [sides[SIDES.indexOf(title)], ids.indexOf(receiver)];
  const [scores, weights, reads] = [side.scores, side.weights, side.mask].map((matrix) => [
    ...rowAt(matrix, i, ids.length),
  ]);
  /** @param {number[]} row of weights */
  const mixed = (row) =>
    side.values[0].map((_, c) => row.reduce((sum, w, j) => sum + w * side.values[j][c], 0));
  const accepted =
    stage === "output" ? asWritten(weights).map(mixed) : [stage === "scores" ? scores : weights];
  const [right] = accepted;

  const which = {
    scores: ": every score, before the mask",
    weights: ", one for each sender, with 0 where it is masked",
  }[stage];
  const advice = `Type ${right.length} numbers with spaces between them${which ?? ""}.`;
  const given = readAnswer(typed, right.length, advice);
  if (typeof given === "string") return wrong(given);

  const off = [...right.keys()].filter((j) => !accepted.some((row) => isNear(given[j], row[j])));
  if (!off.length)
    return { right: true, text: `${question}: (${right.map((x) => fixed(x)).join(", ")}).` };
  const [far] = off.filter((j) => !isRough(given[j], right[j]));
  if (far === undefined) return wrong(TOO_ROUGH);
  if (stage === "scores")
    return wrong(`The score of sender ${names[far]} is off. Follow the rule above the heatmap.`);
  if (stage === "output")
    return wrong(`Entry ${far + 1} is off. Multiply each sender's value by its weight, and add.`);
  const masked = off.find((j) => !reads[j]);
  if (masked !== undefined)
    return wrong(`Look at sender ${names[masked]} again: may node ${names[i]} read it?`);
  const total = given.reduce((a, b) => a + b);
  if (Math.abs(total - 1) > 0.02)
    return wrong(`Your weights add to ${short(total)}. Divide each exp by the sum of the exps.`);
  return wrong(
    `The weight of sender ${names[far]} is off. Take exp of each score before dividing.`,
  );
}

/**
 * It names the first cell in which the student's graph departs from the heatmap.
 * @param {Scene} scene @param {ArrayLike<number>} heatmap the weights on the sought graph
 * @returns {Verdict}
 */
export function verdictOnGraph({ drawing, settings, quiz }, heatmap) {
  const [ids, n] = [drawing.nodes.map((node) => node.id), drawing.nodes.length];
  const [drawn, sought] = [drawing.edges, quiz.sought].map((edges) =>
    graphMask(ids, { ...drawing, edges }, settings.self_loops),
  );
  const cell = drawn.findIndex((reads, at) => reads !== sought[at]);
  if (cell < 0) return { right: true, text: "Your graph gives this heatmap." };
  const [i, j] = [Math.floor(cell / n), cell % n];
  const [receiver, sender] = [drawing.nodes[i].name, i === j ? "itself" : drawing.nodes[j].name];
  const fault = drawn[cell]
    ? `In your graph ${receiver} reads ${sender}, but that cell is masked.`
    : `${receiver} gives ${sender} a weight of ${fixed(heatmap[cell], 2)}, but cannot read ${i === j ? "itself" : "it"} in your graph.`;
  const back = j * n + i;
  const turned = drawing.directed && drawn[back] !== sought[back] && drawn[back] !== drawn[cell];
  return wrong(turned ? `${fault} An arrow runs from the sender to the receiver.` : fault);
}
