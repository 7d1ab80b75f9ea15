// The selected node's row, worked out line by line: score, mask, exp, sum, weight, output.

import { cellName } from "../../actions.js";
import { button, pressed, tag } from "../../dom.js";
import { nameOf, rowOf } from "../../store/edits.js";
import { REVEALED } from "../../store/quiz.js";
import { clipped, fixed, formula, inFull, short, vector } from "../../format.js";

/**
 * @typedef {object} Row
 * @property {Board} board
 * @property {Numbers} numbers
 * @property {number} receiver
 * @property {number} i
 * @property {Working[]} workings
 * @property {number[]} sides those on show
 * @property {boolean} steps whether the mask, exp and sum are
 * @property {boolean} fields whether there are fields to type in
 * @property {boolean} everySender
 * @property {number} decimals
 */

const NUMBERS_IN_A_SUM = 16;
const ALL_LISTED_UP_TO = 16;
const LISTED = 10; // senders, until all are asked for: a long table slows every frame

/** @param {string} kind @param {Content[]} content */
const entry = (kind, ...content) => tag(`span.${kind}`, { role: "cell" }, content);

/** A cell that says what it is, where there is no room for headings. @param {string} kind @param {string} heading @param {Content[]} content */
const headed = (kind, heading, ...content) =>
  tag(`span.${kind}`, { role: "cell", "data-heading": heading }, content);

/** @param {string} kind @param {Content[]} content */
const columnHead = (kind, ...content) => tag(`span.${kind}`, { role: "columnheader" }, content);

/** @param {Row} row @param {Attributes} attributes @param {Content} given @param {(side: number) => Content} onSide */
function line({ sides }, attributes, given, onSide) {
  const columns = sides.map((side) => tag(`div.side.side-${side}`, onSide(side)));
  return tag("div.line", { role: "row", ...attributes }, tag("div.given", given), columns);
}

/** @param {Row} row @returns {Tag} */
export function tablePicture(row) {
  const { numbers, i } = row;
  const n = numbers.ids.length;
  const listed = row.everySender || n <= ALL_LISTED_UP_TO ? n : LISTED;
  const senders = sendersInOrder(row).slice(0, listed);
  const lines = senders.map((j) => senderLine(row, j));
  const rest = entry("name", button("all", `Show the other ${n - listed} senders`));
  const group = { role: "rowgroup" };
  return tag(
    "div.table",
    { role: "table", "aria-label": `Node ${numbers.names[i]}, step by step` },
    tag("div.head", group, titlesLine(row), (row.steps || !numbers.typed) && columnsLine(row)),
    tag("div.body", group, lines, listed < n && tag("div.rest", { role: "row" }, rest)),
    tag("div.foot", group, row.steps && sumsLine(row), resultLine(row)),
  );
}

/** @param {Row} row */
function titlesLine(row) {
  const { board, numbers, receiver, i, fields } = row;
  const name = numbers.names[i];
  const query = fields && numbers.source === "vectors" && vectorFields(board, "queries", receiver);
  const given = [
    columnHead("title", /^\d+$/.test(name) && "Node ", tag("b", clipped(name, 14)), " reads"),
    query && columnHead("query", tag("span.caption", "query"), query),
    !fields && numbers.typed && columnHead("score", "score"),
  ];
  const { headings } = board.display;
  return line(row, { class: "titles" }, given, (side) => columnHead("title", headings[side].title));
}

/** @param {Row} row */
function columnsLine(row) {
  const { numbers, workings, steps, fields } = row;
  const given = [
    columnHead("name", "sender"),
    fields && numbers.source === "vectors" && columnHead("values", "key"),
    fields && [columnHead("score", "score"), columnHead("values", "value")],
  ];
  return line(row, { class: "columns" }, given, (side) => [
    !numbers.typed && columnHead("score", "score"),
    steps && [columnHead("masked", "after mask"), columnHead("exp", expHeading(workings[side]))],
    columnHead("weight", "weight", steps && tag("span.wordy", " = exp ÷ sum")),
  ]);
}

const expHeading = (/** @type {Working} */ { shift }) => (shift ? "exp(s − max)" : "exp");

/** @param {Row} row */
function sumsLine(row) {
  const { numbers, workings } = row;
  return line(row, { class: "sums" }, entry("name", "sum"), (side) => [
    !numbers.typed && entry("score"),
    entry("masked"),
    entry("exp", workings[side].sum === 0 ? "0" : fixed(workings[side].sum)),
    entry("weight", tag("b", short(workings[side].total))),
  ]);
}

/** @param {Row} row */
function resultLine(row) {
  const output = (/** @type {number} */ side) =>
    vector(row.workings[side].output, (x) => fixed(x, row.decimals));
  return line(row, { class: "result" }, entry("name", "output"), (side) =>
    entry("terms", row.steps ? outputTerms(row, side) : tag("b", output(side))),
  );
}

/** In a long table, the few that the GAT reads come first. @param {Row} row */
function sendersInOrder({ numbers, i }) {
  const senders = numbers.ids.map((_, j) => j);
  const reads = numbers.sides[0].mask.subarray(i * senders.length);
  return senders.length <= ALL_LISTED_UP_TO ? senders : senders.sort((a, b) => reads[b] - reads[a]);
}

/** @param {Row} row @param {number} j */
function senderLine(row, j) {
  const { board, numbers, receiver, i, workings, steps, fields, decimals } = row;
  const [sender, name, cell] = [numbers.ids[j], numbers.names[j], i * numbers.ids.length + j];
  const { view } = board.display.scene;
  const printed = numbers.typed && (steps || numbers.source === "typed") ? short : fixed;
  const scoreOn = (/** @type {number} */ side) => printed(workings[side].scores[j], decimals);
  const explains = board.display.results.explains && numbers.revealed[i] >= REVEALED.scores;
  const open = pressed(view.score_open && view.sender === sender);

  /** @param {number} side */
  function columns(side) {
    const [{ mask, weights }, { exps }] = [numbers.sides[side], workings[side]];
    const [blocked, score] = [!mask[cell], scoreOn(side)];
    const state = blocked ? ".blocked" : "";
    const explain = button("explain", score, { title: "Show how this score arises", ...open });
    const masked = blocked ? "−∞" : numbers.revealed[i] >= REVEALED.mask ? score : "?";
    const exp = blocked && exps ? "0" : fixed(exps && exps[j]);
    const weight =
      blocked && !(weights[cell] > 0) ? (steps ? "0" : "masked") : fixed(weights[cell], decimals);
    const bar = tag("i", { style: `--share: ${(100 * weights[cell] || 0).toFixed(1)}%` });
    return [
      !numbers.typed && headed("score", "score", explains ? explain : score),
      steps && headed(`masked${state}`, "after mask", masked),
      steps && headed(`exp${state}`, expHeading(workings[side]), exp),
      headed(`weight${state}`, "weight", tag("b", weight), bar),
    ];
  }

  const typable = fields && numbers.source === "typed";
  const score = typable
    ? field(board, "scores", receiver, sender, workings[0].scores[j])
    : scoreOn(0);
  const given = [
    tag("span.name", { role: "rowheader", title: name }, clipped(name, 14)),
    fields && !typable && headed("values.keys", "key", vectorFields(board, "keys", sender)),
    numbers.typed && headed("score", "score", score),
    fields && headed("values", "value", vectorFields(board, "values", sender)),
  ];
  return line(row, { "data-sender": sender }, given, columns);
}

/** @param {Board} board @param {MatrixName} matrix @param {number} id @param {number} column @param {number} number */
const field = (board, matrix, id, column, number) =>
  tag("input", {
    value: inFull(number),
    autocomplete: "off",
    readonly: !board.may("numbers"),
    "aria-label": cellName(board.drawing, matrix, id, column),
    "data-matrix": matrix,
    "data-id": id,
    "data-column": column,
  });

/** @param {Board} board @param {MatrixName} matrix @param {number} id */
function vectorFields(board, matrix, id) {
  const drawing = matrix === "values" ? board.drawing : board.drawingWithVectors;
  return drawing[matrix][rowOf(drawing, id)].map((number, channel) =>
    field(board, matrix, id, channel, number),
  );
}

/** Σ α·v written out. A long sum shows its heaviest terms. @param {Row} row @param {number} side @returns {Content} */
function outputTerms({ numbers, i, workings }, side) {
  const { mask, weights, values } = numbers.sides[side];
  if (!workings[side].output)
    return numbers.revealed[i] < REVEALED.scores ? "?" : hiddenOutput(numbers, values);
  const first = i * numbers.ids.length;
  const senders = values.map((_, j) => j).filter((j) => mask[first + j]);
  const room = Math.max(1, Math.floor(NUMBERS_IN_A_SUM / values[0].length));
  const shown =
    senders.length <= room
      ? senders
      : senders
          .toSorted((a, b) => weights[first + b] - weights[first + a])
          .slice(0, Math.ceil(room / 2.7));
  const terms = shown.map((j) => `${fixed(weights[first + j])}·${vector(values[j], short)}`);
  if (shown.length < senders.length) terms.push(`${senders.length - shown.length} more`);
  return [
    terms.length
      ? terms.map((term, at) => [tag("span", at ? `+ ${term}` : term), " "])
      : "no terms ",
    tag("b", `= ${vector(workings[side].output)}`),
  ];
}

/** With random weights no other place gives the values to mix. @param {Numbers} numbers @param {number[][]} values */
const hiddenOutput = ({ typed }, values) =>
  typed || values.length > 8
    ? "?"
    : `${values.map((value) => `?·${vector(value, short)}`).join(" + ")} = ?`;

/** @param {Row} row @returns {Content} */
export function footnotes({ board, numbers, i, workings, steps }) {
  const shifted = workings.flatMap(({ shift }, side) =>
    shift ? [`${short(shift)} in the ${board.display.headings[side].title}`] : [],
  );
  const { results, confirmed, scene, example } = board.display;
  const gap = results.localGap ? results.localGap.toExponential(0).replace("-", "−") : "0";
  const shift = `Plain exp would be unreadable, so the row’s top score (${shifted.join(", ")}) comes off first. That changes no weight. `;
  const compares = scene.view.arithmetic && board.page.panels === null && !scene.quiz.on;
  const explains = !numbers.typed && results.explains && numbers.revealed[i] >= REVEALED.scores;
  return [
    steps && shifted.length > 0 && tag("span.shift", shift),
    compares &&
      results.localGap !== null &&
      tag(
        "span.gap",
        "Largest gap between local attention (neighbour by neighbour) and global attention with −∞: ",
        tag("b", confirmed ? gap : "…"),
        ". ",
      ),
    tag(
      "span",
      steps && "Printed numbers are rounded, so their sums can be off in the last digit. ",
      explains && "Pick a score to see how it arises. ",
      !board.player && example?.credit,
    ),
  ];
}

/** @param {Board} board @param {NonNullable<Results["origin"]>} origin @returns {Content} */
export function originPicture({ drawing, display: { headings } }, { receiver, sender, steps }) {
  const [reader, read] = [receiver, sender].map((id) => nameOf(drawing, id));
  const title = tag("h3", `How receiver ${reader} scores sender ${read}`);
  return [
    tag("header", title, button("close", "Close")),
    steps.map((side, index) =>
      tag(
        "dl",
        tag("dt.title", steps.length > 1 ? headings[index].title : "Both sides"),
        tag("dd.formula", formula(headings[index].rule)),
        side.map(([what, arithmetic]) => [tag("dt", formula(what)), tag("dd", arithmetic)]),
      ),
    ),
  ];
}
