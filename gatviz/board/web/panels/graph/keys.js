// Drawing by keyboard.

import { edgeName, rowOf } from "../../store/edits.js";
import { sendersTo } from "./picture.js";

/** @typedef {import("./panel.js").GraphPanel} GraphPanel */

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
    const { x, y } = panel.layout.centre(selected);
    const from = rowOf(board.drawing, panel.link?.target ?? selected);
    const next = nodes[(from + arrow.x + arrow.y + nodes.length) % nodes.length];
    if (panel.link) {
      panel.link.target = next.id;
      panel.light();
      board.notes.say(`Link to ${next.name}?`);
    } else if (!move) {
      board.select(next.id);
    } else if (panel.movable) {
      panel.moveNodeTo(selected, { x: x + NUDGE * arrow.x, y: y + NUDGE * arrow.y });
    }
  }

  /** Step through the edges into the selected node, and then back to the node. @param {number} selected */
  function pickNextEdge(selected) {
    const senders = sendersTo(board.drawing, selected);
    const sender = senders.at(senders.indexOf(board.scene.view.sender ?? -1) + 1) ?? null;
    board.select(selected, sender);
    board.notes.say(
      sender === null ? "No edge picked" : `Edge ${edgeName(board.drawing, sender, selected)}`,
    );
  }

  /** @param {string} key @param {boolean} shift @returns {(() => void) | undefined} */
  function actionFor(key, shift) {
    const { selected } = board.scene;
    const arrow = ARROWS[key];
    if (key.toLowerCase() === "n") return () => panel.addNodeAt(panel.layout.freePlace());
    if (selected === null) return;
    if (arrow) return () => followArrow(selected, arrow, shift);
    const link = () => (panel.link ? panel.finishLink(panel.link.target) : panel.startLink());
    const [rename, remove] = [() => panel.rename(), () => panel.deletePicked()];
    return {
      l: link,
      enter: link,
      " ": link,
      escape: () => board.select(selected),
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
    Object.assign(panel, { input: "keyboard", touched: true });
    board.pointed = null;
    action();
  });

  canvas.addEventListener("keyup", (event) => {
    if (event.key !== "Tab") return;
    Object.assign(panel, { input: "keyboard", touched: true });
    panel.draw();
  });
}
