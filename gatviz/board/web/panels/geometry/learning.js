// Learning a query: plays and scrubs the runs that `scene/learning.py` has worked out.

import { rowAt } from "../../attend.js";
import { button, tag } from "../../dom.js";
import { SIDES, rowIn } from "../../numbers.js";
import { repeats } from "../../press.js";
import { same } from "../../store/changes.js";
import { setRow } from "../../store/edits.js";
import { plus } from "./plane.js";

const STEP_MILLISECONDS = 200;

export class Learning {
  /** @type {Run | null} the last one played */ #played = null;
  /** All moves along a run are one undo. */ #gesture = {};
  #timer = 0;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    // Whatever the learner does next comes after the run, and never in the middle of it.
    const options = { capture: true, signal: board.signal };
    /** @type {PointerEvent | null} */
    let lastDown = null;
    const onPress = (/** @type {PointerEvent} */ down) => {
      if (!repeats(lastDown, down)) this.#stop(); // a double tap on Learn is one press
      lastDown = down;
    };
    document.addEventListener("pointerdown", onPress, options);
    document.addEventListener("keydown", () => this.#stop(), options);
    board.signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** The side that learns. */
  get side() {
    const { display, scene } = this.board;
    return display.sides.length > 1 ? scene.view.plane_side : display.sides[0];
  }

  /** The selected node's query and what it learns from, or null if it has none in view. */
  get subject() {
    const { display, scene, drawing } = this.board;
    const [{ numbers }, i] = [display, rowIn(display.numbers?.ids, scene.selected)];
    if (numbers?.source !== "vectors" || scene.quiz.on) return null;
    const { scoring, values, mask, outputs } = numbers.sides[this.side];
    const output = outputs[i];
    if (scoring.rule !== "dot" || output?.length !== 2) return null;
    const reads = [...rowAt(mask, i, values.length)].map(Boolean);
    const { keys, scaled, queries } = scoring;
    const task = { keys, values, reads, scaled, target: drawing.target };
    return { i, output, query: queries[i], task };
  }

  /** A press on Learn is no slip, so a locked board allows it. */
  get allowed() {
    return this.board.page.edits.includes("numbers");
  }

  get target() {
    const target = this.subject?.task.target;
    return target?.length === 2 ? target : null;
  }

  /** The run that was played, while the scene lies on it. */
  get run() {
    return this.#stepOn(this.#played) < 0 ? null : this.#played;
  }

  get step() {
    return this.#stepOn(this.#played);
  }

  /** Why the run stopped, once the scene is at its end. */
  get ending() {
    const { run, step } = this;
    return run && step === run.queries.length - 1 ? run.ending : "";
  }

  /** @param {Run | null} run */
  #stepOn(run) {
    const { subject } = this;
    if (!run || !subject || !same(run.task, subject.task)) return -1;
    return run.queries.findIndex((query) => same(query, subject.query));
  }

  /** The run that Learn would follow. With no Python to ask, it may start from another query. */
  get #next() {
    const { results, frames } = this.board.display;
    if (this.run && !this.ending) return this.run;
    const known = [results, ...frames.map((frame) => frame.results)].flatMap(({ runs }) => runs);
    const fitting = known.filter(({ task }) => same(task, this.subject?.task));
    const fromHere = fitting.find((run) => this.#stepOn(run) === 0);
    return fromHere ?? (this.#awaitsPython ? undefined : fitting[0]);
  }

  /** After a run, another graph gets the same start. A query that has stalled is too long to turn. */
  get #startsAgain() {
    const [{ subject }, run] = [this, this.#played];
    const atEnd = run && subject && same(run.queries.at(-1), subject.query);
    return atEnd && !same(run.task.reads, subject.task.reads);
  }

  get #awaitsPython() {
    return Boolean(this.board.connection) && !this.board.display.answeredInAdvance;
  }

  learn() {
    this.#stop();
    const gesture = this.run && !this.ending ? this.#gesture : {};
    if (this.#startsAgain) {
      this.#gesture = gesture;
      this.scrub(0);
      this.board.drop();
    }
    this.#playWhenKnown(gesture);
  }

  /** @param {object} gesture */
  #playWhenKnown(gesture) {
    const run = this.#next;
    if (this.run && run?.queries.length === 1) return; // the steps that led to the target stay
    if (run) {
      [this.#played, this.#gesture] = [run, gesture];
      this.#playFrom(Math.max(0, this.step));
    } else if (this.#awaitsPython) {
      this.#timer = setTimeout(() => this.#playWhenKnown(gesture), STEP_MILLISECONDS);
    }
  }

  /** @param {number} step */
  #playFrom(step) {
    this.#timer = setTimeout(
      () => (this.run ? this.#playFrom(step + 1) : this.#stop()),
      STEP_MILLISECONDS,
    );
    this.scrub(step);
    if (!this.ending) return;
    this.#stop();
    this.board.notes.say(this.ending);
  }

  #stop() {
    const playing = this.#timer && this.board.dragging;
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (playing) this.board.drop();
  }

  /** As in a drag, the board's `drop` ends it. @param {number} step */
  scrub(step) {
    const [{ board, subject }, run] = [this, this.#played];
    if (run && subject)
      board.drag(
        setRow(board.drawingWithVectors, "queries", subject.i, run.queries[step]),
        this.#gesture,
      );
  }

  /** A new target lies most of the way from the GAT's output to the farthest value. */
  toggleTarget() {
    if (!this.subject) return;
    const [{ board }, { i, task }] = [this, this.subject];
    const output = board.display.numbers?.sides[0].outputs[i] ?? this.subject.output;
    const ways = task.values.map((value) => plus(value, output, -1));
    const longest = ways.reduce((a, b) => (Math.hypot(...b) > Math.hypot(...a) ? b : a));
    const start = plus(output, longest, 0.8).map((x) => Number(x.toFixed(1)) + 0);
    const [target, what] = this.target ? [[], "Removed the target"] : [start, "Set a target"];
    board.edit({ ...board.drawing, target }, what);
  }

  /** @returns {Content} */
  controls() {
    const { board, run, step, side } = this;
    if (!this.target || !this.allowed) return null;
    const [next, { sides, headings }] = [this.#next, board.display];
    const goesOn = !next || this.#stepOn(next) === 0 || (next === run && !this.ending);
    const learn = goesOn && !this.#startsAgain ? "Learn" : "Learn from the start";
    const last = run ? run.queries.length - 1 : 0;
    const range = { type: "range", min: 0, max: last, value: step, "aria-label": "Learning step" };
    const swap = { class: SIDES[side], title: "Let the other side learn" };
    // Each has a place of its own, so that none loses the focus as another comes or goes.
    return [
      tag("span", (next || this.#awaitsPython) && button("learn", learn, { class: "primary" })),
      tag("span", sides.length > 1 && button("side", `${headings[side].title} ⇄`, swap)),
      tag("label.scrub", last > 0 && [tag("input", range), `step ${step}`]),
    ];
  }
}
