// Measures the board's room, and lays the grid in it.

import { find } from "./dom.js";
import { NARROW_UNDER, gridOf } from "./grid.js";

const MARGIN = 8; // between the board and the foot of the window

/** @param {Element} element @returns {Size} */
export const measured = (element) => ({ width: element.clientWidth, height: element.clientHeight });

export class Fit {
  /** Panels are sized anew for a graph that arrives whole. They keep their size while one is drawn. */
  due = true;
  /** Whether the board is on a phone, or as narrow as one. */
  narrow = false;
  /** Whether the worked row has room for its sentence alone. */
  brief = false;
  #nodes = 0;
  #arranged = "";
  /** @type {Map<Element, Size>} */
  #sizes = new Map();
  #resizes;
  #onResize;

  /** @param {HTMLElement} root @param {() => void} onResize */
  constructor(root, onResize) {
    this.root = root;
    this.#onResize = () => {
      this.#sizes.clear();
      onResize();
    };
    this.#resizes = new ResizeObserver(this.#onResize);
    this.watch([find(root, ".top")]);
    addEventListener("resize", this.#onResize);
  }

  /** @param {Iterable<Element>} elements */
  watch(elements) {
    for (const element of elements) this.#resizes.observe(element);
  }

  stop() {
    this.#resizes.disconnect();
    removeEventListener("resize", this.#onResize);
  }

  /**
   * It measures only when it must, because that forces a layout. What a step's task grows by does
   * not count, so that no panel changes its place when an answer appears.
   * @param {Board} board @param {Map<string, HTMLElement>} panels
   */
  arrange(board, panels) {
    const { root, due } = this;
    const { mode, display, scene, drawing } = board;
    if (due || !drawing.nodes.length) this.#nodes = drawing.nodes.length;
    this.due = false;
    const wanted = {
      mode,
      panels: [...panels.keys()],
      nodes: this.#nodes,
      sentence: drawing.reading_order,
      vectors: display.numbers?.source === "vectors",
      arithmetic: scene.view.arithmetic || board.quizzing,
    };
    const looks = {
      mode,
      page: scene.page,
      quiz: board.quizzing,
      deck: Boolean(board.player || display.staging),
      source: display.numbers?.source ?? root.dataset.source ?? "",
      panels: wanted.panels.join(" "),
    };
    const around = [this.sizeOf(find(root, ".top")), this.sizeOf(root).width];
    const viewport = this.sizeOf(document.documentElement);
    const arranged = JSON.stringify([wanted, looks, around, viewport]);
    if (!due && arranged === this.#arranged) return;
    this.#arranged = arranged;

    Object.assign(root.dataset, looks);
    root.style.setProperty("--type", `${board.smallestType}px`);
    this.narrow = root.clientWidth < NARROW_UNDER;
    root.dataset.room = this.narrow ? "narrow" : "wide";
    const windowed = board.presenting || !(board.host.embedded || mode === "paper");
    root.style.setProperty("--height", windowed ? `${roomUnder(root)}px` : "40em");
    // A task keeps the room that it starts with.
    const task = find(root, ".task");
    task.style.minHeight = "";
    if (board.presenting) task.style.minHeight = `${task.getBoundingClientRect().height}px`;

    const element = find(root, ".panels");
    const page = windowed && mode === "explore" ? roomUnder(element) : null;
    const { heights, areas, brief, picture } = gridOf(wanted, {
      width: element.clientWidth,
      height: mode === "step" || board.presenting ? element.clientHeight : page,
      em: parseFloat(getComputedStyle(element).fontSize),
    });
    this.brief = Boolean(brief);
    element.style.setProperty("--row", `${picture ?? 0}px`);
    element.style.gridTemplateRows = heights.join(" ");
    for (const [name, panel] of panels) panel.style.gridArea = areas.get(name) ?? "";
    this.#sizes.clear();
  }

  /** Remembered until something resizes. @param {Element} element */
  sizeOf(element) {
    const size = this.#sizes.get(element) ?? measured(element);
    this.#sizes.set(element, size);
    return size;
  }
}

/** From an element's top to the foot of the window, with the page scrolled to its start. @param {Element} element */
function roomUnder(element) {
  let top = element.getBoundingClientRect().top;
  const { host } = /** @type {ShadowRoot} */ (element.getRootNode());
  for (let around = host.parentElement; around; around = around.parentElement)
    top += around.scrollTop;
  return Math.floor(document.documentElement.clientHeight - top - MARGIN);
}
