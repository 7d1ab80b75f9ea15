import assert from "node:assert/strict";
import { test } from "node:test";

import { Attempt } from "../../gatviz/board/web/deck/attempt.js";
import { measured, reached } from "../../gatviz/board/web/deck/goals.js";
import { faultOf, solutionOf } from "../../gatviz/board/web/deck/judging.js";
import { numbersOf, typedSource } from "../../gatviz/board/web/numbers.js";
import { deleteNode } from "../../gatviz/board/web/store/edits.js";
import { withField } from "../../gatviz/board/web/store/store.js";
import { PATH, withEdges } from "./scenes.js";

const hint = ["the hint"];
const OWN_WEIGHT = Math.E / (Math.E + 1); // node 0 scores itself 2 and node 1 1, so 0.7311
const slips = [{ value: 0.6652, hint: ["the slip"] }];
const NUMBER = { kind: "number", hint, accepted: [OWN_WEIGHT, 0.75], slips };

test("a number is right within 0.005 of any accepted one, however it is written", () => {
  for (const typed of ["0.73", "0,73", " .7311 ", "73%", "19/26", "0.727", "0.745", "0.755"])
    assert.equal(faultOf(NUMBER, typed, null), null, typed);
});

test("a wrong number gets its slip's hint, a call for decimals, or the hint", () => {
  const close = "Close. Give two decimals or more.";
  const advice = { 0.67: "the slip", 0.7: close, 0.72: "the hint", 0.6: "the hint", 1: "the hint" };
  for (const [typed, text] of Object.entries(advice))
    assert.deepEqual(faultOf(NUMBER, typed, null), { tried: true, advice: [text] }, typed);
});

test("what is no number is not counted as a try", () => {
  const advice = { " ": /Type one number/, half: /not a number/, "1/0": /zero/, "1,000": /could/ };
  for (const [typed, pattern] of Object.entries(advice)) {
    const fault = faultOf(NUMBER, typed, null);
    assert.equal(fault.tried, false);
    assert.match(fault.advice[0], pattern);
  }
});

test("a choice is judged by its letter, and a cell by its row and then its column", () => {
  const choice = { kind: "choice", hint, right: 1 };
  const tried = (question, given, picked) => faultOf(question, given, picked)?.tried;
  assert.deepEqual(
    ["B", "A", ""].map((given) => tried(choice, given, null)),
    [undefined, true, false],
  );
  const cell = { kind: "cell", hint, cells: [[0, 2]] };
  const picks = [{ receiver: 0, sender: 2 }, { receiver: 2, sender: 0 }, null];
  assert.deepEqual(
    picks.map((picked) => tried(cell, "", picked)),
    [undefined, true, false],
  );
  assert.deepEqual(
    [choice, cell, NUMBER].map((question) => solutionOf(question, PATH.drawing)),
    ["B", "row 0, column 2", "0.7311"],
  );
});

const numbersIn = (scene) => numbersOf(scene, typedSource(scene.drawing, scene.settings), null);
const holds = (condition, scene = PATH, facts = {}) =>
  reached([condition], scene, numbersIn(scene), facts);
const quantity = (of, node = 0, index = 0) => ({ of, node, index });
const between = (what, low, high, minus = null) => ({
  ...{ kind: "between", quantity: what },
  ...{ minus, low, high },
});
const TRIANGLE = withEdges(PATH, [...PATH.drawing.edges, [0, 2]]);

test("a quantity is the GAT's, by node id", () => {
  const of = (...what) => measured(quantity(...what), PATH, numbersIn(PATH));
  assert.deepEqual([of("score", 0, 1), of("value", 1, 1), of("edges")], [1, 1, 2]);
  assert.equal(of("weight", 0, 2), 0);
  assert.ok(Math.abs(of("weight") - OWN_WEIGHT) < 1e-15);
  assert.ok(Math.abs(of("output", 0, 1) - (1 - OWN_WEIGHT)) < 1e-15);
});

test("bounds include their ends, and apply to a difference", () => {
  const [own, other] = [quantity("score"), quantity("score", 0, 1)];
  assert.ok(holds(between(own, 2, 2)) && holds(between(own, null, 2)));
  assert.ok(!holds(between(own, 2.1, null)) && !holds(between(own, null, 1.9)));
  assert.ok(holds(between(own, 1, 1, other)));
});

test("edges open cells, and the sides are equal only on the complete graph", () => {
  const reads = { kind: "reads", receiver: 0, sender: 2, allowed: true };
  for (const condition of [reads, { kind: "equal" }])
    assert.deepEqual([holds(condition), holds(condition, TRIANGLE)], [false, true]);
  assert.ok(holds({ ...reads, allowed: false }));
  assert.ok(!holds({ kind: "equal" }, withField(TRIANGLE, "settings.self_loops", false)));
});

test("a field is the selection, the scene's, or a fact", () => {
  const field = (name, value) => ({ kind: "holds", field: name, value });
  assert.ok(holds(field("selected", 0)) && !holds(field("selected", 1)));
  assert.ok(holds(field("settings.causal", false)));
  assert.ok(holds(field("facts.same", false), PATH, { same: false }));
  assert.ok(!holds(field("facts.same", false), PATH, {}));
});

test("nothing holds of a node that is gone, or of numbers that are not known", () => {
  const without = { ...PATH, drawing: deleteNode(PATH.drawing, 2) };
  const conditions = [
    between(quantity("weight", 0, 2), null, 1),
    between(quantity("output", 2), null, 9),
    { kind: "reads", receiver: 0, sender: 2, allowed: false },
  ];
  for (const condition of conditions) {
    assert.deepEqual([holds(condition), holds(condition, without)], [true, false]);
    assert.equal(reached([condition], PATH, null, {}), false);
  }
});

test("a new version of a step keeps the learner's work, unless that no longer fits it", () => {
  const board = { display: {}, stage: (staging) => (board.staging = staging) };
  const attempt = (question, scene = PATH) =>
    new Attempt(board, { key: "0", question, staging: {}, then: null, frames: [{ scene }] });
  const [earlier, reworded] = [attempt(NUMBER), attempt({ ...NUMBER, hint: ["another"] })];
  earlier.given = "0.7";
  assert.ok(reworded.canTakeOver(earlier) && !attempt(NUMBER, TRIANGLE).canTakeOver(earlier));
  reworded.takeOver(earlier);
  assert.deepEqual([reworded.given, board.staging.silent], ["0.7", true]);
  assert.equal(board.display.frames, reworded.frames);

  earlier.phase = "right";
  assert.ok(attempt(NUMBER).canTakeOver(earlier) && !reworded.canTakeOver(earlier));
});
