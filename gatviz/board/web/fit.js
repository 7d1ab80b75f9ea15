// How the board fits its room and its graph. The style sheets read the result from data attributes.

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {{across: number, down: number, rows: string}} Grid
 */

export const NARROW_UNDER = 700;

const ROOMS = [
  { name: "narrow", under: NARROW_UNDER },
  { name: "tablet", under: 880 },
  { name: "middling", under: 1180 },
];

/** What the layout depends on, besides its room. @param {Board} board @param {Grid} grid @returns {Record<string, string | boolean>} */
function looksOf(board, { across, down, rows }) {
  const { display, page, presenting } = board;
  const [few, plain] = [board.drawing.nodes.length <= 4, page.panels === null];
  const strips =
    plain && across === 3 && innerWidth >= NARROW_UNDER && (few || innerWidth < 1.5 * innerHeight);
  return {
    presenting,
    stacked: presenting && strips,
    few,
    quiz: board.quizzing,
    givens: board.quizBar.showsGivens,
    panels: display.panels.join(" "),
    across: String(across),
    down: String(down),
    rows,
    plain,
    type: `${board.smallestType}px`,
    figures: Object.keys(page.figures).length > 0,
    sides: String(display.sides.length),
    arithmetic: board.scene.view.arithmetic,
    whole: board.mode !== "step",
    editable: page.edits.length > 0,
    slide: "none",
    mode: board.mode,
    deck: Boolean(board.player),
  };
}

export class Fit {
  /** Panels are sized anew for a graph that arrives whole. They keep their size while one is drawn. */
  due = true;
  #nodes = 0;
  /** @type {Map<Element, {width: number, height: number}>} */
  #sizes = new Map();
  #resizes;

  /** @param {HTMLElement} root @param {() => void} onResize */
  constructor(root, onResize) {
    this.root = root;
    this.#resizes = new ResizeObserver(() => {
      this.#sizes.clear();
      onResize();
    });
  }

  /** @param {Iterable<Element>} elements */
  watch(elements) {
    for (const element of elements) this.#resizes.observe(element);
  }

  stop() {
    this.#resizes.disconnect();
  }

  /** @param {Board} board @param {Grid} grid */
  arrange(board, grid) {
    const [nodes, others] = [board.drawing.nodes.length, looksOf(board, grid)];
    if (this.due || !nodes) this.#nodes = nodes;
    this.due = false;
    const { root } = this;
    const looks = {
      ...others,
      size: this.#nodes <= 8 ? "small" : this.#nodes <= 40 ? "medium" : "large",
      room: ROOMS.find(({ under }) => this.sizeOf(root).width < under)?.name ?? "wide",
    };
    if (Object.entries(looks).every(([name, look]) => root.dataset[name] === String(look))) return;
    Object.assign(root.dataset, looks);
    for (const name of ["across", "down", "rows", "type"])
      root.style.setProperty(`--${name}`, String(others[name]));
    this.#sizes.clear();
  }

  /** Remembered until something resizes, because measuring forces a layout. @param {Element} element */
  sizeOf(element) {
    const size = this.#sizes.get(element) ?? {
      width: element.clientWidth,
      height: element.clientHeight,
    };
    this.#sizes.set(element, size);
    return size;
  }
}
