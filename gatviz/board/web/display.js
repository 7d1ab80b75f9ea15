// What the panels draw: the scene's numbers now, and whatever Python said that is still true.

import { answers, fitsSelection, hasNumbersOf, mathsOf, onPage, whileWaiting } from "./frames.js";
import { numbersOf, typedSource, unpack } from "./numbers.js";
import { masked } from "./panels/masks/rules.js";
import { staged } from "./staging.js";
import { same } from "./store/changes.js";
import { withVectors } from "./store/edits.js";
import { REVEALED, isInverse, revealedIn } from "./store/quiz.js";

/** @type {Record<View["picture"], string[]>} */
export const PICTURES = {
  matrix: ["graph", "heatmaps", "worked"],
  graphs: ["graph", "complete", "worked"],
  geometry: ["graph", "keys", "values", "worked"],
};
const SOURCES_KEPT = 4; // Python leaves out the one that it last heard we hold

/** What Python's scores follow from, besides the nodes. @param {Scene} scene @param {Page} page */
const rulesOf = ({ drawing, settings, view, controls }, { source }) => [
  { ...controls, [source?.bias?.control ?? ""]: null },
  { ...settings, self_loops: null, causal: null },
  drawing.parameters,
  view.head,
];

/** @param {Scene} scene */
const graphOf = ({ drawing, settings }) => [drawing.edges, drawing.directed, settings.self_loops];

/** @param {Float64Array} flat @param {number} rows */
function inRows(flat, rows) {
  const width = flat.length / rows;
  return Array.from({ length: rows }, (_, i) => [...flat.subarray(i * width, (i + 1) * width)]);
}

export class Display {
  /** @type {Numbers | null} */ numbers = null;
  /** Whether `numbers` are old or incomplete, until Python sends the scores. */
  waiting = false;
  /** Whether Python's results are about the scene on show. */
  confirmed = false;
  /** Whether they were known in advance, so that Python need not be asked. */
  answeredInAdvance = false;
  /** @type {Staging | null} */ staging = null;
  /** @type {Frame[]} answers known in advance */ frames = [];
  /** @type {Frame | null} the server's last */ #latest = null;
  /** @type {Frame} */ #shown;
  /** @type {Scene | null} the scene that it is about, as the page shows it */ #answered = null;
  /** @type {Map<string, Source>} */ #sources = new Map();
  /** @type {unknown[]} */ #madeFrom = [];
  /** @type {(quiz: Quiz) => Numbers | null} */ #numbersUnder = () => null;
  /** @type {Staging | null} the one that `page` has */ #stagedWith = null;
  /** @type {[Scene, ReturnType<typeof masked>] | null} */ #masked = null;
  #startingVectors;

  /** @param {Update} update @param {Scene} scene */
  constructor({ page, results, constants }, scene) {
    this.#startingVectors = constants.startingVectors;
    this.#shown = { scene: null, page, results };
    this.page = page;
    this.results = results;
    /** The scene as this page shows it. */
    this.scene = scene;
  }

  /** Whether the page's figures and conclusion are about the scene on show. */
  get current() {
    // The question stays the same, whichever graph is drawn for it.
    if (isInverse(this.scene.quiz) && this.page.figures.sought) return true;
    return this.confirmed && !this.page.pending && fitsSelection(this.#shown, this.scene);
  }

  /** On a page with patterns: the mask, and what reaches the selected token. */
  get masked() {
    const { scene, page } = this;
    if (this.#masked?.[0] !== scene) this.#masked = [scene, masked(scene, page.patterns ?? {})];
    return this.#masked[1];
  }

  /** Those that are known to be about the scene on show. */
  get facts() {
    const facts = this.current ? this.page.facts : {};
    return this.page.patterns ? { ...facts, reached: this.masked.reached } : facts;
  }

  get panels() {
    const { quiz, view } = this.scene;
    const panels = this.page.panels ?? PICTURES[view.picture];
    const hidesAnswer = isInverse(quiz) && !quiz.revealed_stages;
    return hidesAnswer ? panels.filter((name) => name !== "conclusion") : panels;
  }

  /** Those on show. 0 is the GAT. */
  get sides() {
    // A page with panels of its own has no control for this.
    const chosen = this.#shown.page.panels ? "both" : this.scene.view.sides;
    return { both: [0, 1], gat: [0], transformer: [1] }[this.page.only_side ?? chosen];
  }

  /** With nothing hidden, to judge an answer by. */
  get allNumbers() {
    return this.scene.quiz.on
      ? this.#numbersUnder({ ...this.scene.quiz, on: false })
      : this.numbers;
  }

  /** The key of the source that the server last named, unless it has to be sent again. */
  get holding() {
    const key = this.#latest?.results.sourceKey ?? null;
    return key !== null && this.#sources.has(key) ? key : null;
  }

  /** Start again from these answers. @param {Frame[]} frames */
  open(frames) {
    [this.frames, this.#latest] = [frames, null];
    [this.numbers, this.#madeFrom] = [null, []];
    this.#show(frames[0]);
  }

  /** @param {Frame} frame */
  receive(frame) {
    this.#show((this.#latest = whileWaiting(this.#shown, frame)));
  }

  /** @param {Frame} frame */
  #show(frame) {
    if (frame !== this.#shown || this.#stagedWith !== this.staging)
      this.page = staged(frame.page, (this.#stagedWith = this.staging));
    [this.#shown, this.results] = [frame, frame.results];
    this.#answered = frame.scene && onPage(frame.scene, frame.page);
    const { sourceKey, source } = frame.results;
    if (sourceKey === null || !source || this.#sources.has(sourceKey)) return;
    const sides = source.sides.map(({ scores, values, scoring }) => ({
      scores: unpack(scores),
      values: inRows(unpack(values), source.ids.length),
      scoring,
    }));
    const kind = frame.page.source?.given ? "given" : "random";
    const latest = [...this.#sources].slice(1 - SOURCES_KEPT);
    this.#sources = new Map([...latest, [sourceKey, { kind, ids: source.ids, sides }]]);
  }

  /** The best answer that there is for this scene. @param {Scene} scene */
  #frameFor(scene) {
    const known = this.frames.find((frame) => answers(frame, scene));
    this.answeredInAdvance = Boolean(known);
    if (!this.frames.length) return this.#shown;
    if (this.#latest && hasNumbersOf(this.#latest, scene) && !known) return this.#latest;
    const sameScores = (/** @type {Frame} */ { scene: other, page }) =>
      other && same(rulesOf(onPage(other, page), page), rulesOf(onPage(scene, page), page));
    return (
      known ??
      this.frames.find((frame) => hasNumbersOf(frame, scene)) ??
      [this.#shown, ...this.frames].find(sameScores) ??
      this.#shown
    );
  }

  /** @param {Scene} stored */
  follow(stored) {
    this.#show(this.#frameFor(stored));
    const quiz = this.staging?.hidden ?? stored.quiz;
    const scene = (this.scene = { ...onPage(stored, this.page), quiz });
    const { drawing, settings, view } = scene;
    this.confirmed = hasNumbersOf(this.#shown, stored);

    const { given = false, follows_edges = false, bias = null } = this.page.source ?? {};
    const inDrawing = !given && settings.mode !== "random";
    const sent = inDrawing ? null : this.#pythonsSource();
    const needed = this.page.source !== null && drawing.nodes.length > 0;
    const incomplete = !inDrawing && drawing.nodes.some(({ id }) => !sent?.ids.includes(id));
    const rewired = !(this.#answered && same(graphOf(this.#answered), graphOf(scene)));
    this.waiting = (needed && incomplete) || (follows_edges && rewired) || this.page.pending;
    if (!needed) [this.numbers, this.#madeFrom, this.#numbersUnder] = [null, [], () => null];
    if (!needed || !(inDrawing || sent)) return;

    const from = [sent, bias, mathsOf(scene), view.stage, quiz];
    if (from[0] === this.#madeFrom[0] && same(from, this.#madeFrom)) return;
    this.#madeFrom = from;
    const source = sent ?? typedSource(withVectors(drawing, this.#startingVectors), settings);
    this.#numbersUnder = (quiz) => numbersOf({ ...scene, quiz }, source, bias);
    this.numbers = this.#numbersUnder(quiz);
  }

  /** @returns {Heading[]} */
  get headings() {
    const { settings, drawing } = this.scene;
    const neighbours = drawing.directed ? "the nodes that point to it" : "its neighbours";
    const current =
      this.#answered && same(rulesOf(this.#answered, this.page), rulesOf(this.scene, this.page));
    const [gat, transformer] = [0, 1].map((side) =>
      current ? this.results.rules[side] : { rule: "s_ij = …", remark: "" },
    );
    const usual = [
      {
        title: this.page.titles[0],
        reads: `reads ${settings.self_loops ? "itself and " : ""}${neighbours}`,
        indexSet: "k ∈ N(i)",
        ...gat,
      },
      {
        title: this.page.titles[1],
        reads: settings.causal ? "reads itself and earlier nodes" : "reads every node",
        indexSet: settings.causal ? "k ≤ i" : "k ∈ all",
        ...transformer,
      },
    ];
    return usual.map((heading, side) => {
      const given = this.page.headings[`heatmap${side}`];
      return given
        ? { ...heading, title: given[0], reads: given[1], rule: "", remark: "" }
        : heading;
    });
  }

  /** The example on show, while its note is true. */
  get example() {
    const { example } = this.results;
    const { drawing, settings } = this.scene;
    if (example?.key !== drawing.example) return null;
    return Object.entries(example.needs).every(([k, v]) => settings[k] === v) ? example : null;
  }

  /** @param {number} receiver */
  isHidden(receiver) {
    return revealedIn(this.scene.quiz, receiver) < REVEALED.output;
  }

  /** @param {number} receiver @returns {string | null} */
  sentence(receiver) {
    if (!this.confirmed || this.staging?.silent || this.isHidden(receiver)) return null;
    return this.results.sentences[receiver] ?? null;
  }

  /** How the picked cell's score arises. */
  get origin() {
    const { origin } = this.results;
    const { selected, view } = this.scene;
    const picked = origin?.receiver === selected && origin.sender === view.sender;
    const hidden = revealedIn(this.scene.quiz, selected ?? -1) < REVEALED.scores;
    return view.score_open && picked && !hidden && this.confirmed ? origin : null;
  }

  /** Whether torch's outputs, where they are known, are the ones painted here. */
  agreesWithTorch() {
    if (!this.confirmed || this.waiting || !this.numbers || !this.results.outputs) return true;
    const expected = unpack(this.results.outputs);
    return this.numbers.sides.every(({ outputs, values }, side) => {
      const allowed = 1e-12 * Math.max(1, ...values.flat().map(Math.abs));
      const at = (/** @type {number} */ i) => (side * outputs.length + i) * values[0].length;
      return outputs.every(
        (row, i) => !row || row.every((x, c) => Math.abs(x - expected[at(i) + c]) <= allowed),
      );
    });
  }

  /** Python's scores, if they still hold for every node that they name. */
  #pythonsSource() {
    const [answered, source] = [this.#answered, this.#sources.get(this.results.sourceKey ?? "")];
    if (!answered || !source || !same(rulesOf(answered, this.page), rulesOf(this.scene, this.page)))
      return null;
    const typedThen = new Map(answered.drawing.nodes.map((node) => [node.id, node.features ?? []]));
    const changed = (/** @type {GraphNode} */ { id, features = [] }) =>
      !same(features, typedThen.get(id) ?? features);
    return this.scene.drawing.nodes.some(changed) ? null : source;
  }
}
