// The board: one scene, the panels that show it, and the path from a change to the screen.

import { applyTheme } from "./colour.js";
import { Connection } from "./connection.js";
import { Player } from "./deck/player.js";
import { Display } from "./display.js";
import { afterPaint, find, patch, tag } from "./dom.js";
import { Fit } from "./fit.js";
import { hasFrame, recordedAnswer, unfolded } from "./frames.js";
import { listenToKeys } from "./keys.js";
import { Lateness } from "./lateness.js";
import { measureIn } from "./measure.js";
import { Panels } from "./panels.js";
import { Learning } from "./panels/geometry/learning.js";
import { drawsGraph } from "./panels/history.js";
import { Notes } from "./panels/notes.js";
import { QuizBar } from "./panels/quiz.js";
import { Toolbar, pageControls } from "./panels/toolbar.js";
import { withVectors } from "./store/edits.js";
import { hideAll, isInverse } from "./store/quiz.js";
import { load, save } from "./store/storage.js";
import { Store, fieldOf } from "./store/store.js";
import { Sync } from "./store/sync.js";
import { MODE_STYLES, STYLES } from "./styles.js";

export class Board {
  /** @type {Spot | null} what the pointer is over */
  pointed = null;
  /** @type {Mode} */ mode = "explore";
  /** @type {Player | null} */ player = null;
  /** Whether edits have been asked for, in a quiz or while presenting. */
  unlocked = false;
  /** Whether the browser has stored the scene. */
  saved = true;
  /** The font that text is measured in. */
  font = "";
  /** Whether an edit is in mid-drag. */
  dragging = false;

  /** @param {ShadowRoot} shadow @param {Host} host @param {Update} update @param {AbortSignal} signal */
  constructor(shadow, host, update, signal) {
    const { status, constants } = update;
    this.host = host;
    this.signal = signal;
    this.name = status.name;
    this.constants = constants;
    this.palette = constants.palettes.light;
    this.sync = host.open.get(status.name) ?? this.#open(update);
    this.store = this.sync.store;
    /** Whether the scene was in the browser before this board. */
    this.resumed = this.sync.restored;
    this.display = new Display(update, this.store.scene);
    if (update.frames)
      this.display.open(unfolded(update.frames, { ...update, scene: status.scene }));
    this.connection = host.server && new Connection(host.server, this.sync, () => this.draw());

    this.root = shadow.appendChild(document.createElement("div"));
    this.root.className = "board";
    const top = tag("div.top", {}, tag("div.toolbar"), tag("div.quiz"), tag("div.bar"));
    patch(
      this.root,
      tag("style", {}, STYLES),
      tag("style.mode"),
      tag("section.words"),
      tag("div.page", {}, top, tag("div.panels")),
      tag("section.task"),
      tag("nav.steps"),
      tag("div.messages"),
    );
    const part = (/** @type {string} */ selector) => find(this.root, selector);
    this.fit = new Fit(this.root, () => this.draw());
    this.lateness = new Lateness(this.root, signal);
    this.toolbar = new Toolbar(this, part(".toolbar"), () => pageControls(this));
    this.quizBar = new QuizBar(this, part(".quiz"));
    this.notes = new Notes(this, part(".bar"), part(".messages"));
    this.learning = new Learning(this);
    this.panels = new Panels(this);
    if (update.deck) {
      const parts = { words: part(".words"), task: part(".task"), steps: part(".steps") };
      this.mode = "step";
      this.player = new Player(this, parts, update.deck);
    }
    if (this.#lasting && status.link === null) this.notes.offers.load();
    listenToKeys(this);
    this.#takeTheme();
    this.player?.start();
    signal.addEventListener("abort", () => this.#remove());
  }

  get presenting() {
    return this.mode === "present";
  }

  get scene() {
    return this.store.scene;
  }

  get drawing() {
    return this.store.scene.drawing;
  }

  get drawingWithVectors() {
    return withVectors(this.drawing, this.constants.startingVectors);
  }

  get page() {
    return this.display.page;
  }

  /** @returns {Spot | null} the picked cell or edge */
  get picked() {
    const { selected, view } = this.scene;
    return selected === null || view.sender === null
      ? null
      : { receiver: selected, sender: view.sender };
  }

  /** @returns {Spot | null} what every panel lights up */
  get lit() {
    return this.pointed ?? this.picked;
  }

  /** Where a slip would change the question, or go unseen. */
  get lockable() {
    return (
      this.page.edits.length > 0 &&
      !this.display.staging?.edits &&
      (this.presenting || (this.quizzing && !isInverse(this.scene.quiz)))
    );
  }

  get quizzing() {
    return this.scene.quiz.on;
  }

  /** The least font size for a name or a number: for the back row while presenting, and otherwise none. */
  get smallestType() {
    return this.presenting
      ? Math.round(18 * Math.max(1, Math.min(innerHeight / 768, innerWidth / 1024)))
      : 0;
  }

  /** @param {string} field such as "settings.seed" */
  valueAt(field) {
    return fieldOf({ ...this.scene, controls: this.display.scene.controls }, field);
  }

  /** Whether the next visit is offered this scene. */
  get #lasting() {
    return !this.player;
  }

  /** @returns {Panel[]} */
  get #bars() {
    return [this.player ?? [], this.toolbar, this.quizBar, this.notes].flat();
  }

  get #onShow() {
    return [...this.#bars, ...this.panels.onShow];
  }

  /** @param {EditKind} kind */
  may(kind) {
    return this.page.edits.includes(kind) && (this.unlocked || !this.lockable);
  }

  /** @param {Update} update */
  receive(update) {
    const { scene: before, link } = this.store;
    const { replaced, reply } = this.sync.receive(update.status);
    const followedLink = replaced && this.store.link !== link && !this.player;
    if (followedLink && !update.page.uses_drawing) {
      const { drawing, settings, selected, put_aside } = before;
      this.store.complete({ ...this.scene, drawing, settings, selected, put_aside });
    }
    const heard = !update.frames && !this.sync.outdated && !(this.player && !this.sync.base);
    if (heard) this.display.receive({ ...update, scene: this.sync.base });
    if (replaced) {
      this.pointed = null;
      this.fit.due = true;
      this.notes.complain("");
    }
    if (heard && update.results.sourceKey !== this.display.holding) this.sync.probe();
    if (reply) this.notes.complain(reply);
    if (update.deck && update.deck.version !== this.player?.deck.version)
      this.player?.receive(update.deck);
    this.refresh();
    this.#send();
    if (!this.display.agreesWithTorch())
      this.notes.complain("These numbers differ from torch’s. Reload the page.");
  }

  /** Show this scene afresh, with nothing to undo. @param {Scene} scene @param {Frame[]} frames @param {Staging | null} staging */
  open(scene, frames, staging) {
    this.sync.open(scene);
    this.display.open(frames);
    [this.pointed, this.unlocked, this.panels.enlarged, this.fit.due] = [null, false, null, true];
    this.notes.complain("");
    this.stage(staging);
  }

  /** @param {Staging | null} staging */
  stage(staging) {
    this.display.staging = staging;
    this.#changed();
  }

  /** @param {Scene} scene @param {unknown} [gesture] changes in a row that share it are one undo */
  change(scene, gesture) {
    if (this.page.fixed && !hasFrame(this.display.frames, scene))
      this.notes.complain("That was not recorded for this page. It needs the app.");
    else this.store.change(scene, gesture);
    this.#changed();
  }

  /** @param {Drawing} drawing @param {string} what happened, for a screen reader @param {unknown} [gesture] */
  edit(drawing, what, gesture) {
    if (drawing === this.drawing) return;
    this.notes.complain("");
    this.notes.say(what);
    const scene = { ...this.scene, drawing };
    // An emptied graph is the start of a new question.
    this.change(drawing.nodes.length ? scene : hideAll(scene), gesture);
  }

  /** An edit in mid-drag: it is painted, but neither stored nor sent. @param {Drawing} drawing @param {unknown} gesture */
  drag(drawing, gesture) {
    this.dragging = true;
    this.store.change({ ...this.scene, drawing }, gesture);
    this.draw();
  }

  drop() {
    this.dragging = false;
    this.#changed();
  }

  /** @param {boolean} unlocked */
  unlock(unlocked) {
    this.unlocked = unlocked;
    this.draw();
  }

  /** @param {number} receiver @param {number | null} sender @param {boolean} [scoreOpen] */
  select(receiver, sender = null, scoreOpen = this.scene.view.score_open && sender !== null) {
    const view = { ...this.scene.view, sender, score_open: scoreOpen && Boolean(this.connection) };
    this.change({ ...this.scene, selected: receiver, view });
  }

  /** @param {"past" | "future"} from */
  canRestore(from) {
    return this.store[from].length > 0 || (from === "past" && Boolean(this.sync.undoable));
  }

  /** Undo, or redo. @param {"past" | "future"} from */
  restore(from) {
    if (drawsGraph(this.page) && !this.page.edits.some((kind) => this.may(kind))) return;
    const before = this.drawing.nodes.length;
    this.sync.restore(from);
    this.fit.due ||= Math.abs(this.drawing.nodes.length - before) > 1;
    this.#changed();
  }

  /** @param {string} name @param {string} text */
  ask(name, text = "") {
    const recorded = recordedAnswer(this.display, `${name} ${text}`);
    if (recorded) {
      [this.pointed, this.fit.due] = [null, true];
      this.notes.complain("");
      return this.change(recorded);
    }
    if (!this.connection)
      return this.notes.complain("That needs the app. Here, type one number at a time.");
    this.sync.ask({ name, text });
    this.notes.complain("");
    this.#changed();
  }

  /** The scene on Explore, if this tab has one. */
  get ownScene() {
    const { open, storage } = this.host;
    return (open.get(null)?.store ?? (storage && load(storage, null, this.constants.blank)))?.scene;
  }

  probe() {
    this.sync.probe();
    this.#changed();
  }

  /** @param {Spot | null} spot */
  point(spot) {
    if (spot?.receiver === this.pointed?.receiver && spot?.sender === this.pointed?.sender) return;
    this.pointed = spot;
    for (const panel of this.#onShow) panel.light?.();
  }

  /** @param {Mode} mode */
  setMode(mode) {
    [this.mode, this.unlocked, this.panels.enlarged] = [mode, false, null];
    this.host.onPresent?.(this.presenting);
    this.draw();
  }

  /** Close a menu or give up a gesture. Returns whether there was one. */
  dismiss() {
    return this.#onShow.some((panel) => panel.dismiss?.()) || this.panels.dismiss();
  }

  refresh() {
    this.#takeTheme();
    this.#changed();
  }

  #takeTheme() {
    const theme = this.host.theme();
    const scheme = theme.dark ? "dark" : "light";
    if (this.root.style.colorScheme === scheme) return;
    this.palette = this.constants.palettes[scheme];
    applyTheme(this.root, { ...theme, ...this.palette });
    measureIn((this.font = getComputedStyle(this.root).fontFamily));
  }

  draw() {
    this.unlocked &&= this.lockable;
    this.display.follow(this.scene);
    if (!this.dragging) this.player?.judge();
    this.sync.needed = !this.display.answeredInAdvance;
    patch(find(this.root, "style.mode"), this.mode !== "explore" && MODE_STYLES);
    // The panels get the room that the rest leaves.
    const panels = this.panels.arrange();
    for (const bar of this.#bars) bar.draw();
    this.fit.arrange(this, panels);
    for (const panel of this.panels.onShow) panel.draw();
    const sent = !this.connection || this.sync.settled ? "settled" : "sending";
    this.lateness.mark(this.display.waiting ? "waiting" : sent, this.dragging);
  }

  #changed() {
    const { storage } = this.host;
    if (storage) this.saved = save(storage, this.name, this.store, this.#lasting);
    this.draw();
    // Sending sets the host to work, which must not hold up this frame.
    if (this.sync.behind) afterPaint(() => this.#send());
  }

  #send() {
    const held = { holding: this.display.holding, deck: this.player?.deck.version ?? null };
    if (!this.signal.aborted && !this.dragging) this.connection?.flush(held);
  }

  /** The stored scene, or else Python's. @param {Update} update */
  #open({ status, constants: { blank } }) {
    const { storage, open } = this.host;
    const stored = storage && load(storage, status.name, blank);
    const sync = new Sync(stored ?? new Store(status.scene ?? blank), Boolean(stored));
    open.set(status.name, sync);
    return sync;
  }

  #remove() {
    this.host.onPresent?.(false);
    this.connection?.stop();
    this.fit.stop();
    this.root.remove();
  }
}
