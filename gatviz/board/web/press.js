// One rule for every panel: when a press is still a tap, and when it has become a drag.

import { distance } from "./points.js";

/** In pixels. A hand that only means to point moves this much. */
const SLIP = { mouse: 6, touch: 14 };
const DOUBLE_TAP = { milliseconds: 600, pixels: 32 };

/** A pen is as unsteady as a finger. @param {PointerEvent} event */
export const pointerKind = (event) => (event.pointerType === "mouse" ? "mouse" : "touch");

/** @param {MouseEvent} event */
const onScreen = (event) => ({ x: event.clientX, y: event.clientY });

/** @param {PointerEvent} down @param {PointerEvent} move */
export const isDrag = (down, move) =>
  distance(onScreen(down), onScreen(move)) > SLIP[pointerKind(down)];

/** Whether a press is the second of a double tap. @param {MouseEvent | null} before @param {MouseEvent} down */
export const repeats = (before, down, within = DOUBLE_TAP) =>
  before !== null &&
  down.timeStamp - before.timeStamp < within.milliseconds &&
  distance(onScreen(before), onScreen(down)) < within.pixels;
