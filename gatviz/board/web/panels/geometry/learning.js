// Learning a query: plays and scrubs the runs that `scene/learning.py` has worked out.

import { rowAt } from "../../attend.js";
import { button, tag } from "../../dom.js";
import { SIDES, rowIn } from "../../numbers.js";
import { same } from "../../store/changes.js";
import { setRow } from "../../store/edits.js";
import { plus } from "./plane.js";

const STEP_MILLISECONDS = 200;

export class Learning {
  /** @type {Run | null} the last one played; all moves along it are one undo */ #played = null;
  #timer = 0;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    // Whatever the learner does next comes after the run, and never in the middle of it.
    for (const kind of ["pointerdown", "keydown"])
      document.addEventListener(kind, () => this.#stop(), { capture: true, signal: board.signal });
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

  get #awaitsPython() {
    return Boolean(this.board.connection) && !this.board.display.answeredInAdvance;
  }

  learn() {
    const run = this.#next;
    this.#stop();
    if (run) {
      this.#played = run;
      this.#playFrom(Math.max(0, this.step));
    } else if (this.#awaitsPython) {
      this.#timer = setTimeout(() => this.learn(), STEP_MILLISECONDS);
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
      board.drag(setRow(board.drawingWithVectors, "queries", subject.i, run.queries[step]), run);
  }

  /** A new target lies most of the way to the value that is farthest from the GAT's output. */
  toggleTarget() {
    const { board, subject } = this;
    if (!subject) return;
    const [gat, transformer] = board.display.numbers?.sides.map((s) => s.outputs[subject.i]) ?? [];
    if (!gat || !transformer) return;
    const away = (/** @type {number[]} */ value) => Math.hypot(...plus(value, gat, -1));
    const far = subject.task.values.reduce((a, b) => (away(b) > away(a) ? b : a));
    const start = plus(transformer, plus(far, transformer, -1), 0.7).map((x) => +x.toFixed(1) + 0);
    const [target, what] = this.target ? [[], "Removed the target"] : [start, "Set a target"];
    board.edit({ ...board.drawing, target }, what);
  }

  /** @returns {Content} */
  controls() {
    const { board, run, step, side } = this;
    if (!this.subject || !board.may("numbers")) return null;
    if (!this.target) return !board.player && button("target", "Set a target");
    const next = this.#next;
    const learn =
      next && this.#stepOn(next) !== 0 && (next !== run || this.ending)
        ? "Learn from the start"
        : "Learn";
    const { sides, headings } = board.display;
    const last = run ? run.queries.length - 1 : 0;
    const range = { type: "range", min: 0, max: last, value: step, "aria-label": "Learning step" };
    const swap = { class: SIDES[side], title: "Let the other side learn" };
    // Each has a place of its own, so that none loses the focus as another comes or goes.
    return [
      tag("span", (next || this.#awaitsPython) && button("learn", learn, { class: "primary" })),
      tag("span", sides.length > 1 && button("side", `${headings[side].title} ⇄`, swap)),
      tag("label.scrub", last > 0 && [tag("input", range), `step ${step}`]),
      !board.player && button("target", "✕", { "aria-label": "Remove the target" }),
    ];
  }
}
