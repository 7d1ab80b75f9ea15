// Sending the messages: values are scaled by their weights, travel along the edges, and add up.

import { tag } from "../../dom.js";
import { briefVector, fixed } from "../../format.js";
import { widthOf } from "../../measure.js";
import { SIDES } from "../../numbers.js";
import { between, clamped, pointOn } from "../../points.js";
import { labelsAround } from "./weights.js";

/** `view.messages` counts these from 1, and is 0 when none are on show. */
export const MESSAGE_STEPS = [
  "Each sender has a value.",
  "Each value is scaled by its weight.",
  "The messages travel along the edges.",
  "They add up to the output.",
];
const STEP_MS = 1100;
const LABELLED_UP_TO = 5;

/** How far the messages have got. It follows the scene's step, in motion unless that is unwanted. */
export class MessageClock {
  now = 0;
  #frame = 0;

  /** @param {() => void} onTick */
  constructor(onTick) {
    this.onTick = onTick;
  }

  /** @param {number} step */
  follow(step) {
    cancelAnimationFrame(this.#frame);
    if (step === this.now) return;
    const jump = step < 2 || !this.now || matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (jump) this.now = step;
    else this.#advance(step, performance.now());
  }

  /** @param {number} step @param {number} since */
  #advance(step, since) {
    this.#frame = requestAnimationFrame(() => {
      const time = performance.now();
      const stride = (time - since) / STEP_MS;
      this.now = clamped(step, this.now - stride, this.now + stride);
      this.onTick();
      if (this.now !== step) this.#advance(step, time);
    });
  }
}

/**
 * A disc for each message, whose area follows its weight.
 * @param {GraphLayout} layout @param {Numbers} numbers @param {number} receiver
 * @param {import("./weights.js").Arrow[]} arrows of one side @param {number} progress from 1 to 4
 * @returns {Content}
 */
export function messagesPicture(layout, numbers, receiver, arrows, progress) {
  if (!progress || !arrows.length) return null;
  const { values, outputs } = numbers.sides[arrows[0].side];
  const output = outputs[numbers.ids.indexOf(receiver)];
  if (!output) return null;
  const [scaled, sent, summed] = [1, 2, 3].map((step) => clamped(progress - step, 0, 1));
  const [home, size] = [layout.centre(receiver), Math.max(7, 0.55 * layout.radius)];
  const [labels, font] = [labelsAround(layout), Math.max(13, layout.smallest, 0.8 * layout.font)];
  const heaviest = arrows
    .toSorted((a, b) => b.weight - a.weight)
    .slice(0, numbers.ids.length > 20 ? 1 : LABELLED_UP_TO);

  /** @param {Point} near @param {number} clearance @param {string} text */
  function label(near, clearance, text) {
    const width = widthOf(text) * font;
    const [across, down] = [clearance + width / 2 + 3, clearance + 0.65 * font];
    const offsets = [
      [0, -down],
      [across, 0],
      [-across, 0],
      [0, down],
      [0, -down - font],
      [0, down + font],
    ];
    const places = offsets.map(([x, y]) => ({ x: near.x + x, y: near.y + y }));
    const { x, y } = labels.place(places, width, font);
    return tag("text.message-label", { x, y, "font-size": font.toFixed(1) }, text);
  }

  const messages = arrows.map((arrow) => {
    const place = between(pointOn(arrow.curve, 0.08 + 0.5 * sent), home, summed);
    const radius = size * Math.sqrt(1 + (arrow.weight - 1) * scaled);
    const value = values[arrow.j];
    const text = [
      briefVector(value),
      `${fixed(arrow.weight, 2)} × ${briefVector(value)}`,
      briefVector(value.map((entry) => entry * arrow.weight)),
    ][Math.min(Math.round(progress), 3) - 1];
    const disc = tag("circle.message", { cx: place.x, cy: place.y, r: Math.max(radius, 2) });
    const told = summed < 0.5 && heaviest.includes(arrow) && label(place, radius, text);
    return tag("g", { opacity: summed < 1 ? 1 : 0 }, disc, told);
  });
  const total =
    summed === 1 && label(home, layout.radius + home.stretch, `output ${briefVector(output)}`);
  return tag("g", { class: SIDES[arrows[0].side] }, messages, total);
}
