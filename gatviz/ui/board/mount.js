// Where Streamlit meets the board. It calls `showBoard` on every new piece of data or theme.

import { Board } from "./board.js";
import { Tab } from "./tab.js";

/** @type {Tab | undefined} It outlives the board, so the scene and its history survive a page switch. */
let thisTab;
/** @type {WeakMap<ShadowRoot, Board>} */
const boards = new WeakMap();

/** @param {Component} component */
export function showBoard({ data, parentElement, setStateValue }) {
  /** @type {{status: Status, view: View}} */
  const { status, view } = JSON.parse(new TextDecoder().decode(data), unpack);
  for (const side of view.numbers?.sides ?? []) side.cells ??= side.weights;

  const tab = () => (status.kept ? (thisTab ??= new Tab(true)) : new Tab(false));
  const board = boards.get(parentElement) ?? new Board(parentElement, tab(), view);
  boards.set(parentElement, board);
  board.courier.setStateValue = setStateValue;
  board.hear(status, view);
  return () => {
    // Streamlit also calls this when newer data overtakes a call, with the board still on the page.
    if (parentElement.isConnected) return;
    board.remove();
    boards.delete(parentElement);
  };
}

/** Matrices arrive as raw bytes in base 64. @param {string} key @param {unknown} value */
function unpack(key, value) {
  if (typeof value !== "string" || !["mask", "weights", "cells"].includes(key)) return value;
  const text = atob(value);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return key === "mask" ? bytes : new Float64Array(bytes.buffer);
}
