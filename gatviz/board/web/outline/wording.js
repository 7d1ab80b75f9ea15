// The forms in which a lecturer writes a title, a slide's words and its question.

import { Refusal, amend, append, rename } from "./edits.js";
import { Form } from "./form.js";
import { asked, questionFields } from "./question.js";

/**
 * @typedef {{root: HTMLElement, limits: LectureLimits, change: (edit: LectureEdit) => string}} Editor
 *   `change` returns why not, if the edit was refused
 */

const MARKDOWN =
  "Words are Markdown: **bold**, *italic*, lists, and maths between dollars, as in $a_{ij}$.";

/** @param {Editor} editor @param {string} value */
export function titleForm({ root, limits, change }, value) {
  const fields = [{ name: "title", label: "Title", value, limit: limits.title }];
  return new Form(root, { title: "The lecture’s title", fields }, ({ typed: { title } }) =>
    title ? change(rename(title)) : "",
  );
}

/** @param {Editor} editor */
export function newSlideForm(editor) {
  const step = { key: "", scene: { version: 2 }, panels: [] };
  return wordsForm(editor, "A slide of words", step, (fieldsFor) => (lecture) => {
    const fields = Object.entries(fieldsFor(step)).filter(([, value]) => value);
    if (!fields.length) throw new Refusal("Write a title, some text or a question.");
    return append([{ ...step, ...Object.fromEntries(fields) }])(lecture);
  });
}

/** @param {Editor} editor @param {Slide} step */
export const slideForm = (editor, step) =>
  wordsForm(editor, "The slide’s words and panels", step, (fields) => amend(step.key, fields));

/**
 * @param {Editor} editor @param {string} title @param {Slide} step
 * @param {(fieldsFor: (step: Slide) => Record<string, unknown>) => LectureEdit} editOf
 */
function wordsForm({ root, limits, change }, title, step, editOf) {
  const words = [
    { name: "title", label: "Title", value: step.title, limit: limits.title },
    { name: "text", label: "Text", value: step.text, limit: limits.words, rows: 3 },
  ];
  const fields = [...words, ...questionFields(step, limits.words)];
  return new Form(root, { title, note: MARKDOWN, fields }, (filled) => {
    const { typed, panels } = filled;
    const retyped = words.flatMap(({ name }) => (name in typed ? [[name, typed[name]]] : []));
    return change(
      editOf((now) => ({
        ...Object.fromEntries(retyped),
        ...asked(now, filled, limits.words),
        ...(panels && { panels, then_panels: null }),
      })),
    );
  });
}
