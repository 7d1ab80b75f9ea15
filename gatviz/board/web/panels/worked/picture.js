// The selected node's row, worked out line by line: score, mask, exp, sum, weight, output.

import { cellName } from "../../actions.js";
import { button, classes, tag } from "../../dom.js";
import { nameOf, rowOf } from "../../store/edits.js";
import { REVEALED } from "../../store/quiz.js";
import { clipped, fixed, formula, inFull, short, vector } from "../../format.js";

/**
 * @typedef {import("../../board.js").Board} Board
 * @typedef {import("../../store/edits.js").MatrixName} MatrixName
 *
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

/** A cell that says what it is, where there is no room for headings. @param {string} kind @param {string} heading @param {Content} content */
const given = (kind, heading, content) =>
  tag(`span.${kind}`, { role: "cell", "data-heading": heading }, content);

/** @param {string} kind @param {Content[]} content */
const columnHead = (kind, ...content) => tag(`span.${kind}`, { role: "columnheader" }, content);

/** @param {Attributes} attributes @param {Content} first @param {{side: number, content: Content}[]} sides */
const line = (attributes, first, sides) =>
  tag(
    "div.line",
    { role: "row", ...attributes },
    tag("div.given", {}, first),
    sides.map(({ side, content }) => tag(`div.side.side-${side}`, {}, content)),
  );

/** @param {Row} row @returns {Tag} */
export function tablePicture(row) {
  const { board, numbers, receiver, i, workings, sides, steps, fields } = row;
  const title = [tag("b", {}, clipped(numbers.names[i], 14)), " reads"];
  const n = numbers.ids.length;
  const listed = row.everySender || n <= ALL_LISTED_UP_TO ? n : LISTED;
  const vectors = fields && numbers.source === "vectors";
  /** @param {(side: number) => Content} content */
  const each = (content) => sides.map((side) => ({ side, content: content(side) }));
  return tag(
    "div.table",
    { role: "table", "aria-label": `Node ${numbers.names[i]}, step by step` },
    tag(
      "div.head",
      { role: "rowgroup" },
      line(
        { class: "titles" },
        [
          columnHead("title", /^\d+$/.test(numbers.names[i]) && "Node ", title),
          vectors &&
            columnHead(
              "query",
              tag("span.caption", {}, "query"),
              vectorFields(board, "queries", receiver),
            ),
          !fields && numbers.typed && columnHead("score", "score"),
        ],
        each((side) => columnHead("title", board.display.headings[side].title)),
      ),
      (steps || fields || !numbers.typed) &&
        line(
          { class: "columns" },
          [
            columnHead("name", "sender"),
            vectors && columnHead("values", "key"),
            fields && [columnHead("score", "score"), columnHead("values", "value")],
          ],
          each((side) => [
            !numbers.typed && columnHead("score", "score"),
            steps && [
              columnHead("masked", "after mask"),
              columnHead("exp", workings[side].shift ? "exp(s − max)" : "exp"),
            ],
            columnHead("weight", "weight", steps && tag("span.wordy", {}, " = exp ÷ sum")),
          ]),
        ),
    ),
    tag(
      "div.body",
      { role: "rowgroup" },
      sendersInOrder(row)
        .slice(0, listed)
        .map((j) => senderLine(row, j)),
      listed < n &&
        tag(
          "div.rest",
          { role: "row" },
          entry("name", button("all", `Show the other ${n - listed} senders`)),
        ),
    ),
    tag(
      "div.foot",
      { role: "rowgroup" },
      steps &&
        line(
          { class: "sums" },
          entry("name", "sum"),
          each((side) => [
            !numbers.typed && entry("score"),
            entry("masked"),
            entry("exp", workings[side].sum === 0 ? "0" : fixed(workings[side].sum)),
            entry("weight", tag("b", {}, short(workings[side].total))),
          ]),
        ),
      line(
        { class: "result" },
        entry("name", "output"),
        each((side) =>
          entry(
            "terms",
            steps
              ? outputTerms(row, side)
              : tag(
                  "b",
                  {},
                  vector(workings[side].output, (x) => fixed(x, row.decimals)),
                ),
          ),
        ),
      ),
    ),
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
  const { board, numbers, receiver, i, workings, sides, steps, fields, decimals } = row;
  const [sender, cell] = [numbers.ids[j], i * numbers.ids.length + j];
  const { view } = board.display.scene;
  const scoreOn = (/** @type {number} */ side) =>
    (numbers.typed && (steps || numbers.source === "typed") ? short : fixed)(
      workings[side].scores[j],
      decimals,
    );

  /** @param {number} side */
  function columns(side) {
    const [{ mask, weights }, { exps }] = [numbers.sides[side], workings[side]];
    const blocked = !mask[cell];
    const state = (/** @type {string} */ heading) => ({
      role: "cell",
      class: classes({ blocked }),
      "data-heading": heading,
    });
    const open = {
      title: "Show how this score arises",
      "aria-pressed": String(view.score_open && view.sender === sender),
    };
    const weight =
      blocked && !(weights[cell] > 0) ? (steps ? "0" : "masked") : fixed(weights[cell], decimals);
    return [
      !numbers.typed &&
        tag(
          "span.score",
          { role: "cell", "data-heading": "score" },
          board.display.results.explains && numbers.revealed[i] >= REVEALED.scores
            ? button("explain", scoreOn(side), open)
            : scoreOn(side),
        ),
      steps && [
        tag(
          "span.masked",
          state("after mask"),
          blocked ? "−∞" : numbers.revealed[i] >= REVEALED.mask ? scoreOn(side) : "?",
        ),
        tag(
          "span.exp",
          state(workings[side].shift ? "exp(s − max)" : "exp"),
          blocked && exps ? "0" : fixed(exps && exps[j]),
        ),
      ],
      tag(
        "span.weight",
        state("weight"),
        tag("b", {}, weight),
        tag("i", { style: `--share: ${(100 * weights[cell] || 0).toFixed(1)}%` }),
      ),
    ];
  }
  const typable = fields && numbers.source === "typed";
  return line(
    { "data-sender": sender },
    [
      tag(
        "span.name",
        { role: "rowheader", "data-heading": "sender", title: numbers.names[j] },
        clipped(numbers.names[j], 14),
      ),
      fields && !typable && given("values.keys", "key", vectorFields(board, "keys", sender)),
      numbers.typed &&
        given(
          "score",
          "score",
          typable ? field(board, "scores", receiver, sender, workings[0].scores[j]) : scoreOn(0),
        ),
      fields && given("values", "value", vectorFields(board, "values", sender)),
    ],
    sides.map((side) => ({ side, content: columns(side) })),
  );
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
export function footnotes({ board, numbers, i, workings, steps }) {
  const shifted = workings.flatMap(({ shift }, side) =>
    shift ? [`${short(shift)} in the ${board.display.headings[side].title}`] : [],
  );
  const { results, confirmed, scene, example } = board.display;
  const gap = results.localGap ? results.localGap.toExponential(0).replace("-", "−") : "0";
  return [
    steps &&
      shifted.length > 0 &&
      tag(
        "span.shift",
        {},
        `Plain exp would be unreadable, so the row’s top score (${shifted.join(", ")}) comes off first. That changes no weight. `,
      ),
    scene.view.arithmetic &&
      board.page.panels === null &&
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
      steps && "Printed numbers are rounded, so their sums can be off in the last digit. ",
      !numbers.typed &&
        results.explains &&
        numbers.revealed[i] >= REVEALED.scores &&
        "Pick a score to see how it arises. ",
      !board.player && example?.credit,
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
