// A graph panel. The editor shows the drawn graph; beside it, another may show the Transformer's.

import { toggleEdge } from "../../actions.js";
import { editInPlace, find, onActions, patch, tag, whenChanged } from "../../dom.js";
import { polyline } from "../../points.js";
import {
  addEdge,
  addNode,
  completeGraph,
  deleteNode,
  edgeName,
  hasEdge,
  moveNode,
  nameOf,
  renameNode,
} from "../../store/edits.js";
import { withField } from "../../store/store.js";
import { titlePicture } from "../title.js";
import { Toolbar } from "../toolbar.js";
import { footerPicture, headerControls } from "./controls.js";
import { listenToKeys } from "./keys.js";
import { GraphLayout } from "./layout.js";
import { MessageClock, messagesPicture } from "./messages.js";
import {
  at,
  edgesPicture,
  handlePicture,
  litNodesPicture,
  litPairPicture,
  nodesPicture,
  outline,
  placeHandle,
} from "./picture.js";
import { listenToPointer } from "./pointer.js";
import { SentenceLayout } from "./sentence.js";
import { arrowsInto, arrowsPicture, labelsAround, otherRowsPicture } from "./weights.js";

/** @typedef {import("../../board.js").Board} Board */

export class GraphPanel {
  /** @type {{end: Point | null, target: number | null} | null} a new edge from the selected node */
  link = null;
  /** @type {{id: number, to: Point} | null} a node in mid-drag; the drawing changes when it drops */
  dragged = null;
  /** @type {Point | null} where a new edge can be dragged from */
  handle = null;
  /** @type {import("./weights.js").Arrow[]} into the selected node */
  arrows = [];
  /** @type {"mouse" | "touch" | "keyboard"} what the hint speaks of */
  input = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
  /** A node's buttons wait until the graph is first used. */
  touched = false;
  #clock = new MessageClock(() => this.light());
  #whenMoved = whenChanged();
  #whenWeighted = whenChanged();
  #whenMarked = whenChanged();
  #whenCrowded = whenChanged();
  /** @type {import("../../points.js").Box[]} by nodes and printed weights */
  #taken = [];

  /** @param {Board} board @param {HTMLElement} element @param {boolean} editor */
  constructor(board, element, editor) {
    this.board = board;
    this.element = element;
    this.editor = editor;
    this.name = editor ? "graph" : "complete";
    this.prefix = editor ? "node" : "complete";
    const canvas = {
      tabindex: 0,
      role: "application",
      "aria-label": editor ? "Graph editor" : "The Transformer’s graph",
      "aria-describedby": `${this.prefix}-hint`,
    };
    patch(
      element,
      tag("header", {}, tag("p.title"), tag("div.buttons")),
      tag(
        "div.stage",
        {},
        tag(
          "div.canvas",
          canvas,
          // In layers, so that a change repaints only its own.
          tag("svg.under"),
          tag("svg.layer", {}, tag("g.attention")),
          tag("svg.layer", {}, tag("g.nodes")),
          tag("svg.layer.over", { "aria-hidden": "true" }),
        ),
      ),
      tag("footer"),
    );
    this.canvas = find(element, ".canvas");
    this.layout = new GraphLayout(board.drawing, { width: 0, height: 0 }, board);
    this.buttons = new Toolbar(board, find(element, ".buttons"), () =>
      editor ? headerControls(board) : [],
    );

    const sendTo = (/** @type {number} */ step) =>
      board.change(withField(board.scene, "view.messages", step));
    onActions(find(element, "footer"), {
      link: () => {
        if (!this.dismiss()) this.startLink();
        this.canvas.focus({ preventScroll: true });
      },
      rename: () => this.rename(),
      delete: () => this.deletePicked(),
      earlier: () => sendTo(board.scene.view.messages - 1),
      later: () => {
        sendTo(board.scene.view.messages + 1);
        /** @type {HTMLElement | null} */ (element.querySelector("[data-action=later]"))?.focus();
      },
      stop: () => sendTo(0),
    });
    listenToPointer(this);
    listenToKeys(this);
  }

  /** Whether each side has a graph of its own, with every node's weights. */
  get paired() {
    return this.board.display.panels.includes("complete");
  }

  /** @returns {number[]} the sides whose weights it draws */
  get sides() {
    return this.paired ? [this.editor ? 0 : 1] : this.board.display.sides;
  }

  get sendsMessages() {
    const { display, scene } = this.board;
    const wanted = this.paired || display.panels.includes("values");
    return (
      wanted &&
      this.arrows.some(({ side }) => side === this.sides[0]) &&
      !display.isHidden(scene.selected ?? -1)
    );
  }

  /** @param {EditKind} kind */
  may(kind) {
    return this.editor && this.board.may(kind);
  }

  /** A sentence's words stay in their order. */
  get movable() {
    return (
      (this.may("nodes") || (this.may("edges") && !this.board.connection)) &&
      !this.board.drawing.reading_order
    );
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
    if (!this.may("nodes")) return;
    if (board.drawing.nodes.length >= limit)
      return board.notes.complain(`A graph can have ${limit} nodes at most.`);
    const drawing = addNode(
      board.drawing,
      this.layout.toPosition(pixels),
      board.constants.startingVectors,
    );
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
    this.link = this.may("edges") ? { end: null, target: null } : null;
    this.draw();
  }

  /** Linking only ever adds, and leaves the selection where it is. @param {number | null} to */
  finishLink(to) {
    const { board } = this;
    const from = board.scene.selected;
    this.dismiss();
    if (from === null || to === null || from === to || !this.may("edges")) return;
    board.edit(addEdge(board.drawing, from, to), `Added edge ${edgeName(board.drawing, from, to)}`);
  }

  dismiss() {
    const wasBusy = Boolean(this.link || this.dragged);
    this.link = this.dragged = null;
    if (wasBusy) this.draw();
    return this.buttons.dismiss() || wasBusy;
  }

  deletePicked() {
    const { board, pickedEdge } = this;
    const { selected } = board.scene;
    board.pointed = null;
    if (pickedEdge && this.may("edges")) toggleEdge(board, ...pickedEdge);
    else if (selected !== null && !board.picked && this.may("nodes"))
      board.edit(
        deleteNode(board.drawing, selected),
        `Deleted node ${nameOf(board.drawing, selected)}`,
      );
    this.canvas.focus({ preventScroll: true });
  }

  rename() {
    const { board } = this;
    const id = board.scene.selected;
    if (id === null || !this.may("nodes")) return;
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
    const { board, element } = this;
    const { selected, view } = board.scene;
    if (selected === null || !this.may("edges")) this.link = null;
    const { title, reads } = board.display.headings[this.sides[0]];
    const heading =
      board.page.headings[this.name] ?? (this.paired ? [title, reads] : ["Who may read whom"]);
    patch(find(element, ".title"), titlePicture(board, heading[0], heading[1]));
    this.buttons.draw();
    this.#drawEdges();
    this.#drawWeights();
    this.#drawNodes();
    const linkable = selected !== null && board.drawing.nodes.length > 1 && this.may("edges");
    const sending = this.sendsMessages && view.messages > 0;
    const [shown, colours] = [linkable && !this.dragged && !sending, board.page.colours[this.name]];
    this.#whenCrowded([shown, this.#taken, colours], () => {
      this.handle =
        shown && selected !== null
          ? placeHandle(this.layout, selected, colours, this.#taken)
          : null;
    });
    this.#clock.follow(sending ? view.messages : 0);
    element.classList.toggle("sending", sending);
    element.classList.toggle(
      "stale-colours",
      this.name in board.page.colours && !board.display.current,
    );
    this.light();
  }

  light() {
    const { board, layout, link } = this;
    const [{ selected }, { numbers }] = [board.scene, board.display];
    const target = link?.target ?? null;
    const end = target === null ? link?.end : layout.shapes.get(target);
    const lit = target === null ? board.lit : { receiver: target, sender: null };
    const own = this.arrows.filter(({ side }) => side === this.sides[0]);
    patch(find(this.element, "footer"), footerPicture(this));
    const invitation = `${this.input === "touch" ? "Tap" : "Click"} anywhere to add a node`;
    patch(
      find(this.canvas, ".over"),
      tag(
        "g",
        {},
        this.handle && !link && selected !== null && handlePicture(layout, selected, this.handle),
      ),
      tag("g", {}, litNodesPicture(layout, lit)),
      tag(
        "g",
        {},
        numbers &&
          selected !== null &&
          messagesPicture(layout, numbers, selected, own, this.#clock.now),
      ),
      litPairPicture(layout, lit),
      link &&
        selected !== null && [
          tag("g", { transform: at(layout, selected) }, outline(layout, selected, "new-edge", 5)),
          end && tag("path.new-edge", { d: polyline(layout.centre(selected), end) }),
        ],
      selected === null &&
        this.may("nodes") &&
        tag("text.invitation", { x: layout.width / 2, y: layout.height / 2 }, invitation),
    );
  }

  #drawEdges() {
    const { board, canvas, dragged } = this;
    const { nodes, edges, directed, reading_order } = board.drawing;
    const [{ width, height }, { causal }] = [
      board.fit.sizeOf(canvas),
      board.display.scene.settings,
    ];
    const graph = this.editor ? [edges, directed] : [causal];
    this.#whenMoved(
      [nodes, ...graph, reading_order, dragged?.to, width, height, board.font, board.smallestType],
      () => {
        const moved = dragged ? moveNode(board.drawing, dragged.id, dragged.to) : board.drawing;
        const drawing = this.editor ? moved : completeGraph(moved, causal);
        const Layout = reading_order ? SentenceLayout : GraphLayout;
        const before = this.layout;
        this.layout = new Layout(drawing, { width, height }, board);
        if (dragged) this.layout.keepCurvesOf(before);
        patch(find(canvas, ".under"), edgesPicture(this.layout));
      },
    );
  }

  #drawWeights() {
    const { board, canvas, layout, sides, paired } = this;
    const [{ selected }, { numbers }] = [board.scene, board.display];
    this.#whenWeighted([layout, numbers, selected, String(sides), paired], () => {
      const known = numbers && selected !== null;
      this.arrows = known ? arrowsInto(layout, numbers, selected, sides, paired) : [];
      const labels = labelsAround(layout);
      this.#taken = labels.taken;
      const others = known && paired && otherRowsPicture(layout, numbers, selected, sides[0]);
      patch(
        find(canvas, ".attention"),
        others,
        known && arrowsPicture(layout, numbers, selected, this.arrows, labels),
      );
      canvas.classList.toggle(
        "weighted",
        Boolean(others) && !numbers?.ids.some((id) => board.display.isHidden(id)),
      );
    });
  }

  #drawNodes() {
    const { board, canvas, layout, prefix } = this;
    const [{ selected }, { palette }, colours] = [
      board.scene,
      board,
      board.page.colours[this.name],
    ];
    const unread = this.arrows.filter((arrow) => arrow.unread).map(({ sender }) => sender);
    this.#whenMarked([layout, selected, String(unread), colours, palette], () => {
      const looks = { unread: new Set(unread), prefix, colours, palette };
      patch(find(canvas, ".nodes"), nodesPicture(layout, selected, looks));
      if (selected === null) canvas.removeAttribute("aria-activedescendant");
      else canvas.setAttribute("aria-activedescendant", `${prefix}-${selected}`);
    });
  }
}
