// Two flow diagrams side by side, whose steps are the values of one field.
// They run across a wide stage and down a tall one, so places are given as along and across.

import { classes, closest, patch, tag } from "../../dom.js";
import { widthOf } from "../../measure.js";
import { ARROWS } from "../../points.js";
import { setField } from "../../store/store.js";

const [GAP, PADDING, SKIP_ROOM] = [14, 6, 9];

/** @typedef {[from: number, to: number]} Span */

/** @param {FlowPart} part @param {HTMLElement} stage @param {Board} board */
export function flowPart(part, stage, board) {
  const layout = layOut(part, stage.clientWidth, stage.clientHeight, board.smallestType);
  const values = part.lanes.flatMap(({ steps }) => steps.map(({ value }) => value));
  const at = Math.max(0, values.indexOf(String(board.valueAt(part.field))));
  const shared = /** @type {Span} */ ([
    layout.places[part.shared[0]][0] - GAP / 2,
    layout.places[part.shared[1]][1] + GAP / 2,
  ]);
  patch(
    stage,
    tag(
      "svg.flow",
      { role: "radiogroup", "aria-label": "Steps", "font-size": layout.font.toFixed(1) },
      tag("rect.shared", { ...layout.box(shared, [0, layout.breadth]), rx: 9 }),
      tag("text.shared-title", layout.sharedTitle(shared), part.shared_title),
      part.lanes.map((lane, side) => lanePicture(lane, side, layout, part.field, values[at])),
    ),
  );

  stage.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    const next = arrow ? at + arrow.x + arrow.y : -1;
    if (!(next in values)) return;
    event.preventDefault();
    setField(board, part.field, values[next]);
    /** @type {SVGElement} */ (stage.querySelectorAll("[role=radio]")[next]).focus();
  };
  // A diagram that runs down stands below the first figure that it steers.
  stage.onclick = (event) => {
    if (layout.down && closest(event, "[role=radio]"))
      board.root.querySelector(".stepper")?.scrollIntoView({ behavior: "smooth" });
  };
}

/** @param {FlowPart} part @param {number} width @param {number} height @param {number} smallest */
function layOut({ lanes }, width, height, smallest) {
  const down = height > width / 3;
  const steps = lanes.flatMap((lane) => lane.steps);
  const count = Math.max(...steps.map(({ place }) => place)) + 1;
  // Across, each place is as wide as its longest word, and all share what is left.
  const needs = Array.from({ length: count }, (_, at) => {
    const words = steps.filter(({ place }) => place === at).flatMap(({ label }) => wordsOf(label));
    return down ? 0 : Math.max(0, ...words.map(widthOf));
  });
  const needed = needs.reduce((sum, need) => sum + need);
  const wanted = Math.max(14, smallest);
  const heading = wanted + 4;
  const room = (down ? height - heading : width) - count * (GAP + PADDING);
  const font = down ? wanted : Math.min(wanted, room / needed);
  let end = down ? heading - GAP / 2 : -GAP / 2;
  const places = needs.map((need) => {
    const start = end + GAP;
    end = start + font * need + PADDING + (room - font * needed) / count;
    return /** @type {Span} */ ([start, end]);
  });

  const breadth = down ? width : height;
  const [margin, middle] = down ? [SKIP_ROOM + 2, heading / 2] : [heading + SKIP_ROOM, 3];
  /** @type {Span[]} */
  const bands = [
    [margin, breadth / 2 - middle],
    [breadth / 2 + middle, breadth - margin],
  ];
  const point = (/** @type {number} */ along, /** @type {number} */ across) =>
    down ? { x: across, y: along } : { x: along, y: across };
  return {
    ...{ down, font, places, bands, breadth },
    /** @param {number[][]} points each along and across */
    path: (...points) =>
      `M${points.map(([along, across]) => (down ? [across, along] : [along, across])).join("L")}`,
    /** @param {Span} along @param {Span} across */
    box(along, across) {
      const [from, to] = [point(along[0], across[0]), point(along[1], across[1])];
      return { ...from, width: Math.max(0, to.x - from.x), height: Math.max(0, to.y - from.y) };
    },
    laneTitle: (/** @type {number} */ side) =>
      down
        ? point(heading / 2, middleOf(bands[side]))
        : { ...point(GAP / 2, side ? height - heading / 2 : heading / 2), class: "start" },
    sharedTitle: (/** @type {Span} */ along) =>
      down
        ? { transform: `translate(${width / 2} ${middleOf(along)}) rotate(-90)` }
        : point(middleOf(along), heading / 2),
  };
}

/**
 * @param {FlowPart["lanes"][number]} lane @param {number} side @param {ReturnType<typeof layOut>} layout
 * @param {string} field @param {string} chosen
 */
function lanePicture({ title, tone, steps }, side, layout, field, chosen) {
  const { places, path, font } = layout;
  const band = layout.bands[side];
  const [spine, edge] = [middleOf(band), band[side]];
  const outside = edge + (side ? 1 : -1) * (SKIP_ROOM - 2);

  const joins = steps.slice(1).map(({ place, skips_from, off }, before) => {
    const [from, to] = [places[steps[before].place][1], places[place][0]];
    const skip = skips_from !== null && [middleOf(places[skips_from]) + 4, middleOf(places[place])];
    return [
      tag("path.join", { d: path([from, spine], [to, spine]) }),
      tag("path.join", { d: path([to - 4, spine - 3], [to, spine], [to - 4, spine + 3]) }),
      skip &&
        tag("path.join", {
          class: classes({ off }),
          d: path([skip[0], edge], [skip[0], outside], [skip[1], outside], [skip[1], edge]),
        }),
    ];
  });
  const boxes = steps.map(({ value, label, place, off }) => {
    const box = layout.box(places[place], band);
    const text = off ? `${label} (off)` : label;
    const lines = wrapped(text, (box.width - PADDING) / font);
    return tag(
      "g.step",
      {
        class: classes({ off }),
        role: "radio",
        "aria-label": `${title}: ${text}`,
        "aria-checked": String(value === chosen),
        tabindex: value === chosen ? 0 : -1,
        "data-field": field,
        "data-value": JSON.stringify(value),
      },
      tag("rect", { ...box, rx: 6 }),
      lines.map((line, at) => {
        const y = box.y + box.height / 2 + (at - (lines.length - 1) / 2) * 1.1 * font;
        return tag("text", { x: box.x + box.width / 2, y }, line);
      }),
    );
  });
  return tag("g", { class: tone }, tag("text.lane", layout.laneTitle(side), title), joins, boxes);
}

const middleOf = (/** @type {Span} */ [from, to]) => (from + to) / 2;

/** A letter or a sign stays with the word after it. @param {string} label */
const wordsOf = (label) => label.split(/(?<=\S\S)(?<!\b\w,) /);

/** @param {string} text @param {number} room at a font size of 1 */
function wrapped(text, room) {
  /** @type {string[]} */
  const lines = [];
  for (const word of wordsOf(text)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && widthOf(longer) <= room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
