// The graph as SVG: edges, nodes, and the marks of pointing.

import { colourScale, isDark } from "../../colour.js";
import { classes, tag } from "../../dom.js";
import { clipped, clippedApart } from "../../format.js";
import { widthOf } from "../../measure.js";
import {
  Labels,
  arrowhead,
  bearing,
  clamped,
  curvePath,
  distance,
  polyline,
  xy,
} from "../../points.js";
import { hasEdge, nameOf } from "../../store/edits.js";
import { HANDLE_RADIUS } from "./layout.js";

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
function outline(layout, id, kind, gap = 0) {
  const [radius, { stretch }] = [layout.radius + gap, layout.centre(id)];
  const [width, height] = [2 * (radius + stretch), 2 * radius];
  return tag(`rect.${kind}`, { x: -width / 2, y: -radius, width, height, rx: radius });
}

/** @param {GraphLayout} layout @param {number} id */
const at = (layout, id) => `translate(${xy(layout.centre(id))})`;

/** A new edge, on its way from the selected node. @param {GraphLayout} layout @param {number} selected @param {Point | null} [end] */
export const linkPicture = (layout, selected, end) => [
  tag("g", { transform: at(layout, selected) }, outline(layout, selected, "new-edge", 5)),
  end && tag("path.new-edge", { d: polyline(layout.centre(selected), end) }),
];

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
  const { positive: gat, transformer, muted } = palette;
  const ends = { gat, transformer, plain: muted, muted };
  const colourOf =
    colours &&
    colourScale({ ...palette, positive: ends[colours.tone] }, { ...colours, signed: true });
  const captions = captionsOf(layout, selected, colours);
  const caption = (/** @type {number} */ id) =>
    captions.has(id) && textBelow(layout, id, captions.get(id) ?? "");
  const nodes = drawing.nodes.map(({ id, name }) => {
    const { label } = layout.centre(id);
    const [number, note] = [colours?.numbers[id], colours?.labels[id]];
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
      id !== selected && caption(id),
    );
  });
  if (selected === null || !captions.has(selected)) return nodes;
  // Last, so that no node covers it.
  const looks = { transform: at(layout, selected), "aria-hidden": "true" };
  return [...nodes, tag("g", looks, caption(selected))];
}

/** What stands below the nodes: a note, or a name that had no room inside. @param {GraphLayout} layout @param {number | null} selected @param {Looks["colours"]} colours */
function captionsOf(layout, selected, colours) {
  const { nodes } = layout.drawing;
  const names = nodes.map(({ name }) => name);
  const brief = names.length <= 20 ? clippedApart(names, 10) : [];
  /** @type {Map<number, string>} */
  const captions = new Map();
  nodes.forEach(({ id, name }, row) => {
    const shown = id === selected ? clipped(name, 24) : brief[row];
    const text = colours?.labels[id] || (layout.centre(id).label === null && shown);
    if (text) captions.set(id, text);
  });
  return captions;
}

/** A ring round each lit node, and its name if there was no room for it. @param {GraphLayout} layout @param {Spot | null} lit */
export function litNodesPicture(layout, lit) {
  return [...new Set([lit?.receiver, lit?.sender])].map((id) => {
    if (typeof id !== "number" || !layout.shapes.has(id)) return null;
    const name = nameOf(layout.drawing, id);
    const unreadable = layout.centre(id).label !== name || layout.font < layout.smallestLit;
    const text = unreadable && textBelow(layout, id, name, layout.smallestLit);
    const ring = outline(layout, id, "ring", 4);
    return tag("g.lit-node", { "data-id": id, transform: at(layout, id) }, ring, text);
  });
}

/**
 * Where a new edge is dragged from: the first place that covers no node and no text.
 * @param {GraphLayout} layout @param {number} selected @param {Looks["colours"]} colours
 * @param {Box[]} taken by nodes and weights @returns {Point}
 */
export function placeHandle(layout, selected, colours, taken) {
  const captions = [...captionsOf(layout, selected, colours)].map(([id, text]) => {
    const [centre, { x, y, font }] = [layout.centre(id), placeBelow(layout, id, text)];
    return { x: centre.x + x, y: centre.y + y, width: font * widthOf(text), height: font };
  });
  const size = 2 * HANDLE_RADIUS + 4;
  const labels = new Labels(layout, [...taken, ...captions]);
  return labels.place(layout.handlePlaces(selected), size, size);
}

/** A line says whose it is, if it found no room beside its node. @param {GraphLayout} layout @param {number} selected @param {Point} place */
export function handlePicture(layout, selected, place) {
  const centre = layout.centre(selected);
  const rim = layout.rim(centre, bearing(centre, place));
  const far = distance(rim, place) > 2 * HANDLE_RADIUS;
  const sign = [tag("circle", { r: HANDLE_RADIUS }), tag("path", { d: "M-5 0h10M0 -5v10" })];
  return [
    far && tag("path.handle-line", { d: polyline(rim, place) }),
    tag("g.handle", { transform: `translate(${xy(place)})` }, sign),
  ];
}

/** From the node's centre. @param {GraphLayout} layout @param {number} id @param {string} text @param {number} smallest */
function placeBelow(layout, id, text, smallest = layout.smallest) {
  const [{ x, y }, font] = [layout.centre(id), Math.max(12, smallest)];
  const [half, drop] = [(font * widthOf(text)) / 2, layout.radius + 0.6 * font + 2];
  return {
    x: clamped(0, half - x, layout.width - half - x),
    y: y + drop + font / 2 > layout.height ? -drop : drop,
    font,
  };
}

/** @param {GraphLayout} layout @param {number} id @param {string} text @param {number} [smallest] */
function textBelow(layout, id, text, smallest) {
  const { x, y, font } = placeBelow(layout, id, text, smallest);
  return tag("text.below", { x, y, "font-size": font }, text);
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
