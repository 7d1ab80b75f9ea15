// Sends the scene's changes to Python, again and again until they are acknowledged.

const FIRST_RETRY_MS = 1500;
const LAST_RETRY_MS = 6000;
const STALLED_AFTER_MS = 7000;

export class Connection {
  /** Whether a message has gone unanswered for too long. */
  get stalled() {
    return this.#overdue && this.#sent === this.sync.inFlight?.message;
  }
  #overdue = false;
  /** @type {Message | null} */ #sent = null;
  #retryTimer = 0;
  #stallTimer = 0;

  /** @param {NonNullable<Host["server"]>} server @param {Sync} sync @param {() => void} onStall */
  constructor(server, sync, onStall) {
    this.server = server;
    this.sync = sync;
    this.onStall = onStall;
  }

  /** Send what is due. @param {Pick<Message, "holding" | "deck">} held */
  flush(held) {
    this.sync.next(held);
    const message = this.sync.inFlight?.message ?? null;
    if (message === this.#sent) return;
    this.stop();
    this.#sent = message;
    if (!message) return;
    this.#send(message, false, FIRST_RETRY_MS);
    this.#stallTimer = setTimeout(() => {
      this.#overdue = true;
      this.onStall();
    }, STALLED_AFTER_MS);
  }

  stop() {
    this.#overdue = false;
    clearTimeout(this.#retryTimer);
    clearTimeout(this.#stallTimer);
  }

  /** @param {Message} message @param {boolean} again @param {number} wait */
  #send(message, again, wait) {
    if (this.server.online) this.server.send(message, again);
    const longer = Math.min(2 * wait, LAST_RETRY_MS);
    this.#retryTimer = setTimeout(() => this.#send(message, true, longer), wait);
  }
}
