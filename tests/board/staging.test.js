import assert from "node:assert/strict";
import { test } from "node:test";
import { staged } from "../../gatviz/board/web/staging.js";

const request = (label, name) => ({ kind: "request", label, request: { name, text: "" } });

test("a step offers no button that opens a dialog, in a menu or a figure either", () => {
  const [dialog, example] = [request("Homework…", "dialog"), request("Cycle", "example")];
  const menu = { kind: "menu", label: "More", items: [dialog, example] };
  const page = { controls: [dialog, menu], figures: { heads: { controls: [dialog, example] } } };
  const all = staged(page, { controls: null });
  assert.deepEqual(all.controls, [{ ...menu, items: [example] }]);
  assert.deepEqual(all.figures.heads.controls, [example]);
  assert.deepEqual(staged(page, { controls: ["Homework…", "Cycle"] }).controls, [example]);
});
