// The panel under the heatmaps: the worked row, and typing into it.

import { pasteMatrix, pastedMatrix, typeNumber } from "../../actions.js";
import { rowIn, workingOf } from "../../numbers.js";
import { setField } from "../../store/store.js";
import { button, changeTracker, closest, find, patch, tag } from "../../dom.js";
import { sentenceLine, showSentence } from "../sentence.js";
import { footnotes, originPicture, tablePicture } from "./picture.js";

export class WorkedPanel {
  /** @type {number | null} whose row is on show */
  #receiver = null;
  #everySender = false;
  #changed = changeTracker();

  /** @param {Board} board @param {HTMLElement} element */
  constructor(board, element) {
    this.board = board;
    this.element = element;
    const footer = tag("footer", tag("p.footnotes"), tag("div.fold"));
    patch(element, sentenceLine(), tag("div.scroller"), tag("div.origin"), footer);
    this.scroller = find(element, ".scroller");
    this.#listen();
  }

  draw() {
    const { board, element } = this;
    const { numbers, origin, confirmed, results, sides, panels } = board.display;
    const { selected, view } = board.scene;
    const i = rowIn(numbers?.ids, selected);
    // The arithmetic is folded away, except where there is room beside the heatmaps, and in a quiz.
    const roomy = board.mode === "explore" && !board.fit.narrow;
    const beside = roomy && board.page.panels === null && panels.includes("heatmaps");
    const unasked = beside || board.quizzing;
    const steps = view.arithmetic || unasked;
    const looks = {
      sides,
      steps,
      everySender: this.#everySender,
      fields: steps && Boolean(numbers?.typed),
      decimals: steps || view.picture === "matrix" ? 4 : 2,
    };
    const row =
      numbers && selected !== null && i >= 0
        ? { board, numbers, receiver: selected, i, workings: workingOf(numbers, i), ...looks }
        : null;
    const opened = view.score_open && view.sender;
    const around = [board.may("numbers"), board.page.titles[0], results.explains];
    if (this.#changed(numbers, selected, opened, JSON.stringify(looks), ...around))
      this.#drawTable(row);
    element.classList.toggle("folded", !steps);
    element.classList.toggle("brief", board.fit.brief);
    const fold = button("fold", `${steps ? "Hide" : "Show"} the arithmetic`);
    patch(find(element, ".fold"), row && !unasked && fold);
    this.#drawSentence();
    patch(find(element, ".footnotes"), row && footnotes(row));

    const working = find(element, ".origin");
    const wasClosed = !working.firstChild;
    // While a newer one is on its way, the old keeps its room but cannot be read.
    working.classList.toggle("outdated", view.score_open && !origin);
    if (origin || !view.score_open || (confirmed && !results.origin))
      patch(working, origin && originPicture(board, origin));
    if (wasClosed && working.firstChild) working.scrollIntoView({ block: "nearest" });
    this.light();
  }

  light() {
    const { lit } = this.board;
    const line =
      lit && this.scroller.querySelector(`[data-sender="${lit.sender ?? lit.receiver}"]`);
    const before = this.scroller.querySelector(".lit");
    if (line === before) return;
    before?.classList.remove("lit");
    line?.classList.add("lit");
  }

  /** @param {import("./picture.js").Row | null} row */
  #drawTable(row) {
    const { style } = this.element;
    // A new node's row is unknown until its features come. The last row keeps its room till then.
    const pending = !row && this.board.display.waiting;
    this.scroller.classList.toggle("outdated", pending);
    if (pending) return;
    if (row?.receiver !== this.#receiver) this.scroller.scrollTop = 0;
    this.#receiver = row?.receiver ?? null;
    if (row) {
      const { sides, names } = row.numbers;
      const { values, scoring } = sides[0];
      const keys = row.fields && scoring.rule === "dot" ? scoring.keys[0].length : 0;
      this.element.classList.toggle("typed", Boolean(row.numbers.typed));
      style.setProperty("--sides", String(row.sides.length));
      style.setProperty("--channels", String(Math.min(values[0].length, 4)));
      style.setProperty("--key-channels", String(Math.min(keys, 4)));
      style.setProperty("--name", String(Math.min(14, Math.max(...names.map((n) => n.length)))));
    }
    patch(this.scroller, row && tablePicture(row));
  }

  #drawSentence() {
    const { display, scene, connection } = this.board;
    const line = find(this.element, ".sentence");
    const sentence =
      scene.selected === null
        ? "Add a node, or open an example, to see its attention step by step."
        : connection && display.isHidden(scene.selected)
          ? "How the two sides compare is hidden until this row is revealed."
          : display.sentence(scene.selected);
    line.hidden =
      (!sentence && !connection) ||
      display.sides.length < 2 ||
      display.panels.includes("conclusion");
    showSentence(line, line.hidden ? null : sentence);
  }

  /** @param {Event} event @returns {Pair | null} */
  #pairAt(event) {
    const sender = closest(event, "[data-sender]")?.dataset.sender;
    if (!sender || this.#receiver === null) return null;
    return { receiver: this.#receiver, sender: Number(sender) };
  }

  #listen() {
    const { board, element } = this;
    const fieldOf = (/** @type {Event} */ event) =>
      /** @type {HTMLInputElement | null} */ (closest(event, "input"));
    const matrixOf = (/** @type {HTMLElement} */ field) =>
      /** @type {MatrixName} */ (field.dataset.matrix);

    /** The field goes back to the drawing's number, which is the typed one if that was accepted. @param {Event} event */
    function commit(event) {
      const field = fieldOf(event);
      if (!field || field.value === field.defaultValue) return;
      const { id, column } = field.dataset;
      typeNumber(board, matrixOf(field), Number(id), Number(column), field.value);
      field.value = field.defaultValue;
    }

    element.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse") board.point(this.#pairAt(event));
    });
    element.addEventListener("pointerleave", () => board.point(null));
    element.addEventListener("click", (event) => {
      const [pair, action] = [this.#pairAt(event), closest(event, "[data-action]")?.dataset.action];
      const { view } = board.scene;
      const wasOpen = view.score_open && view.sender === pair?.sender;
      this.#everySender ||= action === "all";
      if (action === "all") this.draw();
      else if (action === "fold") setField(board, "view.arithmetic", !view.arithmetic);
      else if (action === "close" && board.picked) board.select(board.picked.receiver);
      else if (pair) board.select(pair.receiver, pair.sender, action ? !wasOpen : view.score_open);
    });
    // Safari would put its caret where the click was, after the field's text has been selected.
    element.addEventListener("mousedown", (event) => {
      const field = fieldOf(event);
      if (!field || field.matches(":focus")) return;
      event.preventDefault();
      field.focus();
    });
    element.addEventListener("focusin", (event) => fieldOf(event)?.select());
    element.addEventListener("focusout", commit);
    element.addEventListener("keydown", (event) => {
      const field = fieldOf(event);
      if (field && event.key === "Escape") field.value = field.defaultValue;
      if (event.key === "Enter") commit(event);
    });
    element.addEventListener("paste", (event) => {
      const [field, text] = [fieldOf(event), pastedMatrix(event)];
      if (!field || text === null) return;
      event.preventDefault();
      pasteMatrix(board, matrixOf(field), Number(field.dataset.id), text);
    });
  }
}
