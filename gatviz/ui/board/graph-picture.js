// The graph as SVG: edges, nodes, and what the selected node reads.

import { classes, tag } from "./dom.js";
import { hasEdge, nameOf } from "./edits.js";
import { clipped, fixed } from "./format.js";
import { arrowhead, bearing, distance, stepped, xy } from "./geometry.js";

/** @typedef {import("./geometry.js").Geometry} Geometry */

/** Above this many nodes, curves and their labels would bury the graph. */
export const LABELLED_UP_TO = 8;

/** All edges are one path, so that a complete graph of 150 nodes still draws quickly. @param {Geometry} geometry */
export function edgesPicture(geometry) {
  const { edges, directed } = geometry.drawing;
  let [lines, heads] = ["", ""];
  for (const edge of edges) {
    if (edge[0] === edge[1]) {
      lines += loopPath(geometry, edge[0]).path;
      continue;
    }
    const { start, end, angle } = geometry.segment(edge);
    lines += `M${xy(start)}L${xy(end)}`;
    if (directed) heads += arrowhead(end, angle, 4 + geometry.radius / 2.6);
  }
  const crowded = edges.length > 60;
  return tag(
    "g.edges",
    { class: classes({ crowded }) },
    tag("path.lines", { d: lines }),
    tag("path.heads", { d: heads }),
  );
}

/**
 * The weights into one node: solid where the GAT reads, dashed where only the Transformer does.
 * @param {Geometry} geometry @param {View} view @param {number | null} receiver
 * @returns {{picture: Content, transformerOnly: Set<number>}}
 */
export function attentionPicture(geometry, { ids, numbers }, receiver) {
  const transformerOnly = new Set();
  const i = receiver === null ? -1 : ids.indexOf(receiver);
  if (!numbers || receiver === null || i < 0) return { picture: null, transformerOnly };

  const [gat, transformer] = numbers.sides;
  if (Number.isNaN(gat.weights[i * ids.length])) return { picture: null, transformerOnly };
  const labelled = ids.length <= LABELLED_UP_TO;
  const taken = [...geometry.centres.values()].map((centre) => ({
    ...centre,
    size: geometry.radius + 10,
  }));
  const [strokes, labels] = /** @type {Tag[][]} */ ([[], []]);
  ids.forEach((sender, j) => {
    const cell = i * ids.length + j;
    if (!geometry.centres.has(sender) || !(gat.mask[cell] || transformer.mask[cell])) return;
    if (!gat.mask[cell]) transformerOnly.add(sender);
    if (!gat.mask[cell] && !labelled) return;

    const kind = gat.mask[cell] ? "gat" : "transformer-only";
    const weight = (gat.mask[cell] ? gat : transformer).weights[cell];
    const width = gat.mask[cell] ? 1.2 + weight * (labelled ? 6.5 : 10) : 1.3;
    const { path, head, places } =
      sender === receiver
        ? loopPath(geometry, sender)
        : messagePath(geometry, sender, receiver, width, labelled);
    strokes.push(
      tag(
        "g.weight",
        { class: kind, "data-sender": sender },
        tag("path.line", { d: path, "stroke-width": width.toFixed(2) }),
        tag("path.head", { d: head }),
      ),
    );
    if (!labelled) return;
    const { x, y } = freest(places, taken);
    taken.push({ x, y, size: 22 });
    labels.push(tag("text.weight-label", { class: kind, x, y }, fixed(weight, 2)));
  });
  return { picture: [strokes, labels], transformerOnly };
}

/**
 * The first place that is clear of nodes and other labels, or else the clearest.
 * @param {Point[]} places @param {(Point & {size: number})[]} taken
 */
function freest(places, taken) {
  const clearance = (/** @type {Point} */ place) =>
    Math.min(
      0,
      ...taken.map(
        (other) => Math.hypot(0.72 * (place.x - other.x), place.y - other.y) - other.size,
      ),
    );
  return places.reduce((best, place) => (clearance(place) > clearance(best) ? place : best));
}

/** @param {Geometry} geometry @param {number} id */
function loopPath(geometry, id) {
  const [centre, radius] = [geometry.centre(id), geometry.radius];
  const reach = 2.6 * radius + 14;
  const angle = geometry.clearDirection(id, reach);
  const [start, out, back, end] = [
    [-0.5, 1],
    [-0.68, 3.6],
    [0.68, 3.6],
    [0.5, 1],
  ].map(([turn, length]) => xy(stepped(centre, angle + turn, length * radius)));
  const places = [0, 0.5, -0.5].map((turn) => stepped(centre, angle + turn, reach));
  return { path: `M${start}C${out} ${back} ${end}`, head: "", places };
}

/**
 * A message bows away from the middle of the canvas, so that it stands clear of its edge.
 * @param {Geometry} geometry @param {number} sender @param {number} receiver
 * @param {number} width @param {boolean} bowed
 */
function messagePath(geometry, sender, receiver, width, bowed) {
  const [from, to] = [geometry.centre(sender), geometry.centre(receiver)];
  const [angle, length] = [bearing(from, to), distance(from, to)];
  const middle = stepped(from, angle, length / 2);
  const inward = bearing(middle, { x: geometry.width / 2, y: geometry.height / 2 + 0.1 });
  const side = angle + (Math.sin(inward - angle) > 0 ? -1 : 1) * (Math.PI / 2);
  const bow = bowed ? Math.min(18 + length / 10, 40) : 0;
  const control = stepped(middle, side, bow);

  const start = stepped(from, bearing(from, control), geometry.radius + 1);
  const arriving = bearing(control, to);
  const tip = stepped(to, arriving, -geometry.radius - 1);
  const headLength = 6 + 1.3 * width;
  return {
    path: `M${xy(start)}Q${xy(control)} ${xy(stepped(tip, arriving, -0.8 * headLength))}`,
    head: arrowhead(tip, arriving, headLength),
    places: [1, -0.6].flatMap((outside) =>
      [0.42, 0.3, 0.55, 0.2, 0.68].map((along) => {
        const aside =
          2 * bow * along * (1 - along) + outside * (11 + 11 * Math.abs(Math.cos(side)));
        return stepped(stepped(from, angle, along * length), side, aside);
      }),
    ),
  };
}

/** The line between a lit pair of nodes, dotted if it is no edge. @param {Geometry} geometry @param {Spot | null} lit */
export function litPairPicture(geometry, lit) {
  const { centres, drawing } = geometry;
  if (!lit || lit.sender === null || !centres.has(lit.sender) || !centres.has(lit.receiver))
    return null;
  if (lit.sender === lit.receiver)
    return tag("path.lit-pair", { d: loopPath(geometry, lit.sender).path });
  const { start, end } = geometry.segment([lit.sender, lit.receiver]);
  const absent = !hasEdge(drawing, lit.sender, lit.receiver);
  return tag("path.lit-pair", { class: classes({ absent }), d: `M${xy(start)}L${xy(end)}` });
}

/**
 * @param {Geometry} geometry @param {number | null} selected
 * @param {Spot | null} lit @param {Set<number>} transformerOnly
 */
export function nodesPicture(geometry, selected, lit, transformerOnly) {
  const { drawing, radius } = geometry;
  return drawing.nodes.map(({ id, name }) => {
    const { x, y } = geometry.centre(id);
    const state = { selected: id === selected, lit: id === lit?.receiver || id === lit?.sender };
    const letters = [...name].length;
    const size = Math.min(0.8 * radius + 1.5, (3.1 * radius) / letters);
    const inside = size >= 8;
    const label = clipped(name, state.selected || state.lit ? 24 : 10);
    const half = 3.2 * label.length;
    return tag(
      "g.node",
      {
        id: `node-${id}`,
        class: classes({ ...state, "transformer-only": transformerOnly.has(id) }),
        role: "img",
        "aria-label": state.selected ? describeNode(drawing, id) : `Node ${name}`,
        transform: `translate(${xy({ x, y })})`,
      },
      tag("circle.rim", { r: radius + 4 }),
      tag("circle.body", { r: radius }),
      inside && tag("text.inside", { "font-size": size.toFixed(1) }, name),
      !inside &&
        (drawing.nodes.length <= 20 || state.selected || state.lit) &&
        tag(
          "text.below",
          {
            x: Math.max(half - x, Math.min(0, geometry.width - half - x)),
            y: (y + radius + 16 > geometry.height ? -1 : 1) * (radius + 9),
          },
          label,
        ),
    );
  });
}

/** @param {Drawing} drawing @param {number} id */
export const sendersTo = (drawing, id) =>
  drawing.edges.flatMap(([from, to]) =>
    to === id ? [from] : from === id && !drawing.directed ? [to] : [],
  );

/** @param {Drawing} drawing @param {number} id */
function describeNode(drawing, id) {
  const senders = sendersTo(drawing, id).map((sender) => nameOf(drawing, sender));
  return `Node ${nameOf(drawing, id)}, ${senders.length ? `with edges from ${senders.join(", ")}` : "with no edge in"}`;
}
