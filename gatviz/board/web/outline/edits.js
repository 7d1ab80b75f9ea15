// Edits to a lecture. They name steps by key, so they still fit after another tab's edit.

/** An edit that cannot be made. The message is for the lecturer. */
export class Refusal extends Error {}

export const newKey = () => Math.random().toString(36).slice(2, 10);

/** @param {Lecture} lecture @param {string} key */
function placeOf({ steps }, key) {
  const at = steps.findIndex((step) => step.key === key);
  if (at < 0) throw new Refusal("That slide has been deleted in another tab.");
  return at;
}

/** @param {LectureEdit[]} edits @returns {LectureEdit} */
const together = (edits) => (lecture) => together(edits.map((edit) => edit(lecture)).reverse());

/** @param {string} title @returns {LectureEdit} */
export const rename = (title) => (lecture) => {
  const undo = rename(lecture.title);
  lecture.title = title;
  return undo;
};

/** @param {Slide} step @param {number} at @returns {LectureEdit} */
const insert = (step, at) => (lecture) => {
  if (!lecture.steps.some(({ key }) => key === step.key)) lecture.steps.splice(at, 0, step);
  return remove(step.key);
};

/** @param {string} key @returns {LectureEdit} */
export const remove = (key) => (lecture) => {
  const at = lecture.steps.findIndex((step) => step.key === key);
  return at < 0 ? together([]) : insert(lecture.steps.splice(at, 1)[0], at);
};

/** @param {Slide[]} steps @returns {LectureEdit} */
export const append = (steps) =>
  together(steps.map((step) => insert({ ...step, key: newKey() }, Infinity)));

/** @param {Lecture} other @returns {LectureEdit} */
export const replaceWith = (other) => (lecture) => {
  const removals = lecture.steps.map(({ key }) => remove(key));
  return together([...removals, append(other.steps), rename(other.title)])(lecture);
};

/** @param {string} key @param {number} to its new place, from 0 @returns {LectureEdit} */
export const move = (key, to) => (lecture) => {
  const from = placeOf(lecture, key);
  lecture.steps.splice(to, 0, ...lecture.steps.splice(from, 1));
  return move(key, from);
};

/** @param {string} key @param {(step: Slide) => Record<string, unknown>} fieldsFor null removes one @returns {LectureEdit} */
export const amend = (key, fieldsFor) => (lecture) => {
  const step = lecture.steps[placeOf(lecture, key)];
  /** @type {Record<string, unknown>} */
  const before = {};
  for (const [name, value] of Object.entries(fieldsFor(step))) {
    before[name] = step[name];
    step[name] = value ?? undefined;
  }
  return amend(key, () => before);
};
