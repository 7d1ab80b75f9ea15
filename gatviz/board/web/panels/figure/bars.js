// Labelled bars in a figure. A bar may have dots for single runs, and a tick to compare it with.

import { classes, closest, patch, tag } from "../../dom.js";
import { fitted, widthOf } from "../../measure.js";
import { clamped } from "../../points.js";

const DOT_RADIUS = 3;

/** @param {BarsPart} part @param {HTMLElement} stage @param {Board} board */
export function barsPart({ bars, top, tone, title }, stage, board) {
  const [width, height] = [stage.clientWidth, stage.clientHeight];
  const spacing = Math.min(height / bars.length, Math.max(64, 6 * board.smallestType));
  const names = bars.map(({ label }) => label);
  const [longestName, longestNumber] = [names, bars.map(({ text }) => text)].map((texts) =>
    Math.max(0, ...texts.map(widthOf)),
  );
  // With room, each label stands over its bar, and grows while it stays whole.
  const grown = Math.floor(Math.min(spacing / 4, (width - 20) / (longestName + longestNumber)));
  const wanted = Math.max(board.smallestType, spacing >= 44 ? Math.max(16, grown) : 13);
  const over = spacing >= 2.5 * wanted;
  // A word that is cut says nothing, so the type shrinks first.
  const uncut = Math.floor(((over ? 1 : 0.75) * width - 21) / (longestName + longestNumber));
  const font = Math.min(wanted, Math.max(11, spacing - 2), Math.max(12, uncut));
  const numbers = font * longestNumber + 8;
  const room = (over ? width - numbers - 12 : 0.72 * (width - numbers)) / font;
  const labels = fitted(names, room).map((label, at) => label ?? [...names[at]][0]);
  const left = over ? 0 : font * Math.max(0, ...labels.map(widthOf)) + 10;
  const length = Math.max(0, width - left - (over ? DOT_RADIUS : numbers));
  const largest = top ?? Math.max(1e-12, ...bars.flatMap(({ value, tick }) => [value, tick ?? 0]));
  const x = (/** @type {number} */ value) => left + length * clamped(value / largest, 0, 1);
  const thickness = clamped(spacing * 0.45, 1, over ? Math.max(10, spacing / 4 - 6) : 14);
  const every = Math.ceil(font / spacing);
  const rx = Math.min(3, thickness / 2);

  // A longer text needs the model, and would leave a step's words behind.
  const appending = Boolean(bars[0]?.appends && board.connection && !board.player);

  const pictures = bars.map((bar, at) => {
    const y = (at + (over ? 0.72 : 0.5)) * spacing;
    const textY = over ? y - thickness / 2 - 0.75 * font : clamped(y, font / 2, height - font / 2);
    const box = { x: left, y: y - thickness / 2, height: thickness, rx };
    const opacity = bar.dots.length ? 0.45 : 1;
    const kind = classes({ start: over, end: !over, strong: bar.strong });
    const button = appending && {
      role: "button",
      tabindex: 0,
      "aria-label": `Add ${bar.label}, ${bar.text}`,
      "data-appends": bar.appends,
    };
    return tag(
      "g.bar-row",
      { class: bar.tone ?? tone, "data-id": bar.id, "font-size": font.toFixed(1), ...button },
      tag("rect.row", { x: 0, y: at * spacing, width, height: spacing }),
      tag("rect.track", { ...box, width: length }),
      tag("rect.length", { ...box, width: x(bar.value) - left, opacity }),
      bar.dots.map((dot) => tag("circle.run", { cx: x(dot), cy: y, r: DOT_RADIUS })),
      bar.tick !== null &&
        tag("path.tick", { d: `M${x(bar.tick)} ${y - thickness / 2 - 3}v${thickness + 6}` }),
      (at % every === 0 || bar.strong) && [
        tag("text", { class: kind, x: over ? 0 : left - 8, y: textY }, labels[at]),
        tag("text.amount.end", { x: width, y: textY }, bar.text),
      ],
    );
  });
  const spoken = bars.slice(0, 12).map(({ label, text }) => `${label} ${text}`);
  const description = `${title}: ${spoken.join(", ")}`;
  const role = appending ? "group" : "img";
  patch(stage, tag("svg", { role, "aria-label": description }, pictures));
  stage.onclick = stage.onkeydown = (/** @type {Event} */ event) => {
    const text = closest(event, "[data-appends]")?.dataset.appends;
    if (!text || (event instanceof KeyboardEvent && !["Enter", " "].includes(event.key))) return;
    event.preventDefault();
    event.stopPropagation();
    board.ask("append", text);
  };

  const litBar = () =>
    bars.find(({ id }) => id !== null && id === (board.lit?.sender ?? board.lit?.receiver));
  return {
    light() {
      stage.querySelector(".lit")?.classList.remove("lit");
      stage.querySelector(`[data-id="${litBar()?.id}"]`)?.classList.add("lit");
    },
    readout() {
      if (appending) return "Pick a word to add it to the text";
      return every > 1 && litBar() ? `${litBar()?.label}: ${litBar()?.text}` : "";
    },
  };
}
