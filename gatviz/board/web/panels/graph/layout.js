// Where a drawing falls on the canvas, in pixels, and what lies under a point.

const CANVAS_MARGIN = 24;
const EDGE_REACH = 7;
export const HANDLE_RADIUS = 10;

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Point} from @param {number} angle @param {number} length @returns {Point} */
export const stepped = (from, angle, length) => ({
  x: from.x + length * Math.cos(angle),
  y: from.y + length * Math.sin(angle),
});

/** @param {Point} from @param {Point} to */
export const bearing = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);

/** A point as SVG path data. @param {Point} point */
export const xy = ({ x, y }) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

/** @param {Point} tip @param {number} angle it points along @param {number} length */
export const arrowhead = (tip, angle, length) =>
  `M${xy(tip)}L${xy(stepped(tip, angle + 2.68, length))}L${xy(stepped(tip, angle - 2.68, length))}Z`;

export class GraphLayout {
  /** @param {Drawing} drawing @param {number} width @param {number} height @param {[number, number]} extent */
  constructor(drawing, width, height, extent) {
    this.drawing = drawing;
    this.width = width;
    this.height = height;
    this.extent = extent;
    const n = drawing.nodes.length;
    const roomEach = Math.sqrt((width * height) / Math.max(n, 1));
    this.radius = Math.max(
      4.5,
      Math.min((n <= 12 ? 0.14 : 0.17) * roomEach, Math.max(20, height / 14)),
    );
    this.zoom = {
      x: (width - 2 * CANVAS_MARGIN) / extent[0],
      y: (height - 2 * CANVAS_MARGIN) / extent[1],
    };
    /** @type {Map<number, Point>} */
    this.centres = new Map(drawing.nodes.map((node) => [node.id, this.toPixels(node)]));
    this.arrows = new Set(
      drawing.directed ? drawing.edges.map(([from, to]) => `${from} ${to}`) : [],
    );
  }

  /** @param {number} id */
  centre(id) {
    return /** @type {Point} */ (this.centres.get(id));
  }

  /** @param {Point} position @returns {Point} */
  toPixels({ x, y }) {
    return { x: CANVAS_MARGIN + x * this.zoom.x, y: CANVAS_MARGIN + y * this.zoom.y };
  }

  /** @param {Point} pixels @returns {Point} the nearest position that a scene can hold */
  toPosition({ x, y }) {
    const within = (/** @type {number} */ at, /** @type {number} */ end) =>
      Math.round(Math.max(0, Math.min(at, end)));
    return {
      x: within((x - CANVAS_MARGIN) / this.zoom.x, this.extent[0]),
      y: within((y - CANVAS_MARGIN) / this.zoom.y, this.extent[1]),
    };
  }

  /** From rim to rim. Two opposite arrows stand a little apart. @param {Edge} edge */
  segment([from, to]) {
    const [a, b] = [this.centre(from), this.centre(to)];
    const angle = bearing(a, b);
    const aside = this.arrows.has(`${to} ${from}`) ? this.radius / 5 : 0;
    const [start, end] = [stepped(a, angle, this.radius), stepped(b, angle, -this.radius)].map(
      (point) => stepped(point, angle + Math.PI / 2, aside),
    );
    return { start, end, angle };
  }

  /** @param {Point} point @param {number} reach beyond the rim @returns {number | null} */
  nodeAt(point, reach) {
    let [nearest, least] = [/** @type {number | null} */ (null), this.radius + reach];
    for (const [id, centre] of this.centres) {
      if (distance(point, centre) <= least) [nearest, least] = [id, distance(point, centre)];
    }
    return nearest;
  }

  /** @param {Point} point @returns {Edge | null} */
  edgeAt(point, reach = EDGE_REACH) {
    let nearest = null;
    for (const edge of this.drawing.edges) {
      if (edge[0] === edge[1]) continue;
      const { start, end, angle } = this.segment(edge);
      const along = (point.x - start.x) * Math.cos(angle) + (point.y - start.y) * Math.sin(angle);
      const away = distance(
        point,
        stepped(start, angle, Math.max(0, Math.min(along, distance(start, end)))),
      );
      if (away <= reach) [nearest, reach] = [edge, away];
    }
    return nearest;
  }

  /** Where a new edge is dragged from: beside the node, clear of its loop. @param {number} id */
  handle(id) {
    const [centre, length] = [this.centre(id), this.radius + HANDLE_RADIUS + 5];
    const loop = this.clearDirection(id, this.loopReach);
    const others = [...this.centres.values()].filter((other) => other !== centre);
    const room = (/** @type {Point} */ { x, y }) =>
      Math.min(
        ...[x, y, this.width - x, this.height - y].map((edge) => 3 * edge),
        ...others.map((other) => distance({ x, y }, other)),
      );
    const places = [1.35, -1.35, 2.2, -2.2, Math.PI].map((turn) =>
      stepped(centre, loop + turn, length),
    );
    return places.reduce((best, place) => (room(place) > room(best) + 1 ? place : best));
  }

  get loopReach() {
    return 2.6 * this.radius + 14;
  }

  /** The emptiest place on the canvas, for a node added from the keyboard. */
  freePlace() {
    let [best, most] = [{ x: this.width / 2, y: this.height / 2 }, Infinity];
    if (this.centres.size) most = 0;
    for (let step = 0; step < 13 * 13; step++) {
      const [across, down] = [step % 13, Math.floor(step / 13)].map((at) => 0.08 + 0.07 * at);
      const place = this.toPixels({ x: across * this.extent[0], y: down * this.extent[1] });
      const room = Math.min(...[...this.centres.values()].map((centre) => distance(place, centre)));
      if (room > most) [best, most] = [place, room];
    }
    return best;
  }

  /** The direction from a node with most room for a loop of this length. @param {number} id @param {number} length */
  clearDirection(id, length) {
    const centre = this.centre(id);
    const others = [...this.centres.values()].filter((other) => other !== centre);
    let [best, most] = [-Math.PI / 2, -Infinity];
    for (let step = 0; step < 16; step++) {
      const angle = ((step - 4) * Math.PI) / 8;
      const { x, y } = stepped(centre, angle, length);
      const outside = Math.max(0, 18 - x, x + 18 - this.width, 10 - y, y + 10 - this.height);
      const room = Math.min(
        1,
        ...others.map((other) => 1 - Math.cos(bearing(centre, other) - angle)),
      );
      if (room - outside / 10 > most + 1e-6) [best, most] = [angle, room - outside / 10];
    }
    return best;
  }
}
