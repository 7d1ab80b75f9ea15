// The controls that a page lists. Each shows a field of the scene and changes it, or asks Python.

import { UNSPOKEN, classes, closest, patch, pressed, tag } from "../dom.js";
import { short } from "../format.js";
import { clamped } from "../points.js";
import { copyFrom } from "../saving.js";
import { setField } from "../store/store.js";
import { drawsGraph, historyControls } from "./history.js";

/** @typedef {Record<string, ((input: HTMLInputElement) => void) | undefined>} Handlers by kind of event */

/** @param {string} label @param {boolean} captioned @param {Content} buttons */
export const choicePicture = (label, captioned, buttons) =>
  tag("div.choice", { role: "group", "aria-label": label }, captioned && caption(label), buttons);

/** The page's own, for the bar above the panels. @param {Board} board @returns {LocalControl[]} */
export function pageControls(board) {
  const { page, mode } = board;
  const pattern = String(board.valueAt("controls.pattern"));
  const controls = page.controls.filter(({ patterns }) => patterns?.includes(pattern) ?? true);
  return mode === "explore" && !drawsGraph(page)
    ? [...controls, ...historyControls(board)]
    : controls;
}

const caption = (/** @type {string} */ label) => tag("span.caption", label);

export class Toolbar {
  /** @type {string | null} the label of the menu that is open */
  #open = null;
  /** @type {Handlers[]} of the controls as drawn, by `data-control` */
  #handlers = [];
  /** One drag of a slider is one undo. */
  #gesture = {};

  /** @param {Board} board @param {HTMLElement} element @param {() => LocalControl[]} controls */
  constructor(board, element, controls) {
    this.controls = controls;
    this.board = board;
    this.element = element;
    for (const kind of ["click", "input", "change"])
      element.addEventListener(kind, (event) => {
        const control = /** @type {HTMLInputElement | null} */ (closest(event, "[data-control]"));
        if (control) this.#handlers[Number(control.dataset.control)]?.[kind]?.(control);
      });
    element.addEventListener("keydown", (event) => this.#walkMenu(event));
    for (const kind of ["pointerdown", "keyup"]) {
      document.addEventListener(kind, (event) => this.#leave(event), { signal: board.signal });
    }
  }

  draw() {
    this.#handlers = [];
    const pictures = this.controls().map((control) => this.#picture(control));
    patch(this.element, pictures);
  }

  dismiss() {
    if (this.#open === null) return false;
    /** @type {HTMLElement | null} */ (this.element.querySelector("[aria-expanded=true]"))?.focus();
    this.#show(null);
    return true;
  }

  /** @param {string | null} menu */
  #show(menu) {
    this.#open = menu;
    this.draw();
    const list = /** @type {HTMLElement | null} */ (this.element.querySelector(".menu-list"));
    if (!list) return;
    list.style.marginLeft = "";
    const overhang = list.getBoundingClientRect().right + 8 - document.documentElement.clientWidth;
    list.style.marginLeft = `${-Math.max(0, overhang)}px`;
  }

  /** @param {Event} event */
  #leave(event) {
    const menu = this.element.querySelector(".menu-list")?.parentElement;
    if (menu && !event.composedPath().includes(menu)) this.#show(null);
  }

  /** @param {Handlers} handlers @returns {Attributes} */
  #on(handlers) {
    return { "data-control": this.#handlers.push(handlers) - 1 };
  }

  /** @param {string} label @param {() => void} click @param {Attributes} attributes */
  #button(label, click, attributes = {}) {
    return tag("button", { type: "button", ...this.#on({ click }), ...attributes }, label);
  }

  /** @param {LocalControl} control @param {boolean} inList whether in a menu of nothing but commands @returns {Content} */
  #picture(control, inList = false) {
    if ("field" in control) return this.#fieldPicture(control);
    const { board } = this;
    /** It closes any menu first. @param {string} label @param {() => void} run @param {Attributes} attributes */
    const command = (label, run, attributes = {}) => {
      const click = () => {
        this.dismiss();
        run();
      };
      return this.#button(label, click, { ...attributes, role: inList && "menuitem" });
    };
    switch (control.kind) {
      case "tabs": {
        const tabs = control.options.map(([option, label]) =>
          this.#button(
            label,
            () => board.ask(control.request, option),
            pressed(option === control.value),
          ),
        );
        return choicePicture(control.label, false, tabs);
      }
      case "request": {
        const { label, request, primary } = control;
        const ask = () => board.ask(request.name, request.text);
        return command(label, ask, { class: classes({ primary, next: request.name === "next" }) });
      }
      case "action":
        return command(control.label, control.run, control.attributes);
      case "own":
        return command("My graph from Explore", () => openOwnGraph(board), {
          disabled: !board.ownScene,
        });
      case "copy":
        return command(control.label, () => copy(board, control.text), {
          disabled: !board.display.current,
        });
      case "keys":
        return command("Keys", () => board.notes.bar.showKeys(true));
      case "reroll":
        return this.#button("Reroll", () => reroll(board));
      case "text":
        return tag("input.typed-line", {
          ...this.#on({ change: ({ value }) => board.ask(control.request, value) }),
          "aria-label": control.label,
          placeholder: control.label,
          value: control.text,
          maxlength: 1000,
          enterkeyhint: "go",
          autocomplete: "off",
        });
      case "menu": {
        const { label, items } = control;
        const open = this.#open === label;
        const list = items.every(({ kind }) => ["request", "action", "own"].includes(kind));
        const looks = { role: list ? "menu" : "group", "aria-label": label };
        const toggle = () => this.#show(open ? null : label);
        const opener = this.#button(label, toggle, { "aria-expanded": String(open) });
        const content = open && items.map((item) => this.#picture(item, list));
        return tag("div.menu", opener, content && tag("div.menu-list", looks, content));
      }
      default:
        return tag(`span.toolbar-${control.kind}`);
    }
  }

  /** @param {Extract<Control, {field: string}>} control @returns {Content} */
  #fieldPicture(control) {
    const [{ board }, { label, field }] = [this, control];
    const value = board.valueAt(field);
    const set = (/** @type {Scalar} */ to) => setField(board, field, to);
    switch (control.kind) {
      case "choice": {
        const options = control.options.map(([option, name]) =>
          this.#button(name, () => set(option), pressed(option === value)),
        );
        return choicePicture(label, control.caption, options);
      }
      case "stepper": {
        const { values } = control;
        const at = Math.max(0, values.indexOf(value));
        /** @param {string} name @param {number} to @param {string} [kind] */
        const step = (name, to, kind) =>
          this.#button(name, () => set(values[to]), { class: kind, disabled: !(to in values) });
        const steps = [step("Back", at - 1), step("Next", at + 1, "primary")];
        return tag("div.stepper", { role: "group", "aria-label": label }, steps);
      }
      case "check": {
        const own = this.#on({ change: ({ checked }) => set(checked) });
        return tag(
          "label.check",
          tag("input", { ...own, type: "checkbox", checked: value }),
          label,
        );
      }
      case "number": {
        const [min, max] = control.range;
        const add = (/** @type {number} */ by) => set(clamped(Number(value) + by, min, max));
        const own = this.#on({
          change(input) {
            const number = Number(input.value);
            if (/^\s*\d+\s*$/.test(input.value) && number >= min && number <= max) set(number);
            else board.notes.complain(`${label} takes a whole number from ${min} to ${max}.`);
            input.value = input.defaultValue;
          },
        });
        return tag(
          "div.number",
          caption(label),
          this.#button("−", () => add(-1), { "aria-label": `Decrease ${label}` }),
          tag("input", { ...own, inputmode: "numeric", "aria-label": label, value }),
          this.#button("+", () => add(1), { "aria-label": `Increase ${label}` }),
        );
      }
      case "slider": {
        const [min, max, step] = control.range;
        const slide = (/** @type {HTMLInputElement} */ input) =>
          setField(board, field, Number(input.value), this.#gesture);
        const own = this.#on({
          input: slide,
          change: (input) => {
            slide(input);
            this.#gesture = {};
          },
        });
        const amount = control.endless && Number(value) >= max ? "∞" : short(Number(value), 2);
        return tag(
          "label.slider",
          caption(label),
          tag("input", { ...own, type: "range", min, max, step, value }),
          tag("span.amount", UNSPOKEN, amount),
        );
      }
    }
  }

  /** @param {KeyboardEvent} event */
  #walkMenu(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const items = /** @type {HTMLElement[]} */ ([
      ...this.element.querySelectorAll("[role=menuitem]"),
    ]);
    if (!step || !items.length) return;
    event.preventDefault();
    const at = items.indexOf(/** @type {HTMLElement} */ (event.target));
    items.at((at < 0 ? Math.min(step, 0) : at + step) % items.length)?.focus();
  }
}

/** Its quiz comes too: with the same graph and seed, a page may have the numbers that it hides. @param {Board} board */
function openOwnGraph(board) {
  const { drawing, quiz } = board.ownScene ?? board.scene;
  board.fit.due = true;
  board.notes.complain("");
  board.notes.say("Opened your graph");
  board.change({ ...board.scene, drawing: { ...drawing, example: "" }, quiz });
}

/** @param {Board} board @param {string} text */
function copy(board, text) {
  const focused = /** @type {HTMLElement | null} */ (board.root.querySelector(":focus"));
  const field = board.root.appendChild(document.createElement("textarea"));
  Object.assign(field, { value: text, readOnly: true, className: "paste-target" });
  const copied = copyFrom(field);
  field.remove();
  focused?.focus();
  if (copied) board.notes.confirm("Copied.");
  else board.notes.complain("This browser will not copy. Select the text instead.");
}

/** A short seed is easy to read out to a room; the step keeps it from landing where it was. @param {Board} board */
function reroll(board) {
  const step = 1 + Math.floor(Math.random() * 9999);
  setField(board, "settings.seed", (board.scene.settings.seed + step) % 10_000);
}
