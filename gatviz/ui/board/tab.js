// The scene that this browser tab owns: its history, and its half of the exchange with the server.
// `document.py` is the other half, and explains the rules.

import { cleared } from "./edits.js";
import { loadScene, saveScene } from "./storage.js";

/** @typedef {import("./storage.js").Moment} Moment */

const UNDO_LIMIT = 200;

export class Tab {
  drawing = cleared(/** @type {Drawing} */ ({ directed: false }));
  /** @type {number | null} */ selected = null;
  /** @type {number | null} */ explained = null;
  /** @type {Settings | null} the server's, as last heard; null until there is a scene */
  settings = null;
  /** @type {Moment[]} */ past = [];
  /** @type {Moment[]} */ future = [];

  /** @type {number | null} the last link opened here, which a reload must not open again */
  link = null;

  session = "";
  epoch = 0;
  revision = 0;
  acknowledged = 0;
  /** The revision that last changed any number. */
  numbersChangedAt = 0;
  /** The revision that gave a new session this scene. Earlier answers are about another one. */
  introducedAt = 0;
  /** @type {Settings | null} */ restoring = null;
  /** @type {ServerRequest | null} */ request = null;

  /** @param {boolean} kept whether it is the visitor's own scene, which is stored */
  constructor(kept) {
    this.kept = kept;
    const saved = kept && loadScene();
    if (!saved) return;
    ({ drawing: this.drawing, selected: this.selected, settings: this.settings } = saved.present);
    this.past = saved.past;
    // Following a link anew does open it again. In a frame, a reload looks the same as that.
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    if (arrival?.type !== "navigate" || window !== window.top) this.link = saved.link;
  }

  get settled() {
    return this.acknowledged >= this.revision;
  }

  get numbersAreStale() {
    return this.acknowledged < this.numbersChangedAt;
  }

  /** @param {Drawing} drawing @param {boolean} changesNumbers */
  edit(drawing, changesNumbers) {
    this.#remember(null);
    this.drawing = drawing;
    this.touch(changesNumbers);
  }

  /** @param {"past" | "future"} from */
  travel(from) {
    const moment = this[from].pop();
    if (!moment) return;
    this[from === "past" ? "future" : "past"].push(this.#moment(moment.settings));
    ({ drawing: this.drawing, selected: this.selected } = moment);
    this.request = null;
    if (moment.settings) {
      this.restoring = { ...this.restoring, ...moment.settings };
      this.settings = { ...this.settings, ...moment.settings };
    }
    this.touch(true);
  }

  /** Note that the server has something to hear. @param {boolean} changesNumbers */
  touch(changesNumbers) {
    this.revision += 1;
    if (changesNumbers) this.numbersChangedAt = this.revision;
    this.#keep();
  }

  message() {
    const { session, epoch, revision, drawing, selected, explained, restoring, request } = this;
    const snapshot = JSON.stringify({ drawing, selected, explained, settings: restoring, request });
    // Streamlit drops a message equal to the last, and a resend must get through.
    return { session, epoch, revision, snapshot, nonce: Math.random() };
  }

  /** @param {Status} status @returns {string | undefined} a problem to tell the user about */
  hear(status) {
    const newSession = status.session !== this.session;
    const linkAgain = newSession && status.link !== null && status.link === this.link;
    const replaced = !linkAgain && status.epoch > (newSession ? 0 : this.epoch);
    this.link = status.link ?? this.link;
    const answered = status.acknowledged > this.acknowledged;
    ({ session: this.session, epoch: this.epoch, acknowledged: this.acknowledged } = status);
    this.revision = Math.max(this.revision, status.acknowledged);

    if (status.drawing && (replaced || !this.settings)) {
      this.#obey(status, status.drawing);
    } else if (newSession) {
      this.restoring = this.settings;
      this.touch(true);
      this.introducedAt = this.revision;
    }
    if (!this.settled) return;

    const reply = answered ? status.reply : null;
    if (reply?.drawing) {
      if (!reply.problem) this.#remember(null);
      this.drawing = reply.drawing;
    }
    this.settings = status.settings;
    this.restoring = this.request = null;
    this.#keep();
    return reply?.problem;
  }

  /** Take a drawing that Python made, such as an example. @param {Status} status @param {Drawing} drawing */
  #obey(status, drawing) {
    if (this.settings) {
      const changed = Object.entries(status.settings).filter(
        ([k, v]) => String(v) !== String(this.settings?.[k]),
      );
      this.#remember(Object.fromEntries(changed));
    }
    this.drawing = drawing;
    this.selected = status.selected;
    this.explained = null;
    // Edits still on their way belong to the old drawing, and the server will ignore them.
    this.revision = this.numbersChangedAt = this.introducedAt = status.acknowledged;
  }

  /** @param {Settings | null} changing the settings that are about to change with the drawing */
  #remember(changing) {
    this.past = [...this.past.slice(1 - UNDO_LIMIT), this.#moment(changing)];
    this.future = [];
  }

  /** @param {Settings | null} changing @returns {Moment} */
  #moment(changing) {
    const held = changing && Object.keys(changing).map((name) => [name, this.settings?.[name]]);
    return {
      drawing: this.drawing,
      selected: this.selected,
      settings: held && Object.fromEntries(held),
    };
  }

  #keep() {
    const { nodes } = this.drawing;
    if (!nodes.some((node) => node.id === this.selected)) this.selected = nodes[0]?.id ?? null;
    const { drawing, selected, settings, past, link } = this;
    if (this.kept) saveScene({ present: { drawing, selected, settings }, past, link });
  }
}
