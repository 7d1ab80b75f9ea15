// The rules that keep Python's copy of a scene in step. `document.py` is the other half.
//
// One message is in flight at a time, and holds what has changed since the last one. It is sent
// again until it is acknowledged. A change that starts in Python raises the epoch, which voids any
// message in flight; the board merges that change, and sends whatever Python still lacks.

import { changes, merged, same } from "./changes.js";

/** @typedef {import("./store.js").Store} Store */

export class Sync {
  /** @type {Scene | null} the scene that Python holds, or null before it has ours */
  base = null;
  /** @type {{message: Message, scene: Scene} | null} */
  inFlight = null;
  /** @type {PythonRequest[]} */ #requests = [];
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
    return (
      this.#mustSend ||
      this.#requests.length > asked ||
      !same(sent?.scene ?? this.base, this.store.scene)
    );
  }

  get settled() {
    return !this.inFlight && !this.behind;
  }

  /** @param {PythonRequest} request */
  ask(request) {
    this.#requests.push(request);
  }

  /** Send a message even if nothing has changed. */
  probe() {
    this.#mustSend ||= !this.inFlight;
  }

  /** @param {string | null} holding @returns {Message | null} a new message, if one is due */
  next(holding) {
    if (this.inFlight || !this.behind) return null;
    const { scene } = this.store;
    const message = {
      session: this.#session,
      epoch: this.#epoch,
      revision: this.#acknowledged + 1,
      changes: changes(this.base, scene),
      request: this.#requests[0] ?? null,
      holding,
    };
    this.#mustSend = false;
    this.inFlight = { message, scene };
    return message;
  }

  /**
   * @param {Status} status
   * @returns {{replaced: boolean, reply: Reply | null}} whether Python changed the scene, and what it said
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
    if (answered) this.base = sent.scene;
    const asked = answered && sent.message.request;
    if (asked && newEpoch && !same(sent.scene.drawing, this.store.scene.drawing)) {
      // The answer is about a drawing that has been edited since, so ask again.
      this.base = status.scene;
      return { replaced: false, reply: null };
    }
    if (asked) this.#requests.shift();
    if (newEpoch) this.#adopt(status);
    return { replaced: newEpoch, reply: answered ? status.reply : null };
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
  }
}
