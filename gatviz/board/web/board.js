// The board: one scene, the panels that show it, and the path from a change to the screen.

import { Connection } from "./connection.js";
import { Display } from "./display.js";
import { afterPaint, find, patch, tag } from "./dom.js";
import { Fit } from "./fit.js";
import { listenToKeys } from "./keys.js";
import { measureIn } from "./measure.js";
import { Panels } from "./panels.js";
import { Notes } from "./panels/notes.js";
import { QuizBar } from "./panels/quiz.js";
import { SlideBar } from "./panels/slide.js";
import { Toolbar } from "./panels/toolbar.js";
import { withVectors } from "./store/edits.js";
import { hideAll, isInverse } from "./store/quiz.js";
import { load, loadOffers, save } from "./store/storage.js";
import { Store, fieldOf } from "./store/store.js";
import { Sync } from "./store/sync.js";
import { PRESENTING_STYLES, STYLES } from "./styles.js";
import { whileWaiting } from "./waiting.js";

/** Quicker answers pass unmarked, so that nothing flickers on a fast link. */
const LATE_AFTER_MS = 200;

export class Board {
  /** @type {Spot | null} what the pointer is over */
  pointed = null;
  presenting = false;
  /** Whether edits have been asked for, in a quiz or while presenting. */
  unlocked = false;
  /** Whether the browser has stored the scene. */
  saved = true;
  /** The font that text is measured in. */
  font = "";
  #dragging = false;
  #lateTimer = 0;

  /** @param {ShadowRoot} shadow @param {Host} host @param {Update} update @param {AbortSignal} signal */
  constructor(shadow, host, update, signal) {
    const { status, constants } = update;
    this.host = host;
    this.signal = signal;
    this.scratch = status.scratch;
    this.constants = constants;
    this.palette = constants.palettes.light;
    this.sync = host.open.get(status.scratch) ?? this.#open(update);
    this.store = this.sync.store;
    this.display = new Display(update, this.store.scene);
    this.connection = host.server && new Connection(host.server, this.sync, () => this.draw());

    this.root = shadow.appendChild(document.createElement("div"));
    this.root.className = "board";
    patch(
      this.root,
      tag("style", {}, STYLES),
      tag("style.presenting"),
      tag(
        "div.top",
        {},
        ["slide", "toolbar", "quiz", "bar", "steps"].map((name) => tag(`div.${name}`)),
      ),
      tag("div.messages"),
    );
    const part = (/** @type {string} */ selector) => find(this.root, selector);
    this.fit = new Fit(this.root, () => this.draw());
    this.toolbar = new Toolbar(this, part(".toolbar"), () => [
      ...this.page.controls,
      ...this.#history,
    ]);
    this.quizBar = new QuizBar(this, part(".quiz"));
    this.notes = new Notes(this, part(".bar"), part(".messages"));
    this.panels = new Panels(this);
    this.slideBar = new SlideBar(this, part(".slide"), part(".steps"));
    if (host.storage && this.#lasting && status.link === null)
      this.notes.offer(
        loadOffers(host.storage, status.scratch, constants.blank, !this.sync.restored),
      );
    listenToKeys(this);
    signal.addEventListener("abort", () => this.#remove());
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
      (this.presenting || (this.quizzing && !isInverse(this.scene.quiz)))
    );
  }

  get quizzing() {
    return this.page.whole && this.scene.quiz.on;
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
    return this.page.whole && !this.page.slide;
  }

  /** @returns {LocalControl[]} Undo and Redo, for a page that has no graph to hold them */
  get #history() {
    if (this.page.uses_drawing || this.presenting) return [];
    /** @param {string} label @param {string} name @param {"past" | "future"} from @returns {LocalControl} */
    const step = (label, name, from) => ({
      kind: "action",
      label,
      run: () => this.restore(from),
      attributes: { "aria-label": name, title: name, disabled: !this.store[from].length },
    });
    return [step("↶", "Undo", "past"), step("↷", "Redo", "future")];
  }

  /** @returns {Panel[]} */
  get #onShow() {
    return [this.toolbar, this.quizBar, this.slideBar, this.notes, ...this.panels.onShow];
  }

  /** @param {EditKind} kind */
  may(kind) {
    return this.page.edits.includes(kind) && (this.unlocked || !this.lockable);
  }

  /** @param {Update} sent */
  receive(sent) {
    const update = whileWaiting(this.display, sent);
    const { scene: before, link } = this.store;
    const { replaced, reply } = this.sync.receive(update.status);
    const followedLink = replaced && this.store.link !== link && this.scratch !== "slide";
    if (followedLink && !update.page.uses_drawing) {
      const { drawing, settings, selected, put_aside } = before;
      this.store.complete({ ...this.scene, drawing, settings, selected, put_aside });
    }
    this.display.receive(update, this.sync.base);
    if (replaced) {
      this.pointed = null;
      this.fit.due = true;
      this.notes.complain("");
    }
    if (update.results.sourceKey !== this.display.holding) this.sync.probe();
    if (reply?.kind === "problem") this.notes.complain(reply.text);
    else if (reply) this.quizBar.judge(reply, this.sync.base);
    this.slideBar.receive(replaced);
    this.#send();
    this.refresh();
    if (!this.display.agreesWithTorch())
      this.notes.complain("These numbers differ from torch’s. Reload the page.");
  }

  /** @param {Scene} scene @param {unknown} [gesture] changes in a row that share it are one undo */
  change(scene, gesture) {
    this.store.change(scene, gesture);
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
    this.#dragging = true;
    this.store.change({ ...this.scene, drawing }, gesture);
    this.draw();
  }

  drop() {
    this.#dragging = false;
    this.#changed();
  }

  /** @param {boolean} unlocked */
  unlock(unlocked) {
    this.unlocked = unlocked;
    this.draw();
  }

  /** @param {number} receiver @param {number | null} sender @param {boolean} [scoreOpen] */
  select(receiver, sender = null, scoreOpen = this.scene.view.score_open && sender !== null) {
    const view = { ...this.scene.view, sender, score_open: scoreOpen };
    this.change({ ...this.scene, selected: receiver, view });
  }

  /** @param {"past" | "future"} from */
  canRestore(from) {
    return this.store[from].length > 0 || (from === "past" && Boolean(this.sync.undoable));
  }

  /** Undo, or redo. @param {"past" | "future"} from */
  restore(from) {
    if (this.page.uses_drawing && !this.page.edits.some((kind) => this.may(kind))) return;
    const before = this.drawing.nodes.length;
    this.sync.restore(from);
    this.fit.due ||= Math.abs(this.drawing.nodes.length - before) > 1;
    this.#changed();
  }

  /** @param {string} name @param {string} text */
  ask(name, text = "") {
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

  /** Fill the window with the board, or stop. @param {boolean} presenting */
  present(presenting) {
    Object.assign(this, { presenting, unlocked: false });
    this.panels.enlarged = null;
    this.host.onPresent?.(presenting);
    this.draw();
  }

  /** Close a menu or give up a gesture. Returns whether there was one. */
  dismiss() {
    return this.#onShow.some((panel) => panel.dismiss?.()) || this.panels.dismiss();
  }

  refresh() {
    const { dark, ...looks } = this.host.theme();
    const { style } = this.root;
    const scheme = dark ? "dark" : "light";
    if (style.colorScheme !== scheme) {
      style.colorScheme = scheme;
      this.palette = this.constants.palettes[scheme];
      for (const [name, value] of Object.entries({ ...looks, ...this.palette }))
        style.setProperty(`--${name}`, value);
      measureIn((this.font = getComputedStyle(this.root).fontFamily));
    }
    this.#changed();
  }

  draw() {
    if (this.presenting !== this.slideBar.presenting) {
      this.present(!this.presenting);
      return;
    }
    this.unlocked &&= this.lockable;
    this.display.follow(this.scene);
    patch(
      find(this.root, "style.presenting"),
      (this.presenting || this.page.slide) && PRESENTING_STYLES,
    );
    this.fit.arrange(this, this.panels.arrange());
    for (const panel of this.#onShow) panel.draw();
    this.#markLateness();
  }

  #changed() {
    const { storage } = this.host;
    if (storage) this.saved = save(storage, this.scratch, this.store, this.#lasting);
    this.draw();
    // Sending sets the host to work, which must not hold up this frame.
    if (this.sync.behind) afterPaint(() => this.#send());
  }

  #send() {
    if (!this.signal.aborted && !this.#dragging) this.connection?.flush(this.display.holding);
  }

  #markLateness() {
    const { dataset, classList } = this.root;
    const settled = !this.connection || this.sync.settled;
    const state = this.display.waiting ? "waiting" : settled ? "settled" : "sending";
    if (dataset.state !== state) dataset.state = state;
    // A timer, because a delayed CSS transition slows every edit, however quick its answer.
    if (state !== "settled" && !this.#dragging) {
      this.#lateTimer ||= setTimeout(() => classList.add("late"), LATE_AFTER_MS);
    } else if (this.#lateTimer) {
      clearTimeout(this.#lateTimer);
      this.#lateTimer = 0;
      classList.remove("late");
    }
  }

  /** The stored scene, or else Python's. @param {Update} update */
  #open({ status, constants: { blank } }) {
    const { storage, open } = this.host;
    const stored = storage && load(storage, status.scratch, blank);
    const sync = new Sync(stored ?? new Store(status.scene ?? blank), Boolean(stored));
    open.set(status.scratch, sync);
    return sync;
  }

  #remove() {
    this.host.onPresent?.(false);
    this.connection?.stop();
    this.fit.stop();
    clearTimeout(this.#lateTimer);
    this.root.remove();
  }
}
