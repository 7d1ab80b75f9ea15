// Where the panels go: a pure function of the mode, the panels and the room.

import { clamped } from "./points.js";

/**
 * @typedef {object} Wanted
 * @property {Mode} mode
 * @property {string[]} panels
 * @property {number} nodes
 * @property {boolean} sentence whether the graph is drawn as a line of words
 * @property {boolean} arithmetic whether the worked row shows every step of the softmax
 * @property {boolean} vectors whether it then shows keys too
 *
 * @typedef {object} Room
 * @property {number} width
 * @property {number | null} height null where the window means nothing, as in a notebook
 * @property {number} em the font's size
 *
 * @typedef {object} Grid
 * @property {string[][]} rows the panels in each. One that is in two rows spans them.
 * @property {string[]} heights a CSS track size for each row
 * @property {number} [picture] a row of pictures' height, where the page scrolls
 * @property {boolean} [brief] whether the worked row is its sentence alone
 */

export const NARROW_UNDER = 700;
export const COLUMNS = 12;
const TABLET_UNDER = 880;
const GAP = 8;
const PAPER_ROW = 330;
const MOST_FOR_TEXT = 0.62; // of a screen's height

/** The ems that a first screen leaves for these panels. They take a row each, and are no picture. */
const STRIPS = new Map(Object.entries({ worked: 16.8, conclusion: 3, flow: 9.6, code: 5.6 }));
/** The widths of panels that share a row, where not 1. */
const SHARES = new Map(
  Object.entries({
    ...{ step: 2, notice: 2, positioned: 1.5, surprise: 0.75, mask: 4, reach: 5, costs: 3 },
    ...{ predictions: 0.5, changed: 0.5, conditions: 0.5, equations: 0.5 },
  }),
);
/** These are as high as their words. */
const TEXTS = [
  "conclusion",
  "worked",
  "notice",
  "source",
  "conditions",
  "equations",
  "code",
  "costs",
];
/** The heights on a phone of figures that stack several pictures. */
const TALL = new Map(
  Object.entries({ flow: 560, learning: 620, accuracy: 620, positioned: 620, changed: 400 }),
);

export const isPicture = (/** @type {string} */ name) => !STRIPS.has(name);
const isHeatmap = (/** @type {string} */ name) => name.startsWith("heatmap");
const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b, 0);

/** @param {Wanted} wanted @param {Room} room @returns {Grid & {areas: Map<string, string>}} */
export function gridOf(wanted, room) {
  const fits = room.height !== null && (wanted.mode === "step" || wanted.mode === "present");
  const scrolling = room.width < NARROW_UNDER ? column : page;
  const grid = (fits ? screen : scrolling)(wanted, room);
  /** @type {Map<string, string>} */
  const areas = new Map();
  grid.rows.forEach((row, at) => {
    let left = 1;
    spansOf(row, wanted, room).forEach((span, place) => {
      const top = grid.rows.findIndex((other) => other.includes(row[place]));
      areas.set(row[place], `${top + 1} / ${left} / ${at + 2} / ${(left += span)}`);
    });
  });
  return { ...grid, areas };
}

/** How many of the columns each panel of a row takes. @param {string[]} row @param {Wanted} wanted @param {Room} room */
function spansOf(row, { mode, nodes, arithmetic, vectors }, { width, em }) {
  const ems = arithmetic ? (vectors ? 52 : 42) : 32;
  const table = Math.max(COLUMNS / 2, Math.ceil((COLUMNS * ems * em) / width));
  if (row.length === 2 && row[1] === "worked") return [COLUMNS - table, table];
  // The back row cannot read a large graph's heatmap anyway, but it can read the graph.
  const graph = mode === "present" && nodes > 12 && row.some(isHeatmap) ? 2 : 1;
  const shares = row.map((name) => (name === "graph" ? graph : (SHARES.get(name) ?? 1)));
  const edge = (/** @type {number} */ at) =>
    Math.round((COLUMNS * sum(shares.slice(0, at))) / sum(shares));
  return row.map((_, at) => edge(at + 1) - edge(at));
}

/** A page that scrolls: pictures side by side, as high as fills the first screen. @param {Wanted} wanted @param {Room} room @returns {Grid} */
function page({ mode, panels, nodes }, { width, height, em }) {
  /** @type {string[][]} */
  let rows = [];
  for (const name of panels) {
    const last = rows.at(-1);
    if (last && last.length < 3 && isPicture(name) && isPicture(last[0])) last.push(name);
    else rows.push([name]);
  }
  const [first = [], ...rest] = rows;
  const endsInTable = rest[0]?.[0] === "worked";
  const tablet = width < TABLET_UNDER;
  if (first[2] === "costs" && tablet)
    rows = [first.slice(0, 2), rest[0], ["costs"], ...rest.slice(1)];
  else if (first.length === 3 && endsInTable && nodes > 40)
    rows = [first.slice(1), [first[0]], ...rest];
  else if (first.length === 3 && tablet) rows = [[first[0]], first.slice(1), ...rest];
  // With no room for the diagrams to run across, they run down, after the step.
  else if (first[0] === "flow" && tablet && rest[0]?.length === 2)
    rows = [[rest[0][1]], [rest[0][0], "flow"], ...rest.slice(1)];

  const [top, left] = [rows.findIndex((row) => isPicture(row[0])), height ?? 41 * em];
  const strips = [rows[top - 1], rows[top + 1]].map((row) => STRIPS.get(row?.[0]) ?? 0);
  const free = left - em * sum(strips) - GAP;
  const below = rows.findIndex((row, at) => at > top && !isPicture(row[0]));
  let picture = clamped(free, 300, 640);
  // What follows the conclusion must show that it is there.
  if (rows[below + 1]?.[0] === "code") picture = clamped(free - 5.6 * em, 340, 640);
  else if (below > 0 && below < rows.length - 1) picture = clamped(free / 2, 300, 640);
  else if (rows.length > 2 && isPicture(rows[1][0]) && top === 0)
    picture = clamped(free / 2, 300, 440);
  if (endsInTable && nodes > 8) picture = clamped(0.35 * width, 440, 640);
  if (endsInTable && nodes > 40) picture = clamped(0.48 * width, 300, height ?? Infinity);
  if (mode === "paper") picture = nodes > 8 ? 1.3 * PAPER_ROW : PAPER_ROW;

  const heights = rows.map((row) => {
    if (row.includes("flow")) return row.length > 1 ? "560px" : "9.2em";
    if (row.length === 1 && row[0] === "counts") return "23em";
    if (row.every((name) => TEXTS.includes(name))) return "auto";
    // A heatmap needs the height to print its weights.
    const least = row.some(isHeatmap) && !endsInTable && nodes > 4 ? 380 : 0;
    return `minmax(${Math.round(Math.max(least, picture))}px, auto)`;
  });
  return { rows, heights, picture: Math.round(picture) };
}

/** A phone's page: one panel under another. @param {Wanted} wanted @param {Room} room @returns {Grid} */
function column({ panels, nodes, sentence }, { width }) {
  /** What an edit changes comes straight after it, so that both are in view. @param {string} name */
  function rank(name) {
    if (name === "step") return -1;
    if (name === "costs" || name === "code") return 1;
    if (["predictions", "surprise", "heads"].includes(name)) return 0.5;
    if (name === "flow" || (isHeatmap(name) && panels.includes("worked"))) return 1;
    if (name === "worked" && panels.includes("conclusion")) return 1;
    return name === "graph" && panels.includes("keys") ? 1 : 0;
  }
  /** @param {string} name */
  function heightOf(name) {
    if (isHeatmap(name)) return Math.min(0.75 * width, 400) + 100;
    if (name === "mask") return Math.min(width, 400) + 50;
    if (TEXTS.includes(name)) return 0;
    if (name === "predictions" || (nodes <= 8 && ["keys", "values"].includes(name))) return 235;
    return TALL.get(name) ?? (sentence && nodes <= 16 ? 260 : nodes <= 8 ? 290 : 400);
  }
  const names = panels.toSorted((a, b) => rank(a) - rank(b));
  return {
    picture: nodes <= 4 ? 300 : 390,
    rows: names.map((name) => [name]),
    heights: names.map((name) => `minmax(${Math.round(heightOf(name))}px, auto)`),
  };
}

/** Everything in view at once: of all the ways to make rows, that with the largest pictures. @param {Wanted} wanted @param {Room} room @returns {Grid} */
function screen(wanted, room) {
  const { mode, panels, nodes, sentence, arithmetic } = wanted;
  const [height, em] = [room.height ?? 0, room.em];
  const pictures = panels.filter(isPicture);
  const brief = mode === "present" && !arithmetic && nodes > 4 && pictures.length > 1;
  const linesEach = arithmetic && room.width < 39 * em ? 2.6 : 1;
  const table = 1.5 * em * (linesEach * Math.min(nodes, 16) + (arithmetic ? 6.5 : 3.5));
  const strip = (/** @type {string} */ name) =>
    name === "worked" && !brief
      ? Math.min(table, MOST_FOR_TEXT * height)
      : em * (name === "flow" ? 9.2 : name === "code" ? 6 : 3.4);
  // A small graph can be read in less room than a table of numbers.
  const need = (/** @type {string} */ name) =>
    name === "graph" && nodes <= 5 && !panels.includes("complete") ? 0.7 : 1;

  /** Its width over its height. @param {string} name */
  function shapeOf(name) {
    if (name === "graph" && sentence) return 2.6;
    if (isHeatmap(name) && nodes <= 4) return 1.6; // with its outputs beside it
    return name === "positioned" ? 1.9 : 1.25;
  }

  /** @param {string[][]} rows */
  function judged(rows) {
    const weights = rows.map((row) => Math.max(0, ...row.filter(isPicture).map(need)));
    const least = rows.map((row) => sum(row.filter((name) => !isPicture(name)).map(strip)));
    const share = (/** @type {number} */ at, /** @type {number[]} */ fixed) => {
      const free = height - GAP * (rows.length - 1) - sum(fixed.map((row) => least[row]));
      return (free * weights[at]) / (sum(weights) - sum(fixed.map((row) => weights[row])));
    };
    const fixed = [...rows.keys()].filter((at) => !weights[at] || least[at] > share(at, []));
    const tall = rows.map((_, at) => (fixed.includes(at) ? least[at] : share(at, fixed)));
    const cramped = pictures.map((name) => {
      const row = rows.find((row) => row.includes(name)) ?? [];
      const wide = (spansOf(row, wanted, room)[row.indexOf(name)] * room.width) / COLUMNS;
      const high = sum(tall.filter((_, at) => rows[at].includes(name))) - 3 * em;
      const matters = name === "graph" && nodes > 12 ? 2 : need(name);
      return (matters / Math.max(1, Math.min((wide - em) / shapeOf(name), high))) ** 2;
    });
    const heights = rows.map((row, at) => {
      if (weights[at]) return `minmax(${Math.round(least[at])}px, ${10 * weights[at]}fr)`;
      if (row[0] === "flow") return "minmax(9.2em, 1fr)";
      return pictures.length ? `fit-content(${100 * MOST_FOR_TEXT}%)` : "minmax(0, auto)";
    });
    return { rows, heights, brief, cost: sum(cramped) };
  }

  /** @param {string[]} row */
  const isRow = (row) =>
    row.length === 1 ||
    (row.length === 2 && row[1] === "worked"
      ? !brief && isPicture(row[0]) && !isHeatmap(row[0]) && spansOf(row, wanted, room)[0] >= 3
      : row.length <= 3 && row.every(isPicture) && keepsPairs(row, pictures));
  const strips = panels.filter((name) => !isPicture(name) && name !== "flow");
  const orders = [[...panels.filter((name) => name === "flow"), ...pictures, ...strips]];
  if (pictures.includes("graph") && strips[0] === "worked")
    orders.push([
      ...orders[0].filter((name) => name !== "graph" && !strips.includes(name)),
      "graph",
      ...strips,
    ]);
  const ways = orders.flatMap(cuts).filter((rows) => rows.every(isRow));
  const [first, ...others] = pictures;
  if (others.length === 2 && others.every(isHeatmap) && room.width >= NARROW_UNDER)
    ways.push([...others.map((name) => [first, name]), ...strips.map((name) => [name])]);
  return ways.map(judged).reduce((best, way) => (way.cost < best.cost ? way : best));
}

/** Whether a row has both or neither of each two panels that are there to be compared. @param {string[]} row @param {string[]} panels */
const keepsPairs = (row, panels) =>
  [
    ["heatmap0", "heatmap1"],
    ["keys", "values"],
    ["graph", "complete"],
  ].every(
    ([a, b]) => !panels.includes(a) || !panels.includes(b) || row.includes(a) === row.includes(b),
  );

/** Every way to cut a list into rows. @param {string[]} names @returns {string[][][]} */
function cuts(names) {
  if (!names.length) return [[]];
  return names
    .slice(0, 3)
    .flatMap((_, at) => cuts(names.slice(at + 1)).map((rest) => [names.slice(0, at + 1), ...rest]));
}
