// The board: what its panels share, and the actions they have in common.

import { barPicture } from "./bar.js";
import { isDark } from "./colour.js";
import { Courier } from "./courier.js";
import { find, onActions, patch, tag } from "./dom.js";
import { addEdge, deleteEdge, edgeName, hasEdge, nameOf, rowOf, setNumber } from "./edits.js";
import { Fit } from "./fit.js";
import { readNumber } from "./format.js";
import { GraphPanel } from "./graph.js";
import { HeatmapPanel } from "./heatmap.js";
import { listenToPageKeys } from "./page-keys.js";
import { WorkedPanel } from "./worked.js";

/** @typedef {import("./tab.js").Tab} Tab */

const PROBLEM_SHOWN_MS = 10_000;
const LATE_AFTER_MS = 300;

export class Board {
  /** @type {Spot | null} what the pointer is over */
  pointed = null;
  /** @type {number | null} the sender, when a cell or an edge of the selected node is picked */
  sender = null;
  presenting = false;
  #stopping = new AbortController();
  #problemTimer = 0;
  #lateTimer = 0;
  #drawTimer = 0;

  /** @param {ShadowRoot} shadow @param {Tab} tab @param {View} view */
  constructor(shadow, tab, view) {
    this.tab = tab;
    /** @type {View} Its numbers wait until the server is known to hold this tab's scene. */
    this.view = { ...view, numbers: null, note: null };
    this.palette = view.palettes.light;
    this.courier = new Courier(tab, () => this.draw());

    this.root = shadow.appendChild(document.createElement("div"));
    this.root.className = "board";
    patch(
      this.root,
      tag("style", {}, BOARD_STYLE),
      tag("div.bar"),
      tag("section.panel.graph", { "aria-label": "Graph" }),
      view.headings.map(({ title }, side) =>
        tag(`section.panel.heatmap.side-${side}`, { "aria-label": title }),
      ),
      tag("section.panel.worked", { "aria-label": "The selected node, step by step" }),
      tag("p.problem", { role: "alert" }),
      tag("p.spoken", { "aria-live": "polite" }),
    );
    this.fit = new Fit(this.root, () => this.draw());
    this.panels = {
      graph: [new GraphPanel(this, find(this.root, ".graph"))],
      heatmaps: [0, 1].map(
        (side) => new HeatmapPanel(this, find(this.root, `.heatmap.side-${side}`), side),
      ),
      worked: [new WorkedPanel(this, find(this.root, ".worked"))],
    };
    this.#listen();
  }

  get drawing() {
    return this.tab.drawing;
  }

  get #panelsOnShow() {
    return this.view.panels.map((name) => this.panels[name]).flat();
  }

  /** @returns {Spot | null} what every panel lights up */
  get lit() {
    const { selected } = this.tab;
    if (this.pointed || selected === null || this.sender === null) return this.pointed;
    return { receiver: selected, sender: this.sender };
  }

  /** @param {Status} status @param {View} view */
  hear(status, view) {
    const { epoch } = this.tab;
    const problem = this.tab.hear(status);
    if (this.tab.epoch !== epoch) {
      this.sender = this.pointed = null;
      this.fit.due = true;
      this.complain("");
    }
    const { lastRevealed } = this.view;
    if (status.acknowledged >= this.tab.introducedAt) this.view = view;
    const follow = this.view.lastRevealed;
    if (follow !== lastRevealed && follow !== null && view.ids.includes(follow))
      this.select(follow);
    this.fit.answered(this.drawing.nodes.length, this.tab.settled);
    if (problem) this.complain(problem);
    this.#followTheme();
    this.#changed();
  }

  /** A lesson allows only the edits that its step needs. @param {View["edits"][number]} kind */
  may(kind) {
    return this.view.edits.includes(kind);
  }

  /** @param {Drawing} drawing @param {string} what happened, for a screen reader */
  edit(drawing, what, changesNumbers = true) {
    if (drawing === this.drawing) return;
    this.tab.edit(drawing, changesNumbers);
    this.complain("");
    this.say(what);
    this.#changed();
  }

  /** @param {"past" | "future"} from */
  travel(from) {
    if (!this.view.edits.length) return;
    const before = this.drawing.nodes.length;
    this.tab.travel(from);
    this.fit.due ||= Math.abs(this.drawing.nodes.length - before) > 1;
    this.sender = null;
    this.#changed();
  }

  /** @param {ServerRequest} request */
  ask(request) {
    if (!this.may(request.kind === "tidy" ? "nodes" : "numbers")) return;
    this.tab.request = request;
    this.fit.due ||= request.kind === "tidy";
    this.tab.touch(request.kind !== "tidy");
    this.complain("");
    this.#changed();
  }

  /** @param {number} receiver @param {number | null} sender */
  select(receiver, sender = null) {
    const { tab } = this;
    const opened = tab.explained === null ? null : (sender ?? tab.explained);
    const explained = this.view.asksForCell ? sender : opened;
    this.sender = sender;
    if (receiver !== tab.selected || explained !== tab.explained) {
      Object.assign(tab, { selected: receiver, explained });
      tab.touch(false);
    }
    this.#changed();
  }

  /** Open how the selected node's score for this sender arises. @param {number | null} sender */
  explain(sender) {
    this.sender = this.tab.explained = sender;
    this.tab.touch(false);
    this.#changed();
  }

  /** Fill the window with the board, or stop. @param {boolean} presenting */
  present(presenting) {
    this.presenting = presenting;
    document.body.toggleAttribute("data-presenting", presenting);
    this.draw();
  }

  /** @param {Spot | null} spot */
  point(spot) {
    if (spot?.receiver === this.pointed?.receiver && spot?.sender === this.pointed?.sender) return;
    this.pointed = spot;
    for (const panel of this.#panelsOnShow) panel.light();
  }

  /** @param {number} from @param {number} to */
  toggleEdge(from, to) {
    const { drawing } = this;
    if (!this.may("edges") || rowOf(drawing, from) < 0 || rowOf(drawing, to) < 0) return;
    const name = edgeName(drawing, from, to);
    if (hasEdge(drawing, from, to))
      this.edit(deleteEdge(drawing, from, to), `Deleted edge ${name}`);
    else this.edit(addEdge(drawing, from, to), `Added edge ${name}`);
  }

  /**
   * @param {"scores" | "values"} matrix @param {number} id whose row it is
   * @param {number} column a sender's id, or a channel @param {string} text
   */
  typeNumber(matrix, id, column, text) {
    const { drawing } = this;
    const row = rowOf(drawing, id);
    const at = matrix === "scores" ? rowOf(drawing, column) : column;
    if (row < 0 || at < 0) return;
    const cell = this.cellName(matrix, id, column);
    const number = readNumber(text, this.view.limits.magnitude);
    if (typeof number === "string")
      this.complain(`${cell}: ${number}. It stays ${drawing[matrix][row][at]}.`);
    else this.edit(setNumber(drawing, matrix, row, at, number), `${cell} is ${number}`);
  }

  /** @param {"scores" | "values"} matrix @param {number} id @param {number} column */
  cellName(matrix, id, column) {
    const name = nameOf(this.drawing, id);
    if (matrix === "values") return `Value of node ${name}, entry ${column + 1}`;
    return `Score for receiver ${name}, sender ${nameOf(this.drawing, column)}`;
  }

  /** @param {string} problem or nothing, to take the last one down */
  complain(problem) {
    find(this.root, ".problem").textContent = problem;
    clearTimeout(this.#problemTimer);
    if (problem) this.#problemTimer = setTimeout(() => this.complain(""), PROBLEM_SHOWN_MS);
  }

  /** @param {string} words for a screen reader */
  say(words) {
    find(this.root, ".spoken").textContent = words;
  }

  draw() {
    const { root, view, tab } = this;
    clearTimeout(this.#drawTimer);
    this.#drawTimer = 0;
    this.fit.arrange({
      presenting: this.presenting,
      few: view.ids.length <= 4,
      quiz: view.quiz && tab.kept,
      panels: view.panels.join(" "),
      mode: view.typed ? "typed" : "random",
    });
    patch(find(root, ".bar"), barPicture(this));
    for (const panel of this.#panelsOnShow) panel.draw();
  }

  remove() {
    if (this.presenting) this.present(false);
    this.courier.stop();
    this.#stopping.abort();
    this.fit.stop();
    for (const timer of [this.#problemTimer, this.#lateTimer, this.#drawTimer]) clearTimeout(timer);
    this.root.remove();
  }

  #changed() {
    if (rowOf(this.drawing, this.sender) < 0) this.sender = null;
    this.courier.deliver();
    // A timer, because a delayed CSS transition slows every edit, however quick its answer.
    if (this.tab.settled) {
      clearTimeout(this.#lateTimer);
      this.#lateTimer = 0;
      this.root.classList.remove("late");
    } else {
      this.#lateTimer ||= setTimeout(() => this.root.classList.add("late"), LATE_AFTER_MS);
    }
    this.root.dataset.state = this.tab.numbersAreStale
      ? "waiting"
      : this.tab.settled
        ? "settled"
        : "sending";
    // Streamlit sends from a timer. Drawing after it lets the server work while we draw.
    if (this.tab.numbersAreStale) this.#drawTimer ||= setTimeout(() => this.draw());
    else this.draw();
  }

  #followTheme() {
    const { style } = this.root;
    const theme = isDark(getComputedStyle(this.root).color) ? "light" : "dark";
    if (style.colorScheme === theme) return;
    style.colorScheme = theme;
    this.palette = this.view.palettes[theme];
    for (const [name, colour] of Object.entries(this.palette))
      style.setProperty(`--${name}`, colour);
  }

  #listen() {
    this.fit.watch(this.root.querySelectorAll(".stage"));
    // The next gesture must find the last one drawn.
    for (const kind of ["keydown", "pointerdown", "pointermove"]) {
      this.root.addEventListener(kind, () => this.#drawTimer && this.draw(), { capture: true });
    }
    find(this.root, ".problem").addEventListener("click", () => this.complain(""));
    onActions(find(this.root, ".bar"), { present: () => this.present(!this.presenting) });
    listenToPageKeys(this, this.#stopping.signal);
  }
}
