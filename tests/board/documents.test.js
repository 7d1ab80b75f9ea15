import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { StoredDocument } from "../../gatviz/board/web/store/documents.js";
import { Progress } from "../../gatviz/board/web/store/progress.js";
import { load, loadOffers } from "../../gatviz/board/web/store/storage.js";
import { BLANK } from "./scenes.js";

/** One tab's way into these entries. */
function storageOf({ tab = {}, lasting = {} }) {
  const area = (held) => () => ({
    getItem: (key) => held[key] ?? null,
    setItem: (key, text) => (held[key] = text),
  });
  return { tab: area(tab), lasting: area(lasting), reloaded: true };
}

const LIST = { name: "list", area: "lasting", empty: [], read: (text) => [...JSON.parse(text)] };
const released = () =>
  JSON.parse(readFileSync(new URL("../formats/released/format-2.browser.json", import.meta.url)));

test("two tabs that change one document keep each other's changes", () => {
  const held = { lasting: { list: "{damaged" } };
  const [one, other] = [0, 1].map(() => new StoredDocument(storageOf(held), LIST));
  one.update((list) => [...list, 1]);
  other.update((list) => [...list, 2]);
  assert.deepEqual(
    one.update((list) => [...list, 3]),
    [1, 2, 3],
  );
});

test("what a blocked storage refuses is reported, and lasts as long as the page", () => {
  const storage = { lasting: () => assert.fail("blocked") };
  assert.equal(new StoredDocument(storage, LIST).replace([1]), false);
  const again = new StoredDocument(storage, LIST);
  assert.deepEqual([again.value, again.saved], [[1], false]);
  storage.lasting = storageOf({}).lasting;
  again.update((list) => [...list, 2]);
  assert.deepEqual([again.value, again.saved], [[1, 2], true]);
});

test("starting over in one tab clears the other's steps and best scores", () => {
  const held = { lasting: {} };
  const [one, other] = [0, 1].map(() => new Progress(storageOf(held)));
  one.finish("story", "0");
  for (const edges of [5, 3, 4]) one.record("story", "0", edges);
  assert.deepEqual([other.has("story", "0"), other.best("story", "0")], [true, 3]);
  other.startOver();
  one.finish("story", "1");
  assert.deepEqual([one.has("story", "0"), one.best("story", "0"), one.round], [false, null, 1]);
});

test("released scenes open with their history, and released offers stand", () => {
  const held = released();
  for (const [name, work, last] of [
    [null, "gatviz.scene.2", "gatviz.last.2"],
    ["depth", "gatviz.scratch.2.depth", "gatviz.last.2.depth"],
  ]) {
    const { scene, past, link } = load(storageOf(held), name, BLANK);
    assert.deepEqual({ scene, past, link }, JSON.parse(held.tab[work]));
    const kept = ["", ".replaced", ".offers"].flatMap((end) =>
      JSON.parse(held.lasting[last + end]),
    );
    assert.deepEqual(loadOffers(storageOf(held), name, BLANK, true), kept);
  }
});

test("released progress opens, with the step that the tab was on", () => {
  const held = released();
  const progress = new Progress(storageOf(held));
  assert.deepEqual(
    ["0", "1", "2"].map((key) => progress.has("message-passing", key)),
    [true, true, false],
  );
  const stored = (name) => held.tab[name] ?? null;
  assert.equal(progress.formerPlace({ name: "message-passing" }, "", stored).key, "2");
  assert.equal(progress.formerPlace({ name: "story" }, "", stored), null);
});
