// Edits to a stored lecture, with two tabs on one storage.

import assert from "node:assert/strict";
import { test } from "node:test";

import { amend, append, move, remove, replaceWith } from "../../gatviz/board/web/outline/edits.js";
import { excess } from "../../gatviz/board/web/outline/form.js";
import { asked } from "../../gatviz/board/web/outline/question.js";
import { StoredLecture, versionOf } from "../../gatviz/board/web/outline/stored.js";

const LIMITS = { steps: 4, parts: 100, items: 100 };
const slides = (titles) => [...titles].map((title) => ({ key: title, title, scene: {} }));

function twoTabs() {
  const kept = new Map();
  const area = { getItem: (name) => kept.get(name), setItem: (name, text) => kept.set(name, text) };
  const tabs = [0, 1].map(() => {
    const [stored, undos] = [new StoredLecture({ lasting: () => area }, "mine"), []];
    return {
      stored,
      edit: (edit) => stored.change(edit, LIMITS, undos),
      undo: () => stored.change(undos.pop(), LIMITS, []),
      titles: () => stored.lecture.steps.map(({ title }) => title).join(""),
    };
  });
  tabs[0].stored.replace(JSON.stringify({ version: 2, title: "Mine", steps: slides("abc") }));
  return tabs;
}

const EDITS = {
  bc: remove("a"),
  bca: move("a", 2),
  xbc: amend("a", () => ({ title: "x" })),
  xy: replaceWith({ title: "Other", steps: slides("xy") }),
};

for (const [outcome, edit] of Object.entries(EDITS))
  test(`undoing the edit to ${outcome} keeps what another tab added`, () => {
    const [one, other] = twoTabs();
    one.edit(edit);
    other.edit(append(slides("d")));
    assert.equal(one.titles(), `${outcome}d`);
    one.undo();
    assert.deepEqual([other.titles(), other.stored.lecture.title], ["abcd", "Mine"]);
  });

test("an edit that cannot be made changes nothing, and says why", () => {
  const [one, other] = twoTabs();
  other.edit(remove("a"));
  assert.match(one.edit(EDITS.xbc), /deleted in another tab/);
  assert.match(one.edit(append(slides("xyz"))), /up to 4 slides, not 5/);
  assert.match(one.edit(amend("b", () => ({ scene: Array(100).fill(0) }))), /too large/);
  assert.equal(one.titles(), "bc");
  one.stored.replace("{damaged");
  assert.match(one.edit(append(slides("x"))), /cannot be read/);
  assert.equal(one.stored.file, "{damaged");
});

test("characters are counted as Python counts them", () => {
  assert.equal(excess("😀😀 ", 2), "");
  assert.equal(excess("x".repeat(2001), 2000), "1 character over the limit of 2,000.");
});

test("a version is of what a lecture says, not of its keys or the order of its fields", () => {
  const of = (step) => versionOf({ title: "T", steps: [step] });
  const version = of({ key: "a", text: "x", scene: {} });
  assert.equal(of({ scene: {}, text: "x", key: "b" }), version);
  assert.notEqual(of({ key: "a", text: "y", scene: {} }), version);
});

test("a question is read from its form, or refused with the reason", () => {
  const ask = (fields, shown) => {
    const values = { prompt: "?", ...fields };
    return asked({}, { values, typed: values, shown }, 2000).question;
  };
  const choice = { kind: "choice", options: "a) x\n\n B. y", right: "1" };
  assert.deepEqual([ask(choice).options, ask(choice).right], [["x", "y"], 1]);
  assert.deepEqual(ask({ kind: "number", number: "1/4" }).accepted, [0.25]);
  const cell = { kind: "cell", row: "0", column: "2" };
  assert.deepEqual(ask(cell, ["heatmap0"]).cells, [[0, 2]]);
  assert.throws(() => ask(cell, ["graph"]), /heatmap/);
  assert.throws(() => ask({ ...choice, right: "2" }), /from A to B/);
  assert.throws(() => ask({ ...choice, options: "x" }), /2 to 8/);
  assert.throws(() => ask({ ...choice, prompt: "" }), /Write the question/);
  assert.throws(() => ask({ kind: "number", number: "1,000" }), /could mean/);
});

test("rewording a lesson's question keeps what judges it", () => {
  const question = { kind: "number", prompt: "?", explanation: "", accepted: [1, 2], slips: [] };
  const reworded = asked({ question }, { values: {}, typed: { prompt: "!" } }, 2000);
  assert.deepEqual(reworded.question, { ...question, prompt: "!" });
});
