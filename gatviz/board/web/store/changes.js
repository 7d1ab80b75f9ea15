// Comparing scenes. Edits share all that they leave alone, so most comparisons end at `===`.

/** A list with more changes than this is sent whole. */
const CHANGES_IN_A_LIST = 16;

/** @param {unknown} value @returns {value is Record<string, unknown>} */
const isContainer = (value) => typeof value === "object" && value !== null;

/** @param {unknown} a @param {unknown} b @returns {boolean} */
export function same(a, b) {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => same(item, b[at]));
  return (
    isContainer(a) &&
    isContainer(b) &&
    sameKeys(a, b) &&
    Object.keys(a).every((key) => same(a[key], b[key]))
  );
}

/** @param {object} a @param {object} b */
const sameKeys = (a, b) =>
  Object.keys(a).length === Object.keys(b).length && Object.keys(a).every((key) => key in b);

/**
 * What turns `before` into `after`. `document.py` applies it.
 * @param {unknown} before @param {unknown} after @param {Change["path"]} path @returns {Change[]}
 */
export function changes(before, after, path = []) {
  if (before === after) return [];
  const replacement = [{ path, value: after }];
  if (Array.isArray(before) && Array.isArray(after)) {
    if (before.length !== after.length) return [spliced(before, after, path)];
    const inside = after.flatMap((item, at) =>
      item === before[at] ? [] : changes(before[at], item, [...path, at]),
    );
    return inside.length > CHANGES_IN_A_LIST ? replacement : inside;
  }
  if (!isContainer(before) || !isContainer(after) || !sameKeys(before, after)) return replacement;
  return Object.keys(after).flatMap((key) => changes(before[key], after[key], [...path, key]));
}

/** @param {unknown[]} before @param {unknown[]} after @param {Change["path"]} path @returns {Change} */
function spliced(before, after, path) {
  const shortest = Math.min(before.length, after.length);
  let [start, tail] = [0, 0];
  while (start < shortest && same(before[start], after[start])) start++;
  while (start + tail < shortest && same(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  const value = after.slice(start, after.length - tail);
  return { path, value, splice: [start, before.length - tail - start] };
}
