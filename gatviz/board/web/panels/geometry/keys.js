// Who matches: the keys and the selected node's query, so that a score is a length.

import { queryGradient, rowAt } from "../../attend.js";
import { tag } from "../../dom.js";
import { fixed } from "../../format.js";
import { SIDES } from "../../numbers.js";
import { arrowhead, bearing, clamped, distance, polyline, stepped } from "../../points.js";
import { barsPicture } from "./bars.js";
import { axesPicture, dotsPicture, labeller, namedRows, vectorMark } from "./marks.js";
import { Plane, axesFor, dot, plus } from "./plane.js";

/** @param {import("./panel.js").Subject} subject @returns {import("./panel.js").Picture} */
export function keysPicture(subject) {
  const { board, numbers, i, sides, size, steady } = subject;
  const { scoring, scores } = numbers.sides[sides[0]];
  if (scoring.rule !== "dot") return barsPicture(subject);
  const [{ keys }, query, n] = [scoring, scoring.queries[i], numbers.ids.length];

  // Where each key's shadow falls on the query's line.
  const feet = keys.map((key) =>
    query.map((entry) => (entry * dot(key, query)) / dot(query, query) || 0),
  );
  const inView = [query, ...keys, ...feet, ...(board.learning.run?.queries ?? [])];
  const plane = steady(new Plane(axesFor(keys, query), inView, size), inView);
  const queryMark = vectorMark(subject, plane, "queries", i, query);
  const keyMarks = keys.map((key, j) => vectorMark(subject, plane, "keys", j, key));
  const [{ origin }, tip, named] = [plane, queryMark.at, namedRows(subject)];
  const [angle, far] = [bearing(origin, tip), size.width + size.height];
  const downhill = downhillArrow(subject, plane);
  const label = labeller(subject, [
    tip,
    ...(downhill?.points ?? []),
    ...keyMarks.map(({ at }) => at),
  ]);
  const lead = queryMark.move ? "Drag the query or a key. " : "";
  const wide = query.length > 2;
  const channels = numbers.typed ? subject.board.drawing.channels : [];
  const axes = query.map((_, c) => (channels[c] ? `a clue ${channels[c]}` : `entry ${c + 1}`));
  const queryLine = polyline(stepped(origin, angle, -far), stepped(origin, angle, far));
  const shadows = named.map((j) => polyline(keyMarks[j].at, plane.at(feet[j])));
  const neck = stepped(tip, angle, -Math.min(9, distance(origin, tip)));

  return {
    title: "Who matches",
    formula: `score = query · key${scoring.scaled ? ` / √${query.length}` : ""}`,
    hint: wide
      ? `${query.length} channels, projected onto the query and the keys’ widest spread. Scores stay true.`
      : downhill
        ? "The small arrow shows which way the query would bring the output nearer the target."
        : `${lead}A key farther along the query scores higher.`,
    marks: [queryMark, ...keyMarks],
    content: [
      axesPicture(plane, wide ? ["", "widest spread"] : axes),
      tag("path.query-line", { d: queryLine }),
      tag("path.shadows", { d: shadows.join("") }),
      tag(
        "g.query",
        tag("circle.grip", { cx: tip.x, cy: tip.y, r: queryMark.move ? 15 : 0 }),
        tag("path.line", { d: polyline(origin, neck) }),
        tag("path.head", { d: arrowhead(tip, angle, 13) }),
        named.map((j) =>
          tag("circle.head", { cx: plane.at(feet[j]).x, cy: plane.at(feet[j]).y, r: 3.5 }),
        ),
      ),
      dotsPicture(subject, keyMarks),
      tag("g.downhill", { class: SIDES[board.learning.side] }, downhill?.content),
      label(tip, "query", queryMark.name.length > 16 ? "query" : queryMark.name),
      named.map((j) => label(keyMarks[j].at, "", numbers.names[j], fixed(scores[i * n + j], 2))),
    ],
  };
}

/** Against the gradient. Its length is kept readable. @param {import("./panel.js").Subject} subject @param {Plane} plane */
function downhillArrow({ board, numbers, i }, plane) {
  const { subject, target, side, ending, allowed } = board.learning;
  if (!subject || !target || ending || !allowed) return null;
  const weights = rowAt(numbers.sides[side].weights, i, numbers.ids.length);
  const gradient = queryGradient(subject.task, weights, subject.output);
  const [from, next] = [plane.at(subject.query), plane.at(plus(subject.query, gradient, -1))];
  if (distance(from, next) < 1e-3) return null;
  const [angle, length] = [bearing(from, next), clamped(distance(from, next), 28, 48)];
  const [neck, tip] = [length - 8, length].map((far) => stepped(from, angle, far));
  const line = tag("path.line", { d: polyline(from, neck) });
  return { points: [neck], content: [line, tag("path.head", { d: arrowhead(tip, angle, 11) })] };
}
