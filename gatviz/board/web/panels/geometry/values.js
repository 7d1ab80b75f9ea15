// What is mixed: the values, the hull of those that each side may read, and the outputs inside.

import { rowAt } from "../../attend.js";
import { tag } from "../../dom.js";
import { briefVector } from "../../format.js";
import { SIDES } from "../../numbers.js";
import { arrowhead, bearing, clamped, distance, polyline, xy } from "../../points.js";
import { REVEALED } from "../../store/quiz.js";
import { axesPicture, dotsPicture, labeller, namesAt, vectorMark } from "./marks.js";
import { Plane, axesFor, hull, plus } from "./plane.js";

const CROSSHAIR = "m-12 0a12 12 0 1 0 24 0a12 12 0 1 0-24 0m-5 0h10m14 0h10m-17-17v10m0 14v10";

/** @param {import("./panel.js").Subject} subject @returns {import("./panel.js").Picture} */
export function valuesPicture(subject) {
  const { board, numbers, i, sides, size, steady } = subject;
  const [{ values }, n] = [numbers.sides[sides[0]], numbers.ids.length];
  const { target, ending, side: learner } = board.learning;
  const inView = target ? [...values, target] : values;
  const plane = steady(new Plane(axesFor(values, null), inView, size), inView);
  const aim = target && targetMark(subject, plane, target);
  const mixer = target ? learner : sides[0];
  const marks = values.map((value, j) => vectorMark(subject, plane, "values", j, value));
  const outputs = sides.flatMap((side) => {
    const output = numbers.sides[side].outputs[i];
    return output ? [{ side, at: plane.at(output) }] : [];
  });
  const allMarks = aim ? [...marks, aim] : marks;
  const points = [...allMarks, ...outputs].map(({ at }) => at);
  const label = labeller(subject, points);
  const weights = rowAt(numbers.sides[mixer].weights, i, n);
  const adding = board.scene.view.messages >= 3 && outputs.length > 0;

  /** @param {number} side */
  function hullPicture(side) {
    const read = marks.filter((_, j) => numbers.sides[side].mask[i * n + j]).map(({ at }) => at);
    const known = read.length > 0 && numbers.revealed[i] >= REVEALED.mask;
    return tag("path.hull", { class: SIDES[side], d: known ? `${polyline(...hull(read))}Z` : "" });
  }

  /** Each value pulls on the output, as hard as its weight. @param {Point} output */
  const pulls = (output) =>
    marks.map(({ at }, j) => {
      const looks = { d: polyline(at, output), "stroke-width": (0.6 + 8 * weights[j]).toFixed(1) };
      return weights[j] > 0.004 && tag("path.pull", looks);
    });

  /** The messages, each from the tip of the last. */
  function sum() {
    let total = values[0].map(() => 0);
    return values.map((value, j) => {
      const [from, to] = [plane.at(total), plane.at((total = plus(total, value, weights[j])))];
      const head = arrowhead(to, bearing(from, to), Math.min(10, distance(from, to) / 2));
      const line = tag("path.line", { d: polyline(from, to) });
      return weights[j] > 0 && [line, tag("path.head", { d: head })];
    });
  }

  const names = namesAt(subject, marks);
  const stacked = board.mode !== "step" && names.find(({ under }) => under > 0);
  const channels = values[0].length;
  const readsNobody = sides.some((side) => !rowAt(numbers.sides[side].mask, i, n).includes(1));
  const together = outputs.length > 1 && distance(outputs[0].at, outputs[1].at) < 0.5;
  const titles = board.display.headings.map(({ title }) => (sides.length > 1 ? title : "output"));
  const typedAxes = numbers.typed ? board.drawing.channels : [];
  const axes = values[0].map((_, c) => typedAxes[c] ?? `entry ${c + 1}`);
  const mixing = outputs.length > 0 && (adding ? sum() : pulls(outputs[sides.indexOf(mixer)].at));
  const diamonds = outputs.toReversed().map(({ side, at }) => {
    const shape = together && side ? "m0-14l14 14-14 14-14-14z" : "m0-10l10 10-10 10-10-10z";
    return tag("path.output", { class: SIDES[side], d: `M${xy(at)}${shape}` });
  });

  function hint() {
    if (!outputs.length) return "";
    if (ending) return ending;
    if (readsNobody) return "With nobody to read, the output is 0.";
    if (adding) return "The messages, laid end to end from 0, reach the output.";
    if (channels > 2)
      return `${channels} channels, projected onto the values’ two principal components.`;
    const drag = (aim || marks[0]).move ? `Drag ${aim ? "the target" : "a value"}. ` : "";
    if (stacked) return `${drag}(+${stacked.under}) counts the other values at that point.`;
    return `${drag}An output stays among the values that it reads.`;
  }

  return {
    title: "What is mixed",
    formula: "a weighted mean of the values",
    hint: hint(),
    marks: allMarks,
    content: [
      axesPicture(plane, channels > 2 ? ["first component", "second component"] : axes),
      sides.toReversed().map(hullPicture),
      tag("g.mixing", { class: SIDES[mixer] }, mixing),
      dotsPicture(subject, marks),
      tag("g", diamonds),
      tag(
        "g.target",
        aim && [
          tag("path", { d: `M${xy(aim.at)}${CROSSHAIR}` }),
          label(aim.at, "target", "target"),
        ],
      ),
      outputs.map(({ side, at }) => label(at, SIDES[side], titles[side])),
      names.map(({ j, name }) => label(marks[j].at, j === i ? "selected" : "", name)),
    ],
  };
}

/** @param {import("./panel.js").Subject} subject @param {Plane} plane @param {number[]} target @returns {import("./panel.js").Mark} */
function targetMark({ board, numbers, i }, plane, target) {
  const limit = board.constants.limits.magnitude;
  const move = (/** @type {Point} */ to) => ({
    ...board.drawing,
    target: plane.moved(target, to).map((x) => clamped(x, -limit, limit)),
  });
  return {
    name: "Target",
    reading: briefVector(target),
    id: numbers.ids[i],
    at: plane.at(target),
    move: board.may("numbers") && !board.player?.attempt.goal ? move : null, // a goal names the place
  };
}
