// A button that asks Python for a file, and saves the bytes that come back. See files.py.

import { announce, waitForServer } from "./waiting.js";

/** @type {WeakMap<Element, {press: number, arrived: () => void}>} */
const awaited = new WeakMap();

/** @param {Component} component */
export default function offerDownload({ data, parentElement, setStateValue }) {
  const button = /** @type {HTMLButtonElement} */ (parentElement.querySelector("button"));
  const lineEnd = data.indexOf("\n".charCodeAt(0));
  const header = JSON.parse(new TextDecoder().decode(data.subarray(0, lineEnd)));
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
  save(new Blob([data.slice(lineEnd + 1)], { type: header.mime }), header.name);
  if (header.version) dispatchEvent(new CustomEvent("gatviz-saved", { detail: header.version }));
}

/** @param {Blob} file @param {string} download */
function save(file, download) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 600_000); // Safari first asks whether to allow it
}
