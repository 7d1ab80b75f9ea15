// The picture on screen: a preview, and buttons that save it. The server needs no browser of its own.

import { find } from "../dom.js";
import { pictureOnScreen } from "../hosts/streamlit.js";
import { addressOf, savePicture } from "../saving.js";

/** @param {Component} component */
export function offerPicture({ parentElement }) {
  const [svg, fault] = [pictureOnScreen(), find(parentElement, "[role=alert]")];
  find(parentElement, "img").setAttribute("src", addressOf(svg));
  for (const button of parentElement.querySelectorAll("button"))
    button.onclick = () => {
      fault.textContent = "";
      savePicture(svg, `attention.${button.textContent}`.toLowerCase()).catch(() => {
        fault.textContent = "This browser could not make the PNG. Take the SVG instead.";
      });
    };
}
