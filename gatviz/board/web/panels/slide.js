// A lecture's slide: its words, and stepping through its reveals and on to the next.

import { button, onActions, patch, tag } from "../dom.js";
import { NARROW_UNDER } from "../fit.js";
import { same } from "../store/changes.js";
import { hideLast, isInverse, revealNext } from "../store/quiz.js";

/** @typedef {import("../board.js").Board} Board */

/** On a phone a slide scrolls like any page, since it cannot fill the screen and be read. */
function hasRoomToPresent() {
  // A course page's frame may be small on a large screen.
  const { width, height } = window === top ? { width: innerWidth, height: innerHeight } : screen;
  return width >= NARROW_UNDER && height >= 500;
}

export class SlideBar {
  /** Whether all the page's controls are on show. */
  controlsOpen = false;
  #answered = false;
  #index = -1;
  /** @type {number[] | null} steps pressed while a slide is on its way */
  #waiting = null;

  /** @param {Board} board @param {HTMLElement} words @param {HTMLElement} buttons */
  constructor(board, words, buttons) {
    this.board = board;
    this.words = words;
    this.buttons = buttons;
    if (!board.page.slide) return;
    onActions(buttons, {
      back: () => this.step(-1),
      next: () => this.step(1),
      reset: () => this.#turnTo(this.#index),
      stop: () => this.stop(),
      full: fillScreen,
      controls: () => {
        this.controlsOpen = !this.controlsOpen;
        board.draw();
      },
    });
    buttons.addEventListener("change", (event) => {
      const list = /** @type {HTMLSelectElement} */ (event.target);
      this.#turnTo(list.selectedIndex);
      list.blur(); // or it would take the clicker's arrows
    });
    // A slider or a picture that has been used would take them too.
    board.root.addEventListener("click", () => {
      /** @type {HTMLElement | null} */ (
        board.root.querySelector(":is([type=range], [role=application]):focus")
      )?.blur();
    });
    document.addEventListener("fullscreenchange", () => this.draw(), { signal: board.signal });
    board.signal.addEventListener("abort", () => {
      board.host.open.delete(board.scratch); // it still holds the request to stop
      if (document.fullscreenElement) document.exitFullscreen();
    });
    if (hasRoomToPresent() && navigator.userActivation?.isActive) fillScreen();
  }

  /** Whether the board should fill the window. */
  get presenting() {
    return this.board.page.slide ? hasRoomToPresent() : this.board.presenting;
  }

  /** Call it when Python has answered. @param {boolean} replaced whether with a new scene */
  receive(replaced) {
    const { page, store, panels, root, sync } = this.board;
    if (!page.slide) return;
    if (page.slide.index !== this.#index) {
      [this.#index, this.#answered, panels.enlarged] = [page.slide.index, false, null];
      this.controlsOpen = false;
      store.reset(store.scene); // undo must not bring another slide's drawing
      root.scrollTop = 0;
      if (!this.presenting && this.#waiting) root.scrollIntoView();
    }
    if (!replaced && !sync.settled) return;
    const steps = this.#waiting ?? [];
    this.#waiting = null;
    if (steps.length) this.board.draw();
    for (const by of steps) this.step(by);
  }

  /** Through the quiz, then the answer, then the slides; or back. @param {number} by 1 or −1 */
  step(by) {
    const { board } = this;
    if (this.#waiting) return void this.#waiting.push(by);
    const move = by > 0 ? this.#forward() : this.#backward();
    if (move === "quiz") board.change((by > 0 ? revealNext : hideLast)(board.scene));
    if (move === "answer") this.#answered = by > 0;
    if (move === "slide") this.#turnTo(this.#index + by);
    this.draw();
  }

  stop() {
    this.board.ask("stop");
  }

  draw() {
    const { slide } = this.board.page;
    if (!slide) return;
    patch(
      this.words,
      tag("h2", {}, slide.titles[slide.index]),
      slide.text && tag("p", {}, slide.text),
      slide.question && tag("p.question", {}, slide.question),
      slide.answer && tag("p.answer", { class: !this.#answered && "held" }, slide.answer),
    );
    const forward = this.#forward();
    const label = { quiz: "Reveal", answer: "Answer", slide: "Next slide", none: "The end" }[
      forward
    ];
    const backward = this.#backward();
    const backLabel = backward === "quiz" || backward === "answer" ? "Hide" : "Previous slide";
    patch(
      this.buttons,
      button("back", "←", {
        "aria-label": backLabel,
        title: backLabel,
        disabled: backward === "none",
      }),
      button("next", label, { class: "primary", disabled: forward === "none" }),
      tag(
        "select",
        { "aria-label": "Slide" },
        slide.titles.map((title, at) =>
          tag("option", {}, `${at + 1}/${slide.titles.length} · ${title}`),
        ),
      ),
      button("reset", "Reset"),
      button("controls", "Controls", { "aria-pressed": String(this.controlsOpen) }),
      button("full", "Full screen", {
        hidden: !this.presenting || !document.fullscreenEnabled || !!document.fullscreenElement,
      }),
      button("stop", "Stop"),
    );
    const list = this.buttons.querySelector("select");
    if (list && list.selectedIndex !== slide.index) list.selectedIndex = slide.index;
  }

  #forward() {
    const { page, scene, quizzing } = this.board;
    const reveals = quizzing && (page.attention || isInverse(scene.quiz));
    if (reveals && !same(revealNext(scene).quiz, scene.quiz)) return "quiz";
    if (page.slide?.answer && !this.#answered) return "answer";
    return this.#index + 1 < (page.slide?.titles.length ?? 0) ? "slide" : "none";
  }

  #backward() {
    const { on, revealed_stages, revealed_rows } = this.board.scene.quiz;
    if (this.#answered) return "answer";
    if (on && (revealed_stages || revealed_rows.length)) return "quiz";
    return this.#index > 0 ? "slide" : "none";
  }

  /** @param {number} index */
  #turnTo(index) {
    if (index === this.#index) this.#answered = false;
    this.#waiting = [];
    this.board.ask("slide", String(index));
  }
}

/** A browser or a course page may refuse, and the slide then fills the window or the frame. */
function fillScreen() {
  if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
}
