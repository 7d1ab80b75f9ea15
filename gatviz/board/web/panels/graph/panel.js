// The graph panel: its canvas, buttons and hint, and the edits they lead to.

import { toggleEdge } from "../../actions.js";
import { button, editInPlace, find, onActions, patch, tag } from "../../dom.js";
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
  toggleDirected,
} from "../../store/edits.js";
import { clipped } from "../../format.js";
import { GraphLayout, xy } from "./layout.js";
import { listenToKeys } from "./keys.js";
import {
  attentionPicture,
  edgesPicture,
  handlePicture,
  litNodesPicture,
  litPairPicture,
  nodesPicture,
} from "./picture.js";
import { listenToPointer } from "./pointer.js";

/** @typedef {import("../../board.js").Board} Board */

export class GraphPanel {
  /** @type {{end: Point | null, target: number | null} | null} a new edge from the selected node */
  link = null;
  /** @type {{id: number, to: Point} | null} a node in mid-drag; the drawing changes when it drops */
  dragged = null;
  /** @type {Point | null} where a new edge can be dragged from */
  handle = null;
  /** @type {"mouse" | "touch" | "keyboard"} what the hint speaks of */
  input = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
  #weightsDrawn = false;
  /** @type {unknown[]} */
  #drawnFrom = [];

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
          // Three layers, so that pointing repaints only the last.
          tag("svg.under"),
          tag("svg.layer", {}, tag("g.attention"), tag("g.nodes")),
          tag("svg.layer.over", { "aria-hidden": "true" }),
        ),
      ),
      tag("footer"),
    );
    this.canvas = find(element, ".canvas");
    this.layout = new GraphLayout(board.drawing, 0, 0, board.constants.limits.canvas);

    onActions(element, {
      undo: () => board.restore("past"),
      redo: () => board.restore("future"),
      tidy: () => board.ask("tidy"),
      connect: () => board.edit(connectAll(board.drawing), "Connected all nodes"),
      clear: () => board.edit(cleared(board.drawing), "Cleared the graph"),
      directed: () => board.edit(toggleDirected(board.drawing), "Changed the edges’ direction"),
      link: () => {
        if (!this.dismiss()) this.startLink();
        this.canvas.focus({ preventScroll: true });
      },
      unlock: () => {
        board.unlocked = !board.unlocked;
        board.draw();
      },
      rename: () => this.rename(),
      delete: () => this.deletePicked(),
    });
    listenToPointer(this);
    listenToKeys(this);
  }

  /** @returns {Edge | null} */
  get pickedEdge() {
    const { drawing, picked } = this.board;
    if (!picked || picked.sender === null) return null;
    return hasEdge(drawing, picked.sender, picked.receiver)
      ? [picked.sender, picked.receiver]
      : null;
  }

  /** @param {Point} pixels */
  addNodeAt(pixels) {
    const { board } = this;
    const limit = board.constants.limits.nodes;
    if (!board.may("nodes")) return;
    if (board.drawing.nodes.length >= limit)
      return board.notes.complain(`A graph can have ${limit} nodes at most.`);
    const drawing = addNode(board.drawing, this.layout.toPosition(pixels));
    const { id, name } = drawing.nodes[drawing.nodes.length - 1];
    board.edit(drawing, `Added node ${name}`);
    board.select(id);
  }

  /** @param {number} id @param {Point} pixels */
  moveNodeTo(id, pixels) {
    this.dragged = null;
    this.board.edit(moveNode(this.board.drawing, id, this.layout.toPosition(pixels)), "Moved");
  }

  startLink() {
    this.link = this.board.may("edges") ? { end: null, target: null } : null;
    this.draw();
  }

  /** Linking only ever adds, and leaves the selection where it is. @param {number | null} to */
  finishLink(to) {
    const { board } = this;
    const from = board.scene.selected;
    this.dismiss();
    if (from === null || to === null || from === to || !board.may("edges")) return;
    board.edit(addEdge(board.drawing, from, to), `Added edge ${edgeName(board.drawing, from, to)}`);
  }

  dismiss() {
    const wasBusy = Boolean(this.link || this.dragged);
    this.link = this.dragged = null;
    if (wasBusy) this.draw();
    return wasBusy;
  }

  deletePicked() {
    const { board, pickedEdge } = this;
    const { selected } = board.scene;
    board.pointed = null;
    if (pickedEdge) {
      toggleEdge(board, ...pickedEdge);
    } else if (selected !== null && board.scene.view.sender === null && board.may("nodes")) {
      board.edit(
        deleteNode(board.drawing, selected),
        `Deleted node ${nameOf(board.drawing, selected)}`,
      );
    }
    this.canvas.focus({ preventScroll: true });
  }

  rename() {
    const { board } = this;
    const id = board.scene.selected;
    if (id === null || !board.may("nodes")) return;
    this.dismiss();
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
    editInPlace(this.canvas, this.layout.centre(id), {
      label: `Name of node ${old}`,
      text: old,
      commit,
    });
  }

  draw() {
    const { board, canvas, dragged, element } = this;
    const [{ selected }, { numbers }] = [board.scene, board.display];
    if (selected === null || !board.may("edges")) this.link = null;
    patch(find(element, "header"), this.#header());

    const drawing = dragged ? moveNode(board.drawing, dragged.id, dragged.to) : board.drawing;
    const [{ width, height }, old] = [board.fit.sizeOf(canvas), this.layout];
    if (drawing !== old.drawing || width !== old.width || height !== old.height) {
      this.layout = new GraphLayout(drawing, width, height, board.constants.limits.canvas);
      patch(find(canvas, ".under"), edgesPicture(this.layout));
    }
    const from = [this.layout, numbers, selected];
    if (from.some((part, at) => part !== this.#drawnFrom[at])) {
      this.#drawnFrom = from;
      const { picture, transformerOnly } = attentionPicture(this.layout, numbers, selected);
      this.#weightsDrawn = picture !== null;
      patch(find(canvas, ".attention"), picture);
      patch(find(canvas, ".nodes"), nodesPicture(this.layout, selected, transformerOnly));
      if (selected === null) canvas.removeAttribute("aria-activedescendant");
      else canvas.setAttribute("aria-activedescendant", `node-${selected}`);
    }
    const linkable = selected !== null && drawing.nodes.length > 1 && board.may("edges");
    this.handle = linkable && !dragged ? this.layout.handle(selected) : null;
    patch(find(element, "footer"), this.#footer());
    this.light();
  }

  light() {
    const { board, layout, link } = this;
    const { selected } = board.scene;
    const from = link && selected !== null && layout.centre(selected);
    const target = link?.target ?? null;
    const end = target === null ? link?.end : layout.centres.get(target);
    const lit = target === null ? board.lit : { receiver: target, sender: null };
    patch(
      find(this.canvas, ".over"),
      tag("g", {}, this.handle && !link && handlePicture(this.handle)),
      tag("g", {}, litNodesPicture(layout, lit)),
      litPairPicture(layout, lit),
      from && tag("circle.new-edge", { cx: from.x, cy: from.y, r: layout.radius + 5 }),
      from && end && tag("path.new-edge", { d: `M${xy(from)}L${xy(end)}` }),
      selected === null &&
        board.may("nodes") &&
        tag(
          "text.invitation",
          { x: layout.width / 2, y: layout.height / 2 },
          `${this.input === "touch" ? "Tap" : "Click"} anywhere to add a node`,
        ),
    );
  }

  /** @returns {Content} */
  #header() {
    const { board } = this;
    const { drawing, store } = board;
    const few = drawing.nodes.length < 2;
    return [
      tag("h2", {}, "Graph"),
      board.lockable &&
        button("unlock", "Edit", {
          "aria-pressed": String(board.unlocked),
          title: "The graph is locked until you press this",
        }),
      board.page.edits.some((kind) => board.may(kind)) && [
        button("undo", "↶", {
          "aria-label": "Undo",
          title: "Undo (Ctrl+Z)",
          disabled: !store.past.length,
        }),
        button("redo", "↷", {
          "aria-label": "Redo",
          title: "Redo (Ctrl+Shift+Z)",
          disabled: !store.future.length,
        }),
      ],
      board.may("nodes") && [
        button("directed", "Directed", {
          "aria-pressed": String(drawing.directed),
          title: "Edges are one-way arrows",
        }),
        board.connection && button("tidy", "Tidy", { disabled: few }),
        button("connect", "Connect all", { disabled: few }),
        button("clear", "Clear", { disabled: !drawing.nodes.length }),
      ],
    ];
  }

  /** @returns {Content} */
  #footer() {
    const {
      board: { drawing, picked, scene },
      pickedEdge,
    } = this;
    const node = scene.selected !== null && !picked;
    const [nodes, edges] = [this.board.may("nodes"), this.board.may("edges")];
    const linking = this.link !== null;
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
            "aria-label": `Delete node ${nameOf(drawing, scene.selected)}`,
          }),
        pickedEdge &&
          edges &&
          button("delete", `Delete edge ${clipped(edgeName(drawing, ...pickedEdge), 14)}`),
      ),
      tag("p.hint", { id: "hint" }, this.#hint()),
    ];
  }

  #hint() {
    if (this.link) {
      const from = clipped(nameOf(this.board.drawing, this.board.scene.selected), 10);
      return {
        mouse: `Now pick the node to link ${from} to · Esc: cancel`,
        touch: `Tap another node to link ${from} to it · tap a gap to cancel`,
        keyboard: `Arrows: choose the node to link ${from} to · Enter: link · Esc: cancel`,
      }[this.input];
    }
    if (!this.board.may("edges")) return "Pick a node to see what it reads";
    if (!this.board.may("nodes")) {
      return {
        mouse: "To link: pick a node, and drag its ⊕ to another",
        touch: "To link: tap a node, and drag its ⊕ to another",
        keyboard: "Arrows select · L link · E edge · Del",
      }[this.input];
    }
    return {
      mouse: "Click a gap: add · drag a node: move · drag ⊕: link",
      touch: "Tap a gap: add · drag a node: move · drag ⊕: link",
      keyboard: "N add · arrows select, +Shift move · L link · E edge · R rename · Del",
    }[this.input];
  }
}
