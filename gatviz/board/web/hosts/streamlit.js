// Streamlit as a host. It calls `showInStreamlit` with each new piece of data or theme.

import { mount } from "../mount.js";
import { isDark } from "../colour.js";

const [CONNECTION, SCRIPT] = ["data-test-connection-state", "data-test-script-state"];
const PROBE_AFTER_MS = 3000;

/** @type {Host["open"]} These outlive a board, so that a scene and its history survive a page switch. */
const open = new Map();
/** @type {WeakMap<ShadowRoot, {host: StreamlitHost, unmount: () => void}>} */
const mounted = new WeakMap();

/** Reruns the whole page. A restarted server has forgotten the board's fragment, and ignores it. */
let wake = () => {};

/** @type {HostListener | null} */
let onScreen = null;

/** For the Export dialog. */
export const pictureOnScreen = () => onScreen?.picture() ?? "";

/** The entry point of the component that brings the bundle. @param {Component} component */
export function connectWake({ setStateValue }) {
  wake = () => setStateValue("wake", Math.random());
}

/** @param {Component} component */
export function showInStreamlit(component) {
  const root = component.parentElement;
  if (!mounted.has(root)) {
    const element = root.appendChild(document.createElement("div"));
    const host = new StreamlitHost(element, component);
    mounted.set(root, { host, unmount: mount(element, host) });
  }
  mounted.get(root)?.host.deliver(component);
  return () => {
    // Streamlit also calls this when newer data overtakes a call, with the board still on the page.
    if (root.isConnected) return;
    mounted.get(root)?.unmount();
    mounted.delete(root);
  };
}

/** @implements {Host} */
class StreamlitHost {
  open = open;
  keys = document;
  server = this;
  storage = { tab: () => sessionStorage, lasting: () => localStorage, reloaded: wasReloaded() };
  #app = document.querySelector(`[${CONNECTION}]`);
  /** @type {HostListener | null} */ #listener = null;
  /** @type {HTMLElement | null} */ #heldButton = null;
  /** @type {import("../store/sync.js").Sync | undefined} */ #sync;
  #probeTimer = 0;

  /** @param {HTMLElement} element @param {Component} component */
  constructor(element, component) {
    this.element = element;
    this.component = component;
    element.style.color = "var(--st-text-color)";
  }

  get online() {
    return (this.#app?.getAttribute(CONNECTION) ?? "CONNECTED") === "CONNECTED";
  }

  /** @param {Component} component */
  deliver(component) {
    this.component = component;
    /** @type {Update} */
    const update = JSON.parse(new TextDecoder().decode(component.data));
    this.#listener?.update(update);
    this.#sync = open.get(update.status.scratch);
    if (!this.#sync?.settled) return;
    const held = this.#heldButton;
    this.#heldButton = null;
    held?.click();
  }

  /** @param {Message} message @param {boolean} again */
  send(message, again) {
    // Streamlit drops a value equal to the last, and a resend must get through.
    const value = { text: JSON.stringify(message), nonce: Math.random() };
    this.component.setStateValue("message", value);
    // Sent in the same moment as the message, the wake would be merged into the fragment's rerun.
    if (again) setTimeout(() => this.online && wake(), 50);
  }

  /** @param {HostListener} listener @param {AbortSignal} signal */
  listen(listener, signal) {
    this.#listener = onScreen = listener;
    const observer = new MutationObserver((changes) => {
      clearTimeout(this.#probeTimer);
      if (!changes.some(({ attributeName }) => attributeName === CONNECTION)) return;
      // Streamlit does not rerun when it reconnects, so a new session would wait for the next edit.
      if (this.online) wake();
      listener.refresh();
    });
    if (this.#app) observer.observe(this.#app, { attributeFilter: [CONNECTION, SCRIPT] });
    document.addEventListener("click", (event) => this.#onClick(event), { signal, capture: true });
    signal.addEventListener("abort", () => {
      observer.disconnect();
      clearTimeout(this.#probeTimer);
    });
  }

  theme() {
    return {
      dark: !isDark(getComputedStyle(this.element).color),
      ink: "var(--st-text-color)",
      paper: "var(--st-background-color)",
      border: "var(--st-border-color)",
      font: "var(--st-font)",
    };
  }

  /** @param {boolean} presenting */
  onPresent(presenting) {
    document.body.toggleAttribute("data-presenting", presenting);
  }

  /** A press on one of Streamlit's own controls. @param {MouseEvent} event */
  #onClick(event) {
    const control = /** @type {Element} */ (event.target).closest?.("button, a, label");
    if (!(control instanceof HTMLElement)) return;
    clearTimeout(this.#probeTimer);
    this.#probeTimer = setTimeout(() => this.#listener?.probe(), PROBE_AFTER_MS);

    // Share or Check must see every edit, so the press waits until the last has been answered.
    // Sent with an edit, it would be merged into the board's own rerun, and lost.
    if (control.matches("button") && event.isTrusted && this.#sync?.settled === false) {
      this.#heldButton = control;
      event.preventDefault();
      event.stopPropagation();
    }
  }
}

/** In a frame, a reload looks the same as following a link. */
function wasReloaded() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return arrival?.type !== "navigate" || window !== window.top;
}
