// What the planes share: axes, and points with names.

import { tag } from "../../dom.js";
import { briefVector, clipped, isolated } from "../../format.js";
import { widthOf } from "../../measure.js";
import { Labels, clamped, distance, polyline } from "../../points.js";
import { setRow } from "../../store/edits.js";

/**
 * @typedef {import("./panel.js").Subject} Subject
 * @typedef {import("./panel.js").Mark} Mark
 * @typedef {import("./plane.js").Plane} Plane
 */

const NAMED_UP_TO = 12; // beyond this, the heaviest senders are named
const NOUNS = { queries: "query", keys: "key", values: "value" };

/** @param {Subject} subject */
export const fontFor = ({ size, board }) =>
  Math.max(13, board.smallestType, Math.min(size.width / 29, size.height / 17, 20));

/** @param {Plane} plane @param {string[]} names of the two axes @returns {Content} */
export function axesPicture({ origin, width, height }, names) {
  const lines =
    polyline({ x: 0, y: origin.y }, { x: width, y: origin.y }) +
    polyline({ x: origin.x, y: 0 }, { x: origin.x, y: height });
  const onRight = origin.x > width / 2;
  const across = { x: width - 2, y: origin.y + (origin.y > height - 22 ? -10 : 12) };
  const up = { class: onRight ? "end" : "start", x: origin.x + (onRight ? -6 : 6), y: 9 };
  const titles = [tag("text.axis.end", across, names[0]), tag("text.axis", up, names[1])];
  return [tag("path.axes", { d: lines }), titles];
}

/**
 * @param {Subject} subject @param {Plane} plane @param {keyof typeof NOUNS} matrix
 * @param {number} row @param {number[]} vector @returns {Mark}
 */
export function vectorMark({ board, numbers }, plane, matrix, row, vector) {
  const limit = board.constants.limits.magnitude;
  const move = (/** @type {Point} */ to) => {
    const moved = plane.moved(vector, to).map((x) => clamped(x, -limit, limit));
    return setRow(board.drawingWithVectors, matrix, row, moved);
  };
  return {
    name: `${numbers.names[row]}’s ${NOUNS[matrix]}`,
    reading: briefVector(vector),
    id: numbers.ids[row],
    at: plane.at(vector),
    move: numbers.typed && board.may("numbers") ? move : null,
  };
}

/** The rows worth a label. @param {Subject} subject */
export function namedRows({ numbers, i, sides }) {
  const [rows, n] = [numbers.ids.map((_, j) => j), numbers.ids.length];
  if (n <= NAMED_UP_TO) return rows;
  const weight = (/** @type {number} */ j) =>
    Math.max(...sides.map((side) => numbers.sides[side].weights[i * n + j]));
  return [...new Set([i, ...rows.toSorted((a, b) => weight(b) - weight(a)).slice(0, 5)])];
}

/** One name for each spot, with how many more points lie under it. @param {Subject} subject @param {Mark[]} marks */
export function namesAt(subject, marks) {
  const stacked = (/** @type {number} */ j) =>
    marks.filter(({ at }) => distance(at, marks[j].at) < 1);
  const rows = namedRows(subject).toSorted(
    (a, b) => Number(b === subject.i) - Number(a === subject.i),
  );
  return rows
    .filter((j, order) => !rows.slice(0, order).some((other) => stacked(j).includes(marks[other])))
    .map((j) => {
      const [name, under] = [clipped(subject.numbers.names[j], 10), stacked(j).length - 1];
      return { j, under, name: under ? `${name} (+${under})` : name };
    });
}

/** Writes labels beside points, clear of the points and of each other. @param {Subject} subject @param {Point[]} points */
export function labeller(subject, points) {
  const font = fontFor(subject);
  const middle = points.reduce((sum, { x }) => sum + x, 0) / points.length;
  const taken = points.map((point) => ({ ...point, width: 16, height: 16 }));
  const labels = new Labels(subject.size, taken);
  /** @param {Point} point @param {string} kind @param {string} name @param {string} number */
  return ({ x, y }, kind, name, number = "") => {
    const text = `${isolated(clipped(name, 16))}${number && /\d$/.test(name) ? ":" : ""}`;
    const width = widthOf(`${text} ${number}`) * font;
    const [across, down] = [
      width / 2 + (["query", "target"].includes(kind) ? 19 : 12),
      font / 2 + 10,
    ];
    const offsets = [
      ...(kind === "gat" ? [[0, down]] : kind === "transformer" ? [[0, -down]] : []),
      [across, 0],
      ...(kind === "query" ? [[0, -2 * down]] : []), // the other side is the arrow's
      [-across, 0],
      [0, -down],
      [0, down],
      [across, -down],
      [-across, down],
      [-across, -down],
      [across, down],
    ];
    const outward = Math.sign(x - middle) || 1;
    const places = offsets.map(([dx, dy]) => ({ x: x + outward * dx, y: y + dy }));
    const place = labels.place(places, width, font);
    return tag(
      "text.label",
      { class: kind, x: place.x.toFixed(1), y: place.y.toFixed(1), "font-size": font.toFixed(1) },
      text,
      tag("tspan.number", number && ` ${number}`),
    );
  };
}

/** The selected node's lies on top. @param {Subject} subject @param {Mark[]} marks one for each row */
export function dotsPicture({ numbers, i }, marks) {
  const r = numbers.ids.length <= NAMED_UP_TO ? 7.5 : 4.5;
  const dots = marks.map(({ id, at }, j) => {
    const centre = { cx: at.x.toFixed(1), cy: at.y.toFixed(1) };
    return tag("circle.dot", { class: j === i && "selected", "data-id": id, ...centre, r });
  });
  return tag("g", dots.toSpliced(i, 1), dots[i]);
}
