// Streamlit as a host. It calls `showBoard` or `showView` with each new piece of data or theme.

import { mount } from "../mount.js";
import { isDark } from "../colour.js";
import { mountView } from "../views.js";
import { CONNECTION, SCRIPT, dataOf } from "./component.js";

const PROBE_AFTER_MS = 3000;

/** @type {Host["open"]} These outlive a board, so that a scene and its history survive a page switch. */
const open = new Map();
const storage = { tab: () => sessionStorage, lasting: () => localStorage, reloaded: wasReloaded() };

/** @typedef {(component: Component) => void} Deliver */
/** @type {WeakMap<ShadowRoot, {deliver: Deliver, stopping: AbortController}>} */
const mounted = new WeakMap();

/** @type {Component | undefined} The one that brings the bundle. What it sends reruns the whole page. */
let page;

/** @type {HostListener | null} */
let onScreen = null;

/** For the Export dialog. */
export const pictureOnScreen = () => onScreen?.picture() ?? "";

/** @param {Component} component */
export function connectPage(component) {
  page = component;
}

/** A restarted server has forgotten the board's fragment, and ignores it. */
const wake = () => page?.setStateValue("wake", Math.random());

/** Python turns the page, which keeps the session. @param {Destination} link @param {Scene} [scene] */
const go = (link, scene) =>
  page?.setTriggerValue("go", JSON.stringify({ page: link.page, query: link.query, scene }));

/** Community Cloud frames the app at /~/+/, which is not for a new tab. @param {Destination} link */
function href(link) {
  const address = new URL(link.page === "explore" ? "." : link.page, location.href);
  address.search = String(new URLSearchParams(link.query));
  return address.href.replace("/~/+", "");
}

/** @param {Component} component */
export const showBoard = (component) =>
  show(component, (element, signal) => {
    const host = new StreamlitHost(element, component);
    signal.addEventListener("abort", mount(element, host));
    return (latest) => host.deliver(latest);
  });

/** @param {Component} component */
export const showView = (component) =>
  show(component, (element, signal) => {
    /** @param {unknown} message */
    const send = (message) => component.setStateValue("message", { message, nonce: Math.random() });
    const host = { storage, go, href, send, theme: () => themeAround(element) };
    const receive = mountView(element, dataOf(component).name, host, signal);
    return (latest) => receive(dataOf((component = latest)).data);
  });

/** @param {Component} component @param {(element: HTMLElement, signal: AbortSignal) => Deliver} start */
function show(component, start) {
  const root = component.parentElement;
  if (!mounted.has(root)) {
    const element = root.appendChild(document.createElement("div"));
    element.style.color = "var(--st-text-color)";
    const stopping = new AbortController();
    mounted.set(root, { deliver: start(element, stopping.signal), stopping });
  }
  mounted.get(root)?.deliver(component);
  return () => {
    // Streamlit also calls this when newer data overtakes a call, with the element still on the page.
    if (root.isConnected) return;
    mounted.get(root)?.stopping.abort();
    mounted.delete(root);
  };
}

/** @param {HTMLElement} element @returns {Theme} */
const themeAround = (element) => ({
  dark: !isDark(getComputedStyle(element).color),
  ink: "var(--st-text-color)",
  paper: "var(--st-background-color)",
  border: "var(--st-border-color)",
  font: "var(--st-font)",
});

/** @implements {Host} */
class StreamlitHost {
  open = open;
  keys = document;
  server = this;
  storage = storage;
  go = go;
  href = href;
  #app = document.querySelector(`[${CONNECTION}]`);
  /** @type {HostListener | null} */ #listener = null;
  /** @type {HTMLElement | null} */ #heldButton = null;
  /** @type {Sync | undefined} */ #sync;
  #probeTimer = 0;

  /** @param {HTMLElement} element @param {Component} component */
  constructor(element, component) {
    this.element = element;
    this.component = component;
  }

  get online() {
    return (this.#app?.getAttribute(CONNECTION) ?? "CONNECTED") === "CONNECTED";
  }

  /** @param {Component} component */
  deliver(component) {
    this.component = component;
    /** @type {Update} */
    const update = dataOf(component);
    this.#listener?.update(update);
    this.#sync = open.get(update.status.name);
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
    return themeAround(this.element);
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
