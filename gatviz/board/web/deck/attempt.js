// One go at one step: what it puts on the board, and how far it has been answered.

import { sameMaths, unfolded } from "../frames.js";
import { same } from "../store/changes.js";
import { measured, reached } from "./goals.js";
import { asks, faultOf } from "./judging.js";

export class Attempt {
  /** @type {Place["phase"]} */ phase = "asking";
  /** What was typed, or the chosen option's letter. */
  given = "";
  /** @type {import("./judging.js").Fault | null} the last check's, or a hint that was asked for */
  fault = null;
  /** Whether the learner has had a wrong answer or a hint, and so may give up. */
  helped = false;
  /** Whether the scene on show reaches the step's goal. */
  reached = false;
  /** Whether all the page's controls and panels are on show, and not only the step's. */
  controlsOpen = false;
  /** @type {Spot | null} the cell that the verdict is about */ #picked = null;

  /** @param {Board} board @param {Step} step */
  constructor(board, step) {
    this.board = board;
    this.step = step;
    this.frames = unfolded(step.frames);
    this.goal = step.question?.kind === "goal" ? step.question : null;
    this.first = /** @type {Scene} */ (this.frames[0].scene);
    this.then = step.then === null ? null : this.frames[step.then].scene;
  }

  /** Whether an answer is still held back. */
  get asking() {
    return this.phase === "asking" && asks(this.step);
  }

  /** Whether the explanation is true of the scene on show. */
  get explained() {
    return this.goal ? this.reached || (this.phase === "shown" && !this.then) : !this.asking;
  }

  /** Whether the scene on show is the one that Show me gave. */
  get showsSolution() {
    return this.phase === "shown" && sameMaths(this.board.scene, this.then ?? this.first);
  }

  /** What a goal counts, in the scene on show. */
  get score() {
    const { scene, allNumbers } = this.board.display;
    return this.goal?.least ? measured(this.goal.least, scene, allNumbers) : null;
  }

  /** @returns {Staging} */
  get #staging() {
    const { staging, thenPanels } = this.step;
    // A goal goes on being played once it is reached, and is worked towards by what the board says.
    const hidden = this.goal ? staging.hidden : null;
    const now = this.asking
      ? { ...staging, silent: !this.goal }
      : { ...staging, hidden, panels: thenPanels ?? staging.panels };
    return this.controlsOpen ? { ...now, controls: null, panels: null } : now;
  }

  /** @param {Scene} scene */
  open(scene = this.first) {
    this.board.open(scene, this.frames, this.#staging);
  }

  /** Whether it starts from the same scene, and asks the same unless nothing was answered. @param {Attempt} other */
  canTakeOver({ step, first, then, phase }) {
    const sameQuestion =
      phase === "asking" || same([step.question, then], [this.step.question, this.then]);
    return step.key === this.step.key && same(first, this.first) && sameQuestion;
  }

  /** A job that finishes brings a new version of the step, which must not cost the learner's work. @param {Attempt} earlier */
  takeOver({ phase, given, fault, helped, controlsOpen }) {
    Object.assign(this, { phase, given, fault, helped, controlsOpen });
    this.board.display.frames = this.frames;
    this.board.stage(this.#staging);
  }

  check() {
    if (!this.step.question || !this.asking) return;
    this.fault = faultOf(this.step.question, this.given, this.board.picked);
    this.helped ||= Boolean(this.fault?.tried);
    if (!this.fault) this.answer("right");
  }

  hint() {
    this.fault = { tried: false, advice: this.step.question?.hint ?? [] };
    this.helped = true;
  }

  /** @param {"right" | "shown"} phase */
  answer(phase) {
    const { board, then } = this;
    [this.phase, this.fault] = [phase, null];
    if (then && !this.goal) return this.open(then);
    if (then) board.change(then);
    else this.returnToSubject();
    board.stage(this.#staging);
  }

  hideAnswer() {
    [this.phase, this.given, this.reached] = ["asking", "", false];
    if (this.then || this.goal) this.open();
    else this.board.stage(this.#staging);
  }

  /** Select the node that the words are about. */
  returnToSubject() {
    const { about } = this.step;
    if (about !== null && about !== this.board.scene.selected) this.board.select(about);
  }

  toggleControls() {
    this.controlsOpen = !this.controlsOpen;
    this.board.stage(this.#staging);
  }

  /** Keep the verdict true of the scene that is about to be drawn. */
  follow() {
    const { display, scene, picked } = this.board;
    const isCell = this.step.question?.kind === "cell";
    if (isCell && !same(picked, this.#picked)) [this.fault, this.#picked] = [null, picked];
    if (!this.goal) return;
    const numbers = display.waiting ? null : display.allNumbers;
    this.reached = reached(this.goal.conditions, display.scene, numbers, display.facts);
    if (!this.reached) return;
    this.fault = null;
    if (this.phase !== "asking") return;
    this.phase = "right";
    display.staging = this.#staging;
    display.follow(scene);
  }
}
