// A view is a part of a page that is not a board. It is drawn from data, on any host.

import { applyTheme } from "./colour.js";
import contents from "./contents/contents.css";
import { Contents } from "./contents/contents.js";
import base from "./base.css";
import outline from "./outline/outline.css";
import { Outline } from "./outline/outline.js";
import { Adding, Copy, Opening } from "./outline/parts.js";
import words from "./deck/words.css";

/**
 * @typedef {object} ViewHost
 * @property {Host["storage"]} storage
 * @property {() => Theme} theme
 * @property {(to: Destination, scene?: Scene) => void} go
 * @property {(to: Destination) => string} href its address, for a new tab
 * @property {(message: unknown) => void} send to Python, which runs the page again
 *
 * @typedef {object} ViewClass
 * @property {new (root: HTMLElement, host: ViewHost, signal: AbortSignal) => {receive(data: any): void}} View
 * @property {string} styles which may use --ink, --paper, --border, --font and light-dark()
 */

const lecture = `@layer base {${base}} ${outline}`;

/** @type {Record<string, ViewClass>} */
const VIEWS = {
  contents: { View: Contents, styles: contents },
  outline: { View: Outline, styles: lecture + words },
  adding: { View: Adding, styles: lecture },
  opening: { View: Opening, styles: lecture },
  copy: { View: Copy, styles: "" },
};

/**
 * @param {HTMLElement} element @param {string} name @param {ViewHost} host
 * @param {AbortSignal} signal takes the view down
 * @returns {(data: unknown) => void} to call with the first data, and when it or the theme changes
 */
export function mountView(element, name, host, signal) {
  const [style, root] = [document.createElement("style"), document.createElement("div")];
  [style.textContent, root.className] = [VIEWS[name].styles, name];
  element.attachShadow({ mode: "open" }).append(style, root);
  signal.addEventListener("abort", () => root.remove());
  const view = new VIEWS[name].View(root, host, signal);
  return (data) => {
    applyTheme(root, host.theme());
    view.receive(data);
  };
}
