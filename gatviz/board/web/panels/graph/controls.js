// What stands round the graph's canvas: its buttons, its key and its hint.

import { button, pressed, tag } from "../../dom.js";
import { clipped, fixed, isolated } from "../../format.js";
import { cleared, connectAll, edgeName, nameOf, toggleDirected } from "../../store/edits.js";
import { action, historyControls } from "../history.js";
import { MESSAGE_STEPS } from "./messages.js";
import { EVERY_ROW_UP_TO } from "./weights.js";

/** @param {Board} board @returns {LocalControl[]} */
export function headerControls(board) {
  const { drawing } = board;
  if (board.lockable && !board.unlocked) return [action("Unlock", () => board.unlock(true))];
  const few = { disabled: drawing.nodes.length < 2 };
  const items = [
    action("Connect all", () => board.edit(connectAll(drawing), "Connected all nodes"), few),
    action(drawing.directed ? "Make undirected" : "Make directed", () =>
      board.edit(toggleDirected(drawing), "Changed the edges’ direction"),
    ),
    ...(board.connection ? [action("Tidy", () => board.ask("tidy"), few)] : []),
    action("Clear", () => board.edit(cleared(drawing), "Cleared the graph"), {
      disabled: !drawing.nodes.length,
    }),
  ];
  const undoable =
    board.page.edits.length > 0 && (board.canRestore("past") || board.canRestore("future"));
  return [
    ...(undoable ? historyControls(board) : []),
    ...(board.may("nodes") ? [{ kind: /** @type {const} */ ("menu"), label: "Edit", items }] : []),
    ...(board.lockable ? [action("Lock", () => board.unlock(false))] : []),
  ];
}

/** @param {GraphPanel} panel @returns {Content} */
export function footerPicture(panel) {
  const { board, pickedEdge, arrows } = panel;
  const { drawing, picked, scene } = board;
  const step = panel.sendsMessages ? scene.view.messages : 0;
  if (step) {
    const buttons = panel.editor && [
      button("earlier", "Back"),
      button("later", "Next", { class: "primary", disabled: step === MESSAGE_STEPS.length }),
      button("stop", "Close"),
    ];
    const told = tag("p.hint.message-step", { role: "status" }, MESSAGE_STEPS[step - 1]);
    return [tag("div.picked", buttons), told];
  }
  const pointed = pointedWeight(panel);
  const editing = panel.editor && panel.touched;
  const node = editing && scene.selected !== null && !picked;
  const [nodes, edges] = [board.may("nodes"), board.may("edges")];
  const both = arrows.some(({ side }) => side === 1) && panel.sides.length > 1;
  const name = nameOf(drawing, scene.selected);
  const edge = pickedEdge && clipped(edgeName(drawing, ...pickedEdge), 20);
  const looks = { id: `${panel.prefix}-hint`, class: pointed && "pointed" };
  return [
    tag(
      "div.picked",
      panel.editor && panel.sendsMessages && button("later", "Send the messages"),
      tag("span.key", both && !(panel.sendsMessages && node) && keyPicture(board)),
      node && edges && button("link", "Link", pressed(panel.link !== null)),
      node && nodes && button("rename", "Rename"),
      node && nodes && button("delete", "Delete", { "aria-label": `Delete node ${name}` }),
      panel.editor && edge && edges && button("delete", `Delete edge ${edge}`),
    ),
    tag("p.hint", looks, pointed || hint(panel)),
  ];
}

/** @param {Board} board @returns {Content} */
function keyPicture({ display, drawing }) {
  const [gat, transformer] = display.headings.map(({ title }) => title);
  const other = drawing.reading_order
    ? [tag("i"), transformer]
    : [tag("i.dashed"), `${transformer} only`];
  return [tag("span.gat", tag("i"), gat), " ", tag("span.transformer", other)];
}

/** Where no heatmap says it. @param {GraphPanel} panel */
function pointedWeight({ board, sides, link }) {
  const { numbers, panels } = board.display;
  if (!numbers || !board.pointed || link || panels.includes("heatmaps")) return "";
  const { receiver, sender } = board.pointed;
  const pair = sender === null ? [board.scene.selected, receiver] : [receiver, sender];
  const [i, j] = pair.map((id) => numbers.ids.indexOf(id ?? -1));
  if (i < 0 || j < 0) return "";
  const [{ mask, weights }, cell] = [numbers.sides[sides[0]], i * numbers.ids.length + j];
  const [reader, other] = [i, j].map((at) => isolated(clipped(numbers.names[at], 14)));
  const read = i === j ? "itself" : other;
  if (Number.isNaN(weights[cell])) return "";
  return mask[cell]
    ? `${reader} reads ${read}: weight ${fixed(weights[cell])}`
    : `${reader} cannot read ${read}`;
}

/** @param {GraphPanel} panel */
function hint({ board, editor, input, link }) {
  if (link) {
    const from = clipped(nameOf(board.drawing, board.scene.selected), 10);
    return {
      mouse: `Now pick the node to link ${from} to · Esc: cancel`,
      touch: `Tap another node to link ${from} to it · tap a gap to cancel`,
      keyboard: `Arrows: choose the node to link ${from} to · Enter: link · Esc: cancel`,
    }[input];
  }
  const hidden = board.display.isHidden(board.scene.selected ?? -1);
  if (editor ? hidden && !board.may("edges") : hidden || !board.page.source) return "";
  if (!editor)
    return board.drawing.nodes.length > EVERY_ROW_UP_TO
      ? "On a graph this large, only the selected node’s weights are drawn"
      : "The thicker an edge, the larger its weight";
  if (!board.may("edges")) return "Pick a node to see what it reads";
  if (input === "keyboard")
    return board.may("nodes")
      ? "N add · arrows select, +Shift move · L link · E edge · R rename · Del"
      : "Arrows select · L link · E edge · Del";
  if (!board.may("nodes") || board.drawing.reading_order)
    return "To link: pick a node, and drag its ⊕ to another";
  return `${input === "touch" ? "Tap" : "Click"} a gap: add · drag a node: move · drag ⊕: link`;
}
