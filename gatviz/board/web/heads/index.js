// The heads board: every head as a small picture, and one of them opened on each side.

import base from "../base.css";
import shared from "../board.css";
import { applyTheme, colourScale, paintCells, weightScale } from "../colour.js";
import { application, button, changeTracker, classes, closest, find } from "../dom.js";
import { patch, pointIn, pressed, tag } from "../dom.js";
import { documentHost } from "../hosts/page.js";
import { legendPicture } from "../panels/heatmap/picture.js";
import { clamped } from "../points.js";
import { savePicture } from "../saving.js";
import { snapshot } from "../snapshot.js";
import { openHead, unpacked } from "./head.js";
import styles from "./heads.css";
import { nodeHeader, nodePanels } from "./node.js";
import { cellColours, senderList, VIEWS } from "./views.js";

const FAULT = 255; // in a small picture
const ALARM = [225, 29, 72];
/** Down and across. @type {Record<string, number[]>} */
const STEPS = {
  ...{ ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] },
  ...{ PageUp: [-24, 0], PageDown: [24, 0], Home: [-Infinity, 0], End: [Infinity, 0] },
};

/** @param {HTMLElement} element @param {HeadsData} data */
export async function mount(element, data) {
  const root = element.attachShadow({ mode: "open" });
  const board = Object.assign(document.createElement("div"), { className: "board" });
  root.append(
    Object.assign(document.createElement("style"), { textContent: base + shared + styles }),
    board,
  );
  const host = documentHost(element, /** @type {any} */ (null));
  const pictures = await Promise.all(data.layers.map((l) => Promise.all(l.pictures.map(unpacked))));
  const [layer, head, receiver] = data.start;
  const choices = { rescale: false, pictured: 0, mean: 1, complete: data.graph ? 0 : 1 };
  const state = { layer, head, receiver, sender: 0, view: data.view, ...choices };
  if (receiver < 0) state.receiver = Infinity; // the last one
  const [headChanged, picturesChanged, cellsChanged] = [0, 1, 2].map(changeTracker);
  let opening = Promise.resolve(/** @type {import("./head.js").Head[]} */ ([]));
  let width = 300;

  /** @param {Partial<typeof state>} change */
  async function show(change = {}) {
    Object.assign(state, change);
    state.pictured = Math.min(state.pictured, state.complete);
    state.layer = clamped(state.layer, 0, data.layers.length - 1);
    const layer = data.layers[state.layer];
    if (layer) {
      state.head = clamped(state.head, 0, layer.heads.length - 1);
      state.receiver = clamped(state.receiver, 0, data.texts[layer.receivers].length - 1);
      state.sender = clamped(state.sender, 0, data.texts[layer.senders].length - 1);
      if (headChanged(layer, state.head, state.rescale))
        opening = openHead(data, layer, state.head, state.rescale);
    }
    const awaited = opening;
    const heads = await awaited;
    if (awaited === opening) draw(heads);
  }

  /** @param {import("./head.js").Head[]} heads @param {boolean} measured */
  function draw(heads, measured = false) {
    const { dark, ...theme } = host.theme();
    const palette = data.palettes[dark ? "dark" : "light"];
    applyTheme(board, { dark, ...theme, ...palette });
    const tones = data.sides.map(({ tone }) =>
      tone === "gat"
        ? palette
        : { ...palette, zero: dark ? "#1a2426" : "#f3f9f8", positive: palette.transformer },
    );
    const shaded = heads.map((head) =>
      state.view === "Text" ? head.row(state.receiver) : head.weights,
    );
    const finite = shaded.map((weights) => weights.filter(Number.isFinite));
    const scale = weightScale(finite, heads[0]?.columns ?? 1);
    if (state.view === "Text") scale.gamma = Math.max(scale.gamma, 0.55); // or every word is tinted
    const looks = tones.map((tone) => {
      const colour = colourScale(tone, scale);
      return {
        ...state,
        width,
        legend: !data.layers[state.layer]?.isBoolean && legendPicture(scale, tone),
        colour: (weight = 0) => colour(Number.isFinite(weight) ? weight : NaN),
      };
    });
    const { graph } = data;
    const sides = data.sides.slice(0, 1 + state.complete);
    const panels =
      graph && state.view === "Node"
        ? nodePanels(data, graph, state, header)
        : [
            overview({ ...data, sides }, state),
            sides.map((_, at) => sidePanel(data, state, at, heads[at], looks[at])),
          ];
    patch(
      board,
      data.faults.map(banner),
      data.notes.map((note) => tag("p.remarks", note)),
      graph ? nodeHeader(data, graph, state) : sides.length > 0 && toolbar(data, state),
      tag("div.panels", panels, checks(data)),
    );
    const picker = root.querySelector("select");
    if (picker) picker.selectedIndex = [...picker.options].findIndex((o) => o.defaultSelected);
    if (picturesChanged(dark, state.pictured, state.view, state.complete))
      root.querySelectorAll(".pictures").forEach((row, at) => {
        const [rows, columns] = data.layers[at].pictureShape;
        const colour = colourScale(tones[state.pictured], { top: FAULT, gamma: 1, signed: false });
        row.querySelectorAll("canvas").forEach((canvas, head) => {
          const shades = pictures[at][state.pictured].subarray(head * rows * columns);
          paintCells(canvas, columns, rows, (c) =>
            shades[c] === FAULT ? ALARM : colour(shades[c]),
          );
        });
      });
    if (cellsChanged(dark, heads, state.view, state.complete, width))
      root.querySelectorAll(".cells").forEach((cells, at) => {
        const [head, canvas] = [heads[at], /** @type {HTMLCanvasElement} */ (cells.lastChild)];
        paintCells(canvas, head.columns, head.rows, cellColours(head, looks[at], ALARM));
      });
    const room = root.querySelector(".view")?.clientWidth;
    if (room && room !== width && !measured) {
      width = room;
      draw(heads, true);
    }
  }

  board.addEventListener("click", (event) => {
    const [target, layer] = [/** @type {HTMLElement} */ (event.target), data.layers[state.layer]];
    const { action, ...places } =
      closest(event, "[data-action], [data-head], [data-receiver]")?.dataset ?? {};
    if (action === "SVG" || action === "PNG")
      save(/** @type {Element} */ (closest(event, ".panel")), host.theme().paper, action);
    else if (action && (action in VIEWS || action === "Node")) show({ view: action });
    else if (closest(event, "select")) return;
    else if (target instanceof HTMLInputElement) show({ rescale: target.checked });
    else if (target.matches(".cells canvas")) {
      const [{ x, y }, box] = [pointIn(event, target), target.getBoundingClientRect()];
      show({
        receiver: Math.floor((y / box.height) * data.texts[layer.receivers].length),
        sender: Math.floor((x / box.width) * data.texts[layer.senders].length),
      });
    } else show(Object.fromEntries(Object.entries(places).map(([key, at]) => [key, Number(at)])));
  });
  board.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement) show({ receiver: Number(target.value) });
  });
  board.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey || !closest(event, "[role=application]")) return;
    event.preventDefault();
    const [down, across] = step;
    if (closest(event, ".overview")) show({ layer: state.layer + down, head: state.head + across });
    else if (state.view !== "Matrix") show({ receiver: state.receiver + down + across });
    else show({ receiver: state.receiver + down, sender: state.sender + across });
  });
  const refresh = () => void show();
  addEventListener("resize", refresh);
  host.listen(/** @type {any} */ ({ refresh, update: refresh }), new AbortController().signal);
}

/** @typedef {{layer: number, head: number, view: string, rescale: boolean, pictured: number}} State */

/** Its first sentence is the headline. @param {string} fault */
function banner(fault) {
  const [first, ...rest] = fault.split(/(?<=\.)(?=\s)/);
  return tag("p.banner", tag("b", first), rest);
}

/** @param {string} title @param {string} hint */
const header = (title, hint) =>
  tag(
    "header",
    tag("div.title", { "aria-live": "polite" }, tag("h2", title), tag("span.hint", hint)),
    ["SVG", "PNG"].map((kind) => button(kind, kind, { "aria-label": `Save ${title} as ${kind}` })),
  );

/** @param {HeadsData} data @param {State} state */
function toolbar(data, { layer, head, view, rescale }) {
  const able = Boolean(data.layers[layer].heads[head]?.every((side) => side.rescaled));
  const isOffered = !data.checks.length && !data.layers[layer].isBoolean;
  const box = tag("input", { type: "checkbox", checked: rescale && able, disabled: !able });
  return tag(
    "div.toolbar",
    Object.keys(VIEWS).map((name) => button(name, name, pressed(name === view))),
    isOffered && tag("label.check", box, "Leave out the first token, and rescale"),
  );
}

/** @param {HeadsData} data @param {State} state */
function overview({ layers, sides }, state) {
  const all = layers.flatMap((layer) => layer.heads);
  if (all.length < 2) return null;
  const across = Math.max(...layers.map((layer) => layer.heads.length));
  const rows = layers.map(({ heads, name }, layer) => {
    const pictures = heads.map((numbers, head) => {
      const selected = layer === state.layer && head === state.head;
      const title = `Layer ${layer + 1}, head ${head + 1} ${name}`;
      const attributes = { class: classes({ selected, absent: !numbers }), title };
      return tag(
        "div",
        { ...attributes, "data-layer": layer, "data-head": head },
        tag("canvas.raster"),
      );
    });
    return tag("div.pictures", tag("span", String(layer + 1)), pictures);
  });
  const every = Math.ceil(across / 16);
  const numbers = Array.from({ length: across + 1 }, (_, at) =>
    tag("span", at > 0 && at % every === 0 && String(at)),
  );
  const choice = sides.map(({ title }, at) =>
    button("side", title, { "data-pictured": at, ...pressed(at === state.pictured) }),
  );
  const absent = all.filter((numbers) => !numbers).length;
  return tag(
    "section.panel.overview",
    { style: `--across: ${across}` },
    header(
      "Every head",
      sides.length > 1 ? sides[state.pictured].title : "layers down, heads across",
    ),
    sides.length > 1 && tag("div.toolbar", choice),
    tag(
      "div",
      application("Every head. Arrow keys open another."),
      tag("div.numbers", numbers),
      rows,
    ),
    absent > 0 &&
      tag(
        "p.remarks",
        `The page leaves out the numbers of ${absent} of ${all.length} heads, drawn faint. Open one to see how to get it.`,
      ),
  );
}

/** @param {HeadsData} data @param {State} state @param {number} at @param {import("./head.js").Head | undefined} head @param {import("./views.js").Look} look */
function sidePanel({ layers, sides }, state, at, head, look) {
  const [{ title, tone }, { name, heads }] = [sides[at], layers[state.layer]];
  const place =
    layers.length > 1
      ? `Layer ${state.layer + 1}, head ${state.head + 1}`
      : heads.length > 1 && `Head ${state.head + 1}`;
  const [first = "Attention", ...rest] = [title, place || "", name].filter(Boolean);
  const legend = look.legend && tag("span", { role: "img", "aria-label": "Colours" }, look.legend);
  const advice = layers.some((layer) => layer.heads.some(Boolean))
    ? `For this head, display result.only(layers=[${state.layer}], heads=[${state.head}]), which counts from 0.`
    : "Even one head is too large: show a part of it, such as weights[..., :512, :512].";
  return tag(
    `section.panel.side.of-${tone}`,
    header(first, rest.join(" · ")),
    head
      ? [
          tag(
            "div.view",
            application(`${first}. Arrow keys select a token.`),
            VIEWS[state.view](head, look),
          ),
          state.view !== "Graph" && legend,
          tag("div.senders", { "aria-live": "polite" }, senderList(head, look)),
          head.rescaled &&
            tag(
              "p.remarks",
              "Without the first token: the rest of each row is rescaled to add to 1.",
            ),
        ]
      : tag("p", `These numbers are not in this page, which stays under 5 MB. ${advice}`),
  );
}

/** @param {HeadsData} data */
function checks({ checks }) {
  const lines = checks.map(([words, passed]) => {
    const meaning = { role: "img", "aria-label": passed ? "Passed" : "Failed" };
    const sign = tag("span", meaning, passed ? "✓" : "✗");
    return tag("li", { class: classes({ wrong: !passed }) }, sign, words);
  });
  return lines.length > 0 && tag("section.panel.checks", tag("h2", "Checks"), tag("ul", lines));
}

/** @param {Element} panel @param {string} paper @param {string} kind */
function save(panel, paper, kind) {
  const name = `${find(panel, "h2").textContent}.${kind}`.toLowerCase().replace(/,? /g, "-");
  return savePicture(snapshot([panel], paper), name);
}
