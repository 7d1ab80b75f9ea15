// The outline's dialogs. Nothing redraws their fields, so what is typed stays until it is saved.

import { button, find, onActions, patch, tag } from "../dom.js";

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {string} [value]
 * @property {number} [limit] of characters
 * @property {number} [rows]
 * @property {string[][]} [choices] a value and a label for each, if it is a list
 * @property {string} [kind] it is on show only while the field "kind" has this value
 *
 * @typedef {object} Filled
 * @property {Record<string, string>} values
 * @property {Record<string, string | undefined>} typed only the fields that were changed
 * @property {string[]} [shown] the ticked panels, once Python has offered them
 * @property {string[]} [panels] the same, if they were changed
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
   * @param {(filled: Filled) => string} save returns why not, if it could not
   */
  constructor(parent, { title, note, fields = [], submit = "Save" }, save) {
    const { dialog } = this;
    dialog.ariaLabel = title;
    const content = [
      tag("h2", title),
      note && tag("p.quiet", note),
      fields.map(fieldPicture),
      tag("fieldset", { hidden: true }),
      tag("p.problem", { role: "alert" }),
      tag("div.row", tag("button.primary", submit), button("cancel", "Cancel")),
    ];
    patch(parent.appendChild(dialog), tag("form", content));
    const inputs = fields.map((field) => {
      const input = /** @type {HTMLInputElement} */ (find(dialog, `[name=${field.name}]`));
      input.value = field.value ?? "";
      input.oninput = () => {
        input.setCustomValidity(excess(input.value, field.limit ?? Infinity));
        patch(find(dialog, `#over-${field.name}`), input.validationMessage);
      };
      return { input, was: input.value };
    });
    const showKind = () => {
      const chosen = inputs.find(({ input }) => input.name === "kind")?.input.value;
      for (const { name, kind } of fields)
        if (kind) find(dialog, `.field:has(#${name})`).hidden = kind !== chosen;
    };
    showKind();
    dialog.onchange = showKind;
    dialog.onclose = () => dialog.remove();
    dialog.onkeydown = (event) => event.stopPropagation(); // Streamlit has keys of its own
    onActions(dialog, { cancel: () => dialog.close() });
    dialog.onsubmit = (event) => {
      event.preventDefault();
      const changed = inputs.filter(({ input, was }) => input.value !== was);
      const [values, typed] = [inputs, changed].map((some) =>
        Object.fromEntries(some.map(({ input }) => [input.name, tidied(input.value)])),
      );
      const problem = save({ values, typed, ...this.#pickedPanels() });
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
      tag("label", tag("input", { type: "checkbox", checked }), title),
    );
    const fieldset = find(this.dialog, "fieldset");
    patch(fieldset, tag("legend", "Panels: one or two read best from the back"), boxes);
    fieldset.hidden = false;
  }

  #pickedPanels() {
    if (!this.#choices) return {};
    const boxes = find(this.dialog, "fieldset").querySelectorAll("input");
    const shown = this.#choices.filter((_, at) => boxes[at].checked).map(([name]) => name);
    const changed = this.#choices.some(([, , was], at) => was !== boxes[at].checked);
    return changed ? { shown, panels: shown } : { shown };
  }
}

/** @param {Field} field */
const fieldPicture = ({ name, label, rows, choices }) =>
  tag(
    "div.field",
    tag("label", { for: name }, label),
    tag(
      choices ? "select" : rows ? "textarea" : "input",
      { id: name, name, rows, "aria-describedby": `over-${name}` },
      choices?.map(([value, text]) => tag("option", { value }, text)),
    ),
    tag("span.problem", { id: `over-${name}`, role: "status" }),
  );
