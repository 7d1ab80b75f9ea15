// Whether a scene reaches a goal. `decks/goals.py` explains the conditions.

import { fieldOf } from "../store/store.js";

const SAME_WEIGHT_WITHIN = 1e-9;

/**
 * @param {Condition[]} conditions @param {Scene} scene
 * @param {Numbers | null} numbers with nothing hidden, or null if they are not known
 * @param {Page["facts"]} facts those that are known to be about this scene
 */
export const reached = (conditions, scene, numbers, facts) =>
  conditions.every((condition) => holds(condition, scene, numbers, facts));

/** NaN if the scene has no such number. @param {Quantity} quantity @param {Scene} scene @param {Numbers | null} numbers */
export function measured({ of, node, index, side = 0 }, scene, numbers) {
  if (of === "edges") return scene.drawing.edges.length;
  if (!numbers) return NaN;
  const { scores, weights, values, outputs } = numbers.sides[side];
  if (of === "score") return scores[cellOf(numbers, node, index)] ?? NaN;
  if (of === "weight") return weights[cellOf(numbers, node, index)] ?? NaN;
  return (of === "value" ? values : outputs)[numbers.ids.indexOf(node)]?.[index] ?? NaN;
}

/** @param {Condition} condition @param {Scene} scene @param {Numbers | null} numbers @param {Page["facts"]} facts */
function holds(condition, scene, numbers, facts) {
  switch (condition.kind) {
    case "between": {
      const { quantity, minus, low, high } = condition;
      const number =
        measured(quantity, scene, numbers) - (minus ? measured(minus, scene, numbers) : 0);
      return (low ?? -Infinity) <= number && number <= (high ?? Infinity);
    }
    case "reads": {
      const { receiver, sender, allowed } = condition;
      return numbers?.sides[0].mask[cellOf(numbers, receiver, sender)] === Number(allowed);
    }
    case "equal":
      return numbers !== null && areEqual(numbers.sides);
    case "holds": {
      const { field, value } = condition;
      if (field === "selected") return scene.selected === value;
      if (field.startsWith("facts.")) return facts[field.slice("facts.".length)] === value;
      return fieldOf(scene, field) === value;
    }
  }
}

/** −1 if either node is gone. @param {Numbers} numbers @param {number} receiver @param {number} sender */
function cellOf({ ids }, receiver, sender) {
  const [i, j] = [ids.indexOf(receiver), ids.indexOf(sender)];
  return i < 0 || j < 0 ? -1 : i * ids.length + j;
}

/** @param {Side[]} sides */
const areEqual = ([gat, transformer]) =>
  gat.mask.every(
    (reads, at) =>
      reads === transformer.mask[at] &&
      Math.abs(gat.weights[at] - transformer.weights[at]) <= SAME_WEIGHT_WITHIN,
  );
