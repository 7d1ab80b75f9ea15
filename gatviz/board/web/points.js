// Points, curves and arrows in pixels.

/** The direction of each arrow key. @type {Record<string, Point | undefined>} */
export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** @param {Point} from @param {Point} to */
export const bearing = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);

/** @param {Point} from @param {number} angle @param {number} length @returns {Point} */
export const stepped = (from, angle, length) => ({
  x: from.x + length * Math.cos(angle),
  y: from.y + length * Math.sin(angle),
});

/** @param {Point} a @param {Point} b @param {number} share @returns {Point} */
export const between = (a, b, share) => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** From 0 to count − 1. @param {number} count */
export const upTo = (count) => [...Array(count).keys()];

/** @param {number} number @param {number} least @param {number} most */
export const clamped = (number, least, most) => Math.max(least, Math.min(number, most));

/** @param {Point} point @param {Point} a @param {Point} b */
export function distanceToSegment(point, a, b) {
  const along = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
  return distance(point, between(a, b, clamped(along / distance(a, b) ** 2 || 0, 0, 1)));
}

/** @param {Curve} curve @param {number} t from 0 to 1 */
export function pointOn([a, b, c, d], t) {
  const [ab, bc, cd] = [between(a, b, t), between(b, c, t), between(c, d, t)];
  return between(between(ab, bc, t), between(bc, cd, t), t);
}

/** A point as SVG path data. @param {Point} point */
export const xy = ({ x, y }) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

/** @param {Point[]} points */
export const polyline = (...points) => `M${points.map(xy).join("L")}`;

/** @param {Curve} curve */
export const curvePath = ([a, b, c, d]) => `M${xy(a)}C${xy(b)} ${xy(c)} ${xy(d)}`;

/** @param {Point} tip @param {number} angle it points along @param {number} length */
export const arrowhead = (tip, angle, length) =>
  `${polyline(tip, stepped(tip, angle + 2.62, length), stepped(tip, angle - 2.62, length))}Z`;

/** Puts each label where it covers least of what is already there. */
export class Labels {
  /** @param {Size} room @param {Box[]} taken */
  constructor(room, taken) {
    this.room = room;
    this.taken = taken;
  }

  /** @param {Point[]} places the best first @param {number} width @param {number} height @returns {Point & {clear: boolean}} */
  place(places, width, height) {
    let [best, least] = [places[0], Infinity];
    for (const place of places) {
      const x = clamped(place.x, width / 2, this.room.width - width / 2);
      const y = clamped(place.y, height / 2, this.room.height - height / 2);
      let covered = 0;
      for (const other of this.taken) {
        const across = (width + other.width) / 2 - Math.abs(x - other.x);
        const down = (height + other.height) / 2 - Math.abs(y - other.y);
        if (across > 0 && down > 0) covered += across * down;
      }
      if (covered < least) [best, least] = [{ x, y }, covered];
      if (!covered) break;
    }
    this.taken.push({ ...best, width, height });
    return { ...best, clear: least < 12 };
  }
}
