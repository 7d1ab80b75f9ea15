// A button that asks Python for a file, and saves the bytes that come back. See ui/files.py.

import { dataOf } from "../hosts/component.js";
import { save } from "../saving.js";
import { announce, waitForServer } from "./waiting.js";

/** @type {WeakMap<Element, {press: number, arrived: () => void}>} */
const awaited = new WeakMap();

/** @param {Component} component */
export function offerDownload({ data, parentElement, setStateValue }) {
  const button = /** @type {HTMLButtonElement} */ (parentElement.querySelector("button"));
  const lineEnd = data.indexOf("\n".charCodeAt(0));
  const header = dataOf({ data: data.subarray(0, lineEnd) });
  const failure = `${header.name} has not been saved.`;
  button.textContent = header.label;
  button.classList.toggle("primary", header.primary);
  button.onclick = () => {
    if (button.ariaBusy) return;
    const press = 1 + Math.floor(Math.random() * 2 ** 48);
    awaited.set(button, { press, arrived: waitForServer(button, failure) });
    setStateValue("press", press);
  };

  if (!header.press) return;
  const request = awaited.get(button);
  if (request && request.press !== header.press) return;
  awaited.delete(button);
  setStateValue("press", null);
  if (!request) return;
  request.arrived();
  if (header.problem) return announce(`${failure} ${header.problem}`);
  const href = URL.createObjectURL(new Blob([data.slice(lineEnd + 1)], { type: header.mime }));
  save(href, header.name);
  setTimeout(() => URL.revokeObjectURL(href), 600_000); // Safari first asks whether to allow it
  if (header.version) dispatchEvent(new CustomEvent("gatviz-saved", { detail: header.version }));
}
