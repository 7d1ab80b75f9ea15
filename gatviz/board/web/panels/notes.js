// What the board says: the note above the panels, the list of keys, and messages.

import { button, find, onActions, patch, tag } from "../dom.js";
import { formula } from "../format.js";
import { same } from "../store/changes.js";
import { saveOffers } from "../store/storage.js";
import { quizNote } from "./quiz.js";

/** @typedef {import("../board.js").Board} Board */

const PROBLEM_SHOWN_MS = 10_000;

const SHORTCUTS = {
  "In the graph": [
    ["Arrows", "select the next or previous node"],
    ["Shift + arrows", "move it"],
    ["N", "add a node"],
    ["L, arrows, Enter", "link it to another"],
    ["E", "step through its edges"],
    ["R", "rename it"],
    ["Delete", "delete the node or edge"],
  ],
  "In a heatmap": [
    ["Arrows", "move between cells"],
    ["Enter", "add or delete a GAT cell’s edge, or type over a score"],
    ["Tab, while typing", "go on to the next score"],
  ],
  "In Geometry": [
    ["Enter, Shift + Enter", "pick the next or previous point"],
    ["Arrows", "move it; with Shift, farther"],
    ["Space", "select its node"],
  ],
  Anywhere: [
    ["Tab", "go to the next panel or control"],
    ["Ctrl + Z, Ctrl + Shift + Z", "undo, redo"],
    ["Page Down, Page Up", "in a quiz or a lecture: go on, go back"],
    ["Esc", "cancel, or stop presenting"],
  ],
};

const HOW_TO_READ = {
  matrix: "Each row is one node reading the others. Pick a row of a heatmap to see it worked out.",
  graphs:
    "The GAT reads along your edges, and the Transformer ignores them. Change one, and compare.",
  geometry: "A node scores each sender, and its output is a mix of their values.",
};

/** @param {string} title @param {string} text @returns {Content} */
const titled = (title, text) => [
  tag("b", {}, /[.?]$/.test(title) ? title : `${title}.`),
  ` ${text}`,
];

export class Notes {
  /** @type {Scene[]} earlier visits', offered in turn */ #offers = [];
  #keysOpen = false;
  #problemTimer = 0;

  /** @param {Board} board @param {HTMLElement} bar @param {HTMLElement} messages */
  constructor(board, bar, messages) {
    this.board = board;
    this.bar = bar;
    this.messages = messages;
    patch(
      messages,
      tag("p.offer", { role: "status" }),
      tag("p.warning", { role: "alert" }),
      tag("p.problem", { role: "alert" }),
      tag("p.spoken", { "aria-live": "polite" }),
    );
    onActions(bar, {
      present: () => board.setMode(board.presenting ? "explore" : "present"),
    });
    onActions(messages, {
      accept: () => this.#answerOffer(true),
      decline: () => this.#answerOffer(false),
    });
    find(messages, ".problem").addEventListener("click", () => this.complain(""));
    const closeKeys = (/** @type {Event} */ event) =>
      event.composedPath().includes(bar) || this.dismiss();
    document.addEventListener("pointerdown", closeKeys, { signal: board.signal });
  }

  /** @param {Scene[]} scenes */
  offer(scenes) {
    const { drawing: own, host, scratch } = this.board;
    this.#offers = scenes.filter(({ drawing }) => drawing.nodes.length && !same(drawing, own));
    if (host.storage) saveOffers(host.storage, scratch, this.#offers);
  }

  /** @param {string} problem or nothing, to take the last one down */
  complain(problem) {
    patch(find(this.messages, ".problem"), problem);
    clearTimeout(this.#problemTimer);
    if (problem) this.#problemTimer = setTimeout(() => this.complain(""), PROBLEM_SHOWN_MS);
  }

  /** @param {string} words for a screen reader */
  say(words) {
    patch(find(this.messages, ".spoken"), words);
  }

  dismiss() {
    const wasOpen = this.#keysOpen;
    if (wasOpen) this.showKeys(false);
    return wasOpen;
  }

  draw() {
    const { page, presenting } = this.board;
    patch(
      this.bar,
      !this.board.player &&
        (page.source || page.note) && [
          tag("p.note", { role: "status" }, this.#note()),
          button("present", presenting ? "Stop presenting" : "Present"),
          this.#keysOpen && keysPicture(),
        ],
    );
    patch(find(this.messages, ".warning"), this.#warning());
    const count = this.#offers.at(0)?.drawing.nodes.length;
    patch(
      find(this.messages, ".offer"),
      count !== undefined && [
        `Your earlier drawing, of ${count} node${count === 1 ? "" : "s"}, is still here.`,
        button("accept", "Bring it back", { class: "primary" }),
        button("decline", "No thanks"),
      ],
    );
  }

  /** @param {boolean} open */
  showKeys(open) {
    this.#keysOpen = open;
    this.draw();
  }

  /** @param {boolean} accepted */
  #answerOffer(accepted) {
    const { board } = this;
    const [offered, ...others] = this.#offers;
    const scene = (accepted && offered) || board.scene;
    this.offer(others);
    board.fit.due = true;
    board.change(scene);
  }

  /** @returns {Content} */
  #warning() {
    const { connection, saved } = this.board;
    const unsaved = "This browser’s storage is full or blocked, so a reload would lose your work.";
    const meanwhile = saved ? "Your work is kept in this tab, and will be sent." : unsaved;
    if (connection && !connection.server.online) return titled("No connection", meanwhile);
    if (connection?.stalled) return titled("The server is not answering", meanwhile);
    return !saved && titled("Not saved", `${unsaved} Share can save it as a file.`);
  }

  /** @returns {Content} */
  #note() {
    const { example, scene } = this.board.display;
    const { parameters, nodes } = scene.drawing;
    if (this.board.page.note && !scene.quiz.on) return titled(...this.board.page.note);
    if (scene.quiz.on) return titled(...quizNote(scene));
    if (example) return titled(example.title, example.note);
    if (sidesAgree(this.board.display.numbers))
      return titled(
        "The GAT is now the Transformer",
        "Both have the same graph, so every row agrees.",
      );
    const matrices = Object.keys(parameters).map((key) => key.split(".")[1]);
    const typed = new Set([
      ...nodes.flatMap((node) => (node.features?.length ? "h" : [])),
      ...matrices,
    ]);
    if (scene.settings.mode === "random" && typed.size)
      return [
        titled("Typed weights", "You typed "),
        formula([...typed].join(", ")),
        ". Whatever you did not type is drawn from the seed.",
      ];
    return titled("Your graph", HOW_TO_READ[scene.view.picture]);
  }
}

/** @param {Numbers | null} numbers */
function sidesAgree(numbers) {
  if (!numbers?.shared || numbers.ids.length < 2) return false;
  const [gat, transformer] = numbers.sides;
  return gat.mask.every((reads, at) => reads === transformer.mask[at]);
}

const keysPicture = () =>
  tag(
    "div.shortcuts",
    { role: "dialog", "aria-label": "Keys" },
    Object.entries(SHORTCUTS).map(([place, keys]) => [
      tag("h3", {}, place),
      tag(
        "dl",
        {},
        keys.map(([key, effect]) => [tag("dt", {}, key), tag("dd", {}, effect)]),
      ),
    ]),
  );
