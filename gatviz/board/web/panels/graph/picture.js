// The graph as SVG: edges, nodes, and the marks of pointing.

import { colourScale, isDark } from "../../colour.js";
import { classes, tag } from "../../dom.js";
import { clipped, clippedApart } from "../../format.js";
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
    { class: classes({ crowded: edges.length > 60, packed: edges.length > 1500 }) },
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
 * @typedef {object} Looks
 * @property {Palette} palette
 * @property {NodeColours | null} [colours]
 * @property {Set<number>} [unread] those that only the Transformer lets the selected node read
 * @property {string} [prefix] of each node's element id
 */

/** @param {GraphLayout} layout @param {number | null} selected @param {Looks} looks */
export function nodesPicture(layout, selected, { palette, colours, unread, prefix }) {
  const { drawing, font } = layout;
  const ends = {
    gat: palette.positive,
    transformer: palette.transformer,
    plain: palette.muted,
    muted: palette.muted,
  };
  const colourOf =
    colours &&
    colourScale({ ...palette, positive: ends[colours.tone] }, { ...colours, signed: true });
  const names = drawing.nodes.map(({ name }) => name);
  const brief = names.length <= 20 ? clippedApart(names, 10) : [];
  const nodes = drawing.nodes.map(({ id, name }, row) => {
    const [{ label }, number, note] = [
      layout.centre(id),
      colours?.numbers[id],
      colours?.labels[id],
    ];
    const fill = colourOf && number !== undefined ? colourOf(number) : null;
    const state = {
      selected: id === selected,
      coloured: colours,
      blank: colours && !fill,
      "transformer-only": unread?.has(id),
    };
    return tag(
      "g.node",
      {
        id: prefix && `${prefix}-${id}`,
        "data-id": id,
        class: classes(state),
        role: "img",
        "aria-label": `${id === selected ? describeNode(drawing, id) : `Node ${name}`}${note ? `: ${note}` : ""}`,
        transform: at(layout, id),
        style:
          fill && `--fill: rgb(${fill.map(Math.round)}); --on: ${isDark(fill) ? "#fff" : "#000"}`,
      },
      outline(layout, id, "body"),
      label !== null && tag("text.inside", { "font-size": font.toFixed(1) }, label),
      note
        ? textBelow(layout, id, note)
        : label === null && id !== selected && row in brief && textBelow(layout, id, brief[row]),
    );
  });
  if (selected === null || layout.shapes.get(selected)?.label !== null || colours?.labels[selected])
    return nodes;
  // Last, so that no node covers it.
  const name = textBelow(layout, selected, clipped(nameOf(drawing, selected), 24));
  return [...nodes, tag("g", { transform: at(layout, selected), "aria-hidden": "true" }, name)];
}

/** A ring round each lit node, and its name if there was no room for it. @param {GraphLayout} layout @param {Spot | null} lit */
export function litNodesPicture(layout, lit) {
  return [...new Set([lit?.receiver, lit?.sender])].map((id) => {
    if (typeof id !== "number" || !layout.shapes.has(id)) return null;
    return tag(
      "g.lit-node",
      { "data-id": id, transform: at(layout, id) },
      outline(layout, id, "ring", 4),
      (layout.centre(id).label !== nameOf(layout.drawing, id) ||
        layout.font < layout.smallestLit) &&
        textBelow(layout, id, nameOf(layout.drawing, id), layout.smallestLit),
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

/** @param {GraphLayout} layout @param {number} id @param {string} text @param {number} smallest */
function textBelow(layout, id, text, smallest = layout.smallest) {
  const [{ x, y }, font] = [layout.centre(id), Math.max(12, smallest)];
  const [half, drop] = [(font * widthOf(text)) / 2, layout.radius + 0.6 * font + 2];
  const place = {
    x: clamped(0, half - x, layout.width - half - x),
    y: y + drop + font / 2 > layout.height ? -drop : drop,
  };
  return tag("text.below", { ...place, "font-size": font }, text);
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
