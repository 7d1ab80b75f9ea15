// Where a host meets the board.

import { Board } from "./board.js";

/** @param {HTMLElement} element @param {Host} host @returns {() => void} takes the board down */
export function mount(element, host) {
  const stopping = new AbortController();
  const shadow = element.shadowRoot ?? element.attachShadow({ mode: "open" });
  /** @type {Board | undefined} */
  let board;
  /** @type {HostListener} */
  const listener = {
    update: (update) =>
      (board ??= new Board(shadow, host, update, stopping.signal)).receive(update),
    refresh: () => board?.refresh(),
    probe: () => board?.probe(),
    picture: () => board?.panels.picture() ?? "",
  };
  host.listen(listener, stopping.signal);
  return () => stopping.abort();
}
