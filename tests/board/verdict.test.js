import assert from "node:assert/strict";
import { test } from "node:test";

import { asWritten, readAnswer } from "../../gatviz/board/web/answers.js";
import { numbersOf, typedSource } from "../../gatviz/board/web/numbers.js";
import { questionsOf, verdictOnGraph, verdictOnRow } from "../../gatviz/board/web/store/verdict.js";
import { PATH, withEdges } from "./scenes.js";

const numbers = (scene) => numbersOf(scene, typedSource(scene.drawing, scene.settings), null);
const verdict = (question, typed, scene = PATH) => verdictOnRow(numbers(scene), 0, question, typed);

test("three numbers are read as they are typed", () => {
  for (const [text, read] of [
    ["0,73 0,27 0", [0.73, 0.27, 0]],
    [" (0.73,0.27,0)\n", [0.73, 0.27, 0]],
    ["1,0,−2", [1, 0, -2]],
    ["1 / 4; 75 %; .0", [0.25, 0.75, 0]],
    ["1e-3 1/3 25%", [0.001, 1 / 3, 0.25]],
    [",5 -,5 1,250", [0.5, -0.5, 1.25]],
    ["1 2", "Three, please."],
    ["1 two 3", "“two” is not a number."],
    ["1/0 1 1", "“1/0” divides by zero."],
    ["1,000 2 3", "“1,000” could mean 1.000 or 1000; write one of those."],
  ])
    assert.deepEqual(readAnswer(text, 3, "Three, please."), read);
});

test("a row gets a verdict that fits", () => {
  for (const [question, typed, right, words] of [
    ["GAT weights", "0.73 0.27 0", true, /^GAT weights: \(0.7311, 0.2689, 0.0000\)/],
    ["GAT weights", "0.736 0.264 0", true, /0.7311/],
    ["GAT weights", "0.737 0.269 0", false, /sender 0 is off/],
    ["GAT weights", "0.67 0.24 0.09", false, /may node 0 read it\?/],
    ["GAT weights", "7.39 2.72 0", false, /add to 10.11/],
    ["GAT weights", "2/3 1/3 0", false, /Take exp/],
    ["GAT weights", "0.73 0.27", false, /Type 3 numbers/],
    ["GAT weights", "0.7 0.3 0", false, /two decimals/],
    ["GAT scores", "2 1 0", true, /2.0000/],
    ["GAT scores", "2 1 1", false, /sender 2 is off/],
    ["Transformer output", "0.755 0.4", false, /Entry 2 is off/],
  ]) {
    const said = verdict(question, typed);
    assert.equal(said.right, right, typed);
    assert.match(said.text, words);
  }
});

test("an output from rounded weights is right, and one from the wrong weights is not", () => {
  for (const scale of [1, 7, -100])
    for (const offset of [0, 50]) {
      const values = PATH.drawing.values.map((row) => row.map((x) => scale * x + offset));
      const scene = { ...PATH, drawing: { ...PATH.drawing, values } };
      const accepts = (side, weights, error = 0) => {
        const mixed = [0, 1].map((c) =>
          weights.reduce((sum, w, j) => sum + w * values[j][c], error),
        );
        return verdict(`${side} output`, mixed.map((x) => x.toFixed(2)).join(" "), scene).right;
      };
      assert.ok(accepts("GAT", [0.73, 0.27, 0]));
      assert.ok(accepts("GAT", [0.731, 0.269, 0]));
      assert.ok(accepts("Transformer", [0.67, 0.24, 0.09]));
      assert.ok(accepts("Transformer", [0.6652, 0.2447, 0.09]));
      assert.ok(!accepts("GAT", [0.67, 0.24, 0.09]));
      assert.ok(!accepts("GAT", [2 / 3, 1 / 3, 0]));
      assert.ok(!accepts("GAT", [0.73, 0.27, 0], 0.02));
      assert.ok(!accepts("Transformer", [0.73, 0.27, 0]));
    }
});

test("a half may be rounded up or to even", () => {
  assert.deepEqual(asWritten([0.125, 0.375]).slice(1, 3), [
    [0.13, 0.38],
    [0.12, 0.38],
  ]);
});

test("the scores are asked for only when they are hidden", () => {
  const quiz = { on: true, given: "inputs" };
  assert.deepEqual(questionsOf({ ...PATH, quiz }, [1]), [
    "Transformer weights",
    "Transformer output",
  ]);
  const vectors = { ...PATH, quiz, settings: { mode: "vectors" } };
  assert.deepEqual(questionsOf(vectors, [0]), ["GAT scores", "GAT weights", "GAT output"]);
});

test("the inverse question accepts its graph alone", () => {
  const arrows = { ...PATH, drawing: { ...PATH.drawing, directed: true } };
  const { edges } = arrows.drawing;
  const question = { ...arrows, quiz: { on: true, given: "heatmap", sought: edges } };
  const on = (drawn) =>
    verdictOnGraph(withEdges(question, drawn), numbers(arrows).sides[0].weights);
  assert.ok(on(edges.toReversed()).right);
  for (const [drawn, words] of [
    [edges.map((edge) => edge.toReversed()), /from the sender to the receiver/],
    [edges.slice(1), /^1 gives 0 a weight of 0.27, but cannot read it in your graph.$/],
    [[...edges, [0, 2]], /2 reads 0, but that cell is masked.$/],
  ]) {
    assert.equal(on(drawn).right, false);
    assert.match(on(drawn).text, words);
  }
});
