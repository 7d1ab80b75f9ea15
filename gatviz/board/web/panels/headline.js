// The bar above the panels: a line that says what is on show, Present, and the list of keys.

import { button, onActions, patch, tag } from "../dom.js";
import { formula } from "../format.js";
import { quizNote } from "./quiz.js";
import { keysPicture } from "./shortcuts.js";

const HOW_TO_READ = {
  matrix: "Each row is one node reading the others. Pick a row of a heatmap to see it worked out.",
  graphs:
    "The GAT reads along your edges, and the Transformer ignores them. Change one, and compare.",
  geometry: "A node scores each sender, and its output is a mix of their values.",
};

export class HeadlineBar {
  #keysOpen = false;

  /** @param {Board} board @param {HTMLElement} element */
  constructor(board, element) {
    this.board = board;
    this.element = element;
    onActions(element, { present: () => board.setMode(board.presenting ? "explore" : "present") });
    const closeKeys = (/** @type {Event} */ event) =>
      event.composedPath().includes(element) || this.showKeys(false);
    document.addEventListener("pointerdown", closeKeys, { signal: board.signal });
  }

  /** Returns whether that changed anything. @param {boolean} open */
  showKeys(open) {
    if (open === this.#keysOpen) return false;
    this.#keysOpen = open;
    this.draw();
    return true;
  }

  draw() {
    const { page, presenting, player } = this.board;
    if (player || !(page.source || page.note)) return patch(this.element);
    patch(
      this.element,
      tag("p.note", { role: "status" }, headline(this.board)),
      button("present", presenting ? "Stop presenting" : "Present"),
      this.#keysOpen && keysPicture(),
    );
  }
}

/** @param {string} title @param {string} text @returns {Content} */
export const titled = (title, text) => [
  tag("b", /[.?]$/.test(title) ? title : `${title}.`),
  ` ${text}`,
];

/** @param {Board} board @returns {Content} */
function headline(board) {
  const { example, scene } = board.display;
  const { parameters, nodes } = scene.drawing;
  if (board.page.note && board.page.patterns)
    return [titled(...board.page.note), ` ${board.display.masked.pattern.used_by}`];
  if (board.page.note && !scene.quiz.on) return titled(...board.page.note);
  if (scene.quiz.on) return titled(...quizNote(scene));
  if (example) return titled(example.title, example.note);
  if (sidesAgree(board.display.numbers))
    return titled(
      "The GAT is now the Transformer",
      "Both have the same graph, so every row agrees.",
    );
  const matrices = Object.keys(parameters).map((key) => key.split(".")[1]);
  const features = nodes.some((node) => node.features?.length) ? ["h"] : [];
  const typed = new Set([...features, ...matrices]);
  if (scene.settings.mode === "random" && typed.size)
    return [
      titled("Typed weights", "You typed "),
      formula([...typed].join(", ")),
      ". Whatever you did not type is drawn from the seed.",
    ];
  return titled("Your graph", HOW_TO_READ[scene.view.picture]);
}

/** @param {Numbers | null} numbers */
function sidesAgree(numbers) {
  if (!numbers?.shared || numbers.ids.length < 2) return false;
  const [gat, transformer] = numbers.sides;
  return gat.mask.every((reads, at) => reads === transformer.mask[at]);
}
