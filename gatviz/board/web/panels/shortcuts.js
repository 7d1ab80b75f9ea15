// The list of keys.

import { tag } from "../dom.js";

const SHORTCUTS = {
  "In the graph": [
    ["Arrows", "select the next or previous node"],
    ["Shift + arrows", "move it"],
    ["N", "add a node"],
    ["L, arrows, Enter", "link it to another"],
    ["E", "step through its edges"],
    ["R", "rename it"],
    ["Delete", "delete the node or edge"],
  ],
  "In a heatmap": [
    ["Arrows", "move between cells"],
    ["Enter", "add or delete a GAT cell’s edge, or type over a score"],
    ["Tab, while typing", "go on to the next score"],
  ],
  "In Geometry": [
    ["Enter, Shift + Enter", "pick the next or previous point"],
    ["Arrows", "move it; with Shift, farther"],
    ["Space", "select its node"],
  ],
  Anywhere: [
    ["Tab", "go to the next panel or control"],
    ["Ctrl + Z, Ctrl + Shift + Z", "undo, redo"],
    ["Page Down, Page Up", "in a quiz or a lecture: go on, go back"],
    ["Esc", "cancel, or stop presenting"],
  ],
};

export function keysPicture() {
  const lists = Object.entries(SHORTCUTS).map(([place, keys]) => {
    const entries = keys.map(([key, effect]) => [tag("dt", key), tag("dd", effect)]);
    return [tag("h3", place), tag("dl", entries)];
  });
  return tag("div.shortcuts", { role: "dialog", "aria-label": "Keys" }, lists);
}
