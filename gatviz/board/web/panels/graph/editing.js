// Adding, deleting and renaming in the graph editor, whether by pointer, key or button.

import { toggleEdge } from "../../actions.js";
import { editInPlace } from "../../dom.js";
import { addNode, deleteNode, nameOf, renameNode } from "../../store/edits.js";

/** @param {GraphPanel} panel @param {Point} pixels */
export function addNodeAt(panel, pixels) {
  const { board, layout } = panel;
  const { limits, startingVectors } = board.constants;
  if (!panel.may("nodes")) return;
  if (board.drawing.nodes.length >= limits.nodes)
    return board.notes.complain(`A graph can have ${limits.nodes} nodes at most.`);
  const drawing = addNode(board.drawing, layout.toPosition(pixels), startingVectors);
  const { id, name } = drawing.nodes[drawing.nodes.length - 1];
  board.edit(drawing, `Added node ${name}`);
  board.select(id);
}

/** @param {GraphPanel} panel */
export function deletePicked(panel) {
  const { board, pickedEdge } = panel;
  const { selected, drawing } = board.scene;
  board.pointed = null;
  if (pickedEdge && panel.may("edges")) toggleEdge(board, ...pickedEdge);
  else if (selected !== null && !board.picked && panel.may("nodes"))
    board.edit(deleteNode(drawing, selected), `Deleted node ${nameOf(drawing, selected)}`);
  panel.canvas.focus({ preventScroll: true });
}

/** @param {GraphPanel} panel */
export function renameSelected(panel) {
  const { board, canvas } = panel;
  const id = board.scene.selected;
  if (id === null || !panel.may("nodes")) return;
  panel.dismiss();
  const [old, limit] = [nameOf(board.drawing, id), board.constants.limits.name];
  const commit = (/** @type {string} */ text) => {
    const name = text.trim();
    if (!name || name === old) return;
    if ([...name].length > limit)
      board.notes.complain(`A name can have ${limit} characters at most.`);
    else if (board.drawing.nodes.some((node) => node.name === name))
      board.notes.complain(`Another node is called “${name}”.`);
    else board.edit(renameNode(board.drawing, id, name), `Renamed to ${name}`);
  };
  editInPlace(canvas, panel.layout.centre(id), { label: `Name of node ${old}`, text: old, commit });
}
