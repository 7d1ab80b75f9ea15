// Drawing by mouse and by touch. A click or tap on a node selects it, and nothing more.

import { closest, pointIn } from "../../dom.js";
import { distance } from "../../points.js";
import { HANDLE_RADIUS } from "./layout.js";

/**
 * @typedef {import("./panel.js").GraphPanel} GraphPanel
 * @typedef {{at: Point, node: number | null, onHandle: boolean}} Target
 * @typedef {Target & {dragging: boolean, dismisses: boolean}} Press
 */

const DRAG_AFTER = { mouse: 4, touch: 9 };
const REACH = { mouse: 8, touch: 14 };

/** @param {GraphPanel} panel */
export function listenToPointer(panel) {
  const { board, canvas } = panel;
  /** @type {Press | null} */
  let press = null;
  /** @type {number | null} */
  let lastClicked = null;
  let sameNodeTwice = false;
  const kindOf = (/** @type {PointerEvent} */ event) =>
    event.pointerType === "mouse" ? "mouse" : "touch";

  /** @param {PointerEvent} event @returns {Target} */
  function under(event) {
    const { layout, handle } = panel;
    const [at, reach] = [pointIn(event, canvas), REACH[kindOf(event)]];
    const fromHandle = handle && !panel.link ? distance(at, handle) - HANDLE_RADIUS : Infinity;
    const onHandle = fromHandle <= 0 || (fromHandle <= reach && layout.nodeAt(at, 0) === null);
    return { at, node: layout.nodeAt(at, reach), onHandle };
  }

  /** The edge or drawn weight there, seen from the selected node if it can be. @param {PointerEvent} event */
  function pairUnder(event) {
    const { selected } = board.scene;
    const edge = panel.layout.edgeAt(pointIn(event, canvas), REACH[kindOf(event)]);
    const drawn = closest(event, "[data-sender]")?.dataset;
    if (drawn) return { receiver: Number(drawn.receiver), sender: Number(drawn.sender) };
    if (!edge) return null;
    const [sender, receiver] =
      !panel.layout.drawing.directed && edge[0] === selected ? edge.toReversed() : edge;
    return { receiver, sender };
  }

  /** @param {PointerEvent} event @param {Press} pressed */
  function click(event, { at, node, onHandle, dismisses }) {
    const pair = node === null && !onHandle ? pairUnder(event) : null;
    const nearMiss = onHandle || panel.layout.nodeAt(at, 2 * REACH[kindOf(event)]) !== null;
    sameNodeTwice = node !== null && node === lastClicked && !panel.link && !event.shiftKey;
    lastClicked = node;
    if (panel.link || (node !== null && event.shiftKey)) panel.finishLink(node);
    else if (node !== null) board.select(node);
    else if (pair) board.select(pair.receiver, pair.sender);
    else if (!dismisses && !nearMiss && panel.movable) panel.addNodeAt(at);
  }

  /** @param {PointerEvent} event */
  function hover(event) {
    const { at, node, onHandle } = under(event);
    const spot = node === null ? pairUnder(event) : { receiver: node, sender: null };
    const elsewhere = spot ? "pointer" : panel.movable && panel.may("nodes") ? "copy" : "";
    const onNode = node !== null && panel.movable;
    canvas.style.cursor = onHandle || panel.link ? "crosshair" : onNode ? "grab" : elsewhere;
    if (panel.link) {
      panel.link = { end: at, target: null };
      panel.light();
    }
    board.point(spot);
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    Object.assign(panel, { input: kindOf(event), touched: true });
    // A click that closes a menu or leaves a field must not also add a node.
    const dismisses = Boolean(
      board.root.querySelector("input:focus, [aria-expanded=true]") ??
      document.querySelector("[aria-haspopup][aria-expanded=true]"),
    );
    press = { ...under(event), dragging: false, dismisses };
    if (press.node !== null || press.onHandle) canvas.setPointerCapture(event.pointerId);
  });

  canvas.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    const at = pointIn(event, canvas);
    if (press && !press.dragging && distance(at, press.at) > DRAG_AFTER[kindOf(event)]) {
      press.dragging = true;
      if (press.onHandle) panel.startLink();
      else if (press.node !== null && !panel.link && panel.movable)
        panel.dragged = { id: press.node, to: at };
    }
    if (panel.dragged) {
      panel.dragged = { ...panel.dragged, to: panel.layout.toPosition(at) };
      panel.draw();
    } else if (kindOf(event) === "mouse" || panel.link) {
      hover(event);
    }
  });

  canvas.addEventListener("pointerup", (event) => {
    const pressed = press;
    if (!pressed || !event.isPrimary) return;
    press = null;
    const { at, node } = under(event);
    if (!pressed.dragging) click(event, pressed);
    else if (panel.dragged) panel.moveNodeTo(panel.dragged.id, at);
    else if (panel.link) panel.finishLink(node);
  });

  canvas.addEventListener("pointercancel", () => {
    press = null;
    panel.dismiss();
  });

  // A link that was begun and left must not be finished by a tap much later.
  document.addEventListener(
    "pointerdown",
    (event) => event.composedPath().includes(panel.element) || panel.dismiss(),
    { signal: board.signal },
  );

  canvas.addEventListener("pointerleave", () => {
    if (press?.node === null && !press.onHandle) press = null;
    board.point(null);
  });

  // A double click on a gap adds a node with its first half, and must not go on to rename it.
  canvas.addEventListener("dblclick", () => {
    if (sameNodeTwice && panel.input === "mouse") panel.rename();
  });

  // A finger on a node or the handle drags it. Anywhere else it scrolls the page.
  const preventScrolling = (/** @type {TouchEvent} */ event) => {
    if (press?.onHandle || (press && press.node !== null && panel.movable)) event.preventDefault();
  };
  canvas.addEventListener("touchstart", preventScrolling, { passive: false });
}
