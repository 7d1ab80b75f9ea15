// Attention drawn on the graph: an arrow from each sender, as thick as its weight.

import { classes, tag } from "../../dom.js";
import { fixed } from "../../format.js";
import { widthOf } from "../../measure.js";
import { SIDES } from "../../numbers.js";
import { Labels, arrowhead, bearing, curvePath, distance, pointOn, stepped } from "../../points.js";

/** @typedef {{sender: number, j: number, side: number, weight: number, curve: Curve, unread: boolean}} Arrow */

/** Above this many nodes, an arrow and a number for every sender would bury the graph. */
const DETAILED_UP_TO = 8;
const HEAVIEST_LABELLED = 3;
export const EVERY_ROW_UP_TO = 48;

/** @param {GraphLayout} layout @param {Numbers} numbers @param {number} weight */
const thickness = (layout, { scale }, weight) =>
  0.8 + (weight / scale.top) * Math.min(13, 3 + 0.45 * layout.radius);

/**
 * What one node reads. With both sides on one graph, the Transformer adds the senders that the GAT
 * lacks; in a sentence it has a lane of its own, and shows them all.
 * @param {GraphLayout} layout @param {Numbers} numbers @param {number} receiver
 * @param {number[]} sides @param {boolean} everyRow whether the other nodes' arrows are drawn too
 * @returns {Arrow[]}
 */
export function arrowsInto(layout, numbers, receiver, sides, everyRow) {
  const { ids } = numbers;
  const [i, n, sentence] = [ids.indexOf(receiver), ids.length, layout.drawing.reading_order];
  if (i < 0 || Number.isNaN(numbers.sides[0].weights[i * n])) return [];
  return sides.flatMap((side, order) =>
    ids.flatMap((sender, j) => {
      const { mask, weights } = numbers.sides[side];
      const unread = order > 0 && !numbers.sides[0].mask[i * n + j];
      if (!mask[i * n + j] || !layout.shapes.has(sender) || (order > 0 && !sentence && !unread))
        return [];
      const lane =
        everyRow && n <= DETAILED_UP_TO ? "apart" : order > 0 && sentence ? "other" : "edge";
      const curve = layout.curve(sender, receiver, lane);
      return { sender, j, side, weight: weights[i * n + j], curve, unread };
    }),
  );
}

/**
 * @param {GraphLayout} layout @param {Numbers} numbers @param {number} receiver @param {Arrow[]} arrows
 * @param {Labels} labels
 * @returns {Content}
 */
export function arrowsPicture(layout, numbers, receiver, arrows, labels) {
  const [detailed, sentence] = [numbers.ids.length <= DETAILED_UP_TO, layout.drawing.reading_order];
  const drawn = arrows.filter(({ unread }) => detailed || sentence || !unread);
  const heaviest = [0, 1].flatMap((side) =>
    drawn
      .filter((arrow) => arrow.side === side)
      .toSorted((a, b) => b.weight - a.weight)
      .slice(0, detailed ? Infinity : HEAVIEST_LABELLED),
  );
  const font = Math.max(13, layout.smallest, (sentence ? 0.72 : 0.85) * layout.font);
  const lines = drawn.map(({ sender, side, weight, curve, unread }) =>
    arrowPicture(curve, thickness(layout, numbers, weight), sender !== receiver && !sentence, {
      class: `${SIDES[side]} ${classes({ dashed: unread && !sentence })}`,
      ...pair(sender, receiver),
    }),
  );
  const labelled = drawn.filter((arrow) => heaviest.includes(arrow));
  const texts = labelled.map(({ sender, side, weight, curve }) => {
    const gap = thickness(layout, numbers, weight) / 2 + 0.6 * font;
    const places = placesAlong(layout, curve, gap, font, sender === receiver);
    const { x, y, clear } = labels.place(places, font * widthOf("0.00") + 4, font);
    if (!clear && (!detailed || layout.smallest)) return null;
    const style = sentence && "stroke-width: 0.55em"; // its halo must hide its own arc
    const looks = { class: SIDES[side], style, x, y, "font-size": font.toFixed(1) };
    return tag("text.weight-label", { ...looks, ...pair(sender, receiver) }, fixed(weight, 2));
  });
  return [tag("g", lines), texts];
}

/** What a tap on an arrow or its weight picks. @param {number} sender @param {number} receiver */
const pair = (sender, receiver) => ({ "data-sender": sender, "data-receiver": receiver });

/** Places for labels, clear of the nodes. @param {GraphLayout} layout */
export function labelsAround(layout) {
  const height = 2 * layout.radius;
  const shapes = [...layout.shapes.values()];
  const taken = shapes.map(({ x, y, stretch }) => ({ x, y, width: height + 2 * stretch, height }));
  return new Labels(layout, taken);
}

/** On either side of a curve, the outer first. @param {GraphLayout} layout @param {Curve} curve @param {number} gap @param {number} font @param {boolean} loop */
function placesAlong(layout, curve, gap, font, loop) {
  if (layout.drawing.reading_order && !loop) {
    // On the arc, and at its own word. Beside it, a weight would seem to be the next word's.
    const [{ x, y }, way] = [curve[0], Math.sign(curve[1].y - curve[0].y)];
    return [0.8, 1.9, 3].map((lines) => ({ x, y: y + way * lines * font }));
  }
  const middle = { x: layout.width / 2, y: layout.height / 2 + 0.1 };
  const shares = loop ? [0.5, 0.3, 0.7] : [0.45, 0.3, 0.6, 0.18];
  return [1, -1].flatMap((way) =>
    shares.map((t) => {
      const point = pointOn(curve, t);
      const along = bearing(pointOn(curve, t - 0.02), pointOn(curve, t + 0.02));
      const inward = Math.sin(bearing(point, loop ? curve[0] : middle) - along) > 0 ? 1 : -1;
      const away = gap + 0.7 * font * Math.abs(Math.sin(along));
      return stepped(point, along - (way * inward * Math.PI) / 2, away);
    }),
  );
}

/** @param {Curve} curve @param {number} width @param {boolean} pointed @param {Attributes} attributes */
function arrowPicture([a, b, c, tip], width, pointed, attributes) {
  const [arriving, length] = [bearing(c, tip), 5 + 1.25 * width];
  const neck = pointed ? stepped(tip, arriving, -0.8 * length) : tip;
  const before = pointed ? stepped(c, arriving, -0.4 * length) : c;
  const stroke = (distance(a, tip) > 2 * width + 20 ? width : 0.4 + 0.6 * width).toFixed(2);
  const line = tag("path.line", { d: curvePath([a, b, before, neck]), "stroke-width": stroke });
  const head = tag("path.head", { d: pointed ? arrowhead(tip, arriving, length) : "" });
  return tag("g.weight", attributes, line, head);
}

/**
 * What all the other nodes read, faintly. On a larger graph the two ways share one line.
 * @param {GraphLayout} layout @param {Numbers} numbers @param {number | null} selected @param {number} side
 * @returns {Content}
 */
export function otherRowsPicture(layout, numbers, selected, side) {
  const [{ ids }, { mask, weights }] = [numbers, numbers.sides[side]];
  const n = ids.length;
  if (n > EVERY_ROW_UP_TO) return null;
  // Only a crowd of lines has to be faint. Elsewhere they are the graph's edges.
  const sparse = n > DETAILED_UP_TO && layout.drawing.edges.length <= 4 * n;
  /** @type {Tag[]} */
  const arrows = [];
  /** @type {Map<number, string>} */
  const linesByWidth = new Map();
  for (let cell = 0; cell < n * n; cell++) {
    const [i, j] = [Math.floor(cell / n), cell % n];
    const [receiver, sender, back] = [ids[i], ids[j], j * n + i];
    if (n <= DETAILED_UP_TO && receiver !== selected && mask[cell] && weights[cell] >= 0) {
      const curve = layout.curve(sender, receiver, "apart");
      const width = thickness(layout, numbers, weights[cell]);
      arrows.push(arrowPicture(curve, width, i !== j, pair(sender, receiver)));
    } else if (n > DETAILED_UP_TO && i < j && (mask[cell] || mask[back])) {
      const mean = (weights[cell] + weights[back]) / (mask[cell] + mask[back]);
      const rounded = Math.round(4 * thickness(layout, numbers, mean) - 2) / 4;
      const width = Math.max(sparse ? 1.5 : 0, rounded);
      const others = linesByWidth.get(width) ?? "";
      if (width > 0) linesByWidth.set(width, others + curvePath(layout.curve(sender, receiver)));
    }
  }
  const lines = [...linesByWidth].map(([width, d]) =>
    tag("path.line", { d, "stroke-width": width }),
  );
  const looks = { class: `${SIDES[side]} ${classes({ sparse })}` };
  return tag("g.other-rows", looks, arrows, tag("g.weight", lines));
}
