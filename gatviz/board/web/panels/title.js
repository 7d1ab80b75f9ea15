// A panel's title and caption.

import { tag } from "../dom.js";

/** Where the toolbar is out of sight or far away, it says which head is on show. @param {Board} board @param {string} title @param {Content} caption @returns {Content} */
export function titlePicture({ display, mode }, title, caption) {
  const [{ page, settings, view }, { numbers }] = [display.scene, display];
  const several = page === "explore" && numbers && !numbers.typed && settings.heads > 1;
  const head = `head ${Math.min(view.head + 1, settings.heads)} of ${settings.heads}`;
  return [
    tag("h2", title),
    several && mode !== "explore" && tag("span.which-head", head),
    tag("span.reads", caption),
  ];
}
