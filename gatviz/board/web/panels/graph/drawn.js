// What is drawn at a point of the graph's canvas. The picture itself is asked, so that whatever is
// added to it counts too.

import { pointIn } from "../../dom.js";

const pen = document.createElement("canvas").getContext("2d"); // it only measures

/**
 * The nearest text, line or disc within reach: a weight, an arrow, a name or a message.
 * @param {HTMLElement} canvas @param {PointerEvent} event @param {number} reach
 * @returns {Element | undefined}
 */
export function drawnAt(canvas, event, reach) {
  const { x, y } = pointIn(event, canvas);
  const boxed = [...canvas.querySelectorAll("text:not(.invitation), circle")];
  // A complete graph's edges are too many to trace at every move, and the layout knows them.
  const paths = [...canvas.querySelectorAll(".attention path, .lit-pair")].reverse();

  /** @param {Element} element @param {number} margin */
  function isInBox(element, margin) {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const across = Math.max(left - event.clientX, event.clientX - right);
    return Math.max(across, top - event.clientY, event.clientY - bottom) <= margin;
  }

  /** The gaps in a dashed line are part of it. @param {Element} path @param {number} margin */
  function isOnPath(path, margin) {
    if (!pen) return false;
    pen.lineCap = "round";
    pen.lineWidth = Number(path.getAttribute("stroke-width") ?? 1) + 2 * margin;
    return pen.isPointInStroke(new Path2D(path.getAttribute("d") ?? ""), x, y);
  }

  const within = (/** @type {number} */ margin) =>
    boxed.find((element) => isInBox(element, margin)) ??
    paths.find((path) => isOnPath(path, margin));
  const near = within(reach);
  return near && (within(1) ?? near);
}
