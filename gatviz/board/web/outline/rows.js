// The outline's row for each slide. `outline.js` answers its buttons.

import { wordsPicture } from "../deck/words.js";
import { button, tag } from "../dom.js";

/** @param {Lecture} lecture @param {OutlineData} page */
export function slideRows({ title, steps }, { name, pages, words }) {
  const parsed = new Map(words);
  return steps.map((step, at) => {
    const wordsAlone = step.panels?.length === 0;
    const page = wordsAlone ? "Words alone" : pages[step.scene.page ?? "explore"];
    const summary = step.text || step.question?.prompt || "";
    /** @param {string} label */
    const naming = (label) => ({
      "data-key": step.key,
      "aria-label": `${label} (slide ${at + 1})`,
    });
    /** @param {string} action @param {string} label */
    const press = (action, label, disabled = false) =>
      button(action, label, { ...naming(label), disabled });
    const places = steps.map((_, to) =>
      tag("option", { selected: to === at }, to === at ? "Move" : `to ${to + 1}`),
    );
    const about = [
      tag("b", `${at + 1}. ${step.title || title}`),
      tag("small.quiet", page !== step.title && page),
      wordsPicture(parsed.get(summary) ?? [summary]),
    ];
    const edits = name === "mine" && [
      tag("select", naming("Move"), places),
      press("words", "Words"),
      press("edit", "Edit", wordsAlone),
      press("delete", "Delete"),
    ];
    const buttons = tag("div.row", press("play", "Play from here"), edits);
    return tag("li.slide", tag("div.about", about), buttons);
  });
}
