// The rules that keep Python's copy of a scene in step. `document.py` is the other half.
//
// One message is in flight at a time, and holds what has changed since the last one. It is sent
// again until it is acknowledged. A change that starts in Python raises the epoch, which voids any
// message in flight; the board merges that change, and sends whatever Python still lacks.
//
// A request is answered for the scene in which it was made. Its answer takes that place among the
// undo steps, and the edits made since are put on top, so a slow link gives what a fast one does.

import { changes, same } from "./changes.js";
import { merged, mergedDrawing } from "./merge.js";

/**
 * @typedef {import("./store.js").Store} Store
 *
 * @typedef {object} Asked
 * @property {PythonRequest} request
 * @property {Scene} scene in which it was made
 * @property {Scene | undefined} step the last that could be undone then
 * @property {boolean} undone before its answer came
 */

export class Sync {
  /** @type {Scene | null} the scene that Python holds, or null before it has ours */
  base = null;
  /** @type {{message: Message, scene: Scene, opening: number} | null} */
  inFlight = null;
  /** False while Python's answer for the scene is known in advance. */
  needed = true;
  /** How many scenes the board has opened by itself, and the last that Python has answered. */
  #opening = 0;
  #openingHeard = 0;
  /** @type {Asked[]} */ #requests = [];
  #mustSend = false;
  #session = "";
  #epoch = 0;
  #acknowledged = 0;

  /** @param {Store} store @param {boolean} restored whether its scene was in the browser first */
  constructor(store, restored) {
    this.store = store;
    this.restored = restored;
  }

  /** Whether something has not even been sent. */
  get behind() {
    const sent = this.inFlight;
    const asked = Number(Boolean(sent?.message.request));
    const unheard = (sent?.opening ?? this.#openingHeard) !== this.#opening;
    return (
      this.#mustSend ||
      this.#requests.length > asked ||
      (this.needed && (unheard || !same(sent?.scene ?? this.base, this.store.scene)))
    );
  }

  get settled() {
    return !this.inFlight && !this.behind;
  }

  /** Whether what Python says is about a scene that the board has left. */
  get outdated() {
    return this.#openingHeard !== this.#opening;
  }

  /** Go to another scene, such as a deck's next. Nothing that was asked before counts. @param {Scene} scene */
  open(scene) {
    this.store.reset(scene);
    [this.#requests, this.restored] = [[], true];
    this.#opening++;
  }

  /** @param {PythonRequest} request */
  ask(request) {
    this.#requests.push({ request, ...this.#now, undone: false });
  }

  get #now() {
    return { scene: this.store.scene, step: this.store.past.at(-1) };
  }

  /** The request that undo would take back: one that waits for its answer, with no edit after it. */
  get undoable() {
    return this.#requests.findLast(
      ({ request, step, undone }) =>
        !undone && request.name !== "dialog" && step === this.store.past.at(-1),
    );
  }

  /** Undo, or redo. @param {"past" | "future"} from */
  restore(from) {
    const asked = from === "past" && this.undoable;
    if (!asked) this.store.restore(from);
    else if (asked.request === this.inFlight?.message.request) asked.undone = true;
    else this.#requests = this.#requests.filter((other) => other !== asked);
  }

  /** Send a message even if nothing has changed. */
  probe() {
    this.#mustSend ||= !this.inFlight;
  }

  /** @param {Pick<Message, "holding" | "deck">} held @returns {Message | null} a new message, if one is due */
  next(held) {
    if (this.inFlight || !this.behind) return null;
    this.#requests = this.#requests.filter(({ undone }) => !undone);
    const { scene, request = null } = this.#requests[0] ?? this.#now;
    const message = {
      session: this.#session,
      epoch: this.#epoch,
      revision: this.#acknowledged + 1,
      changes: changes(this.base, scene),
      request,
      ...held,
    };
    this.#mustSend = false;
    this.inFlight = { message, scene, opening: this.#opening };
    return message;
  }

  /**
   * @param {Status} status
   * @returns {{replaced: boolean, reply: string | null}} whether Python changed the scene, and what it said
   */
  receive(status) {
    const [sent, newSession, newEpoch] = [
      this.inFlight,
      status.session !== this.#session,
      status.epoch > this.#epoch,
    ];
    const linkAgain = status.link !== null && status.link === this.store.link;
    [this.#session, this.#epoch] = [status.session, status.epoch];
    this.#acknowledged = status.acknowledged;
    this.store.link = status.link ?? this.store.link;
    if (newSession) return { replaced: this.#begin(status, linkAgain), reply: null };

    const answered = sent !== null && status.acknowledged >= sent.message.revision;
    if (answered || newEpoch) this.inFlight = null;
    if (answered) [this.base, this.#openingHeard] = [sent.scene, sent.opening];
    if (this.outdated) {
      if (newEpoch) this.base = status.scene;
      return { replaced: false, reply: null };
    }
    const asked = answered && sent.message.request ? this.#requests.shift() : undefined;
    if (newEpoch && asked && status.scene && status.history !== "cleared")
      return { replaced: this.#takeAnswer(asked, status.scene, status), reply: status.reply };
    if (newEpoch) this.#adopt(status);
    return { replaced: newEpoch, reply: answered && !asked?.undone ? status.reply : null };
  }

  /** @param {Asked} asked @param {Scene} answer @param {Status} status @returns {boolean} whether it was taken */
  #takeAnswer(asked, answer, { history }) {
    const { store } = this;
    const changed = (/** @type {Scene} */ scene) => merged(asked.scene, scene, answer);
    this.base = answer;
    if (asked.undone) {
      if (asked.step === store.past.at(-1)) store.future = [changed(store.scene)];
      return false;
    }
    if (!mergedDrawing(asked.scene.drawing, store.scene.drawing, answer.drawing)) {
      // The edits have no place in the answer, so they come first, and undo can bring them back.
      this.#requests.unshift(asked);
      this.#askAsOfNow();
      return false;
    }
    const stepsSince = this.#requests.map(
      ({ step }) => store.past.length - 1 - store.past.findLastIndex((other) => other === step),
    );
    store.changeAfter(asked.step, changed, history === "new step");
    this.#requests.forEach((waiting, at) => {
      waiting.scene = changed(waiting.scene);
      waiting.step = store.past.at(-1 - stepsSince[at]);
    });
    return true;
  }

  #askAsOfNow() {
    for (const asked of this.#requests) Object.assign(asked, this.#now);
  }

  /** After a reload or a restart our scene stands, unless a new link was opened. @param {Status} status @param {boolean} linkAgain */
  #begin(status, linkAgain) {
    const keepOurs = this.restored && (status.epoch === 0 || linkAgain);
    this.base = this.inFlight = null;
    this.restored = true;
    if (!keepOurs) this.#adopt(status);
    return !keepOurs;
  }

  /** @param {Status} status */
  #adopt({ scene, history }) {
    if (!scene) return;
    const { store, base } = this;
    const withOurs = () => (base ? merged(base, store.scene, scene) : scene);
    if (history === "new step") store.change(withOurs());
    else if (history === "same step") store.complete(withOurs());
    else store.reset(scene);
    this.base = scene;
    this.#askAsOfNow();
  }
}
