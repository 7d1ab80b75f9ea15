// Where nodes and edges fall on the canvas, in pixels, and what lies under a point.

import { fitted, widthOf } from "../../measure.js";
import {
  bearing,
  between,
  clamped,
  distance,
  distanceToSegment,
  pointOn,
  stepped,
} from "../../points.js";

/** @typedef {Point & {stretch: number, label: string | null}} Shape a disc, stretched to hold its label */

const MARGIN = 24;
const STRETCHED_UP_TO = 20; // nodes
const PARTED_UP_TO = 48; // nodes, which are drawn larger on a projector
const BENT_UP_TO = 400; // edges; among more, no single one can be followed anyway
export const HANDLE_RADIUS = 10;

export class GraphLayout {
  /** @type {Map<number, Shape>} */
  shapes = new Map();
  /** @type {Map<string, {from: number, to: number, curve: Curve}>} */
  #routes = new Map();
  /** @type {Map<number, number>} */
  #loopDirections = new Map();

  /** @param {Drawing} drawing @param {Size} size @param {Board} board */
  constructor(drawing, { width, height }, board) {
    const n = drawing.nodes.length;
    const roomEach = Math.sqrt((width * height) / Math.max(n, 1));
    this.drawing = drawing;
    this.width = width;
    this.height = height;
    this.extent = board.constants.limits.canvas;
    /** The least font size for whatever is pointed at. */
    this.smallestLit = board.smallestType;
    /** And for any other name or weight. */
    this.smallest = n <= 12 ? board.smallestType : 0;
    this.radius = clamped((n <= 12 ? 0.14 : 0.17) * roomEach, 4.5, Math.max(20, height / 14));
    const forTheBackRow = Math.min(board.smallestType, 0.2 * roomEach);
    this.radius = Math.max(this.radius, 1.1 * this.smallest, forTheBackRow);
    this.font = Math.max(8, this.smallest, forTheBackRow, 0.72 * this.radius + 2);
    this.margin = { x: Math.max(MARGIN, this.radius + 2), y: Math.max(MARGIN, this.radius + 2) };
    this.arrows = new Set(drawing.directed ? drawing.edges.map(String) : []);
    this.#placeNodes(n <= STRETCHED_UP_TO ? Math.min(0.85 * roomEach, 0.36 * width) : 0);
    if (n <= STRETCHED_UP_TO || (board.smallestType && n <= PARTED_UP_TO))
      for (let round = 0; round < 30 && this.#separate(); round++);
  }

  /** While a node is dragged, the other edges keep their curves. @param {GraphLayout} before */
  keepCurvesOf(before) {
    const stayed = (/** @type {number} */ id) =>
      before.shapes.has(id) && distance(before.centre(id), this.centre(id)) === 0;
    for (const [key, route] of before.#routes)
      if (route.from !== route.to && stayed(route.from) && stayed(route.to))
        this.#routes.set(key, route);
  }

  /** @param {number} widest that a node may be stretched to */
  #placeNodes(widest) {
    const room = Math.max(widest - this.radius, 1.6 * this.radius) / this.font;
    const sized = this.sized(room).map((size) => (widest ? size : { ...size, stretch: 0 }));
    this.margin.x += Math.max(0, ...sized.map(({ stretch }) => stretch));
    for (const { node, ...size } of sized)
      this.shapes.set(node.id, { ...this.toPixels(node), ...size });
  }

  /** Move nodes that cover each other a little apart. Returns whether any did. */
  #separate() {
    const [shapes, size] = [[...this.shapes.values()], 2 * this.radius + 3];
    let moved = false;
    for (const [at, a] of shapes.entries()) {
      for (const b of shapes.slice(at + 1)) {
        const across = Math.max(0, Math.abs(a.x - b.x) - a.stretch - b.stretch);
        // Long names take up the room in which the edge between them would be seen.
        const gap = Math.min(this.radius, a.stretch + b.stretch);
        const overlap = size + gap - Math.hypot(across, a.y - b.y);
        if (overlap < 0.5) continue;
        const angle = Math.atan2(b.y - a.y || 0.1, Math.sign(b.x - a.x) * (across + 3));
        this.#shift(a, angle, -overlap / 2);
        this.#shift(b, angle, overlap / 2);
        moved = true;
      }
    }
    return moved;
  }

  /** As far as the canvas allows. @param {Shape} shape @param {number} angle @param {number} length */
  #shift(shape, angle, length) {
    const [{ x, y }, half] = [stepped(shape, angle, length), this.radius + 1.5];
    shape.x = clamped(x, shape.stretch + half, this.width - shape.stretch - half);
    shape.y = clamped(y, half, this.height - half);
  }

  /** Each node with its label. @param {number} room for a name, at a font size of 1 */
  sized(room) {
    const { nodes } = this.drawing;
    const names = nodes.map(({ name }) => name);
    return fitted(names, room).map((label, at) => {
      const width = widthOf(label ?? "") * this.font;
      return { node: nodes[at], label, stretch: Math.max(0, width / 2 - 0.62 * this.radius) };
    });
  }

  /** @param {number} id */
  centre(id) {
    return /** @type {Shape} */ (this.shapes.get(id));
  }

  /** @param {Point} position @returns {Point} */
  toPixels({ x, y }) {
    const { margin, extent } = this;
    return {
      x: margin.x + (x / extent[0]) * (this.width - 2 * margin.x),
      y: margin.y + (y / extent[1]) * (this.height - 2 * margin.y),
    };
  }

  /** @param {Point} pixels @returns {Point} the nearest position that a scene can hold */
  toPosition({ x, y }) {
    const { margin, extent } = this;
    return {
      x: Math.round(extent[0] * clamped((x - margin.x) / (this.width - 2 * margin.x), 0, 1)),
      y: Math.round(extent[1] * clamped((y - margin.y) / (this.height - 2 * margin.y), 0, 1)),
    };
  }

  /** Where a ray from a node's centre leaves it. @param {Shape} shape @param {number} angle @param {number} gap */
  rim(shape, angle, gap = 1) {
    const [across, down] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
    const [radius, { stretch }] = [this.radius + gap, shape];
    const onFlat = radius * across <= stretch * down;
    const round = stretch * across + Math.sqrt(Math.max(0, radius ** 2 - (stretch * down) ** 2));
    return stepped(shape, angle, onFlat ? radius / down : round);
  }

  /**
   * From rim to rim. A drawn edge and the GAT's weight on it share one curve.
   * @param {number} from @param {number} to
   * @param {"edge" | "apart" | "other"} lane "apart" leaves room for the way back; "other" is the Transformer's
   */
  curve(from, to, lane = "edge") {
    const key = `${from} ${to} ${lane}`;
    const route = this.#routes.get(key) ?? { from, to, curve: this.route(from, to, lane) };
    this.#routes.set(key, route);
    return route.curve;
  }

  /** @param {number} from @param {number} to @param {"edge" | "apart" | "other"} lane @returns {Curve} */
  route(from, to, lane) {
    const [a, b] = [this.centre(from), this.centre(to)];
    if (from === to) return this.loop(a, this.loopDirection(from));
    const apart = lane === "apart" || (this.drawing.directed && this.arrows.has(`${to},${from}`));
    if (!apart && from > to) return /** @type {Curve} */ (this.route(to, from, lane).toReversed());
    const bow = this.#clearBow(a, b, apart ? Math.min(8 + distance(a, b) / 12, 30) : 0);
    const control = stepped(between(a, b, 0.5), bearing(a, b) + Math.PI / 2, bow);
    const [start, end] = [a, b].map((shape) => this.rim(shape, bearing(shape, control)));
    return [start, between(start, control, 2 / 3), between(end, control, 2 / 3), end];
  }

  /** @param {Shape} shape @param {number} angle @returns {Curve} */
  loop(shape, angle) {
    const reach = 1.5 * this.radius + 14;
    const [start, end] = [-1, 1].map((way) => this.rim(shape, angle + 0.5 * way));
    return [start, stepped(start, angle - 0.7, reach), stepped(end, angle + 0.7, reach), end];
  }

  /** The least bend that keeps an edge from passing under a node. @param {Shape} a @param {Shape} b @param {number} wanted */
  #clearBow(a, b, wanted) {
    if (this.drawing.edges.length > BENT_UP_TO) return wanted;
    const length = distance(a, b);
    const [dx, dy] = [(b.x - a.x) / length, (b.y - a.y) / length];
    const widest = Math.min(0.7 * length, 9 * this.radius);
    /** @type {{bulge: number, aside: number, size: number}[]} */
    const near = [];
    for (const other of this.shapes.values()) {
      const t = ((other.x - a.x) * dx + (other.y - a.y) * dy) / length;
      const aside = (other.y - a.y) * dx - (other.x - a.x) * dy;
      const size = 1.2 * this.radius + other.stretch * Math.abs(dy) + 2;
      if (other !== a && other !== b && t > 0 && t < 1 && Math.abs(aside) < widest / 2 + size)
        near.push({ bulge: 2 * t * (1 - t), aside, size });
    }
    const middle = between(a, b, 0.5);
    const overlap = (/** @type {number} */ bow) => {
      const [x, y] = [middle.x - (dy * bow) / 2, middle.y + (dx * bow) / 2];
      let most = Math.max(0, -x, -y, x - this.width, y - this.height);
      for (const { bulge, aside, size } of near)
        most = Math.max(most, size - Math.abs(aside - bow * bulge));
      return most;
    };
    let [best, least] = [wanted, overlap(wanted)];
    for (let step = 1; step <= 16 && least > 0; step++) {
      const bow = wanted + (step % 2 ? 1 : -1) * Math.ceil(step / 2) * (widest / 8);
      if (overlap(bow) < least - 1e-6) [best, least] = [bow, overlap(bow)];
    }
    return best;
  }

  /** @param {Point} point @param {number} reach beyond the rim @returns {number | null} */
  nodeAt(point, reach) {
    let [nearest, least] = [/** @type {number | null} */ (null), this.radius + reach];
    for (const [id, { x, y, stretch }] of this.shapes) {
      const away = distance(point, { x: clamped(point.x, x - stretch, x + stretch), y });
      if (away <= least) [nearest, least] = [id, away];
    }
    return nearest;
  }

  /** @param {Point} point @param {number} reach @returns {Edge | null} */
  edgeAt(point, reach) {
    const { edges } = this.drawing;
    const pieces = edges.length > BENT_UP_TO ? 1 : 8;
    let nearest = null;
    for (const edge of edges) {
      const curve = this.curve(...edge);
      for (let piece = 0, start = curve[0]; piece < pieces; piece++) {
        const end = pointOn(curve, (piece + 1) / pieces);
        const away = distanceToSegment(point, start, end);
        if (away <= reach) [nearest, reach] = [edge, away];
        start = end;
      }
    }
    return nearest;
  }

  /** Where a new edge could be dragged from: beside the node and away from its lines, and then further out. @param {number} id @returns {Point[]} */
  handlePlaces(id) {
    const [centre, loop] = [this.centre(id), this.loopDirection(id)];
    const others = [...this.shapes.values()].filter((other) => other !== centre);
    const room = (/** @type {Point} */ place) =>
      Math.round(Math.min(...others.map((other) => distanceToSegment(place, centre, other))));
    const turns = [1.3, 1.6, 1.9, 2.2, 2.5, 2.8, 3.1].flatMap((turn) => [turn, -turn]);
    const ring = (/** @type {number} */ out) =>
      turns
        .map((turn) => this.rim(centre, loop + turn, HANDLE_RADIUS + 5 + out))
        .map((place) => ({ place, room: room(place) }))
        .sort((a, b) => b.room - a.room)
        .map(({ place }) => place);
    return [0, 6, 12, 20, 30, 42, 56, 72, 90].flatMap(ring);
  }

  /** The emptiest place on the canvas, for a node added from the keyboard. */
  freePlace() {
    let [best, most] = [{ x: this.width / 2, y: this.height / 2 }, this.shapes.size ? 0 : Infinity];
    for (let step = 0; step < 13 * 13; step++) {
      const [across, down] = [step % 13, Math.floor(step / 13)].map((at) => 0.08 + 0.07 * at);
      const place = this.toPixels({ x: across * this.extent[0], y: down * this.extent[1] });
      const room = Math.min(...[...this.shapes.values()].map((centre) => distance(place, centre)));
      if (room > most) [best, most] = [place, room];
    }
    return best;
  }

  /** The direction from a node with most room for its loop. @param {number} id */
  loopDirection(id) {
    const known = this.#loopDirections.get(id);
    if (known !== undefined) return known;
    const centre = this.centre(id);
    const others = [...this.shapes.values()].filter((other) => other !== centre);
    const bearings = others.map((other) => bearing(centre, other));
    let [best, most] = [-Math.PI / 2, -Infinity];
    for (let step = 0; step < 16; step++) {
      const angle = ((step - 4) * Math.PI) / 8;
      const { x, y } = this.rim(centre, angle, 1.2 * this.radius + 16);
      const outside = Math.max(0, 18 - x, x + 18 - this.width, 10 - y, y + 10 - this.height);
      const room = Math.min(1, ...bearings.map((other) => 1 - Math.cos(other - angle)));
      if (room - outside / 10 > most + 1e-6) [best, most] = [angle, room - outside / 10];
    }
    this.#loopDirections.set(id, best);
    return best;
  }
}
