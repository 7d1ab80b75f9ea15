// Paper as a host. Each board is drawn once, unseen, and leaves a picture that scales with the page.

import { mount } from "../mount.js";
import { themeOf } from "./page.js";

const WIDTH = 1040;
// The window's height means nothing to paper, and nothing there is pointed at or pressed.
const STYLE = `
.board[data-size="small"] { --row: 280px !important }
.board[data-figures="true"], .board[data-panels~="conclusion"] { --row: 350px !important }
.board[data-panels~="flow"] { --row: 420px !important }
.graph footer .hint, .heatmap footer .readout, .footnotes { display: none !important }`;

/** @param {Iterable<HTMLElement>} figures each holds a script with a board's update */
export async function drawOnPaper(figures) {
  for (const figure of figures) {
    const svg = await pictureOf(JSON.parse(figure.textContent ?? ""));
    const picture = Object.assign(new Image(), {
      src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
      alt: "The slide’s picture",
    });
    figure.replaceChildren(picture);
  }
}

/** @param {Update} update */
async function pictureOf(update) {
  const element = document.body.appendChild(document.createElement("div"));
  element.style.cssText = `position: fixed; inset: 0 auto auto 0; width: ${WIDTH}px; opacity: 0`;
  let picture = () => "";
  const unmount = mount(element, {
    listen(listener) {
      element.shadowRoot?.append(
        Object.assign(document.createElement("style"), { textContent: STYLE }),
      );
      listener.update(update);
      picture = listener.picture;
    },
    open: new Map(),
    theme: () => themeOf(false),
    keys: element,
  });
  // The panels learn their sizes in one frame, and are drawn to fit in the next.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const svg = picture();
  unmount();
  element.remove();
  return svg;
}
