import assert from "node:assert/strict";
import { test } from "node:test";

import { COLUMNS, gridOf } from "../../gatviz/board/web/grid.js";

const MATRIX = ["graph", "heatmap0", "heatmap1", "worked"];
const MODEL = ["graph", "predictions", "conclusion", "heads", "heatmap0", "heatmap1", "worked"];
const LAPTOP = { width: 1322, height: 650, em: 15 };
const PROJECTOR = { width: 1008, height: 720, em: 18 };
const PHONE = { width: 374, height: 400, em: 15 };

const grid = (mode, panels, room, more) =>
  gridOf({ mode, panels, nodes: 3, sentence: false, arithmetic: false, ...more }, room);
const rows = (...given) => grid(...given).rows.map((row) => row.join(" "));

/** Every choice among these, in their order. */
const subsets = (names) =>
  names.reduce((sets, name) => sets.flatMap((set) => [set, [...set, name]]), [[]]);

test("any choice of panels tiles its grid, with no gap and no overlap", () => {
  const pages = [
    MODEL,
    ["flow", "graph", "step"],
    ["graph", "complete", "keys", "values", "worked"],
  ];
  const rooms = [LAPTOP, PROJECTOR, PHONE, { width: 780, height: null, em: 14 }];
  for (const panels of pages.flatMap(subsets))
    for (const mode of ["explore", "step", "present", "paper"])
      for (const room of [...rooms, { width: 0, height: 0, em: 15 }])
        for (const nodes of [3, 50]) {
          const { areas, heights } = grid(mode, panels, room, { nodes, arithmetic: nodes === 3 });
          const where = JSON.stringify([mode, panels, room, nodes]);
          assert.deepEqual([...areas.keys()].sort(), panels.toSorted(), where);
          const covered = heights.map(() => Array(COLUMNS).fill(0));
          for (const area of areas.values()) {
            const [top, left, bottom, right] = area.split("/").map((line) => line - 1);
            assert.ok(left < right, where);
            for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) covered[y][x]++;
          }
          assert.deepEqual(new Set(covered.flat()), new Set(panels.length ? [1] : []), where);
          assert.doesNotMatch(heights.join(" "), /NaN|Infinity|\(-/, where);
        }
});

test("the explorer's pictures take what the window has to spare, within limits", () => {
  const picture = (height) => grid("explore", MATRIX, { ...LAPTOP, height }).picture;
  assert.deepEqual(rows("explore", MATRIX, LAPTOP), ["graph heatmap0 heatmap1", "worked"]);
  assert.equal(picture(750) - picture(650), 100);
  assert.deepEqual([picture(100), picture(5000)], [300, 640]);
});

test("on paper the window means nothing", () => {
  const [short, tall] = [300, 2000].map((height) => grid("paper", MODEL, { ...LAPTOP, height }));
  assert.deepEqual(short, tall);
});

test("on a phone, what an edit changes comes straight after it", () => {
  assert.deepEqual(rows("explore", MATRIX, PHONE), ["graph", "worked", "heatmap0", "heatmap1"]);
  assert.deepEqual(rows("explore", MODEL, PHONE).slice(0, 3), [
    "graph",
    "conclusion",
    "predictions",
  ]);
});

test("a step on a phone keeps its two heatmaps together, and stacks them if it can", () => {
  assert.deepEqual(rows("step", MATRIX.slice(0, 3), PHONE), ["graph", "heatmap0 heatmap1"]);
  const both = ["heatmap0", "heatmap1"];
  assert.deepEqual(rows("step", both, { ...PHONE, height: 540 }), both);
  assert.deepEqual(rows("step", both, { ...PHONE, height: 240 }), ["heatmap0 heatmap1"]);
});

test("projected, a large graph gets the most room, and a quiz keeps its table", () => {
  const karate = grid("present", MATRIX, PROJECTOR, { nodes: 34 });
  assert.equal(karate.areas.get("graph"), "1 / 1 / 3 / 9");
  assert.equal(karate.brief, true);
  assert.equal(grid("present", MATRIX, PROJECTOR, { nodes: 7, arithmetic: true }).brief, false);
});
