// Drawing by mouse and by touch. A click selects or adds; it never destroys.

import { closest, pointIn } from "./dom.js";
import { distance } from "./geometry.js";

/**
 * @typedef {import("./graph.js").GraphPanel} GraphPanel
 * @typedef {{at: Point, node: number | null, onRim: boolean, dragging: boolean}} Press
 */

const DRAG_AFTER = { mouse: 4, touch: 9 };
const NODE_REACH = { mouse: 8, touch: 12 };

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

  /** @param {PointerEvent} event @returns {Press} */
  function under(event) {
    const { geometry } = panel;
    const at = pointIn(event, canvas);
    const node = geometry.nodeAt(at, NODE_REACH[kindOf(event)]);
    const rim = Math.max(0.75 * geometry.radius, 6);
    const onRim =
      node !== null &&
      board.may("edges") &&
      kindOf(event) === "mouse" &&
      distance(at, geometry.centre(node)) > rim;
    return { at, node, onRim, dragging: false };
  }

  /** The edge or drawn weight there, seen from the selected node if it can be. @param {PointerEvent} event */
  function pairUnder(event) {
    const { selected } = board.tab;
    const edge = panel.geometry.edgeAt(
      pointIn(event, canvas),
      kindOf(event) === "touch" ? 12 : undefined,
    );
    const drawn = closest(event, ".weight.gat")?.dataset.sender;
    if (!edge)
      return drawn && selected !== null ? { receiver: selected, sender: Number(drawn) } : null;
    const [sender, receiver] =
      !board.drawing.directed && edge[0] === selected ? edge.toReversed() : edge;
    return { receiver, sender };
  }

  /** @param {PointerEvent} event @param {Press} pressed */
  function click(event, { at, node }) {
    const pair = node === null ? pairUnder(event) : null;
    sameNodeTwice = node !== null && node === lastClicked;
    if (panel.linkingFrom !== null) {
      if (node === null) panel.startLink(null);
      else panel.finishLink(node);
    } else if (node !== null && event.shiftKey) {
      panel.linkingFrom = board.tab.selected;
      panel.finishLink(node);
    } else if (node !== null) {
      // A mouse has the rim for linking, so it can browse nodes freely: only a second click starts a link.
      const again = sameNodeTwice && node === board.tab.selected && board.sender === null;
      if (again || kindOf(event) === "touch") panel.linkingFrom = node;
      board.select(node);
    } else if (pair) {
      board.select(pair.receiver, pair.sender);
    } else {
      panel.addNodeAt(at);
    }
    lastClicked = node;
  }

  /** @param {PointerEvent} event */
  function hover(event) {
    const { at, node, onRim } = under(event);
    const spot = node === null ? pairUnder(event) : { receiver: node, sender: null };
    const linking = panel.linkingFrom !== null;
    canvas.style.cursor =
      onRim || linking
        ? "crosshair"
        : node !== null
          ? "grab"
          : spot
            ? "pointer"
            : board.may("nodes")
              ? "copy"
              : "";
    if (linking) {
      panel.looseEnd = at;
      panel.light();
    }
    board.point(spot);
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    panel.input = kindOf(event);
    press = under(event);
    if (press.node !== null) canvas.setPointerCapture(event.pointerId);
  });

  canvas.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    const at = pointIn(event, canvas);
    if (press && !press.dragging && distance(at, press.at) > DRAG_AFTER[kindOf(event)]) {
      press.dragging = true;
      panel.startLink(press.onRim ? press.node : null);
    }
    if (press?.dragging && press.node !== null && !press.onRim) {
      panel.dragged = { id: press.node, to: panel.geometry.toPosition(at) };
      panel.draw();
    } else if (kindOf(event) === "mouse") {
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
    else if (panel.linkingFrom !== null && node !== null) panel.finishLink(node);
    else panel.startLink(null);
  });

  canvas.addEventListener("pointercancel", () => {
    press = panel.dragged = null;
    panel.draw();
  });

  // A link that was begun and left must not be finished by a tap much later.
  board.root.addEventListener("pointerdown", (event) => {
    if (panel.linkingFrom !== null && !closest(event, ".canvas, .graph footer"))
      panel.startLink(null);
  });

  canvas.addEventListener("pointerleave", () => {
    if (press?.node === null) press = null;
    board.point(null);
  });

  // A double click on a gap adds a node with its first half, and must not go on to rename it.
  canvas.addEventListener("dblclick", () => {
    if (sameNodeTwice) panel.rename();
  });

  // A finger on a node drags it. Anywhere else it scrolls the page.
  const holdStill = (/** @type {TouchEvent} */ event) => {
    if (press && press.node !== null) event.preventDefault();
  };
  canvas.addEventListener("touchstart", holdStill, { passive: false });
}
