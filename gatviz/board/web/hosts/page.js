// A plain page with no server. The board gets one update, and keeps to itself.

import { isDark } from "../colour.js";
import { fillScreen, leaveFullScreen } from "../deck/projector.js";

/** @param {HTMLElement} element @param {Update} update @returns {Host} */
export function pageHost(element, update) {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  return {
    listen(listener, signal) {
      prefersDark.addEventListener("change", listener.refresh, { signal });
      listener.update(update);
    },
    open: new Map(),
    theme: () => themeOf(prefersDark.matches),
    keys: element,
    embedded: true,
  };
}

/**
 * For a board that is the whole document. In a frame of the same origin, such as a notebook's
 * output, it takes the theme of what surrounds the frame, and gives the frame its height.
 * @param {HTMLElement} element @param {Update} update @returns {Host}
 */
export function documentHost(element, update) {
  const plain = pageHost(element, update);
  const frame = /** @type {HTMLElement | null} */ (window.frameElement);
  return {
    ...plain,
    listen(listener, signal) {
      if (frame) followFrame(frame, element, listener, signal);
      plain.listen(listener, signal);
    },
    theme() {
      const around = frame && getComputedStyle(frame).color;
      const theme = around ? themeOf(!isDark(around)) : plain.theme();
      document.documentElement.style.background = theme.paper;
      return theme;
    },
    keys: document,
    embedded: Boolean(frame),
    onPresent: (presenting) => (presenting ? fillScreen() : leaveFullScreen()),
  };
}

/** @param {boolean} dark @returns {Theme} */
export const themeOf = (dark) => ({
  dark,
  ...(dark
    ? { ink: "#eeecf5", paper: "#131218", border: "#44424f" }
    : { ink: "#1c1b22", paper: "#ffffff", border: "#d2d1d8" }),
  font: "Arial, sans-serif", // its digits are narrow, which leaves the cells larger type
});

/** @param {HTMLElement} frame @param {HTMLElement} element @param {HostListener} listener @param {AbortSignal} signal */
function followFrame(frame, element, listener, signal) {
  document.body.style.paddingInline = "2px"; // a notebook has its own margins, and little width

  // A board that is hidden or presenting has no height of its own.
  const resizes = new ResizeObserver(() => {
    if (element.offsetHeight) frame.style.height = `${document.documentElement.offsetHeight + 1}px`;
  });
  resizes.observe(element);

  const themes = new MutationObserver(listener.refresh);
  const { documentElement, body } = frame.ownerDocument;
  for (const root of [documentElement, body]) themes.observe(root, { attributes: true });

  const stop = () => [resizes, themes].forEach((observer) => observer.disconnect());
  signal.addEventListener("abort", stop);
  window.addEventListener("pagehide", stop, { signal });
}
