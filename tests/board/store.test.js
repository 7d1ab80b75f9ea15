import assert from "node:assert/strict";
import { test } from "node:test";

import { deleteNode } from "../../gatviz/board/web/store/edits.js";
import { hideLast, revealNext, revealedIn } from "../../gatviz/board/web/store/quiz.js";
import { load, loadOffers, save, saveOffers } from "../../gatviz/board/web/store/storage.js";
import { Store, withField } from "../../gatviz/board/web/store/store.js";
import { BLANK, PATH, withEdges } from "./scenes.js";

function memory(entries = {}) {
  const [tab, lasting] = [entries, {}].map((held) => ({
    getItem: (key) => held[key] ?? null,
    setItem: (key, text) => (held[key] = text),
    removeItem: (key) => delete held[key],
  }));
  return { tab: () => tab, lasting: () => lasting, reloaded: true };
}

test("undo takes back a setting before an older edit, and leaves the view alone", () => {
  const store = new Store(PATH);
  store.change(withEdges(store.scene, []));
  store.change(withField(store.scene, "settings.seed", 7));
  store.change(withField(store.scene, "view.stage", "scores"));
  store.restore("past");
  assert.deepEqual([store.scene.settings.seed, store.scene.drawing.edges], [0, []]);
  assert.equal(store.scene.view.stage, "scores");
  store.restore("future");
  assert.equal(store.scene.settings.seed, 7);
});

test("one gesture is one undo", () => {
  const [store, drag] = [new Store(PATH), {}];
  for (const seed of [1, 2, 3]) store.change(withField(store.scene, "settings.seed", seed), drag);
  store.change(withField(store.scene, "settings.seed", 4), {});
  assert.deepEqual(
    store.past.map((scene) => scene.settings.seed),
    [0, 3],
  );
});

test("the selection and the head stay in range", () => {
  const store = new Store(withField(PATH, "view.sender", 0));
  store.change({ ...store.scene, drawing: deleteNode(PATH.drawing, 0) });
  assert.deepEqual([store.scene.selected, store.scene.view.sender], [1, null]);
  const third = withField(withField(PATH, "settings.heads", 3), "view.head", 2);
  assert.equal(withField(third, "settings.heads", 2).view.head, 1);
});

test("a quiz is revealed by stage or by row", () => {
  const revealed = ({ quiz }) => [0, 1, 2].map((id) => revealedIn(quiz, id));
  const quiz = withField(PATH, "quiz.on", true);
  assert.deepEqual(revealed(revealNext(revealNext(quiz))), [2, 2, 2]);
  const twoRows = revealNext(revealNext({ ...withField(quiz, "quiz.by_row", true), selected: 2 }));
  assert.deepEqual(revealed(twoRows), [4, 0, 4]);
  assert.deepEqual(revealed(hideLast(twoRows)), [0, 0, 4]);
});

test("a scene and its history are stored, and only an edit becomes the last drawing", () => {
  const [storage, store] = [memory(), new Store(PATH)];
  save(storage, null, store);
  store.change({ ...store.scene, selected: 1 });
  save(storage, null, store);
  assert.equal(loadOffers(storage, null, BLANK, true)[0] ?? null, null);
  store.change(withEdges(store.scene, []));
  assert.equal(save(storage, null, store), true);
  assert.deepEqual(load(storage, null, BLANK), store);
  assert.deepEqual(loadOffers(storage, null, BLANK, true)[0] ?? null, store.scene);
  assert.equal(load(storage, "a lesson", BLANK), null);
});

test("an own drawing that another graph replaced is offered too, once", () => {
  const [storage, store] = [memory(), new Store(withEdges(PATH, []))];
  const [mine, renamed] = [store.scene, (node) => ({ ...node, name: `x${node.name}` })];
  save(storage, null, store);
  store.change({ ...mine, drawing: { ...mine.drawing, nodes: mine.drawing.nodes.map(renamed) } });
  save(storage, null, store);
  assert.deepEqual(loadOffers(storage, null, BLANK, false), []);
  assert.deepEqual(loadOffers(storage, null, BLANK, true), [store.scene, mine]);
  assert.deepEqual(loadOffers(storage, null, BLANK, true), [store.scene]);
});

test("a damaged scene costs no other offer", () => {
  const storage = memory();
  saveOffers(storage, null, [{ drawing: {} }, null, PATH]);
  storage.lasting().setItem("gatviz.last.2", '{"drawing": {"nod');
  assert.deepEqual(loadOffers(storage, null, BLANK, true), [PATH]);
});

test("full storage is reported", () => {
  const storage = memory();
  storage.tab().setItem = () => assert.fail("quota");
  assert.equal(save(storage, null, new Store(PATH)), false);
});

test("format 1 opens, with the settings that each step of its history had", () => {
  const flat = { mode: "random", seed: 5, self_loops: true, stage: "masked", quiz: true };
  const moment = (settings) => ({ drawing: PATH.drawing, selected: 1, settings });
  const saved = { present: moment(flat), past: [moment(null), moment({ self_loops: false })] };
  const { scene, past } = load(memory({ "gatviz.scene.1": JSON.stringify(saved) }), null, BLANK);
  assert.deepEqual(scene.settings, { ...BLANK.settings, mode: "random", seed: 5 });
  assert.deepEqual([scene.view.stage, scene.view.head, scene.quiz.on], ["masked", 0, true]);
  assert.deepEqual(
    past.map(({ settings }) => settings.self_loops),
    [false, false],
  );
});

test("a quiz that is switched on starts hidden", () => {
  const revealed = withField(withField(PATH, "quiz.on", true), "quiz.revealed_stages", 4);
  const again = withField(withField(revealed, "quiz.on", false), "quiz.on", true);
  assert.equal(revealedIn(again.quiz, 0), 0);
});
