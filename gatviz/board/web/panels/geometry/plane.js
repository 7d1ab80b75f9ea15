// Vectors as points on a plane: the projection of wide ones, and the plane's place on screen.

/** @typedef {number[]} Vector */

const MARGIN = { x: 46, y: 28 };

/** @param {Vector} a @param {Vector} b */
export const dot = (a, b) => a.reduce((sum, entry, c) => sum + entry * b[c], 0);

/** @param {Vector} vector @param {Vector} direction @param {number} amount */
export const plus = (vector, direction, amount) =>
  vector.map((entry, c) => entry + amount * direction[c]);

/** @param {Vector} vector @returns {Vector | null} */
function unit(vector) {
  const length = Math.hypot(...vector);
  return length > 1e-9 ? vector.map((entry) => entry / length) : null;
}

/** The direction of greatest spread, at right angles to `other`, by power iteration. @param {Vector[]} vectors @param {Vector | null} other */
function widestDirection(vectors, other) {
  const across = (/** @type {Vector} */ v) => (other ? plus(v, other, -dot(v, other)) : v);
  const zero = vectors[0].map(() => 0);
  const mean = vectors.reduce((sum, v) => plus(sum, v, 1 / vectors.length), zero);
  const centred = vectors.map((v) => across(plus(v, mean, -1)));
  const starts = [1, 2].map((turn) => unit(across(zero.map((_, c) => 1.5 + Math.sin(turn * c)))));
  let direction = starts[0] ?? starts[1] ?? zero;
  for (let step = 0; step < 40; step++)
    direction =
      unit(centred.reduce((sum, v) => plus(sum, v, dot(v, direction)), zero)) ?? direction;
  return direction;
}

/**
 * The plane's two axes, as directions among the channels.
 * @param {Vector[]} vectors @param {Vector | null} inPlane a vector whose direction the plane must hold
 * @returns {[Vector, Vector]}
 */
export function axesFor(vectors, inPlane) {
  const channel = (/** @type {number} */ wanted) => vectors[0].map((_, c) => Number(c === wanted));
  if (vectors[0].length <= 2) return [channel(0), channel(1)];
  const first = (inPlane && unit(inPlane)) ?? widestDirection(vectors, null);
  return [first, widestDirection(vectors, first)];
}

export class Plane {
  /**
   * Both axes have one scale, so that right angles stay right.
   * @param {[Vector, Vector]} axes @param {Vector[]} vectors these and the origin are in view
   * @param {Size} size
   */
  constructor(axes, vectors, { width, height }) {
    const [xs, ys] = axes.map((axis) => [0, ...vectors.map((vector) => dot(vector, axis))]);
    const [across, down] = [xs, ys].map((all) => Math.max(...all) - Math.min(...all));
    const [x, y] = [xs, ys].map((all) => (Math.max(...all) + Math.min(...all)) / 2);
    const fitting = Math.min((width - 2 * MARGIN.x) / across, (height - 2 * MARGIN.y) / down);
    this.axes = axes;
    this.width = width;
    this.height = height;
    /** Pixels to a unit. */
    this.zoom = Math.max(across, down) < 1e-6 ? height / 4 : Math.max(fitting, 1e-30);
    this.origin = { x: width / 2 - x * this.zoom, y: height / 2 + y * this.zoom };
  }

  /** @param {Vector} vector @returns {Point} */
  at(vector) {
    const [x, y] = this.axes.map((axis) => dot(vector, axis) * this.zoom);
    return { x: this.origin.x + x, y: this.origin.y - y };
  }

  /** The vector, moved within the plane to this point. @param {Vector} vector @param {Point} to */
  moved(vector, to) {
    const from = this.at(vector);
    const along = plus(vector, this.axes[0], (to.x - from.x) / this.zoom);
    return plus(along, this.axes[1], (from.y - to.y) / this.zoom).map((entry) =>
      snapped(entry, this.zoom),
    );
  }

  /** Whether it can stay, so that the picture does not jump after every drag. @param {Plane} fresh @param {Vector[]} vectors */
  serves(fresh, vectors) {
    const inView = (/** @type {Point} */ { x, y }) =>
      Math.min(x, y, this.width - x, this.height - y) > 12;
    const alike =
      String([this.axes, this.width, this.height]) ===
      String([fresh.axes, fresh.width, fresh.height]);
    return (
      alike && this.zoom > 0.55 * fresh.zoom && vectors.every((vector) => inView(this.at(vector)))
    );
  }
}

/** A number with no more digits than a pixel can mean. @param {number} number @param {number} zoom pixels to a unit */
export function snapped(number, zoom) {
  const decimals = Math.max(0, Math.min(Math.ceil(Math.log10(zoom / 4)), 9));
  return Number(number.toFixed(decimals)) + 0;
}

/** The corners of the convex hull, in order. @param {Point[]} points */
export function hull(points) {
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  /** @param {Point[]} run */
  function half(run) {
    /** @type {Point[]} */
    const corners = [];
    for (const c of run) {
      for (; corners.length > 1; corners.pop()) {
        const [a, b] = corners.slice(-2);
        if ((b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x)) break;
      }
      corners.push(c);
    }
    return corners.slice(0, -1);
  }
  return sorted.length < 2 ? sorted : [...half(sorted), ...half(sorted.toReversed())];
}
