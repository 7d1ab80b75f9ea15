// Drawing by keyboard.

import { edgeName, rowOf } from "./edits.js";
import { sendersTo } from "./graph-picture.js";

/** @typedef {import("./graph.js").GraphPanel} GraphPanel */

const NUDGE = 12;

/** @type {Record<string, Point | undefined>} */
export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @param {GraphPanel} panel */
export function listenToKeys(panel) {
  const { board, canvas } = panel;

  /** @param {number} selected @param {Point} arrow @param {boolean} move */
  function followArrow(selected, arrow, move) {
    const { nodes } = board.drawing;
    const { x, y } = panel.geometry.centre(selected);
    if (move) panel.moveNodeTo(selected, { x: x + NUDGE * arrow.x, y: y + NUDGE * arrow.y });
    else
      board.select(
        nodes[(rowOf(board.drawing, selected) + arrow.x + arrow.y + nodes.length) % nodes.length]
          .id,
      );
  }

  /** Step through the edges into the selected node, and then back to the node. @param {number} selected */
  function pickNextEdge(selected) {
    const senders = sendersTo(board.drawing, selected);
    const sender = senders.at(senders.indexOf(board.sender ?? -1) + 1) ?? null;
    board.select(selected, sender);
    board.say(
      sender === null ? "No edge picked" : `Edge ${edgeName(board.drawing, sender, selected)}`,
    );
  }

  /** @param {string} key @param {boolean} shift @returns {(() => void) | undefined} */
  function actionFor(key, shift) {
    const { selected } = board.tab;
    const arrow = ARROWS[key];
    if (key.toLowerCase() === "n") return () => panel.addNodeAt(panel.geometry.freePlace());
    if (selected === null) return;
    if (arrow) return () => followArrow(selected, arrow, shift);
    const link = () =>
      panel.linkingFrom === null ? panel.startLink(selected) : panel.finishLink(selected);
    const cancel = () => {
      panel.linkingFrom = null;
      board.select(selected);
    };
    const [rename, remove] = [() => panel.rename(), () => panel.deletePicked()];
    return {
      l: link,
      enter: link,
      " ": link,
      escape: cancel,
      e: () => pickNextEdge(selected),
      r: rename,
      f2: rename,
      delete: remove,
      backspace: remove,
    }[key.toLowerCase()];
  }

  canvas.addEventListener("keydown", (event) => {
    const action =
      event.ctrlKey || event.metaKey || event.altKey
        ? undefined
        : actionFor(event.key, event.shiftKey);
    if (!action) return;
    event.preventDefault();
    panel.input = "keyboard";
    board.pointed = panel.looseEnd = null;
    action();
  });

  canvas.addEventListener("keyup", (event) => {
    if (event.key !== "Tab") return;
    panel.input = "keyboard";
    panel.draw();
  });
}
