// The graph as SVG: edges, nodes, and the marks of pointing.

import { classes, tag } from "../../dom.js";
import { clipped } from "../../format.js";
import { widthOf } from "../../measure.js";
import { arrowhead, bearing, clamped, curvePath, xy } from "../../points.js";
import { hasEdge, nameOf } from "../../store/edits.js";
import { HANDLE_RADIUS } from "./layout.js";

/** @typedef {import("./layout.js").GraphLayout} GraphLayout */

/** All edges are one path, so that a complete graph of 150 nodes still draws quickly. @param {GraphLayout} layout */
export function edgesPicture(layout) {
  const { edges, directed } = layout.drawing;
  let [lines, heads] = ["", ""];
  for (const [from, to] of edges) {
    const curve = layout.curve(from, to);
    lines += curvePath(curve);
    if (directed && from !== to)
      heads += arrowhead(curve[3], bearing(curve[2], curve[3]), 4 + layout.radius / 2.6);
  }
  return tag(
    "g.edges",
    { class: classes({ crowded: edges.length > 60 }) },
    tag("path.lines", { d: lines }),
    tag("path.heads", { d: heads }),
  );
}

/** The line between a lit pair of nodes, dotted if it is no edge. @param {GraphLayout} layout @param {Spot | null} lit */
export function litPairPicture(layout, lit) {
  const { shapes, drawing } = layout;
  if (!lit || lit.sender === null || !shapes.has(lit.sender) || !shapes.has(lit.receiver))
    return null;
  const absent = lit.sender !== lit.receiver && !hasEdge(drawing, lit.sender, lit.receiver);
  const d = curvePath(layout.curve(lit.sender, lit.receiver));
  return tag("path.lit-pair", { class: classes({ absent }), d });
}

/** @param {GraphLayout} layout @param {number} id @param {string} kind @param {number} gap */
export function outline(layout, id, kind, gap = 0) {
  const [radius, { stretch }] = [layout.radius + gap, layout.centre(id)];
  const [width, height] = [2 * (radius + stretch), 2 * radius];
  return tag(`rect.${kind}`, { x: -width / 2, y: -radius, width, height, rx: radius });
}

/** @param {GraphLayout} layout @param {number} id */
export const at = (layout, id) => `translate(${xy(layout.centre(id))})`;

/**
 * @param {GraphLayout} layout @param {number | null} selected
 * @param {Set<number>} unread those that only the Transformer lets the selected node read
 * @param {string} prefix of each node's element id
 */
export function nodesPicture(layout, selected, unread, prefix) {
  const { drawing, font } = layout;
  return drawing.nodes.map(({ id, name }) => {
    const { label } = layout.centre(id);
    return tag(
      "g.node",
      {
        id: `${prefix}-${id}`,
        class: classes({ selected: id === selected, "transformer-only": unread.has(id) }),
        role: "img",
        "aria-label": id === selected ? describeNode(drawing, id) : `Node ${name}`,
        transform: at(layout, id),
      },
      outline(layout, id, "body"),
      label !== null
        ? tag("text.inside", { "font-size": font.toFixed(1) }, label)
        : (drawing.nodes.length <= 20 || id === selected) &&
            nameBelow(layout, id, id === selected ? 24 : 10),
    );
  });
}

/** A ring round each lit node, and its name if there was no room for it. @param {GraphLayout} layout @param {Spot | null} lit */
export function litNodesPicture(layout, lit) {
  return [...new Set([lit?.receiver, lit?.sender])].map((id) => {
    if (typeof id !== "number" || !layout.shapes.has(id)) return null;
    return tag(
      "g.lit-node",
      { "data-id": id, transform: at(layout, id) },
      outline(layout, id, "ring", 4),
      layout.centre(id).label !== nameOf(layout.drawing, id) && nameBelow(layout, id, 40),
    );
  });
}

/** @param {Point} place */
export const handlePicture = (place) =>
  tag(
    "g.handle",
    { transform: `translate(${xy(place)})` },
    tag("circle", { r: HANDLE_RADIUS }),
    tag("path", { d: "M-5 0h10M0 -5v10" }),
  );

/** @param {GraphLayout} layout @param {number} id @param {number} letters */
function nameBelow(layout, id, letters) {
  const [{ x, y }, label] = [layout.centre(id), clipped(nameOf(layout.drawing, id), letters)];
  const half = 6 * widthOf(label);
  return tag(
    "text.below",
    {
      x: clamped(0, half - x, layout.width - half - x),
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
