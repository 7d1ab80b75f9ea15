// What the panels draw: the scene's numbers now, and whatever Python said that is still true.

import { numbersOf, typedSource, unpack } from "./numbers.js";
import { same } from "./store/changes.js";
import { withVectors } from "./store/edits.js";
import { REVEALED, revealedIn } from "./store/quiz.js";

/** @type {Record<View["picture"], string[]>} */
const PICTURES = {
  matrix: ["graph", "heatmaps", "worked"],
  graphs: ["graph", "complete", "worked"],
  geometry: ["graph", "keys", "values", "worked"],
};
const SOURCES_KEPT = 4; // Python leaves out the one that it last heard we hold

/** What each row's numbers follow from. @param {Scene} scene */
const mathsOf = ({ drawing, settings, view, controls }) => [
  controls,
  { ...drawing, example: "", nodes: drawing.nodes.map((node) => ({ ...node, x: 0, y: 0 })) },
  settings,
  view.head,
];

/** What Python's scores follow from, besides the nodes. @param {Scene} scene @param {Page} page */
const rulesOf = ({ drawing, settings, view, controls }, { bias }) => [
  { ...controls, [bias?.control ?? ""]: null },
  { ...settings, self_loops: null, causal: null },
  drawing.parameters,
  view.head,
];

/** @param {Scene} a @param {Scene} b */
export const sameMaths = (a, b) => same(mathsOf(a), mathsOf(b));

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
  /** @type {Scene | null} the scene that those results are about */ #answered = null;
  /** @type {Map<string, Source>} */ #sources = new Map();
  /** @type {unknown[]} */ #madeFrom = [];
  /** @type {Update} the last one */ #update;
  #startingVectors;

  /** @param {Update} update @param {Scene} scene */
  constructor(update, scene) {
    const { page, results, constants } = (this.#update = update);
    this.#startingVectors = constants.startingVectors;
    this.page = page;
    this.results = results;
    /** The scene as this page shows it. */
    this.scene = scene;
  }

  /** Whether the page's figures and conclusion are about the scene on show. */
  get current() {
    return this.confirmed && !this.page.pending && this.#answered?.selected === this.scene.selected;
  }

  get panels() {
    return this.page.panels ?? PICTURES[this.scene.view.picture];
  }

  /** Those on show. 0 is the GAT. */
  get sides() {
    // A page with panels of its own has no control for this. A lesson's step sets it.
    const chosen = this.page.whole && this.page.panels ? "both" : this.scene.view.sides;
    return { both: [0, 1], gat: [0], transformer: [1] }[this.page.only_side ?? chosen];
  }

  /** The key of the source in use, unless it has to be sent again. */
  get holding() {
    const key = this.results.sourceKey;
    return key !== null && this.#sources.has(key) ? key : null;
  }

  /** @param {Update} update @param {Scene | null} answered */
  receive(update, answered) {
    this.#update = update;
    this.page = update.page;
    this.#answered = answered && this.#onPage(answered);
    this.#take(update.results);
  }

  /** @param {Results} results */
  #take(results) {
    this.results = results;
    const { sourceKey, source } = results;
    if (sourceKey === null || !source || this.#sources.has(sourceKey)) return;
    const sides = source.sides.map(({ scores, values, scoring }) => ({
      scores: unpack(scores),
      values: inRows(unpack(values), source.ids.length),
      scoring,
    }));
    const kept = [...this.#sources].slice(1 - SOURCES_KEPT);
    this.#sources = new Map([...kept, [sourceKey, { ids: source.ids, sides }]]);
  }

  /** @param {Scene} stored */
  follow(stored) {
    const scene = (this.scene = this.#onPage(stored));
    const { drawing, settings, view, quiz } = scene;
    const { standalone, page } = this.#update;
    if (standalone && this.#answered) {
      // Python has answered for every head in advance.
      const head = Math.min(view.head, standalone.heads.length - 1);
      this.#answered = { ...this.#answered, view };
      this.#take(standalone.heads[head]);
    }
    this.confirmed = this.#answered !== null && sameMaths(this.#answered, scene);
    if (standalone?.edited)
      this.page = this.confirmed ? page : { ...page, note: standalone.edited };
    const typed = settings.mode !== "random";
    const source = typed ? null : this.#pythonsSource();
    const needed = this.page.attention && drawing.nodes.length > 0;
    this.waiting = needed && !typed && drawing.nodes.some(({ id }) => !source?.ids.includes(id));
    const graphOf = (
      /** @type {Scene} */ { drawing: { edges, directed }, settings: { self_loops } },
    ) => [edges, directed, self_loops];
    const rewired =
      this.page.recomputed && !(this.#answered && same(graphOf(this.#answered), graphOf(scene)));
    this.waiting ||= rewired || this.page.pending;
    if (!needed) [this.numbers, this.#madeFrom] = [null, []];
    if (!needed || !(typed || source)) return;

    const { bias } = this.page;
    const from = [source, bias, mathsOf(scene), view.stage, quiz];
    if (from[0] === this.#madeFrom[0] && same(from, this.#madeFrom)) return;
    this.#madeFrom = from;
    this.numbers = numbersOf(
      scene,
      source ?? typedSource(withVectors(drawing, this.#startingVectors), settings),
      bias,
    );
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
    if (!this.confirmed || this.isHidden(receiver)) return null;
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

  /** @param {Scene} scene @returns {Scene} */
  #onPage(scene) {
    const { imposed, hidden, defaults } = this.page;
    return {
      ...scene,
      controls: { ...defaults, ...scene.controls },
      settings: { ...scene.settings, ...imposed },
      quiz: hidden ?? scene.quiz,
    };
  }
}
