// The graph as SVG: edges, nodes, and what the selected node reads.

import { classes, tag } from "../../dom.js";
import { hasEdge, nameOf } from "../../store/edits.js";
import { clipped, fixed } from "../../format.js";
import { HANDLE_RADIUS, arrowhead, bearing, distance, stepped, xy } from "./layout.js";

/** @typedef {import("./layout.js").GraphLayout} GraphLayout */

/** Above this many nodes, curves and their labels would bury the graph. */
export const LABELLED_UP_TO = 8;

/** All edges are one path, so that a complete graph of 150 nodes still draws quickly. @param {GraphLayout} layout */
export function edgesPicture(layout) {
  const { edges, directed } = layout.drawing;
  let [lines, heads] = ["", ""];
  for (const edge of edges) {
    if (edge[0] === edge[1]) {
      lines += loopPath(layout, edge[0]).path;
      continue;
    }
    const { start, end, angle } = layout.segment(edge);
    lines += `M${xy(start)}L${xy(end)}`;
    if (directed) heads += arrowhead(end, angle, 4 + layout.radius / 2.6);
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
 * @param {GraphLayout} layout @param {Numbers | null} numbers @param {number | null} receiver
 * @returns {{picture: Content, transformerOnly: Set<number>}}
 */
export function attentionPicture(layout, numbers, receiver) {
  const ids = numbers?.ids ?? [];
  const transformerOnly = new Set();
  const i = receiver === null ? -1 : ids.indexOf(receiver);
  if (!numbers || receiver === null || i < 0) return { picture: null, transformerOnly };

  const [gat, transformer] = numbers.sides;
  if (Number.isNaN(gat.weights[i * ids.length])) return { picture: null, transformerOnly };
  const labelled = ids.length <= LABELLED_UP_TO;
  const taken = [...layout.centres.values()].map((centre) => ({
    ...centre,
    size: layout.radius + 10,
  }));
  taken.push({ ...layout.handle(receiver), size: HANDLE_RADIUS + 8 });
  const [strokes, labels] = /** @type {Tag[][]} */ ([[], []]);
  ids.forEach((sender, j) => {
    const cell = i * ids.length + j;
    if (!layout.centres.has(sender) || !(gat.mask[cell] || transformer.mask[cell])) return;
    if (!gat.mask[cell]) transformerOnly.add(sender);
    if (!gat.mask[cell] && !labelled) return;

    const kind = gat.mask[cell] ? "gat" : "transformer-only";
    const weight = (gat.mask[cell] ? gat : transformer).weights[cell];
    const width = gat.mask[cell] ? 1.2 + weight * (labelled ? 6.5 : 10) : 1.3;
    const { path, head, places } =
      sender === receiver
        ? loopPath(layout, sender)
        : messagePath(layout, sender, receiver, width, labelled);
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

/** @param {GraphLayout} layout @param {number} id */
function loopPath(layout, id) {
  const [centre, radius] = [layout.centre(id), layout.radius];
  const reach = layout.loopReach;
  const angle = layout.clearDirection(id, reach);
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
 * @param {GraphLayout} layout @param {number} sender @param {number} receiver
 * @param {number} width @param {boolean} bowed
 */
function messagePath(layout, sender, receiver, width, bowed) {
  const [from, to] = [layout.centre(sender), layout.centre(receiver)];
  const [angle, length] = [bearing(from, to), distance(from, to)];
  const middle = stepped(from, angle, length / 2);
  const inward = bearing(middle, { x: layout.width / 2, y: layout.height / 2 + 0.1 });
  const side = angle + (Math.sin(inward - angle) > 0 ? -1 : 1) * (Math.PI / 2);
  const bow = bowed ? Math.min(18 + length / 10, 40) : 0;
  const control = stepped(middle, side, bow);

  const start = stepped(from, bearing(from, control), layout.radius + 1);
  const arriving = bearing(control, to);
  const tip = stepped(to, arriving, -layout.radius - 1);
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

/** The line between a lit pair of nodes, dotted if it is no edge. @param {GraphLayout} layout @param {Spot | null} lit */
export function litPairPicture(layout, lit) {
  const { centres, drawing } = layout;
  if (!lit || lit.sender === null || !centres.has(lit.sender) || !centres.has(lit.receiver))
    return null;
  if (lit.sender === lit.receiver)
    return tag("path.lit-pair", { d: loopPath(layout, lit.sender).path });
  const { start, end } = layout.segment([lit.sender, lit.receiver]);
  const absent = !hasEdge(drawing, lit.sender, lit.receiver);
  return tag("path.lit-pair", { class: classes({ absent }), d: `M${xy(start)}L${xy(end)}` });
}

/** @param {GraphLayout} layout @param {number | null} selected @param {Set<number>} transformerOnly */
export function nodesPicture(layout, selected, transformerOnly) {
  const { drawing, radius } = layout;
  return drawing.nodes.map(({ id, name }) => {
    const size = sizeInside(layout, name);
    return tag(
      "g.node",
      {
        id: `node-${id}`,
        class: classes({ selected: id === selected, "transformer-only": transformerOnly.has(id) }),
        role: "img",
        "aria-label": id === selected ? describeNode(drawing, id) : `Node ${name}`,
        transform: `translate(${xy(layout.centre(id))})`,
      },
      tag("circle.body", { r: radius }),
      size
        ? tag("text.inside", { "font-size": size.toFixed(1) }, name)
        : (drawing.nodes.length <= 20 || id === selected) &&
            nameBelow(layout, id, id === selected ? 24 : 10),
    );
  });
}

/** A ring round each lit node, and its name if there was no room for it. @param {GraphLayout} layout @param {Spot | null} lit */
export function litNodesPicture(layout, lit) {
  return [...new Set([lit?.receiver, lit?.sender])].map((id) => {
    if (typeof id !== "number" || !layout.centres.has(id)) return null;
    return tag(
      "g.lit-node",
      { "data-id": id, transform: `translate(${xy(layout.centre(id))})` },
      tag("circle", { r: layout.radius + 4 }),
      !sizeInside(layout, nameOf(layout.drawing, id)) && nameBelow(layout, id, 24),
    );
  });
}

/** @param {Point} at */
export const handlePicture = (at) =>
  tag(
    "g.handle",
    { transform: `translate(${xy(at)})` },
    tag("circle", { r: HANDLE_RADIUS }),
    tag("path", { d: "M-5 0h10M0 -5v10" }),
  );

/** The font size at which a name fits its node, or 0. @param {GraphLayout} layout @param {string} name */
function sizeInside({ radius }, name) {
  const size = Math.min(0.8 * radius + 1.5, (3.1 * radius) / [...name].length);
  return size >= 8 ? size : 0;
}

/** @param {GraphLayout} layout @param {number} id @param {number} letters */
function nameBelow(layout, id, letters) {
  const [{ x, y }, label] = [layout.centre(id), clipped(nameOf(layout.drawing, id), letters)];
  const half = 3.2 * label.length;
  return tag(
    "text.below",
    {
      x: Math.max(half - x, Math.min(0, layout.width - half - x)),
      y: (y + layout.radius + 16 > layout.height ? -1 : 1) * (layout.radius + 9),
    },
    label,
  );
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
