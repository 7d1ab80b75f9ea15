// Drawing by mouse and by touch. A tap on anything drawn selects it, and only one on a gap adds a node.

import { pointIn } from "../../dom.js";
import { distance } from "../../points.js";
import { isDrag, pointerKind, repeats } from "../../press.js";
import { drawnAt } from "./drawn.js";
import { addNodeAt, renameSelected } from "./editing.js";
import { HANDLE_RADIUS } from "./layout.js";

/**
 * @typedef {{at: Point, node: number | null, onHandle: boolean}} Target
 * @typedef {Target & {down: PointerEvent, dragging: boolean, mayAdd: boolean}} Press
 */

const REACH = { mouse: 8, touch: 14 };

/** @param {GraphPanel} panel */
export function listenToPointer(panel) {
  const { board, canvas } = panel;
  /** @type {Press | null} */
  let press = null;
  /** @type {number | null} */
  let lastClicked = null;
  let sameNodeTwice = false;
  /** @type {PointerEvent | null} the last press, anywhere on the page */
  let lastDown = null;

  /** @param {PointerEvent} event @returns {Target} */
  function under(event) {
    const { layout, handle } = panel;
    const [at, reach] = [pointIn(event, canvas), REACH[pointerKind(event)]];
    const fromHandle = handle && !panel.link ? distance(at, handle) - HANDLE_RADIUS : Infinity;
    const onHandle = fromHandle <= 0 || (fromHandle <= reach && layout.nodeAt(at, 0) === null);
    return { at, node: layout.nodeAt(at, reach), onHandle };
  }

  /** The node or the pair that is drawn there, and whether nothing is. @param {PointerEvent} event @returns {{spot?: Spot, isGap?: boolean}} */
  function lookAt(event) {
    const [{ layout }, { at, node, onHandle }] = [panel, under(event)];
    const reach = REACH[pointerKind(event)];
    if (node !== null) return { spot: { receiver: node, sender: null } };
    if (onHandle) return {};
    const drawn = drawnAt(canvas, event, reach);
    const owner = /** @type {SVGElement | null} */ (drawn?.closest("[data-sender], [data-id]"));
    const { id, receiver, sender } = owner?.dataset ?? {};
    if (id) return { spot: { receiver: Number(id), sender: null } };
    if (sender) return { spot: { receiver: Number(receiver), sender: Number(sender) } };
    const edge = layout.edgeAt(at, reach);
    if (!edge) return { isGap: !drawn && layout.nodeAt(at, 2 * reach) === null };
    // An edge is seen from the selected node, if it can be.
    const [from, to] =
      !layout.drawing.directed && edge[0] === board.scene.selected ? edge.toReversed() : edge;
    return { spot: { receiver: to, sender: from } };
  }

  /** A tap is where it began, wherever the finger slipped to. @param {Press} pressed */
  function click({ down, at, node, mayAdd }) {
    const { spot, isGap } = lookAt(down);
    sameNodeTwice = node !== null && node === lastClicked && !panel.link && !down.shiftKey;
    lastClicked = node;
    if (panel.link || (node !== null && down.shiftKey)) panel.finishLink(node);
    else if (spot) board.select(spot.receiver, spot.sender);
    else if (isGap && mayAdd && panel.movable) addNodeAt(panel, at);
  }

  /** @param {PointerEvent} event */
  function hover(event) {
    const [{ at, node, onHandle }, { spot, isGap }] = [under(event), lookAt(event)];
    const offNode = spot ? "pointer" : isGap && panel.movable && panel.may("nodes") ? "copy" : "";
    const onNode = node !== null && panel.movable;
    canvas.style.cursor = onHandle || panel.link ? "crosshair" : onNode ? "grab" : offNode;
    if (panel.link) {
      panel.link = { end: at, target: null };
      panel.light();
    }
    board.point(spot ?? null);
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    Object.assign(panel, { input: pointerKind(event), touched: true });
    // A click that closes a menu or leaves a field must not also add a node.
    const dismisses = Boolean(
      board.root.querySelector("input:focus, [aria-expanded=true]") ??
      document.querySelector("[aria-haspopup][aria-expanded=true]"),
    );
    // The first half of a double tap may have taken away what was drawn there.
    const mayAdd = !dismisses && !repeats(lastDown, event);
    press = { ...under(event), down: event, dragging: false, mayAdd };
    if (press.node !== null || press.onHandle) canvas.setPointerCapture(event.pointerId);
  });

  canvas.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    const at = pointIn(event, canvas);
    if (press && !press.dragging && isDrag(press.down, event)) {
      press.dragging = true;
      if (press.onHandle) panel.startLink();
      else if (press.node !== null && !panel.link && panel.movable)
        panel.dragged = { id: press.node, to: at };
    }
    if (panel.dragged) {
      panel.dragged = { ...panel.dragged, to: panel.layout.toPosition(at) };
      panel.draw();
    } else if (pointerKind(event) === "mouse" || panel.link) {
      hover(event);
    }
  });

  canvas.addEventListener("pointerup", (event) => {
    const pressed = press;
    if (!pressed || !event.isPrimary) return;
    press = null;
    const { at, node } = under(event);
    if (!pressed.dragging) click(pressed);
    else if (panel.dragged) panel.moveNodeTo(panel.dragged.id, at);
    else if (panel.link) panel.finishLink(node);
  });

  canvas.addEventListener("pointercancel", () => {
    press = null;
    panel.dismiss();
  });

  const pressedAnywhere = (/** @type {PointerEvent} */ event) => {
    lastDown = event;
    // A link that was begun and left must not be finished by a tap much later.
    if (!event.composedPath().includes(panel.element)) panel.dismiss();
  };
  document.addEventListener("pointerdown", pressedAnywhere, { signal: board.signal });

  canvas.addEventListener("pointerleave", () => {
    if (press?.node === null && !press.onHandle) press = null;
    board.point(null);
  });

  // A double click on a gap adds a node with its first half, and must not go on to rename it.
  canvas.addEventListener("dblclick", () => {
    if (sameNodeTwice && panel.input === "mouse") renameSelected(panel);
  });

  // A finger on a node or the handle drags it. Anywhere else it scrolls the page.
  const preventScrolling = (/** @type {TouchEvent} */ event) => {
    if (press?.onHandle || (press && press.node !== null && panel.movable)) event.preventDefault();
  };
  canvas.addEventListener("touchstart", preventScrolling, { passive: false });
}
