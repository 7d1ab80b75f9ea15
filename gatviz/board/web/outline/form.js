// The outline's dialogs. Nothing redraws their fields, so what is typed stays until it is saved.

import { button, find, onActions, patch, tag } from "../dom.js";

/**
 * @typedef {{name: string, label: string, value?: string, limit: number, rows?: number}} Field
 * @typedef {[name: string, title: string, shown: boolean]} PanelChoice
 * @typedef {Record<string, string | undefined>} Typed only the fields that were changed
 */

/** Python counts code points, and takes no half of one. @param {string} text */
export const tidied = (text) => text.trim().replace(/\p{Surrogate}/gu, "\ufffd");

/** @param {string} text @param {number} limit @returns {string} empty if it fits */
export function excess(text, limit) {
  const over = [...tidied(text)].length - limit;
  if (over <= 0) return "";
  const characters = over === 1 ? "character" : "characters";
  return `${over.toLocaleString("en")} ${characters} over the limit of ${limit.toLocaleString("en")}.`;
}

export class Form {
  dialog = document.createElement("dialog");
  /** @type {PanelChoice[] | null} */ #choices = null;

  /**
   * @param {HTMLElement} parent
   * @param {{title: string, note?: string, fields?: Field[], submit?: string}} content
   * @param {(typed: Typed, panels: string[] | undefined) => string} save returns why not, if it could not
   */
  constructor(parent, { title, note, fields = [], submit = "Save" }, save) {
    const { dialog } = this;
    dialog.ariaLabel = title;
    const content = [
      tag("h2", {}, title),
      note && tag("p.quiet", {}, note),
      fields.map(fieldPicture),
      tag("fieldset", { hidden: true }),
      tag("p.problem", { role: "alert" }),
      tag("div.row", {}, tag("button.primary", {}, submit), button("cancel", "Cancel")),
    ];
    patch(parent.appendChild(dialog), tag("form", {}, content));
    const inputs = fields.map((field) => {
      const input = /** @type {HTMLInputElement} */ (find(dialog, `[name=${field.name}]`));
      input.value = field.value ?? "";
      input.oninput = () => {
        input.setCustomValidity(excess(input.value, field.limit));
        patch(find(dialog, `#over-${field.name}`), input.validationMessage);
      };
      return { input, was: input.value };
    });
    dialog.onclose = () => dialog.remove();
    dialog.onkeydown = (event) => event.stopPropagation(); // Streamlit has keys of its own
    onActions(dialog, { cancel: () => dialog.close() });
    dialog.onsubmit = (event) => {
      event.preventDefault();
      const changed = inputs.filter(({ input, was }) => input.value !== was);
      const typed = Object.fromEntries(
        changed.map(({ input }) => [input.name, tidied(input.value)]),
      );
      const problem = save(typed, this.#pickedPanels());
      if (problem) patch(find(dialog, "p.problem"), problem);
      else dialog.close();
    };
    dialog.showModal();
  }

  /** These come from Python, a moment later. @param {PanelChoice[]} choices */
  offerPanels(choices) {
    if (this.#choices) return;
    this.#choices = choices;
    const boxes = choices.map(([, title, checked]) =>
      tag("label", {}, tag("input", { type: "checkbox", checked }), title),
    );
    const fieldset = find(this.dialog, "fieldset");
    patch(fieldset, tag("legend", {}, "Panels: one or two read best from the back"), boxes);
    fieldset.hidden = false;
  }

  /** Undefined if they are as they were. */
  #pickedPanels() {
    const boxes = find(this.dialog, "fieldset").querySelectorAll("input");
    if (!this.#choices?.some(([, , shown], at) => shown !== boxes[at].checked)) return undefined;
    return this.#choices.filter((_, at) => boxes[at].checked).map(([name]) => name);
  }
}

/** @param {Field} field */
const fieldPicture = ({ name, label, rows }) =>
  tag(
    "div.field",
    {},
    tag("label", { for: name }, label),
    tag(rows ? "textarea" : "input", { id: name, name, rows, "aria-describedby": `over-${name}` }),
    tag("span.problem", { id: `over-${name}`, role: "status" }),
  );
