// A link, with a button that copies it and its QR code.

import { find } from "../dom.js";
import { dataOf } from "../hosts/component.js";
import { copyFrom } from "../saving.js";

/** @param {Component} component */
export function offerCopy(component) {
  const [{ link, qr }, root] = [dataOf(component), component.parentElement];
  const field = /** @type {HTMLInputElement} */ (find(root, "input"));
  field.value = link;
  showCode(find(root, ".qr"), qr);
  find(root, "button").onclick = () => {
    const outcome = copyFrom(field)
      ? "Copied."
      : "This browser will not copy. Copy the selected link.";
    find(root, "[role=status]").textContent = outcome;
  };
}

/** @param {HTMLElement} figure @param {string | null} picture its address */
function showCode(figure, picture) {
  figure.hidden = !picture;
  if (!picture) return;
  for (const image of figure.querySelectorAll("img")) image.src = picture;
  const dialog = /** @type {HTMLDialogElement} */ (figure.querySelector("dialog"));
  const [enlarge, enlarged] = figure.querySelectorAll("button");
  enlarge.onclick = () => {
    dialog.showModal();
    enlarged.requestFullscreen?.().catch(() => {}); // if refused, it still fills the window
  };
  enlarged.onclick = (event) => event.detail < 2 && dialog.close();
  enlarged.onfullscreenchange = () => document.fullscreenElement || dialog.close();
  dialog.onclose = () => enlarged.matches(":fullscreen") && document.exitFullscreen();
  dialog.onkeydown = (event) => event.stopPropagation(); // Esc would close Share as well
}
