// One node of a graph model: its senders as a picture, and what each edge changes as a table.

import { button, classes, pressed, tag } from "../dom.js";
import { label } from "./head.js";

/** @typedef {{layer: number, head: number, receiver: number, view: string, mean: number, complete: number}} Place */

// Purple, teal and orange have other meanings. Colours and shapes repeat at different counts.
const COLOURS = "#2563eb #eab308 #4d9a2a #f08cc0 #8b8b93 #8fd0fa #7c5240 #c5e063".split(" ");
/** The number of corners and the turn of the first: a disc, a square, a triangle and so on. */
const SHAPES = [[24, 0], [4, 1 / 8], [3, 0], [4, 0], [3, 1 / 2], [5, 0], [3, 1 / 4]]; // prettier-ignore
const REST = -1; // in place of a row, for the senders that are summed

/** Clockwise from the top. @param {number} turn @param {number} radius */
const around = (turn, radius) =>
  [Math.sin(2 * Math.PI * turn), -Math.cos(2 * Math.PI * turn)].map((part) => part * radius);

/** A node of this class. It is hollow if it has none. @param {number} kind @param {number} size */
function mark(kind, size) {
  const [corners, first] = SHAPES[Math.max(kind, 0) % SHAPES.length];
  const radius = size * (1 + 2.7 / corners ** 2);
  const points = Array.from({ length: corners }, (_, at) => around(first + at / corners, radius));
  const fill = kind < 0 ? "var(--paper)" : COLOURS[kind % COLOURS.length];
  return tag("path.mark", { d: `M${points.join("L")}Z`, style: `fill: ${fill}` });
}

/** @param {GraphData} graph @param {number} kind */
const classKey = (graph, kind) => [
  tag("svg.key", { viewBox: "-9 -9 18 18", "aria-hidden": "true" }, mark(kind, 6)),
  tag("span", graph.classes[kind] ?? "no label"),
];

/** Rows that have no account can still be selected in the matrix. @param {HeadsData} data @param {GraphData} graph @param {Place} state */
const centreOf = (data, graph, { receiver }) =>
  receiver in graph.accounts ? receiver : data.start[2];

/** What is said of the node, and the controls. @param {HeadsData} data @param {GraphData} graph @param {Place} state */
export function nodeHeader(data, graph, state) {
  const centre = centreOf(data, graph, state);
  const [verdict, ...reasons] = graph.accounts[centre].sentences;
  /** @param {string} words @param {boolean} on @param {Record<string, number>} change */
  const choice = (words, on, change) => {
    const places = Object.entries(change).map(([key, at]) => [`data-${key}`, at]);
    return button("choose", words, { ...pressed(on), ...Object.fromEntries(places) });
  };
  const [isNode, { heads }] = [state.view === "Node", data.layers[state.layer]];
  const nodes = Object.keys(graph.accounts).map((row) =>
    tag("option", { value: row, selected: +row === centre }, label(graph.names[+row], 24)),
  );
  const groups = [
    nodes.length > 1 && tag("label", "Node ", tag("select", nodes)),
    data.layers.length > 1 &&
      data.layers.map((_, layer) => choice(`Layer ${layer + 1}`, layer === state.layer, { layer })),
    isNode &&
      heads.length > 1 && [
        choice("Mean of heads", state.mean > 0, { mean: 1 }),
        heads.map((_, at) =>
          choice(String(at + 1), !state.mean && at === state.head, { head: at, mean: 0 }),
        ),
      ],
    [
      button("Node", "Senders", pressed(isNode)),
      button("Matrix", "Matrix", pressed(!isNode)),
      !isNode && choice("Complete graph", state.complete > 0, { complete: 1 - state.complete }),
    ],
  ];
  return [
    tag("div.verdict", { "aria-live": "polite" }, verdict && tag("h2", verdict), reasons.join(" ")),
    tag(
      "div.toolbar.groups",
      groups.map((group) => group && tag("div.toolbar", group)),
    ),
    !isNode && tag("p.remarks", graph.note),
  ];
}

/** @param {HeadsData} data @param {GraphData} graph @param {Place} state @param {(title: string, hint: string) => Content} header */
export function nodePanels(data, graph, state, header) {
  const [centre, { heads, name }] = [centreOf(data, graph, state), data.layers[state.layer]];
  const { layers, outcomes, most } = graph.accounts[centre];
  const { senders, rest, remark } = layers[state.layer];
  const column = state.mean ? heads.length : state.head;
  const edges = [...senders, ...(rest ? [{ ...rest, row: REST }] : [])].map(({ row, weights }) => ({
    row,
    name: row === REST ? `${rest?.count} others` : graph.names[row],
    weight: weights[column],
  }));
  const predicts = graph.classes.length > 0;
  const lines = edges.map(({ row, name, weight }) => {
    const outcome = outcomes[row];
    const absent = row === REST ? "not listed" : "the model adds it";
    return tag(
      "tr",
      { class: classes({ most: row === most, hint: row === REST }) },
      tag("td", row === centre ? "itself" : label(name, 36), row === REST && ", summed"),
      predicts && tag("td.kind", row !== REST && classKey(graph, graph.classOf[row])),
      tag("td.weight", weight),
      predicts &&
        tag("td", outcome ? [outcome.flips && "→ ", outcome.words] : tag("span.hint", absent)),
    );
  });
  const kind = graph.isLabelled ? "True class" : "Predicted class";
  const titles = predicts
    ? ["Sender", kind, "Weight", "Prediction without it"]
    : ["Sender", "Weight"];
  const head = state.mean ? `mean of ${heads.length} heads` : `head ${state.head + 1}`;
  const place = `Layer ${state.layer + 1} · ${name}${heads.length > 1 ? ` · ${head}` : ""}`;
  const rows = [centre, ...senders.map(({ row }) => row)];
  const kinds = [...new Set(rows.map((row) => graph.classOf[row]))].sort((a, b) => a - b);
  const keys = kinds.map((kind) => tag("span", classKey(graph, kind)));
  return [
    tag(
      "section.panel.star.of-gat",
      header(`Node ${label(graph.names[centre], 20)}`, place),
      star(graph, centre, edges, most),
      predicts && tag("div.toolbar.groups.remarks", `${kind}:`, keys),
    ),
    tag(
      "section.panel.incoming",
      header("Its edges", place),
      remark && tag("p.plain-mean", remark),
      edges.length
        ? tag(
            "table",
            tag(
              "tr",
              titles.map((title) => tag("th", title)),
            ),
            lines,
          )
        : tag("p", "It reads nobody in this layer."),
      predicts &&
        tag(
          "p.remarks",
          "Each edge is taken out of edge_index, in this direction only, and the model runs again. → marks another class.",
        ),
    ),
  ];
}

/** @param {GraphData} graph @param {number} centre @param {{row: number, name: string, weight: string}[]} edges @param {number | null} most */
function star(graph, centre, edges, most) {
  const heaviest = Math.max(...edges.map(({ weight }) => +weight)) || 1;
  const spokes = edges.map(({ row, name, weight }, at) => {
    const turn = (at + 0.5) / edges.length;
    const [[x, y], width] = [around(turn, 128), 0.8 + (7 * +weight) / heaviest];
    const isSelf = row === centre;
    const [near, far] = [around(turn - 0.06, 105), around(turn + 0.06, 105)];
    const d = isSelf ? `M0 0C${near} ${far} 0 0` : `M${x} ${y}L${around(turn, 38)}`;
    const tip = [around(turn, 25), around(turn - 0.025, 39), around(turn + 0.025, 39)];
    // Weights lie beside their edges, and names lean outwards, so that neighbours' do not meet.
    const along = `translate(${isSelf ? around(turn, 108) : around(turn + 0.024, 78)}) rotate(${((360 * turn) % 180) - 90})`;
    const place = { x: Math.abs(x) < 45 ? x / 2 : x / 7, y: y < 0 ? -24 : 24 };
    return tag(
      "g",
      { class: classes({ rest: row === REST, most: row === most }) },
      tag("path.edge", { d, style: `stroke-width: ${width}` }),
      tag("text.label", { transform: along }, weight),
      !isSelf && [
        tag("path.head", { d: `M${tip.join("L")}Z` }),
        tag(
          "g",
          { transform: `translate(${x} ${y})`, "data-receiver": row in graph.accounts && row },
          tag("title", name),
          mark(graph.classOf[row] ?? -1, 11),
          tag("text.below", place, label(name, edges.length > 8 ? 10 : 14)),
        ),
      ],
    );
  });
  return tag(
    "svg",
    { viewBox: "-195 -168 390 336", role: "img", "aria-label": "The node and its senders" },
    spokes,
    tag("circle.selected", { r: 22, style: "fill: var(--paper)" }),
    mark(graph.classOf[centre], 13),
  );
}
