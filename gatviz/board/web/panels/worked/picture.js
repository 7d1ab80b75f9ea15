// The selected node's row, worked out line by line: score, mask, exp, sum, weight, output.

import { cellName } from "../../actions.js";
import { button, classes, tag } from "../../dom.js";
import { nameOf, rowOf } from "../../store/edits.js";
import { REVEALED } from "../../store/quiz.js";
import { clipped, fixed, formula, short, vector } from "../../format.js";

/**
 * @typedef {import("../../board.js").Board} Board
 * @typedef {{board: Board, numbers: Numbers, receiver: number, i: number, workings: Working[]}} Row
 */

const NUMBERS_IN_A_SUM = 16;

/** @param {string} kind @param {Content[]} content */
const entry = (kind, ...content) => tag(`span.${kind}`, { role: "cell" }, content);

/** @param {string} kind @param {Content[]} content */
const columnHead = (kind, ...content) => tag(`span.${kind}`, { role: "columnheader" }, content);

/** @param {Attributes} attributes @param {Content} given @param {Content[]} sides */
const line = (attributes, given, sides) =>
  tag(
    "div.line",
    { role: "row", ...attributes },
    tag("div.given", {}, given),
    sides.map((side) => tag("div.side", {}, side)),
  );

/** @param {Row} row @returns {Tag} */
export function tablePicture(row) {
  const { board, numbers, workings } = row;
  const title = ["Node ", tag("b", {}, clipped(numbers.names[row.i], 14)), ", step by step"];
  return tag(
    "div.table",
    { role: "table", "aria-label": `Node ${numbers.names[row.i]}, step by step` },
    tag(
      "div.head",
      { role: "rowgroup" },
      line(
        { class: "titles" },
        columnHead("title", title),
        board.display.headings.map((side) => columnHead("title", side.title)),
      ),
      line(
        { class: "columns" },
        [
          columnHead("name", "sender"),
          numbers.typed && [columnHead("score", "score"), columnHead("values", "value")],
        ],
        workings.map(({ shift }) => [
          !numbers.typed && columnHead("score", "score"),
          columnHead("masked", "masked"),
          columnHead("exp", shift ? "exp(s − max)" : "exp"),
          columnHead("weight", "α", tag("span.wordy", {}, " = exp ÷ sum")),
        ]),
      ),
    ),
    tag(
      "div.body",
      { role: "rowgroup" },
      sendersInOrder(row).map((j) => senderLine(row, j)),
    ),
    tag(
      "div.foot",
      { role: "rowgroup" },
      line(
        { class: "sums" },
        entry("name", "sum"),
        workings.map(({ sum, total }) => [
          !numbers.typed && entry("score"),
          entry("masked"),
          entry("exp", sum === 0 ? "0" : fixed(sum)),
          entry("weight", tag("b", {}, short(total))),
        ]),
      ),
      line(
        { class: "result" },
        entry("name", "output"),
        workings.map((_, side) => entry("terms", outputTerms(row, side))),
      ),
    ),
  );
}

/** In a table that scrolls, the few that the GAT reads come first. @param {Row} row */
function sendersInOrder({ numbers, i }) {
  const senders = numbers.ids.map((_, j) => j);
  const reads = numbers.sides[0].mask.subarray(i * senders.length);
  return senders.length <= 8 ? senders : senders.sort((a, b) => reads[b] - reads[a]);
}

/** @param {Row} row @param {number} j */
function senderLine(row, j) {
  const { board, numbers, i, workings } = row;
  const [sender, cell] = [numbers.ids[j], i * numbers.ids.length + j];
  return line(
    { "data-sender": sender },
    [
      tag(
        "span.name",
        { role: "rowheader", title: numbers.names[j] },
        clipped(numbers.names[j], 14),
      ),
      numbers.typed && typedFields(row, sender),
    ],
    numbers.sides.map(({ mask, weights }, side) => {
      const [score, blocked] = [
        (numbers.typed ? short : fixed)(workings[side].scores[j]),
        !mask[cell],
      ];
      const [state, { exps }] = [classes({ blocked }), workings[side]];
      return [
        !numbers.typed &&
          entry(
            "score",
            button("explain", score, {
              title: "Show how this score arises",
              "aria-pressed": String(
                board.scene.view.score_open && board.scene.view.sender === sender,
              ),
            }),
          ),
        tag(
          "span.masked",
          { role: "cell", class: state },
          blocked ? "−∞" : numbers.revealed[i] >= REVEALED.mask ? score : "?",
        ),
        tag(
          "span.exp",
          { role: "cell", class: state },
          blocked && exps ? "0" : fixed(exps && exps[j]),
        ),
        tag(
          "span.weight",
          { role: "cell", class: state },
          tag("b", {}, blocked && weights[cell] === 0 ? "0" : fixed(weights[cell])),
          tag("i", { style: `--share: ${(100 * weights[cell] || 0).toFixed(1)}%` }),
        ),
      ];
    }),
  );
}

/** @param {Row} row @param {number} sender */
function typedFields({ board, receiver }, sender) {
  const { drawing } = board;
  const [i, j] = [rowOf(drawing, receiver), rowOf(drawing, sender)];
  if (i < 0 || j < 0) return null;
  /** @param {"scores" | "values"} matrix @param {number} id @param {number} column @param {number} number */
  const field = (matrix, id, column, number) =>
    tag("input", {
      value: String(number),
      autocomplete: "off",
      readonly: !board.may("numbers"),
      "aria-label": cellName(drawing, matrix, id, column),
      "data-matrix": matrix,
      "data-id": id,
      "data-column": column,
    });
  return [
    entry("score", field("scores", receiver, sender, drawing.scores[i][j])),
    entry(
      "values",
      drawing.values[j].map((number, channel) => field("values", sender, channel, number)),
    ),
  ];
}

/** Σ α·v written out. A long sum shows its heaviest terms. @param {Row} row @param {number} side @returns {Content} */
function outputTerms({ numbers, i, workings }, side) {
  const { mask, weights, values } = numbers.sides[side];
  if (!workings[side].output) return hiddenOutput(numbers, values);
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
      ? terms.map((term, at) => [tag("span", {}, at ? `+ ${term}` : term), " "])
      : "no terms ",
    tag("b", {}, `= ${vector(workings[side].output)}`),
  ];
}

/** With random weights no other place gives the values to mix. @param {Numbers} numbers @param {number[][]} values */
const hiddenOutput = ({ typed }, values) =>
  typed || values.length > 8
    ? "?"
    : `${values.map((value) => `?·${vector(value, short)}`).join(" + ")} = ?`;

/** @param {Row} row @returns {Content} */
export function footnotes({ board, numbers, workings }) {
  const shifted = workings.flatMap(({ shift }, side) =>
    shift ? [`${short(shift)} in the ${board.display.headings[side].title}`] : [],
  );
  const { results, confirmed, scene } = board.display;
  const gap = results.localGap ? results.localGap.toExponential(0).replace("-", "−") : "0";
  return [
    shifted.length > 0 &&
      tag(
        "span.shift",
        {},
        `Plain exp would be unreadable, so the row’s top score (${shifted.join(", ")}) comes off first. That changes no weight. `,
      ),
    results.localGap !== null &&
      !scene.quiz.on &&
      tag(
        "span.gap",
        {},
        "Largest gap between local attention (neighbour by neighbour) and global attention with −∞: ",
        tag("b", {}, confirmed ? gap : "…"),
        ". ",
      ),
    tag(
      "span",
      {},
      "Printed numbers are rounded, so their sums can be off in the last digit.",
      !numbers.typed && " Pick a score to see how it arises.",
    ),
  ];
}

/** @param {Board} board @param {NonNullable<Results["origin"]>} origin @returns {Content} */
export function originPicture({ drawing, display: { headings } }, { receiver, sender, steps }) {
  const [reader, read] = [receiver, sender].map((id) => nameOf(drawing, id));
  return [
    tag(
      "header",
      {},
      tag("h3", {}, `How receiver ${reader} scores sender ${read}`),
      button("close", "Close"),
    ),
    steps.map((side, index) =>
      tag(
        "dl",
        {},
        tag("dt.title", {}, steps.length > 1 ? headings[index].title : "Both sides"),
        tag("dd.formula", {}, formula(headings[index].rule)),
        side.map(([what, arithmetic]) => [tag("dt", {}, formula(what)), tag("dd", {}, arithmetic)]),
      ),
    ),
  ];
}
