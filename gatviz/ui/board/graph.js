// The graph panel: its canvas, buttons and hint, and the edits they lead to.

import { button, editInPlace, find, onActions, patch, tag } from "./dom.js";
import {
  addEdge,
  addNode,
  cleared,
  connectAll,
  deleteNode,
  edgeName,
  hasEdge,
  moveNode,
  nameOf,
  renameNode,
  rowOf,
  toggleDirected,
} from "./edits.js";
import { clipped } from "./format.js";
import { Geometry, xy } from "./geometry.js";
import { listenToKeys } from "./graph-keys.js";
import { attentionPicture, edgesPicture, litPairPicture, nodesPicture } from "./graph-picture.js";
import { listenToPointer } from "./graph-pointer.js";

/** @typedef {import("./board.js").Board} Board */

export class GraphPanel {
  /** @type {number | null} the node that a new edge will start from */
  linkingFrom = null;
  /** @type {Point | null} where that edge's loose end is */
  looseEnd = null;
  /** @type {{id: number, to: Point} | null} a node in mid-drag; the drawing changes when it drops */
  dragged = null;
  /** @type {"mouse" | "touch" | "keyboard"} what the hint speaks of */
  input = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
  /** @type {Set<number>} */
  #transformerOnly = new Set();
  #weightsDrawn = false;

  /** @param {Board} board @param {HTMLElement} element */
  constructor(board, element) {
    this.board = board;
    this.element = element;
    patch(
      element,
      tag("header"),
      tag(
        "div.stage",
        {},
        tag(
          "div.canvas",
          {
            tabindex: 0,
            role: "application",
            "aria-label": "Graph editor",
            "aria-describedby": "hint",
          },
          tag("svg", {}, tag("g.under"), tag("g.attention"), tag("g.over")),
        ),
      ),
      tag("footer"),
    );
    this.canvas = find(element, ".canvas");
    this.geometry = new Geometry(board.drawing, 0, 0, board.view.limits.canvas);

    onActions(element, {
      undo: () => board.travel("past"),
      redo: () => board.travel("future"),
      tidy: () => board.ask({ kind: "tidy" }),
      connect: () => board.edit(connectAll(board.drawing), "Connected all nodes"),
      clear: () => board.edit(cleared(board.drawing), "Cleared the graph"),
      directed: () => board.edit(toggleDirected(board.drawing), "Changed the edges’ direction"),
      link: () => {
        this.startLink(this.linkingFrom === null ? board.tab.selected : null);
        this.canvas.focus({ preventScroll: true });
      },
      rename: () => this.rename(),
      delete: () => this.deletePicked(),
    });
    listenToPointer(this);
    listenToKeys(this);
  }

  /** @returns {Edge | null} */
  get pickedEdge() {
    const {
      drawing,
      sender,
      tab: { selected },
    } = this.board;
    return sender !== null && selected !== null && hasEdge(drawing, sender, selected)
      ? [sender, selected]
      : null;
  }

  /** @param {Point} pixels */
  addNodeAt(pixels) {
    const { board } = this;
    const limit = board.view.limits.nodes;
    if (!board.may("nodes")) return;
    if (board.drawing.nodes.length >= limit)
      return board.complain(`A graph can have ${limit} nodes at most.`);
    const drawing = addNode(board.drawing, this.geometry.toPosition(pixels));
    const { id, name } = drawing.nodes[drawing.nodes.length - 1];
    board.edit(drawing, `Added node ${name}`);
    board.select(id);
  }

  /** @param {number} id @param {Point} pixels */
  moveNodeTo(id, pixels) {
    this.dragged = null;
    this.board.edit(
      moveNode(this.board.drawing, id, this.geometry.toPosition(pixels)),
      "Moved",
      false,
    );
  }

  /** @param {number | null} from a node, or null to give up */
  startLink(from) {
    this.linkingFrom = this.board.may("edges") ? from : null;
    this.looseEnd = null;
    this.draw();
  }

  /** Linking only ever adds, and shows the node that now reads more. @param {number} to */
  finishLink(to) {
    const { board, linkingFrom: from } = this;
    this.linkingFrom = this.looseEnd = null;
    if (from !== null && from !== to && board.may("edges")) {
      board.edit(
        addEdge(board.drawing, from, to),
        `Added edge ${edgeName(board.drawing, from, to)}`,
      );
    }
    board.select(to);
  }

  deletePicked() {
    const { board, pickedEdge } = this;
    const { selected } = board.tab;
    board.pointed = null;
    if (pickedEdge) {
      board.toggleEdge(...pickedEdge);
    } else if (selected !== null && board.sender === null && board.may("nodes")) {
      board.edit(
        deleteNode(board.drawing, selected),
        `Deleted node ${nameOf(board.drawing, selected)}`,
      );
    }
    this.canvas.focus({ preventScroll: true });
  }

  rename() {
    const { board } = this;
    const id = board.tab.selected;
    if (id === null || !board.may("nodes")) return;
    this.startLink(null);
    const [old, limit] = [nameOf(board.drawing, id), board.view.limits.name];
    const commit = (/** @type {string} */ text) => {
      const name = text.trim();
      if (!name || name === old) return;
      if ([...name].length > limit) board.complain(`A name can have ${limit} characters at most.`);
      else if (board.drawing.nodes.some((node) => node.name === name))
        board.complain(`Another node is called “${name}”.`);
      else board.edit(renameNode(board.drawing, id, name), `Renamed to ${name}`);
    };
    editInPlace(this.canvas, this.geometry.centre(id), {
      label: `Name of node ${old}`,
      text: old,
      commit,
    });
  }

  draw() {
    const { board, canvas, dragged, element } = this;
    if (rowOf(board.drawing, this.linkingFrom) < 0 || !board.may("edges")) this.linkingFrom = null;
    patch(find(element, "header"), this.#header());

    const drawing = dragged ? moveNode(board.drawing, dragged.id, dragged.to) : board.drawing;
    const [{ width, height }, old] = [board.fit.sizeOf(canvas), this.geometry];
    if (drawing !== old.drawing || width !== old.width || height !== old.height) {
      this.geometry = new Geometry(drawing, width, height, board.view.limits.canvas);
      patch(find(canvas, ".under"), edgesPicture(this.geometry));
    }
    const { picture, transformerOnly } = attentionPicture(
      this.geometry,
      board.view,
      board.tab.selected,
    );
    this.#transformerOnly = transformerOnly;
    this.#weightsDrawn = picture !== null;
    patch(find(element, "footer"), this.#footer());
    patch(find(canvas, ".attention"), picture);
    if (board.tab.selected === null) canvas.removeAttribute("aria-activedescendant");
    else canvas.setAttribute("aria-activedescendant", `node-${board.tab.selected}`);
    this.light();
  }

  light() {
    const { board, geometry, linkingFrom } = this;
    const { selected } = board.tab;
    const from = linkingFrom === null ? null : geometry.centre(linkingFrom);
    const looseEnd = this.looseEnd ?? (selected === null ? null : geometry.centre(selected));
    const middle = { x: geometry.width / 2, y: geometry.height / 2 };
    patch(
      find(this.canvas, ".over"),
      tag(
        "g",
        {},
        litPairPicture(geometry, board.lit),
        from && looseEnd && tag("path.new-edge", { d: `M${xy(from)}L${xy(looseEnd)}` }),
        from && tag("circle.new-edge", { cx: from.x, cy: from.y, r: geometry.radius + 5 }),
        selected === null &&
          tag(
            "text.invitation",
            { ...middle },
            `${this.input === "touch" ? "Tap" : "Click"} anywhere to add a node`,
          ),
      ),
      nodesPicture(geometry, selected, board.lit, this.#transformerOnly),
    );
  }

  /** @returns {Content} */
  #header() {
    const { drawing, tab, view } = this.board;
    const few = drawing.nodes.length < 2;
    return [
      tag("h2", {}, "Graph"),
      view.edits.length > 0 && [
        button("undo", "↶", {
          "aria-label": "Undo",
          title: "Undo (Ctrl+Z)",
          disabled: !tab.past.length,
        }),
        button("redo", "↷", {
          "aria-label": "Redo",
          title: "Redo (Ctrl+Shift+Z)",
          disabled: !tab.future.length,
        }),
      ],
      this.board.may("nodes") && [
        button("directed", "Directed", {
          "aria-pressed": String(drawing.directed),
          title: "Edges are one-way arrows",
        }),
        button("tidy", "Tidy", { disabled: few }),
        button("connect", "Connect all", { disabled: few }),
        button("clear", "Clear", { disabled: !drawing.nodes.length }),
      ],
    ];
  }

  /** @returns {Content} */
  #footer() {
    const {
      board: { drawing, sender, tab },
      pickedEdge,
    } = this;
    const node = tab.selected !== null && sender === null;
    const [nodes, edges] = [this.board.may("nodes"), this.board.may("edges")];
    const linking = this.linkingFrom !== null;
    return [
      tag(
        "div.picked",
        {},
        tag(
          "span.key",
          {},
          this.#weightsDrawn && [
            tag("span", {}, tag("i.solid"), "GAT weight"),
            " ",
            tag("span", {}, tag("i.dashed"), "Transformer only"),
          ],
        ),
        node && edges && button("link", "Link", { "aria-pressed": String(linking) }),
        node && nodes && button("rename", "Rename"),
        node &&
          nodes &&
          button("delete", "Delete", {
            "aria-label": `Delete node ${nameOf(drawing, tab.selected)}`,
          }),
        pickedEdge &&
          edges &&
          button("delete", `Delete edge ${clipped(edgeName(drawing, ...pickedEdge), 14)}`),
      ),
      tag("p.hint", { id: "hint" }, this.#hint()),
    ];
  }

  #hint() {
    if (this.linkingFrom !== null) {
      const from = clipped(nameOf(this.board.drawing, this.linkingFrom), 10);
      return {
        mouse: `Now pick the node to link ${from} to · Esc: cancel`,
        touch: `Tap another node to link ${from} to it · tap a gap to cancel`,
        keyboard: `Arrows: choose the node to link ${from} to · Enter: link · Esc: cancel`,
      }[this.input];
    }
    if (!this.board.may("edges")) return "Pick a node to see what it reads";
    if (!this.board.may("nodes")) {
      return {
        mouse: "To link: drag from a node’s rim, or Shift+click",
        touch: "Tap two nodes to link them",
        keyboard: "Arrows select · L link · E edge · Del",
      }[this.input];
    }
    return {
      mouse: "Click a gap: add · drag: move · drag a rim or Shift+click: link",
      touch: "Tap a gap: add · tap two nodes: link · drag a node: move",
      keyboard: "N add · arrows select, +Shift move · L link · E edge · R rename · Del",
    }[this.input];
  }
}
