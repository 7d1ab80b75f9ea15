// The controls that a page lists. Each shows a field of the scene and changes it, or asks Python.

import { button, closest, patch, tag } from "../dom.js";
import { short } from "../format.js";
import { withField } from "../store/store.js";

/** @typedef {import("../board.js").Board} Board */

export class Toolbar {
  /** @type {string | null} the label of the menu that is open */
  #open = null;
  /** @type {LocalControl[]} as drawn, by `data-control` */
  #drawn = [];
  /** One drag of a slider is one undo. */
  #gesture = {};

  /** @param {Board} board @param {HTMLElement} element @param {() => LocalControl[]} controls */
  constructor(board, element, controls) {
    this.controls = controls;
    this.board = board;
    this.element = element;
    element.addEventListener("click", (event) => this.#press(event));
    element.addEventListener("input", (event) => this.#enter(event, false));
    element.addEventListener("change", (event) => this.#enter(event, true));
    element.addEventListener("keydown", (event) => this.#walkMenu(event));
    for (const kind of ["pointerdown", "keyup"]) {
      document.addEventListener(kind, (event) => this.#leave(event), { signal: board.signal });
    }
  }

  draw() {
    this.#drawn = [];
    patch(
      this.element,
      this.controls().map((control) => this.#picture(control)),
    );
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

  /** @param {LocalControl} control @param {boolean} inList whether in a menu of nothing but commands @returns {Content} */
  #picture(control, inList = false) {
    const own = { "data-control": this.#drawn.push(control) - 1 };
    const value = "field" in control ? this.board.valueAt(control.field) : "";
    switch (control.kind) {
      case "choice":
        return tag(
          "div.choice",
          { role: "group", "aria-label": control.label },
          control.caption && tag("span.caption", {}, control.label),
          control.options.map(([option, label], at) =>
            button(String(at), label, { ...own, "aria-pressed": String(option === value) }),
          ),
        );
      case "tabs":
        return tag(
          "div.choice",
          { role: "group", "aria-label": control.label },
          control.options.map(([option, label]) =>
            button(option, label, { ...own, "aria-pressed": String(option === control.value) }),
          ),
        );
      case "stepper": {
        const at = Math.max(0, control.values.indexOf(value));
        const to = (/** @type {number} */ next, /** @type {string} */ label, primary = false) =>
          button(String(next), label, {
            ...own,
            class: primary && "primary",
            disabled: !(next in control.values),
          });
        return tag(
          "div.stepper",
          { role: "group", "aria-label": control.label },
          to(at - 1, "Back"),
          to(at + 1, "Next", true),
        );
      }
      case "check":
        return tag(
          "label.check",
          {},
          tag("input", { ...own, type: "checkbox", checked: value }),
          control.label,
        );
      case "number":
        return tag(
          "div.number",
          {},
          tag("span.caption", {}, control.label),
          button("-1", "−", { ...own, "aria-label": `Decrease ${control.label}` }),
          tag("input", { ...own, inputmode: "numeric", "aria-label": control.label, value }),
          button("1", "+", { ...own, "aria-label": `Increase ${control.label}` }),
        );
      case "slider": {
        const [min, max, step] = control.range;
        return tag(
          "label.slider",
          {},
          tag("span.caption", {}, control.label),
          tag("input", { ...own, type: "range", min, max, step, value }),
          tag(
            "span.amount",
            { "aria-hidden": "true" },
            control.endless && Number(value) >= max ? "∞" : short(Number(value), 2),
          ),
        );
      }
      case "request":
        return button("", control.label, {
          ...own,
          class: control.primary && "primary",
          role: inList && "menuitem",
        });
      case "action":
        return button("", control.label, {
          ...own,
          ...control.attributes,
          role: inList && "menuitem",
        });
      case "text":
        return tag("input.typed-line", {
          ...own,
          "aria-label": control.label,
          placeholder: control.label,
          value: control.text,
          maxlength: 1000,
          enterkeyhint: "go",
          autocomplete: "off",
        });
      case "own":
        return button("", "My graph from Explore", {
          ...own,
          disabled: !this.board.ownScene,
          role: inList && "menuitem",
        });
      case "keys":
        return button("", "Keys", own);
      case "reroll":
        return button("", "Reroll", own);
      case "menu": {
        const open = this.#open === control.label;
        const list = control.items.every(({ kind }) => ["request", "action", "own"].includes(kind));
        return tag(
          "div.menu",
          {},
          button("", control.label, { ...own, "aria-expanded": String(open) }),
          open &&
            tag(
              "div.menu-list",
              { role: list ? "menu" : "group", "aria-label": control.label },
              control.items.map((item) => this.#picture(item, list)),
            ),
        );
      }
      default:
        return tag(`span.toolbar-${control.kind}`);
    }
  }

  /** @param {Event} event */
  #press(event) {
    const { board } = this;
    const pressed = closest(event, "button")?.dataset;
    const control = this.#drawn[Number(pressed?.control)];
    if (!pressed || !control) return;
    if (control.kind === "menu") {
      this.#show(this.#open === control.label ? null : control.label);
    } else if (control.kind === "request") {
      this.dismiss();
      board.ask(control.request.name, control.request.text);
    } else if (control.kind === "action") {
      this.dismiss();
      control.run();
    } else if (control.kind === "own") {
      this.dismiss();
      board.fit.due = true;
      // Its quiz comes too: with the same graph and seed, a page may have the numbers that it hides.
      const { drawing, quiz } = board.ownScene ?? board.scene;
      board.notes.complain("");
      board.notes.say("Opened your graph");
      board.change({ ...board.scene, drawing: { ...drawing, example: "" }, quiz });
    } else if (control.kind === "keys") {
      this.dismiss();
      board.notes.showKeys(true);
    } else if (control.kind === "choice") {
      this.#set(control.field, control.options[Number(pressed.action)][0]);
    } else if (control.kind === "tabs") {
      board.ask(control.request, pressed.action);
    } else if (control.kind === "stepper") {
      this.#set(control.field, control.values[Number(pressed.action)]);
    } else if (control.kind === "number") {
      const next = Number(board.valueAt(control.field)) + Number(pressed.action);
      this.#set(control.field, Math.max(control.range[0], Math.min(next, control.range[1])));
    } else if (control.kind === "reroll") {
      // A short seed is easy to read out to a room; the step keeps it from landing where it was.
      const step = 1 + Math.floor(Math.random() * 9999);
      this.#set("settings.seed", (board.scene.settings.seed + step) % 10_000);
    }
  }

  /** @param {Event} event @param {boolean} finished */
  #enter(event, finished) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const control = this.#drawn[Number(input.dataset.control)];
    if (control?.kind === "slider") {
      this.#set(control.field, Number(input.value), this.#gesture);
      if (finished) this.#gesture = {};
    } else if (control?.kind === "text" && finished) {
      this.board.ask(control.request, input.value);
    } else if (control?.kind === "check" && finished) {
      this.#set(control.field, input.checked);
    } else if (control?.kind === "number" && finished) {
      const [[min, max], number] = [control.range, Number(input.value)];
      if (/^\s*\d+\s*$/.test(input.value) && number >= min && number <= max)
        this.#set(control.field, number);
      else
        this.board.notes.complain(`${control.label} takes a whole number from ${min} to ${max}.`);
      input.value = input.defaultValue;
    }
  }

  /** @param {string} field @param {Scalar} value @param {unknown} [gesture] */
  #set(field, value, gesture) {
    this.board.change(withField(this.board.scene, field, value), gesture);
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
