// A graph panel. The editor shows the drawn graph; beside it, another may show the Transformer's.

import { UNSPOKEN, application, changeTracker, find, onActions, patch, tag } from "../../dom.js";
import { addEdge, completeGraph, edgeName, hasEdge, moveNode } from "../../store/edits.js";
import { setField } from "../../store/store.js";
import { titlePicture } from "../title.js";
import { Toolbar } from "../toolbar.js";
import { footerPicture, headerControls } from "./controls.js";
import { deletePicked, renameSelected } from "./editing.js";
import { listenToKeys } from "./keys.js";
import { MessageClock, messagesPicture } from "./messages.js";
import {
  edgesPicture,
  handlePicture,
  linkPicture,
  litNodesPicture,
  litPairPicture,
  nodesPicture,
  placeHandle,
} from "./picture.js";
import { listenToPointer } from "./pointer.js";
import { layOutGraph } from "./sentence.js";
import { arrowsInto, arrowsPicture, labelsAround, otherRowsPicture } from "./weights.js";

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
  #moved = changeTracker();
  #reweighted = changeTracker();
  #remarked = changeTracker();
  #crowded = changeTracker();
  /** @type {Box[]} by nodes and printed weights */
  #taken = [];

  /** @param {Board} board @param {HTMLElement} element @param {boolean} editor */
  constructor(board, element, editor) {
    this.board = board;
    this.element = element;
    this.editor = editor;
    this.name = editor ? "graph" : "complete";
    this.prefix = editor ? "node" : "complete";
    const label = editor ? "Graph editor" : "The Transformer’s graph";
    const canvas = { ...application(label), "aria-describedby": `${this.prefix}-hint` };
    // In layers, so that a change repaints only its own.
    const layers = [
      tag("svg.under"),
      tag("svg.layer", tag("g.attention")),
      tag("svg.layer", tag("g.nodes")),
      tag("svg.layer.over", UNSPOKEN),
    ];
    const header = tag("header", tag("p.title"), tag("div.buttons"));
    patch(element, header, tag("div.stage", tag("div.canvas", canvas, layers)), tag("footer"));
    this.canvas = find(element, ".canvas");
    this.layout = layOutGraph(board.drawing, { width: 0, height: 0 }, board);
    this.buttons = new Toolbar(board, find(element, ".buttons"), () =>
      editor ? headerControls(board) : [],
    );

    const sendTo = (/** @type {number} */ step) => setField(board, "view.messages", step);
    onActions(find(element, "footer"), {
      link: () => {
        if (!this.dismiss()) this.startLink();
        this.canvas.focus({ preventScroll: true });
      },
      rename: () => renameSelected(this),
      delete: () => deletePicked(this),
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
    const reads = this.arrows.some(({ side }) => side === this.sides[0]);
    return wanted && reads && !display.isHidden(scene.selected ?? -1);
  }

  /** @param {EditKind} kind */
  may(kind) {
    return this.editor && this.board.may(kind);
  }

  /** A sentence's words stay in their order. */
  get movable() {
    const { connection, drawing } = this.board;
    return (this.may("nodes") || (this.may("edges") && !connection)) && !drawing.reading_order;
  }

  /** @returns {Edge | null} */
  get pickedEdge() {
    const { drawing, picked } = this.board;
    if (!picked || picked.sender === null) return null;
    const { sender, receiver } = picked;
    return hasEdge(drawing, sender, receiver) ? [sender, receiver] : null;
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
    const sending = this.sendsMessages && view.messages > 0;
    const linkable = board.drawing.nodes.length > 1 && this.may("edges");
    const shown = selected !== null && linkable && !this.dragged && !sending;
    const colours = board.page.colours[this.name];
    if (this.#crowded(shown, this.#taken, colours))
      this.handle = shown ? placeHandle(this.layout, selected, colours, this.#taken) : null;
    this.#clock.follow(sending ? view.messages : 0);
    element.classList.toggle("sending", sending);
    const stale = this.name in board.page.colours && !board.display.current;
    element.classList.toggle("stale-colours", stale);
    this.light();
  }

  light() {
    const { board, layout, link, handle } = this;
    const [{ selected }, { numbers }] = [board.scene, board.display];
    const target = link?.target ?? null;
    const end = target === null ? link?.end : layout.shapes.get(target);
    const lit = target === null ? board.lit : { receiver: target, sender: null };
    const own = this.arrows.filter(({ side }) => side === this.sides[0]);
    patch(find(this.element, "footer"), footerPicture(this));
    const invitation = `${this.input === "touch" ? "Tap" : "Click"} anywhere to add a node`;
    const middle = { x: layout.width / 2, y: layout.height / 2 };
    const some = selected !== null;
    patch(
      find(this.canvas, ".over"),
      tag("g", some && handle && !link && handlePicture(layout, selected, handle)),
      tag("g", litNodesPicture(layout, lit)),
      tag("g", some && numbers && messagesPicture(layout, numbers, selected, own, this.#clock.now)),
      litPairPicture(layout, lit),
      some && link && linkPicture(layout, selected, end),
      !some && this.may("nodes") && tag("text.invitation", middle, invitation),
    );
  }

  #drawEdges() {
    const { board, canvas, dragged, layout: before } = this;
    const { nodes, edges, directed, reading_order } = board.drawing;
    const { causal } = board.display.scene.settings;
    const size = board.fit.sizeOf(canvas);
    const graph = this.editor ? [edges, directed] : [causal];
    const room = [size.width, size.height, board.font, board.smallestType];
    if (!this.#moved(nodes, ...graph, reading_order, dragged?.to, ...room)) return;
    // At 100%, every layout of the page would set their text twice: see board.css.
    for (const layer of canvas.querySelectorAll("svg")) layer.style.height = `${size.height}px`;
    const moved = dragged ? moveNode(board.drawing, dragged.id, dragged.to) : board.drawing;
    this.layout = layOutGraph(this.editor ? moved : completeGraph(moved, causal), size, board);
    if (dragged) this.layout.keepCurvesOf(before);
    patch(find(canvas, ".under"), edgesPicture(this.layout));
  }

  #drawWeights() {
    const { board, canvas, layout, sides, paired } = this;
    const [{ selected }, { numbers }] = [board.scene, board.display];
    if (!this.#reweighted(layout, numbers, selected, String(sides), paired)) return;
    const known = numbers && selected !== null;
    this.arrows = known ? arrowsInto(layout, numbers, selected, sides, paired) : [];
    const labels = labelsAround(layout);
    this.#taken = labels.taken;
    const others = known && paired && otherRowsPicture(layout, numbers, selected, sides[0]);
    const own = known && arrowsPicture(layout, numbers, selected, this.arrows, labels);
    patch(find(canvas, ".attention"), others, own);
    const hidden = numbers?.ids.some((id) => board.display.isHidden(id));
    canvas.classList.toggle("weighted", Boolean(others) && !hidden);
  }

  #drawNodes() {
    const { board, canvas, layout, prefix } = this;
    const [{ selected }, { palette }] = [board.scene, board];
    const colours = board.page.colours[this.name];
    const unread = this.arrows.filter((arrow) => arrow.unread).map(({ sender }) => sender);
    if (!this.#remarked(layout, selected, String(unread), colours, palette)) return;
    const looks = { unread: new Set(unread), prefix, colours, palette };
    patch(find(canvas, ".nodes"), nodesPicture(layout, selected, looks));
    if (selected === null) canvas.removeAttribute("aria-activedescendant");
    else canvas.setAttribute("aria-activedescendant", `${prefix}-${selected}`);
  }
}
