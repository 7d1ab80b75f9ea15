// A control that reads a chosen or dropped file, and sends its bytes to Python. See ui/files.py.

import { dataOf } from "../hosts/component.js";
import { announce, waitForServer } from "./waiting.js";

const SLOWEST_BYTES_PER_MS = 50;

/** @type {WeakMap<Element, {id: number, arrived: () => void}>} */
const awaited = new WeakMap();

/** @param {Component} component */
export function offerUpload({ data, parentElement, setStateValue }) {
  const area = /** @type {HTMLElement} */ (parentElement.querySelector(".upload"));
  const field = /** @type {HTMLInputElement} */ (area.querySelector("input"));
  const status = /** @type {HTMLElement} */ (area.querySelector("[role=status]"));
  const [choose, remove] = area.querySelectorAll("button");
  const { label, limit, id, name } = dataOf({ data });
  const megabytes = `${limit / 1e6} MB`;

  /** @param {File | undefined} file */
  async function send(file) {
    if (!file) return;
    const failure = `${file.name} has not been read.`;
    // A deck that was saved as a web page has its lecture at the top, and the rest is not needed.
    if (file.size > limit && file.type !== "text/html")
      return announce(`${failure} It is over the limit of ${megabytes}.`);
    const base64 = await base64Of(file.slice(0, limit));
    if (base64 === null) return announce(`${failure} It may be a folder, or have been moved.`);
    awaited.get(area)?.arrived();
    const id = 1 + Math.floor(Math.random() * 2 ** 48);
    const arrived = waitForServer(choose, failure, file.size / SLOWEST_BYTES_PER_MS);
    awaited.set(area, { id, arrived });
    setStateValue("file", { id, name: file.name, base64 });
  }

  choose.textContent = label;
  status.textContent = name ?? `or drop one here, of up to ${megabytes}`;
  remove.hidden = !id;
  choose.onclick = () => field.click();
  remove.onclick = () => {
    setStateValue("file", null);
    choose.focus();
  };
  field.onchange = () => {
    send(field.files?.[0]);
    field.value = ""; // so that the same file can be chosen again, after an edit
  };
  area.ondragover = (event) => event.preventDefault();
  area.ondrop = (event) => {
    event.preventDefault();
    const files = event.dataTransfer?.files ?? [];
    if (files.length > 1) announce("Drop one file at a time.");
    else send(files[0]);
  };

  const request = awaited.get(area);
  if (!request || request.id !== id) return;
  awaited.delete(area);
  request.arrived();
  setStateValue("file", { id }); // or every later run would send the bytes again
}

/** @param {Blob} file @returns {Promise<string | null>} null if it cannot be read */
function base64Of(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}
