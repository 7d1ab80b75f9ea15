// Marks a board whose numbers wait for the server, for the style sheets to dim.

/** Quicker answers pass unmarked, so that nothing flickers on a fast link. */
const LATE_AFTER_MS = 200;

export class Lateness {
  #timer = 0;

  /** @param {HTMLElement} root @param {AbortSignal} signal */
  constructor(root, signal) {
    this.root = root;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** @param {"waiting" | "sending" | "settled"} state @param {boolean} dragging nothing is sent in mid-drag, so nothing is late */
  mark(state, dragging) {
    const { dataset, classList } = this.root;
    if (dataset.state !== state) dataset.state = state;
    // A timer, because a delayed CSS transition slows every edit, however quick its answer.
    if (state !== "settled" && !dragging) {
      this.#timer ||= setTimeout(() => classList.add("late"), LATE_AFTER_MS);
    } else if (this.#timer) {
      clearTimeout(this.#timer);
      this.#timer = 0;
      classList.remove("late");
    }
  }
}
