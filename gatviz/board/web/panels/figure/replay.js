// Training played on its graph. Every step is already here, so the scene, and with it the server,
// hears of the step only when playing or scrubbing stops.

import { button, classes, find, patch, tag } from "../../dom.js";
import { bytesOf } from "../../numbers.js";
import { bearing, clamped, polyline, stepped, xy } from "../../points.js";
import { setField } from "../../store/store.js";

const PLAY_MS = 5000;
/** For those who ask for less motion, playing shows this many stills. */
const STILLS = 5;

/** A player outlives its part, which is replaced by each reply. @type {WeakMap<Element, ReplayPlayer>} */
const players = new WeakMap();

/** @param {ReplayPart} part @param {HTMLElement} stage @param {Board} board */
export function replayPart(part, stage, board) {
  if (!stage.firstChild) patch(stage, tag("div.replay"));
  const element = find(stage, ".replay");
  const player = players.get(element) ?? new ReplayPlayer(element, board, part);
  players.set(element, player);
  player.show(part);
}

class ReplayPlayer {
  /** @type {number | null} the step on show, while it is ahead of the scene's */ #ahead = null;
  #timer = 0;
  #levels = bytesOf("");
  #guesses = bytesOf("");

  /** @param {HTMLElement} element @param {Board} board @param {ReplayPart} part */
  constructor(element, board, part) {
    this.element = element;
    this.board = board;
    this.part = part;
    patch(element, tag("div.nodes-and-lines"), tag("div.player"));
    element.addEventListener("click", (event) => {
      if (event.target instanceof HTMLButtonElement) this.#timer ? this.#stop() : this.#play();
    });
    element.addEventListener("input", (event) => {
      this.#pause();
      this.#go(Number(/** @type {HTMLInputElement} */ (event.target).value));
    });
    element.addEventListener("change", () => this.#stop());
  }

  get #last() {
    return this.part.captions.length - 1;
  }

  get #step() {
    return clamped(this.#ahead ?? Number(this.board.valueAt(this.part.step)), 0, this.#last);
  }

  /** @param {ReplayPart} part */
  show(part) {
    this.part = part;
    [this.#levels, this.#guesses] = [bytesOf(part.levels), bytesOf(part.guesses)];
    if (!this.#last) {
      this.#pause();
      this.#ahead = null;
    }
    this.#draw();
  }

  #play() {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const stride = still ? Math.ceil(this.#last / STILLS) : 1;
    const advance = () => {
      if (!this.element.isConnected) return this.#pause();
      this.#go(this.#step + stride);
      if (this.#step === this.#last) this.#stop();
    };
    this.#timer = setInterval(advance, (PLAY_MS * stride) / this.#last);
    this.#go(this.#step === this.#last ? 0 : this.#step);
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
  }

  #stop() {
    const step = this.#step;
    this.#pause();
    this.#ahead = null;
    setField(this.board, this.part.step, step, this);
    this.#draw();
  }

  /** @param {number} step */
  #go(step) {
    this.#ahead = step;
    this.#draw();
  }

  #draw() {
    const { part, board, element } = this;
    const [step, max, n] = [this.#step, this.#last, part.places.length];
    const play = button("play", this.#timer ? "Pause" : "Play", { class: "primary" });
    const slider = { type: "range", "aria-label": "Training step", min: 0, max, value: step };
    patch(
      find(element, ".player"),
      max > 0 && [tag("div.buttons", play, tag("input", slider)), tag("b.step", `Step ${step}`)],
      tag("p.told", part.captions[step]),
    );
    const room = find(element, ".nodes-and-lines");
    const [width, height] = [room.clientWidth, room.clientHeight];
    const font = Math.max(13, board.smallestType);
    const radius = clamped(Math.sqrt((width * height) / n) / 9, 4, 14);
    const [margin, top, canvas] = [1.6 * radius, 1.6 * font, board.constants.limits.canvas];
    const places = part.places.map(([x, y]) => ({
      x: margin + (x / canvas[0]) * (width - 2 * margin),
      y: top + margin + (y / canvas[1]) * (height - top - 2 * margin),
    }));
    const ends = 2 * part.pairs.length;
    const levels = this.#levels.subarray(step * ends, (step + 1) * ends);
    const guesses = max ? this.#guesses.subarray(step * n, (step + 1) * n) : part.classes;
    const description = `Two classes of nodes. ${part.captions[step]}`;
    const pairs = max ? weightsPicture(part, places, levels, radius) : edgesPicture(part, places);
    patch(
      room,
      tag(
        "svg",
        { role: "img", "aria-label": description, "font-size": font },
        tag("text.start", { x: 0, y: 0.7 * font }, "Class A: circles"),
        tag("text.end", { x: width, y: 0.7 * font }, "Class B: squares"),
        max > 0 && tag("text.wrong", { x: width / 2, y: 0.7 * font }, "red: wrong"),
        tag("g.pairs", { class: part.tone }, pairs),
        places.map((place, node) => nodePicture(part, node, place, guesses[node], radius)),
      ),
    );
  }
}

/** @param {ReplayPart} part @param {Point[]} places */
const edgesPicture = ({ pairs, classes: of }, places) =>
  [false, true].map((across) =>
    tag("path.edge", {
      "stroke-dasharray": across && "3 3",
      d: pairs
        .filter(([u, v]) => (of[u] !== of[v]) === across)
        .map(([u, v]) => polyline(places[u], places[v]))
        .join(""),
    }),
  );

/**
 * A wedge from each sender, as wide at the receiver as its weight. Equal weights are one path.
 * @param {ReplayPart} part @param {Point[]} places @param {Uint8Array} levels @param {number} radius
 */
function weightsPicture({ pairs }, places, levels, radius) {
  /** @type {Map<number, string>} */
  const wedges = new Map();
  levels.forEach((level, at) => {
    const pair = pairs[at >> 1];
    const [receiver, sender] = [places[pair[at % 2]], places[pair[1 - (at % 2)]]];
    const [aside, half] = [bearing(sender, receiver) + Math.PI / 2, 0.4 + (radius * level) / 255];
    const base = [half, -half].map((by) => stepped(receiver, aside, by));
    wedges.set(level, `${wedges.get(level) ?? ""}${polyline(sender, ...base)}Z`);
  });
  return [...wedges].map(([level, d]) =>
    tag("path.wedge", { d, "fill-opacity": Math.min(0.85, 0.2 + level / 200).toFixed(2) }),
  );
}

/**
 * Its shape is its label, if it has one, and otherwise the model's guess.
 * @param {ReplayPart} part @param {number} node @param {Point} place @param {number} guess @param {number} radius
 */
function nodePicture(part, node, place, guess, radius) {
  const [labelled, truth] = [part.labelled[node], part.classes[node]];
  const [shown, half] = labelled ? [truth, 1.25 * radius] : [guess, radius];
  return tag("rect.guess", {
    class: classes({ labelled, wrong: shown !== truth }),
    transform: `translate(${xy(place)})`,
    ...{ x: -half, y: -half, width: 2 * half, height: 2 * half, rx: shown ? 0 : half },
  });
}
