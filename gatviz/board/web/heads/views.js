// One head as Text, Matrix or Graph, and the list of the selected token's heaviest senders.

import { isDark } from "../colour.js";
import { classes, tag } from "../dom.js";
import { upTo } from "../points.js";
import { label } from "./head.js";

/**
 * @typedef {import("./head.js").Head} Head
 * @typedef {{receiver: number, sender: number, width: number, legend: Content, colour: (weight: number) => number[]}} Look
 */

const LISTED = 5;
const GRAPH_ROWS = 24;
const FAINTEST_EDGE = 0.05;
const OUTLINED_FROM = 8; // pixels a cell; a smaller cell that is wrong is filled instead

/** The senders with any weight, and those that are wrong first. @param {Head} head @param {number} i */
function heaviest(head, i) {
  const row = head.row(i);
  const wrong = (/** @type {number} */ j) => Number(head.wrong(i * head.columns + j));
  return upTo(head.columns)
    .filter((j) => row[j] !== 0)
    .sort((a, b) => wrong(b) - wrong(a) || row[b] - row[a] || 0);
}

/** @param {Head} head @param {Look} look */
export function senderList(head, { receiver }) {
  const [row, senders] = [head.row(receiver), heaviest(head, receiver)];
  const name = (/** @type {string[]} */ names, /** @type {number} */ at) => [
    label(names[at], 20),
    names.filter((other) => other.trim() === names[at].trim()).length > 1 &&
      tag("small.hint", ` #${at}`),
  ];
  const lines = senders.slice(0, LISTED).map((j) => {
    const cell = receiver * head.columns + j;
    const width = `width: ${100 * Math.max(0, Math.min(1, row[j] || 0))}%`;
    return tag(
      "li",
      { class: classes({ wrong: head.wrong(cell) }) },
      tag("span", name(head.senders, j)),
      tag("span.weight", head.printed(cell)),
      tag("span", tag("div.bar", { style: width })),
    );
  });
  const reads = senders.length ? " reads" : " reads nobody, to the digits shown.";
  const sum = head.sums[receiver] && tag("span.wrong", ` (its row adds to ${head.sums[receiver]})`);
  const more = senders.length > LISTED && tag("span.hint", " these, among others");
  const title = tag("p", tag("b.chosen", name(head.receivers, receiver)), reads, more, sum);
  return [title, tag("ol", lines)];
}

/** @param {Head} head @param {Look} look */
function text(head, { receiver, colour }) {
  /** @param {string[]} pieces @param {boolean} shaded @param {boolean} chooses */
  const paragraph = (pieces, shaded, chooses) => {
    const tokens = pieces.map((piece, at) => {
      const cell = receiver * head.columns + at;
      const rgb = shaded && head.weights[cell] !== 0 && colour(head.weights[cell]);
      const attributes = {
        class: classes({ selected: chooses && at === receiver, wrong: shaded && head.wrong(cell) }),
        style: rgb && `background: rgb(${rgb}); color: ${isDark(rgb) ? "#fff" : "#000"}`,
        title: shaded && head.printed(cell),
        "data-receiver": chooses && at,
      };
      const hatching = shaded && head.hatched(cell) && tag("span.hatching");
      return [/^\s/.test(piece) && " ", tag("span.token", attributes, label(piece), hatching)];
    });
    return tag(
      "p.tokens",
      { dir: "auto", class: classes({ long: pieces.join("").length > 240 }) },
      tokens,
    );
  };
  if (head.isSelf) return paragraph(head.senders, true, true);
  return [
    [tag("p.hint", "Receivers"), paragraph(head.receivers, false, true)],
    [tag("p.hint", "Senders"), paragraph(head.senders, true, false)],
  ];
}

/** What fills a cell of the matrix, or null for hatching. @param {Head} head @param {Look} look @param {number[]} alarm */
export function cellColours(head, look, alarm) {
  const filled = Math.min(...cellSize(head, look).size) < OUTLINED_FROM;
  return (/** @type {number} */ cell) =>
    head.hatched(cell)
      ? null
      : filled && head.wrong(cell)
        ? alarm
        : look.colour(head.weights[cell]);
}

/** Cells are square, unless that would leave a few rows or columns too thin. @param {Head} head @param {Look} look */
function cellSize({ receivers, senders, rows, columns, sums }, { width }) {
  const room = (/** @type {string[]} */ names) => Math.max(...names.map((n) => label(n, 9).length));
  const [left, longest] = [8 + 7.5 * room(receivers), 7.5 * room(senders)];
  const across = Math.min(width - left - (Object.keys(sums).length ? 58 : 2), 560);
  const side = Math.min(56, across / columns, 560 / rows);
  const size = [across / columns, across / rows];
  const upright = longest <= side;
  return {
    left,
    top: upright ? 20 : 12 + longest,
    upright,
    size: size.map((most) => Math.max(side, Math.min(14, most))),
  };
}

/** @param {Head} head @param {Look} look */
function matrix(head, look) {
  const { rows, columns } = head;
  const { left, top, size, upright } = cellSize(head, look);
  const [[w, h], { receiver, sender }] = [size, look];
  /** All the names if they fit. Otherwise the selected one, and some positions. @param {string[]} names @param {number} step @param {number} selected */
  const labels = (names, step, selected) =>
    names.flatMap((name, at) => {
      if (step >= 10 || at === selected) return [{ at, words: label(name, 9) }];
      const isTick = at % (10 * Math.ceil(4 / step)) === 0;
      return isTick && Math.abs(at - selected) * step > 12 ? [{ at, words: `#${at}` }] : [];
    });
  const [x, y] = [(j = 0) => left + j * w, (i = 0) => top + i * h];
  const cells = Math.min(w, h) >= OUTLINED_FROM ? upTo(rows * columns) : [];
  const marks = cells.map((cell) => {
    const [i, j, words] = [Math.floor(cell / columns), cell % columns, head.printed(cell)];
    const box = { x: x(j) + 1.5, y: y(i) + 1.5, width: w - 3, height: h - 3 };
    const style = `fill: ${isDark(look.colour(head.weights[cell])) ? "#fff" : "#000"}`;
    const fits = w >= 6.2 * words.length + 4 && !head.hatched(cell);
    return [
      head.wrong(cell) && tag("rect.wrong", box),
      fits && tag("text", { x: x(j + 0.5), y: y(i + 0.5), style }, words),
    ];
  });
  const sums = Object.entries(head.sums).map(([row, sum]) =>
    h >= 10
      ? tag("text.wrong.start", { x: x(columns) + 4, y: y(Number(row) + 0.5) }, `Σ ${sum}`)
      : tag("path.wrong", { d: `M${x(columns) + 4} ${y(Number(row) + 0.5)}h8` }),
  );
  const drawing = tag(
    "svg",
    { width: look.width, height: y(rows) + 4 },
    labels(head.receivers, h, receiver).map(({ at, words }) =>
      tag("text.end", { x: left - 4, y: y(at + 0.5), "data-receiver": at }, words),
    ),
    labels(head.senders, w, sender).map(({ at, words }) =>
      upright
        ? tag("text", { x: x(at + 0.5), y: top - 11 }, words)
        : tag(
            "text.start",
            { transform: `translate(${x(at + 0.5)} ${top - 5}) rotate(-90)` },
            words,
          ),
    ),
    [marks, sums],
    tag("rect.selected", {
      x: left - 1,
      y: y(receiver) - 1,
      width: columns * w + 2,
      height: h + 2,
    }),
    tag("path.selected", { d: `M${x(sender)} ${top - 2}h${Math.max(w, 3)}` }),
  );
  const style = `left: ${left}px; top: ${top}px; width: ${columns * w}px; height: ${rows * h}px`;
  const canvas = tag("canvas", { class: classes({ smooth: Math.min(w, h) < 1 }) });
  const pair = `${label(head.receivers[receiver])} reads ${label(head.senders[sender])}`;
  return [
    tag("div.cells", { style }, tag("div.hatching"), canvas),
    drawing,
    tag("p", { "aria-live": "polite" }, `${pair}: ${head.printed(receiver * columns + sender)}`),
  ];
}

/** Of a long text, the receivers around the selected one and the senders that they read most. @param {Head} head @param {Look} look */
function graph(head, { receiver, width }) {
  const first = Math.max(0, Math.min(receiver - (receiver % GRAPH_ROWS), head.rows - GRAPH_ROWS));
  const receivers = upTo(head.rows).slice(first, first + GRAPH_ROWS);
  const most = upTo(head.columns).map((j) =>
    Math.max(...receivers.map((i) => head.row(i)[j] || 0)),
  );
  const ranked = upTo(head.columns).sort((a, b) => most[b] - most[a]);
  const senders = [...new Set([...heaviest(head, receiver).slice(0, 8), ...ranked])]
    .slice(0, GRAPH_ROWS)
    .sort((a, b) => a - b);
  const [left, right, y] = [110, Math.min(width, 520) - 110, (at = 0) => 30 + 18 * at];
  const edges = receivers.map((i, row) =>
    senders.map((j, at) => {
      const [weight, wrong] = [head.row(i)[j], head.wrong(i * head.columns + j)];
      if (!wrong && !(i === receiver ? weight > 0 : weight >= FAINTEST_EDGE)) return null;
      const share = Math.min(1, Math.abs(weight) || 0);
      return tag(wrong ? "path.wrong" : "path.edge", {
        d: `M${left} ${y(at)}L${right} ${y(row)}`,
        style: `stroke-width: ${0.7 + 5 * share}; opacity: ${i === receiver ? 0.4 + share : 0.14}`,
      });
    }),
  );
  const drawing = tag(
    "svg.edges",
    { width, height: y(Math.max(receivers.length, senders.length)) - 6 },
    tag("text.axis.end", { x: left - 6, y: 8 }, "Senders →"),
    tag("text.axis.start", { x: right + 6, y: 8 }, "Receivers"),
    edges,
    senders.map((j, at) => tag("text.end", { x: left - 6, y: y(at) }, label(head.senders[j], 13))),
    receivers.map((i, row) => {
      const place = { x: right + 6, y: y(row), "data-receiver": i };
      return tag(
        `text.start${i === receiver ? ".chosen" : ""}`,
        place,
        label(head.receivers[i], 13),
      );
    }),
  );
  const part =
    Math.max(head.rows, head.columns) > GRAPH_ROWS &&
    `Receivers ${first} to ${receivers.at(-1)} of ${head.rows}, and the ` +
      `${senders.length} senders that they read most. `;
  return [drawing, tag("p.remarks", part, `Other receivers’ edges show from ${FAINTEST_EDGE}.`)];
}

/** @type {Record<string, (head: Head, look: Look) => Content>} */
export const VIEWS = { Text: text, Matrix: matrix, Graph: graph };
