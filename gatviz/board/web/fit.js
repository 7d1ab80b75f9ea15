// How the board fits its room and its graph. The style sheets read the result from data attributes.

const ROOMS = [
  { name: "narrow", under: 700 },
  { name: "tablet", under: 880 },
  { name: "middling", under: 1180 },
];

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

  /** @param {number} nodes @param {Record<string, string | boolean>} others whatever else the layout depends on */
  arrange(nodes, others) {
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
