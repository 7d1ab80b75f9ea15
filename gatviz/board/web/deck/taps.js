// A press changes what is under the finger, so the second half of a double tap must do nothing.

import { repeats } from "../press.js";

/** Less than for a gap in the graph, since a quick reader does press Next twice. */
const WITHIN = { milliseconds: 450, pixels: 24 };

/** @param {HTMLElement} root @param {HTMLElement[]} parts whose buttons change things */
export function ignoreSecondTaps(root, parts) {
  /** @type {{press: MouseEvent, label: string} | null} */
  let last = null;

  /** @param {MouseEvent} event */
  function onPress(event) {
    if (event.type === "click" && event.detail === 0) return; // made by a key
    const button = /** @type {Element} */ (event.target).closest("button");
    const label = button?.textContent ?? "";
    // Safari does not count taps. Two single clicks on an unchanged button are both meant.
    const double = event.detail > 1 || matchMedia("(pointer: coarse)").matches;
    if (last && repeats(last.press, event, WITHIN) && (double || label !== last.label)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      last = parts.some((part) => part.contains(button)) ? { press: event, label } : null;
    }
  }
  for (const kind of /** @type {const} */ (["pointerdown", "mousedown", "click", "dblclick"]))
    root.addEventListener(kind, onPress, { capture: true });
}
