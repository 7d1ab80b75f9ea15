// Plays a deck on the board, at the learner's pace or projected.

import { changeTracker, find, onActions, patch, tag } from "../dom.js";
import { Progress, storedPlace } from "../store/progress.js";
import { Attempt } from "./attempt.js";
import { asks } from "./judging.js";
import { fillScreen, hasRoomToProject, leaveFullScreen } from "./projector.js";
import { canReveal, reveal } from "./reveals.js";
import { stepsPicture } from "./steps.js";
import { ignoreSecondTaps } from "./taps.js";
import { taskPicture } from "./task.js";
import { wordsPicture } from "./words.js";

/** @type {Record<string, View["picture"] | undefined>} the explorer's picture that has a panel */
const PICTURE_WITH = { complete: "graphs", keys: "geometry", values: "geometry" };

export class Player {
  #wordsChanged = changeTracker();
  #verdictChanged = changeTracker();
  #left = false;

  /** @param {Board} board @param {{words: HTMLElement, task: HTMLElement, steps: HTMLElement}} parts @param {Deck} deck */
  constructor(board, parts, deck) {
    this.board = board;
    this.parts = parts;
    this.deck = deck;
    this.progress = deck.lesson ? new Progress(board.host.storage) : null;
    this.occasion = JSON.stringify([deck.start, deck.projected, this.progress?.round]);
    this.place = storedPlace(
      board.host.storage,
      deck.name,
      (stored) => this.progress?.formerPlace(deck, this.occasion, stored) ?? null,
    );
    /** Whether projecting is wanted, even if there is no room for it. */
    this.projected = deck.projected;
    this.attempt = new Attempt(board, deck.steps[0]);
    this.#listen();
  }

  get at() {
    return this.#indexOf(this.attempt.step.key);
  }

  get onLastStep() {
    return this.at === this.deck.steps.length - 1;
  }

  /** Whether going on gives the answer first, as a lecturer does. A learner may skip it. */
  get lecturing() {
    return this.board.presenting || !this.deck.lesson;
  }

  /** @returns {Link[]} where the last step leads */
  get nextLinks() {
    return this.onLastStep && this.board.host.go && !this.board.presenting
      ? this.deck.next_links
      : [];
  }

  /** @param {Step} step */
  isFinished({ key }) {
    return Boolean(this.progress?.has(this.deck.name, key));
  }

  /** Open the first step. The board calls this once it can draw. */
  start() {
    const { board, deck } = this;
    const stored = this.place.value;
    const place = stored?.occasion === this.occasion ? stored : null;
    const unfinished = deck.steps.findIndex((step) => !this.isFinished(step));
    const wanted = [this.#indexOf(place?.key), this.#indexOf(deck.start), unfinished];
    const step = deck.steps[wanted.find((at) => at >= 0) ?? 0];
    const resumed = board.resumed && place?.version === step.version;
    this.attempt = new Attempt(board, step);
    if (resumed) [this.attempt.phase, this.attempt.given] = [place.phase, place.given];
    this.projected = place?.projected ?? deck.projected;
    this.attempt.open(resumed ? board.scene : undefined);
    this.#fitMode();
    if (board.presenting && navigator.userActivation?.isActive) fillScreen();
  }

  /** A new version of the deck. @param {Deck} deck */
  receive(deck) {
    const { at, attempt } = this;
    this.deck = deck;
    const step = deck.steps[this.at] ?? deck.steps[Math.min(at, deck.steps.length - 1)];
    if (step.version === attempt.step.version) return;
    const revised = new Attempt(this.board, step);
    if (revised.canTakeOver(attempt)) (this.attempt = revised).takeOver(attempt);
    else this.#open(step);
  }

  /** What a press forwards or backwards would do. @param {number} by 1 or −1 */
  move(by) {
    const { attempt, lecturing } = this;
    const quiz = lecturing && canReveal(this.board, by);
    const answer = lecturing && asks(attempt.step) && attempt.asking === by > 0;
    if (quiz && (by > 0 || !answer)) return "quiz";
    if (answer) return "answer";
    if (this.at + by in this.deck.steps) return "step";
    return by > 0 && this.nextLinks.length ? "leave" : "none";
  }

  /** Through the quiz, then the answer, then the steps; or back. @param {number} by 1 or −1 */
  go(by) {
    this.#act(() => {
      const { attempt } = this;
      if (this.move(by) === "quiz" && reveal(this.board, by)) return;
      const move = this.move(by);
      if (move === "answer") return by > 0 ? attempt.answer("shown") : attempt.hideAnswer();
      if (by > 0 && !asks(attempt.step)) this.#finish();
      if (move === "step") this.#open(this.deck.steps[this.at + by]);
      if (move === "leave") this.#leave(this.nextLinks[0]);
    });
  }

  /** A lecture ends at its home, and a lesson goes on at the learner's pace. */
  stop() {
    const { home, lesson } = this.deck;
    leaveFullScreen();
    if (!lesson && home && this.board.host.go) this.#leave(home);
    else this.#act(() => this.#project(false));
  }

  /** The board calls this when it knows the numbers, before it lays out the panels. */
  judge() {
    const { attempt, progress, deck } = this;
    attempt.follow();
    if (!progress || !attempt.reached || attempt.showsSolution) return;
    const [{ score }, { key }] = [attempt, attempt.step];
    if (score !== null) progress.record(deck.name, key, score);
  }

  draw() {
    const { board, parts, attempt, deck, occasion, projected } = this;
    const { step, phase, given, explained, fault, controlsOpen } = attempt;
    if (board.dragging) return;
    if (phase !== "asking") this.#finish();
    if (!this.#left)
      this.place.replace({
        occasion,
        key: step.key,
        version: step.version,
        phase,
        given,
        projected,
      });

    if (this.#wordsChanged(step, deck.title, controlsOpen)) {
      board.root.classList.toggle("controls-open", controlsOpen);
      patch(
        parts.words,
        tag("h2", { tabindex: -1 }, step.title || deck.title),
        wordsPicture(step.text),
      );
    }
    patch(parts.task, taskPicture(this));
    patch(parts.steps, stepsPicture(this));
    const list = parts.steps.querySelector("select");
    if (list && list.selectedIndex !== this.at) list.selectedIndex = this.at;
    if (this.#verdictChanged(explained, fault)) {
      const verdict = parts.task.querySelector(".verdict:not(:empty)");
      // The panels are drawn after this, and may move it.
      if (verdict) queueMicrotask(() => verdict.scrollIntoView({ block: "nearest" }));
    }
  }

  #listen() {
    const { board, parts } = this;
    const { root, signal } = board;
    const acting = (/** @type {() => void} */ change) => () => this.#act(change);
    const jump = (/** @type {number} */ at) => this.#act(() => this.#open(this.deck.steps[at]));
    /** @type {Actions} */
    const actions = {
      jump: ({ step }) => jump(Number(step)),
      link: ({ link }) => this.#leave(this.nextLinks[Number(link)]),
      back: () => this.go(-1),
      next: () => this.go(1),
      stop: () => this.stop(),
      full: fillScreen,
      unlock: () => board.unlock(!board.unlocked),
      explore: () => this.#explore(),
      live: () => this.attempt.step.live && board.host.go?.(this.attempt.step.live),
      project: acting(() => this.#project(true)),
      reset: acting(() => this.#open(this.attempt.step)),
      controls: acting(() => this.attempt.toggleControls()),
      hint: acting(() => this.attempt.hint()),
      show: acting(() => this.attempt.answer("shown")),
      subject: acting(() => this.attempt.returnToSubject()),
    };
    for (const part of [parts.task, parts.steps]) onActions(part, actions);
    parts.steps.addEventListener("change", ({ target }) => {
      jump(/** @type {HTMLSelectElement} */ (target).selectedIndex);
      if (board.presenting) this.#focus(".words h2"); // or the list would take the clicker's arrows
    });
    parts.task.addEventListener("input", ({ target }) => {
      this.attempt.given = /** @type {HTMLInputElement} */ (target).value;
      this.attempt.fault = null;
      this.draw();
    });
    parts.task.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#act(() => this.attempt.check());
    });
    // What has been clicked would otherwise take the clicker's arrows.
    root.addEventListener("click", ({ detail }) => {
      const used = root.querySelector(":is([type=range], [type=radio], [role=application]):focus");
      if (board.presenting && detail && used) this.#focus(".words h2");
    });
    ignoreSecondTaps(root, [parts.task, parts.steps]);
    addEventListener("resize", () => this.#fitMode(), { signal });
    document.addEventListener("fullscreenchange", () => this.draw(), { signal });
    signal.addEventListener("abort", leaveFullScreen);
  }

  /** Make a change and draw it. If that takes away what had the focus, what came of it gets it. @param {() => void} change */
  #act(change) {
    const focused = this.board.root.querySelector(":focus");
    const [action, { step }] = [focused?.getAttribute("data-action"), this.attempt];
    if (this.board.dragging) return;
    this.#left = false; // the host may never have turned the page
    change();
    if (this.#left) return;
    this.draw();
    const hasFocus = focused?.matches(":focus:not(:disabled)");
    if (!focused || (hasFocus && focused.getAttribute("data-action") === action)) return;
    const said = step === this.attempt.step && this.parts.task.querySelector(".verdict > *");
    this.#focus(said ? ".task .verdict" : ".words h2");
  }

  /** @param {string} selector */
  #focus(selector) {
    find(this.board.root, selector).focus({ preventScroll: true });
  }

  /** @param {Step} step */
  #open(step) {
    const { board, deck, parts } = this;
    this.attempt = new Attempt(board, step);
    this.attempt.open();
    board.notes.say(`Step ${this.at + 1} of ${deck.steps.length}. ${parts.words.innerText}`);
    for (const part of [board.root, parts.words, parts.task]) part.scrollTop = 0;
    if (!board.presenting) parts.words.scrollIntoView();
  }

  /** @param {string | null | undefined} key */
  #indexOf(key) {
    return this.deck.steps.findIndex((step) => step.key === key);
  }

  #finish() {
    const { step } = this.attempt;
    if (!this.isFinished(step)) this.progress?.finish(this.deck.name, step.key);
  }

  /** @param {boolean} projected */
  #project(projected) {
    this.projected = projected;
    if (this.attempt.controlsOpen) this.attempt.toggleControls();
    this.#fitMode();
    if (this.board.presenting) fillScreen();
  }

  #fitMode() {
    const mode = this.projected && hasRoomToProject() ? "present" : "step";
    if (mode !== this.board.mode) this.board.setMode(mode);
  }

  /** The next visit starts afresh. @param {Link} link */
  #leave(link) {
    this.#left = true;
    this.place.replace(null);
    this.board.host.go?.(link, link.takes_scene ? this.#sceneToTake : undefined);
  }

  #explore() {
    const scene = this.#sceneToTake;
    this.board.host.go?.({ page: scene.page, query: {} }, scene);
  }

  /** In the picture that has this step's panels. @returns {Scene} */
  get #sceneToTake() {
    const { scene, display } = this.board;
    const picture = display.panels.map((name) => PICTURE_WITH[name]).find(Boolean) ?? "matrix";
    return { ...scene, view: { ...scene.view, picture } };
  }
}
