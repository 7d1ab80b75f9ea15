// The panel under the heatmaps: the worked row, and typing into it.

import { closest, find, patch, tag } from "./dom.js";
import { footnotes, originPicture, tablePicture } from "./worked-picture.js";

/** @typedef {import("./board.js").Board} Board */

export class WorkedPanel {
  /** @type {number | null} On a large graph the row on show follows the selection from the server. */
  #receiver = null;
  /** @type {unknown[]} */
  #drawnFrom = [];

  /** @param {Board} board @param {HTMLElement} element */
  constructor(board, element) {
    this.board = board;
    this.element = element;
    patch(
      element,
      tag("p.sentence", { "aria-live": "polite" }),
      tag("div.scroller"),
      tag("div.origin"),
      tag("p.footnotes"),
    );
    this.scroller = find(element, ".scroller");
    this.#listen();
  }

  draw() {
    const { board, element } = this;
    const {
      view,
      tab: { selected, explained, drawing },
    } = board;
    const from = [view, selected, explained, drawing.scores, drawing.values];
    if (from.some((part, at) => part !== this.#drawnFrom[at])) {
      this.#drawnFrom = from;
      this.#drawRow();
    }
    element.classList.toggle("behind", this.#receiver !== selected);
    this.light();
  }

  light() {
    const { lit } = this.board;
    this.scroller.querySelector(".lit")?.classList.remove("lit");
    if (lit)
      this.scroller
        .querySelector(`[data-sender="${lit.sender ?? lit.receiver}"]`)
        ?.classList.add("lit");
  }

  #drawRow() {
    const { board, element } = this;
    const { view, tab } = board;
    const { numbers } = view;
    const receiver =
      [tab.selected, this.#receiver, ...view.ids].find((id) => id !== null && numbers?.rows[id]) ??
      null;
    const worked = receiver === null ? undefined : numbers?.rows[receiver];
    const row = numbers &&
      worked &&
      receiver !== null && {
        board,
        numbers,
        receiver,
        i: view.ids.indexOf(receiver),
        workings: worked.sides,
        maskShown: worked.maskShown,
      };
    if (receiver !== this.#receiver) this.scroller.scrollTop = 0;
    this.#receiver = receiver;

    element.style.setProperty("--channels", String(numbers?.sides[0].values[0].length ?? 2));
    element.style.setProperty(
      "--name",
      String(Math.min(14, Math.max(1, ...view.names.map((name) => name.length)))),
    );
    const empty = tab.drawing.nodes.length
      ? "Working it out…"
      : "Add a node, or open an example, to see its attention step by step.";
    patch(this.scroller, row && tablePicture(row));
    patch(
      find(element, ".sentence"),
      worked
        ? (worked.sentence ?? "How the two sides compare is hidden until this row is revealed.")
        : empty,
    );
    patch(find(element, ".footnotes"), row && footnotes(row));

    const origin = find(element, ".origin");
    const wasClosed = !origin.firstChild;
    patch(origin, tab.explained !== null && numbers?.origin && originPicture(view, numbers.origin));
    if (wasClosed && origin.firstChild) origin.scrollIntoView({ block: "nearest" });
  }

  /** @param {Event} event @returns {{receiver: number, sender: number} | null} */
  #pairAt(event) {
    const sender = closest(event, "[data-sender]")?.dataset.sender;
    return sender && this.#receiver !== null
      ? { receiver: this.#receiver, sender: Number(sender) }
      : null;
  }

  #listen() {
    const { board, element } = this;
    const fieldOf = (/** @type {Event} */ event) =>
      /** @type {HTMLInputElement | null} */ (closest(event, "input"));
    const matrixOf = (/** @type {HTMLElement} */ field) =>
      /** @type {"scores" | "values"} */ (field.dataset.matrix);

    /** The field goes back to the drawing's number, which is the typed one if that was accepted. @param {Event} event */
    function commit(event) {
      const field = fieldOf(event);
      if (!field || field.value === field.defaultValue) return;
      board.typeNumber(
        matrixOf(field),
        Number(field.dataset.id),
        Number(field.dataset.column),
        field.value,
      );
      field.value = field.defaultValue;
    }

    element.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse") board.point(this.#pairAt(event));
    });
    element.addEventListener("pointerleave", () => board.point(null));
    element.addEventListener("click", (event) => {
      const [pair, action] = [this.#pairAt(event), closest(event, "[data-action]")?.dataset.action];
      if (action === "close" || (action && pair?.sender === board.tab.explained))
        board.explain(null);
      else if (action && pair) board.explain(pair.sender);
      else if (pair) board.select(pair.receiver, pair.sender);
    });
    element.addEventListener("focusin", (event) => fieldOf(event)?.select());
    element.addEventListener("focusout", commit);
    element.addEventListener("keydown", (event) => {
      const field = fieldOf(event);
      if (field && event.key === "Escape") field.value = field.defaultValue;
      if (event.key === "Enter") commit(event);
    });
    element.addEventListener("paste", (event) => {
      const [field, text] = [fieldOf(event), event.clipboardData?.getData("text") ?? ""];
      if (!field || !/[\n\t[]/.test(text.trim())) return;
      event.preventDefault();
      board.ask({ kind: matrixOf(field), text });
    });
  }
}
