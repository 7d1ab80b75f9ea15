// Scores that are no dot product, as bars: typed numbers, or the GAT's two terms.

import { rowAt } from "../../attend.js";
import { tag } from "../../dom.js";
import { fixed, short } from "../../format.js";
import { fitted, widthOf } from "../../measure.js";
import { clamped, polyline } from "../../points.js";
import { setNumber } from "../../store/edits.js";
import { dotsPicture, fontFor, namedRows } from "./marks.js";
import { snapped } from "./plane.js";

/** A horizontal axis with room to drag either way. */
class NumberLine {
  /** @param {number[]} numbers @param {number} left @param {number} right @param {boolean} draggable */
  constructor(numbers, left, right, draggable) {
    const [least, most] = [Math.min(0, ...numbers), Math.max(0, ...numbers)];
    const spare = Math.max(0.2 * (most - least), draggable || most === least ? 1 : 0);
    this.left = left;
    this.right = right;
    this.zoom = (right - left) / (most - least + 2 * spare);
    this.zero = left + (spare - least) * this.zoom;
  }

  /** @param {number} number */
  at(number) {
    return this.zero + number * this.zoom;
  }

  /** @param {NumberLine} fresh @param {number[][]} numbers */
  serves(fresh, [numbers]) {
    const inView = (/** @type {number} */ number) =>
      this.at(number) > this.left + 8 && this.at(number) < this.right - 8;
    const alike = fresh.left === this.left && fresh.right === this.right;
    return alike && this.zoom > 0.5 * fresh.zoom && numbers.every(inView);
  }
}

/** @param {import("./panel.js").Subject} subject @returns {import("./panel.js").Picture} */
export function barsPicture(subject) {
  const { board, numbers, i, sides, size, steady } = subject;
  const [{ scoring, scores }, n] = [numbers.sides[sides[0]], numbers.ids.length];
  const row = [...rowAt(scores, i, n)];
  const terms = scoring.rule === "gat" ? scoring : null;
  const [start, ends] = terms
    ? [terms.receivers[i], terms.senders.map((term) => terms.receivers[i] + term)]
    : [0, row];

  const font = fontFor(subject);
  const spacing = Math.min((size.height - 18 - font) / n, 64);
  const names = fitted(numbers.names, (0.22 * size.width) / font).map(
    (name, at) => name ?? [...numbers.names[at]][0],
  );
  const left = Math.max(...names.map(widthOf)) * font + 12;
  const inView = [start, ...ends, ...row];
  const fresh = new NumberLine(inView, left, size.width - 3.6 * font, numbers.typed);
  const line = steady(fresh, [inView]);
  const top = (size.height - 18 - n * spacing) / 2;
  const bottom = top + n * spacing;
  const thickness = clamped(spacing / 3.5, 1, 12);
  const labelled =
    spacing >= font
      ? row.map((_, j) => j)
      : namedRows(subject).filter((j, order, all) =>
          all.slice(0, order).every((other) => Math.abs(other - j) * spacing >= font),
        );

  const limit = board.constants.limits.magnitude;
  const movable = numbers.typed && board.may("numbers");
  /** @param {number} j @returns {(to: Point) => Drawing} */
  const mover = (j) => (to) => {
    const score = snapped((to.x - line.zero) / line.zoom, line.zoom / 3);
    return setNumber(board.drawing, "scores", i, j, clamped(score, -limit, limit));
  };
  const marks = row.map((score, j) => ({
    name: `Score for ${numbers.names[j]}`,
    reading: terms
      ? `LeakyReLU(${short(start, 2)} + ${short(terms.senders[j], 2)}) = ${short(score, 2)}`
      : short(score),
    id: numbers.ids[j],
    at: { x: line.at(score), y: top + (j + 0.5) * spacing },
    move: movable ? mover(j) : null,
  }));

  /** @param {string} kind @param {number} shift @param {(j: number) => number[]} span */
  const bars = (kind, shift, span) =>
    tag(`path.bars.${kind}`, {
      d: marks
        .map(({ at }, j) => polyline(...span(j).map((x) => ({ x: line.at(x), y: at.y + shift }))))
        .join(""),
      "stroke-width": terms ? thickness / 1.5 : thickness,
    });
  const formulas = {
    typed: "a score for each sender",
    gat: "receiver + sender",
    gatv2: "score, by GATv2’s rule",
    dot: "",
  };
  return {
    title: "Who matches",
    formula: formulas[scoring.rule],
    hint: terms
      ? "Orange is the receiver’s term, alike for all. Grey is each sender’s. LeakyReLU of their sum is the dot."
      : movable
        ? `Drag a score: how well ${numbers.names[i]} matches that sender.`
        : "These scores are no dot product, so they are bars.",
    marks,
    content: [
      tag("path.axes", { d: polyline({ x: line.zero, y: top }, { x: line.zero, y: bottom }) }),
      tag("text.axis", { x: line.zero, y: bottom + 9 }, "0"),
      terms && bars("selected", -thickness / 3, () => [0, start]),
      bars("plain", terms ? thickness / 3 : 0, (j) => [start, ends[j]]),
      dotsPicture(subject, marks),
      labelled.map((j) => {
        const looks = { y: marks[j].at.y, "font-size": font };
        const score = fixed(row[j], Math.abs(row[j]) < 1000 ? 2 : 0);
        return [
          tag("text.label.end", { ...looks, class: j === i && "selected", x: left - 8 }, names[j]),
          tag("text.number.end", { ...looks, x: size.width - 2 }, score),
        ];
      }),
    ],
  };
}
