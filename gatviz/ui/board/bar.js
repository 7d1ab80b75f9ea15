// The line above the panels: what to notice, the list of keys, and the presenter's view.

import { button, tag } from "./dom.js";

/** @typedef {import("./board.js").Board} Board */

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
  ],
  Anywhere: [
    ["Tab", "go to the next panel or control"],
    ["Ctrl + Z, Ctrl + Shift + Z", "undo, redo"],
    ["Page Down, Page Up", "in a quiz: reveal, go back"],
    ["Esc", "cancel, or stop presenting"],
  ],
};

/** @param {Board} board @returns {Content} */
export function barPicture(board) {
  const whole = board.view.panels.includes("heatmaps");
  return [
    tag("p.note", { role: "status" }, noteOf(board)),
    whole && [
      tag("button.keys", { type: "button", popovertarget: "shortcuts" }, "Keys"),
      board.tab.kept && button("present", board.presenting ? "Stop presenting" : "Present"),
      tag(
        "div.shortcuts",
        { id: "shortcuts", popover: "auto", role: "dialog", "aria-label": "Keys" },
        Object.entries(SHORTCUTS).map(([place, keys]) => [
          tag("h3", {}, place),
          tag(
            "dl",
            {},
            keys.map(([key, effect]) => [tag("dt", {}, key), tag("dd", {}, effect)]),
          ),
        ]),
      ),
    ],
  ];
}

/** @param {Board} board @returns {Content} */
function noteOf({ courier, view, tab }) {
  const titled = (/** @type {string} */ title, /** @type {string} */ text) => [
    tag("b", {}, `${title}.`),
    ` ${text}`,
  ];
  if (!courier.online)
    return tag(
      "span.offline",
      {},
      titled("No connection", "Your drawing is safe, and the numbers will catch up."),
    );
  if (!view.panels.includes("heatmaps") || !tab.kept) return null;
  if (view.quiz)
    return titled(
      "Quiz",
      "Work out each “?”. This is practice, not an exam: anyone can reveal the answers.",
    );
  if (view.typedWeights)
    return titled(
      "Your numbers",
      "Features and weights typed on the Layers page stand in for the random ones.",
    );
  if (view.note && tab.drawing.example) return titled(view.note.title, view.note.text);
  return titled(
    "Your graph",
    "Each row is one node reading the others. Pick a row of a heatmap to see it worked out.",
  );
}
