// Edits that several panels offer.

import { isNumber, readNumber } from "./number.js";
import { addEdge, deleteEdge, edgeName, hasEdge, nameOf, rowOf, setNumber } from "./store/edits.js";

/** @param {Board} board @param {number} from @param {number} to */
export function toggleEdge(board, from, to) {
  const { drawing } = board;
  if (!board.may("edges") || rowOf(drawing, from) < 0 || rowOf(drawing, to) < 0) return;
  const name = edgeName(drawing, from, to);
  if (hasEdge(drawing, from, to)) board.edit(deleteEdge(drawing, from, to), `Deleted edge ${name}`);
  else board.edit(addEdge(drawing, from, to), `Added edge ${name}`);
}

/**
 * @param {Board} board @param {MatrixName} matrix @param {number} id whose row it is
 * @param {number} column a sender's id, or a channel @param {string} text
 */
export function typeNumber(board, matrix, id, column, text) {
  const drawing =
    matrix === "queries" || matrix === "keys" ? board.drawingWithVectors : board.drawing;
  const row = rowOf(drawing, id);
  const at = matrix === "scores" ? rowOf(drawing, column) : column;
  if (row < 0 || at < 0) return;
  const cell = cellName(drawing, matrix, id, column);
  const number = readNumber(text, { limit: board.constants.limits.magnitude });
  if (typeof number === "string")
    board.notes.complain(`${cell}: ${number}. It stays ${drawing[matrix][row][at]}.`);
  else board.edit(setNumber(drawing, matrix, row, at, number), `${cell} is ${number}`);
}

/** @param {Drawing} drawing @param {MatrixName} matrix @param {number} id @param {number} column */
export function cellName(drawing, matrix, id, column) {
  const name = nameOf(drawing, id);
  const noun = { scores: "", queries: "Query", keys: "Key", values: "Value" }[matrix];
  if (noun) return `${noun} of node ${name}, entry ${column + 1}`;
  return `Score for receiver ${name}, sender ${nameOf(drawing, column)}`;
}

/** The pasted text, if it is more than one number. @param {ClipboardEvent} event */
export function pastedMatrix(event) {
  const text = event.clipboardData?.getData("text") ?? "";
  return /[\s;[]/.test(text.trim()) && !isNumber(text) ? text : null;
}

/**
 * A whole matrix, or one node's row of it.
 * @param {Board} board @param {MatrixName} matrix @param {number | null} id whose row it was pasted into @param {string} text
 */
export function pasteMatrix(board, matrix, id, text) {
  if (!board.may("numbers")) return;
  // So that a number typed before the answer comes is the only one that differs.
  if (matrix === "queries" || matrix === "keys")
    board.store.complete({ ...board.scene, drawing: board.drawingWithVectors });
  board.ask("paste", [matrix, id, text].join("\n"));
}
