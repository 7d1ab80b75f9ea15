// A picture whose points can be picked and dragged, by pointer or by keyboard.

import { ignoreSecondTaps } from "../../deck/taps.js";
import {
  UNSPOKEN,
  application,
  button,
  changeTracker,
  find,
  onActions,
  patch,
  pointIn,
  pressed,
  tag,
} from "../../dom.js";
import { SIDES, rowIn } from "../../numbers.js";
import { ARROWS, clamped, distance } from "../../points.js";
import { isDrag, pointerKind } from "../../press.js";
import { REVEALED } from "../../store/quiz.js";
import { setField } from "../../store/store.js";
import { titlePicture } from "../title.js";

/**
 * @typedef {object} Mark a point of the picture that belongs to a node
 * @property {string} name such as "bank’s query"; no two marks share one
 * @property {string} reading its numbers
 * @property {number} id the node's
 * @property {Point} at
 * @property {((to: Point) => Drawing) | null} move
 *
 * @typedef {object} Subject what a picture is drawn from
 * @property {Board} board
 * @property {Numbers} numbers
 * @property {number} i the selected row
 * @property {number[]} sides those to draw; they share their scores and values
 * @property {Size} size
 * @property {<T extends {serves(fresh: T, vectors: number[][]): boolean}>(fresh: T, vectors: number[][]) => T} steady
 *   the frame to draw in: the last one during a drag, or while it still serves
 *
 * @typedef {{title: string, formula: string, hint: string, content: Content, marks: Mark[]}} Picture
 */

const REACH = { mouse: 14, touch: 24 };
const NUDGE = 6;

export class GeometryPanel {
  /** @type {Mark[]} */ #marks = [];
  /** @type {string | null} the mark that the keys move */ #active = null;
  /** @type {{name: string, down: PointerEvent, offset: Point, fixed: boolean, dragging: boolean} | null} */
  #press = null;
  /** @type {any} */ #frame = null;
  /** Arrow keys in a row are one undo, and keep the frame as a drag does. @type {object | null} */
  #nudging = null;
  /** @type {string | undefined} */ #hovered;
  #hint = "";
  /** Whether it holds the controls for learning. */ #learns;
  #changed = changeTracker();

  /** @param {Board} board @param {HTMLElement} element @param {(subject: Subject) => Picture} pictureOf */
  constructor(board, element, pictureOf) {
    this.board = board;
    this.element = element;
    this.pictureOf = pictureOf;
    this.#learns = element.dataset.name === "values";
    const label = `${element.getAttribute("aria-label")}. Enter picks a point, and the arrow keys move it.`;
    const layers = [tag("svg.drawn", UNSPOKEN), tag("svg.layer.over", UNSPOKEN)];
    const plane = tag("div.plane", application(label), layers);
    patch(
      element,
      tag("header"),
      tag("div.stage", plane),
      tag("div.learning"),
      tag("footer", tag("p.hint")),
    );
    this.plane = find(element, ".plane");
    onActions(element, {
      undo: () => board.restore("past"),
      side: () => setField(board, "view.plane_side", 1 - board.scene.view.plane_side),
      target: () => board.learning.toggleTarget(),
      learn: () => board.learning.learn(),
    });
    element.addEventListener("input", ({ target }) =>
      board.learning.scrub(Number(/** @type {HTMLInputElement} */ (target).value)),
    );
    // A slider that is let go where it began reports no change.
    for (const kind of ["change", "pointerup", "pointercancel"])
      find(element, ".learning").addEventListener(kind, () => board.dragging && board.drop());
    ignoreSecondTaps(element, [find(element, ".learning")]);
    this.#listenToPointer();
    this.#listenToKeys();
  }

  draw() {
    const { board, element } = this;
    const [{ numbers, sides, panels }, { selected, view }] = [board.display, board.scene];
    if (this.#learns) patch(find(element, ".learning"), board.learning.controls());
    const size = board.fit.sizeOf(this.plane);
    const held = Boolean(this.#press?.dragging || this.#nudging);
    // The graph has the usual Undo, but a lesson may leave it out, and on a phone it is off the screen.
    const noGraph = board.fit.narrow || !panels.includes("graph");
    const undoHere = noGraph && board.canRestore("past") && board.may("numbers");
    const title = board.page.headings[element.dataset.name ?? ""]?.[0];
    const shown = [numbers, selected, String(sides), view.plane_side, view.messages];
    const around = [title, view.arithmetic, undoHere, board.may("numbers"), board.learning.run];
    const room = [size.width, size.height, board.font, board.smallestType];
    if (this.#changed(held, ...shown, ...around, ...room))
      this.#drawPicture(size, held, title, undoHere);
    this.light();
  }

  /** @param {Size} size @param {boolean} held @param {string | undefined} title @param {boolean} undoHere */
  #drawPicture(size, held, title, undoHere) {
    const [{ board }, { learning }] = [this, this.board];
    const [{ numbers, headings }, { selected, view }] = [board.display, board.scene];
    const [i, side] = [rowIn(numbers?.ids, selected), view.plane_side];
    // Two rules give two sets of vectors, and a plane has room for one.
    const either = board.display.sides.length > 1 && numbers?.shared === false;
    const sides = either ? [side] : board.display.sides;
    /** @type {Subject["steady"]} */
    const steady = (fresh, vectors) => {
      const old = this.#frame;
      const stays = old?.constructor === fresh.constructor && (held || old.serves(fresh, vectors));
      return (this.#frame = stays ? old : fresh);
    };
    // Projected vectors are steps on the way to the scores.
    const hidden = numbers?.typed === false && numbers.revealed[i] < REVEALED.scores;
    const picture =
      numbers && i >= 0 && !hidden && this.pictureOf({ board, numbers, i, sides, size, steady });
    this.#marks = picture ? picture.marks : [];
    this.#hint = picture ? picture.hint : hidden ? "Hidden until the scores are revealed." : "";
    patch(find(this.plane, ".drawn"), picture && picture.content);
    const caption = picture && (board.mode !== "step" || view.arithmetic) && picture.formula;
    const swap = { class: SIDES[side], title: "Show the other side" };
    patch(
      find(this.element, "header"),
      picture && tag("p.title", titlePicture(board, title ?? picture.title, caption)),
      this.#learns &&
        !board.player &&
        learning.subject &&
        board.may("numbers") &&
        button("target", "Target", pressed(Boolean(learning.target))),
      undoHere && button("undo", "↶", { "aria-label": "Undo" }),
      either && button("side", `${headings[side].title} ⇄`, swap),
    );
  }

  light() {
    const { lit } = this.board;
    const active = this.plane.matches(":focus-visible") ? this.#activeMark : undefined;
    const hovered = this.#marks.filter(({ name }) => name === this.#hovered);
    const marked = hovered.length
      ? hovered
      : this.#marks.filter(({ id }) => id === (lit?.sender ?? lit?.receiver));
    patch(
      find(this.plane, ".over"),
      marked.map(({ at }) => tag("circle.ring", { cx: at.x, cy: at.y, r: 12 })),
      active && tag("circle.active", { cx: active.at.x, cy: active.at.y, r: 16 }),
    );
    const pointed =
      this.#hint && this.#hint === this.board.learning.ending ? undefined : marked.at(-1);
    const told = this.#marks.find(({ name }) => name === this.#press?.name) ?? active ?? pointed;
    const keys = active && (active.move ? " · arrows: move · Enter: next" : " · Enter: next");
    const hint = told ? `${told.name}: ${told.reading}${keys || ""}` : this.#hint;
    patch(find(this.element, ".hint"), hint);
  }

  get #activeMark() {
    const own = this.#marks.find(({ id }) => id === this.board.scene.selected);
    return this.#marks.find(({ name }) => name === this.#active) ?? own;
  }

  /** @param {PointerEvent} event */
  #markAt(event) {
    const [point, reach] = [pointIn(event, this.plane), REACH[pointerKind(event)]];
    const near = this.#marks.filter(({ at }) => distance(at, point) <= reach);
    return near.toSorted((a, b) => distance(a.at, point) - distance(b.at, point))[0];
  }

  /** @param {Mark} mark @param {Point} to */
  #moved(mark, to) {
    const { width, height } = this.board.fit.sizeOf(this.plane);
    return mark.move?.({ x: clamped(to.x, 4, width - 4), y: clamped(to.y, 4, height - 4) });
  }

  #listenToPointer() {
    const { board, plane } = this;
    plane.addEventListener("pointerdown", (event) => {
      const [mark, from] = [this.#markAt(event), pointIn(event, plane)];
      if (!mark || event.button !== 0 || !event.isPrimary) return;
      // Among many points a finger would always hit one, and never scroll. So a tap picks it first.
      const crowded = event.pointerType !== "mouse" && this.#marks.length > 13;
      const fixed = crowded && mark.id !== board.scene.selected;
      const offset = { x: mark.at.x - from.x, y: mark.at.y - from.y };
      this.#active = mark.name;
      this.#press = { name: mark.name, down: event, offset, fixed, dragging: false };
      plane.setPointerCapture(event.pointerId);
    });
    plane.addEventListener("pointermove", (event) => {
      if (!event.isPrimary) return;
      const [press, { x, y }] = [this.#press, pointIn(event, plane)];
      const mark = press ? this.#activeMark : this.#markAt(event);
      if (!press) {
        plane.style.cursor = mark ? (mark.move ? "grab" : "pointer") : "";
        const receiver = board.scene.selected;
        this.#hovered = mark?.name;
        board.point(mark && receiver !== null ? { receiver, sender: mark.id } : null);
        return this.light();
      }
      press.dragging ||= !press.fixed && isDrag(press.down, event);
      const to = { x: x + press.offset.x, y: y + press.offset.y };
      const drawing = press.dragging && mark && this.#moved(mark, to);
      if (drawing) board.drag(drawing, press);
    });
    for (const kind of ["pointerup", "pointercancel"]) {
      plane.addEventListener(kind, () => {
        const [press, mark] = [this.#press, this.#activeMark];
        this.#press = null;
        if (press?.dragging) board.drop();
        else if (press && mark && kind === "pointerup") board.select(mark.id);
      });
    }
    plane.addEventListener("pointerleave", () => {
      this.#hovered = undefined;
      board.point(null);
      this.light();
    });
    // A finger on a point drags it. Anywhere else it scrolls the page.
    const preventScrolling = (/** @type {Event} */ event) =>
      this.#press?.fixed === false && this.#activeMark?.move && event.preventDefault();
    plane.addEventListener("touchstart", preventScrolling, { passive: false });
  }

  #listenToKeys() {
    const { board, plane } = this;
    plane.addEventListener("keydown", (event) => {
      const [mark, arrow] = [this.#activeMark, ARROWS[event.key]];
      if (!mark || event.ctrlKey || event.metaKey || event.altKey) return;
      if (arrow) {
        const step = NUDGE * (event.shiftKey ? 5 : 1);
        const to = { x: mark.at.x + step * arrow.x, y: mark.at.y + step * arrow.y };
        const drawing = this.#moved(mark, to);
        if (drawing) board.edit(drawing, "", (this.#nudging ??= {}));
      } else if (event.key === "Enter") {
        const next = this.#marks.indexOf(mark) + (event.shiftKey ? -1 : 1);
        this.#active = this.#marks.at(next % this.#marks.length)?.name ?? null;
        this.#nudging = null;
        this.draw();
      } else if (event.key === " ") {
        board.select(mark.id);
      } else {
        return;
      }
      event.preventDefault();
      board.notes.say(`${this.#activeMark?.name}: ${this.#activeMark?.reading}`);
    });
    plane.addEventListener("focus", () => this.light());
    plane.addEventListener("blur", () => {
      this.#nudging = null;
      this.draw();
    });
  }
}
