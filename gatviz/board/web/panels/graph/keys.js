// Drawing by keyboard.

import { ARROWS } from "../../points.js";
import { edgeName, rowOf } from "../../store/edits.js";
import { addNodeAt, deletePicked, renameSelected } from "./editing.js";
import { sendersTo } from "./picture.js";

const NUDGE = 12;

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
    if (key.toLowerCase() === "n") return () => addNodeAt(panel, panel.layout.freePlace());
    if (selected === null) return;
    if (arrow) return () => followArrow(selected, arrow, shift);
    const link = () => (panel.link ? panel.finishLink(panel.link.target) : panel.startLink());
    const [rename, remove] = [() => renameSelected(panel), () => deletePicked(panel)];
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
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const action = actionFor(event.key, event.shiftKey);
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
