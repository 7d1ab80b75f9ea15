// Carries the tab's scene to the server, again and again until it is acknowledged.

/** @typedef {import("./tab.js").Tab} Tab */

const FIRST_RETRY_MS = 1500;
const LAST_RETRY_MS = 6000;

/** Reruns the whole page. A restarted server has forgotten the board's fragment, and ignores it. */
let wakeServer = () => {};

/** The entry point of the component that brings the source. @param {Component} component */
export function keepWaker({ setStateValue }) {
  wakeServer = () => setStateValue("wake", Math.random());
}

export class Courier {
  /** @type {Component["setStateValue"]} */
  setStateValue = () => {};
  #app = document.querySelector("[data-test-connection-state]");
  #sent = "";
  #timer = 0;
  #watcher;

  /** @param {Tab} tab @param {() => void} onConnectionChange */
  constructor(tab, onConnectionChange) {
    this.tab = tab;
    // Streamlit does not rerun when it reconnects, so a new session would wait for the next edit.
    this.#watcher = new MutationObserver(() => {
      if (this.online) this.#retry(FIRST_RETRY_MS);
      onConnectionChange();
    });
    if (this.#app)
      this.#watcher.observe(this.#app, { attributeFilter: ["data-test-connection-state"] });
  }

  get online() {
    return (this.#app?.getAttribute("data-test-connection-state") ?? "CONNECTED") === "CONNECTED";
  }

  /** Send whatever the server has not been sent. */
  deliver() {
    const { settled, session, epoch, revision } = this.tab;
    const current = `${session} ${epoch} ${revision}`;
    if (settled) clearTimeout(this.#timer);
    else if (current !== this.#sent) this.#send(FIRST_RETRY_MS);
    this.#sent = current;
  }

  stop() {
    clearTimeout(this.#timer);
    this.#watcher.disconnect();
  }

  /** @param {number} patience */
  #send(patience) {
    if (this.online) this.setStateValue("message", this.tab.message());
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(Math.min(2 * patience, LAST_RETRY_MS)), patience);
  }

  /** @param {number} patience */
  #retry(patience) {
    if (!this.tab.settled) this.#send(patience);
    // Sent in the same moment as the message, the wake would be merged into the fragment's rerun.
    setTimeout(() => this.online && wakeServer(), 50);
  }
}
