import assert from "node:assert/strict";
import { test } from "node:test";

import { changes } from "../../gatviz/board/web/store/changes.js";
import {
  addEdge,
  addNode,
  deleteNode,
  moveNode,
  setNumber,
} from "../../gatviz/board/web/store/edits.js";
import { Store, withField } from "../../gatviz/board/web/store/store.js";
import { Sync } from "../../gatviz/board/web/store/sync.js";
import { PATH, withEdges } from "./scenes.js";

const status = (fields) => ({
  ...{ session: "a", epoch: 0, acknowledged: 0, scene: null },
  ...{ history: "new step", link: null, reply: null, ...fields },
});

const HELD = { holding: null, deck: null };

function connected() {
  const sync = new Sync(new Store(PATH), false);
  sync.receive(status({ scene: structuredClone(PATH) }));
  return [sync, sync.store];
}
const seed = (store, value) => store.change(withField(store.scene, "settings.seed", value));

test("only what changed is sent", () => {
  const drawing = setNumber(addEdge(PATH.drawing, 0, 2), "scores", 1, 2, 9);
  assert.deepEqual(changes(PATH, { ...PATH, drawing }), [
    { path: ["drawing", "edges"], value: [[0, 2]], splice: [2, 0] },
    { path: ["drawing", "scores", 1, 2], value: 9 },
  ]);
});

test("one message is in flight, and the next holds all that happened meanwhile", () => {
  const [sync, store] = connected();
  assert.equal(sync.next(HELD), null);
  seed(store, 1);
  assert.equal(sync.next(HELD).revision, 1);
  for (let value = 2; value <= 8; value++) seed(store, value);
  assert.equal(sync.next(HELD), null);
  sync.receive(status({ acknowledged: 1 }));
  assert.deepEqual(sync.next(HELD).changes, [{ path: ["settings", "seed"], value: 8 }]);
  sync.receive(status({ acknowledged: 2 }));
  assert.deepEqual([sync.settled, store.scene.settings.seed], [true, 8]);
});

test("a change from Python is one undo, and keeps a click that was on its way", () => {
  const [sync, store] = connected();
  seed(store, 3);
  sync.next(HELD);
  sync.receive(status({ epoch: 1, scene: withEdges(PATH, []) }));
  assert.deepEqual([store.scene.drawing.edges, store.scene.settings.seed], [[], 3]);
  const { epoch, revision, changes } = sync.next(HELD);
  assert.deepEqual([epoch, revision, changes], [1, 1, [{ path: ["settings", "seed"], value: 3 }]]);
  store.restore("past");
  assert.deepEqual(store.scene.drawing, PATH.drawing);
});

const PASTED = [
  [1, 2, 3],
  [4, 5, 6],
  [7, 8, 9],
];
const withDrawing = (scene, fields) => ({ ...scene, drawing: { ...scene.drawing, ...fields } });
const edit = (store, change, ...how) =>
  store.change({ ...store.scene, drawing: change(store.scene.drawing, ...how) });

/** Python's answer to the message in flight, or to the next. */
function answer(sync, fields) {
  sync.next(HELD);
  const { message, scene } = sync.inFlight;
  const place = { epoch: message.epoch + 1, acknowledged: message.revision };
  sync.receive(status({ ...place, scene: withDrawing(scene, fields) }));
}

for (const sent of [true, false]) {
  test(`a score typed after a paste stands, and undo takes each in turn (sent: ${sent})`, () => {
    const [sync, store] = connected();
    sync.ask({ name: "paste", text: "" });
    if (sent) sync.next(HELD);
    edit(store, setNumber, "scores", 0, 1, 50);
    answer(sync, { scores: PASTED });
    assert.deepEqual(store.scene.drawing.scores, PASTED.with(0, [1, 50, 3]));
    assert.equal(sync.next(HELD).request, null);
    for (const scores of [PASTED, PATH.drawing.scores]) {
      sync.restore("past");
      assert.deepEqual(store.scene.drawing.scores, scores);
    }
    assert.deepEqual(store.past, []);
  });
}

test("undo takes back a paste that has no answer yet, and redo brings it", () => {
  const [sync, store] = connected();
  seed(store, 3);
  sync.ask({ name: "paste", text: "" });
  sync.next(HELD);
  sync.restore("past");
  answer(sync, { scores: PASTED });
  assert.deepEqual([store.scene.drawing, store.scene.settings.seed], [PATH.drawing, 3]);
  assert.equal(sync.next(HELD).changes[0].path[1], "scores");
  sync.restore("future");
  assert.deepEqual(store.scene.drawing.scores, PASTED);
});

test("undo drops a request that was not sent, and passes over one that is no edit", () => {
  const [sync, store] = connected();
  seed(store, 3);
  for (const name of ["tidy", "dialog"]) sync.ask({ name, text: "" });
  sync.restore("past");
  sync.restore("past");
  assert.deepEqual([store.scene.settings.seed, sync.next(HELD).request.name], [0, "dialog"]);
});

test("two requests and the edits between them keep their order", () => {
  const [sync, store] = connected();
  sync.ask({ name: "paste", text: "" });
  edit(store, setNumber, "scores", 0, 0, 50);
  sync.ask({ name: "paste", text: "" });
  edit(store, setNumber, "scores", 0, 1, 60);
  answer(sync, { scores: PASTED });
  answer(sync, { scores: PASTED.toReversed() });
  const firstRows = [...store.past, store.scene].map(({ drawing }) => drawing.scores[0]);
  assert.deepEqual(firstRows.slice(1), [
    [1, 2, 3],
    [50, 2, 3],
    [7, 8, 9],
    [7, 60, 9],
  ]);
});

test("nodes and edges that came and went meanwhile are kept as they are", () => {
  const [sync, store] = connected();
  sync.ask({ name: "paste", text: "" });
  edit(store, addNode, { x: 5, y: 5 }, []);
  edit(store, deleteNode, 0);
  edit(store, moveNode, 1, { x: 7, y: 7 });
  edit(store, addEdge, 3, 1);
  const nodes = PATH.drawing.nodes.map((node) => ({ ...node, x: 99 }));
  answer(sync, { scores: PASTED, nodes, edges: [[0, 2]] });
  const { drawing } = store.scene;
  assert.deepEqual(drawing.scores, [
    [5, 6, 0],
    [8, 9, 0],
    [0, 0, 0],
  ]);
  assert.deepEqual([drawing.nodes.map(({ x }) => x), drawing.edges], [[7, 99, 5], [[3, 1]]]);
});

test("an example is asked for again after an edit to the graph that it replaces", () => {
  const [sync, store] = connected();
  sync.ask({ name: "example", text: "star" });
  store.change(withEdges(store.scene, [[0, 2]]));
  for (let time = 0; time < 2; time++) answer(sync, { example: "star", edges: [] });
  assert.deepEqual([store.scene.drawing.edges, sync.settled], [[], true]);
  sync.restore("past");
  assert.deepEqual(store.scene.drawing.edges, [[0, 2]]);
});

test("a restarted server is handed the whole scene", () => {
  const [sync, store] = connected();
  seed(store, 3);
  sync.next(HELD);
  sync.receive(status({ session: "b", scene: PATH }));
  assert.deepEqual(sync.next(HELD).changes, [{ path: [], value: store.scene }]);
  assert.equal(store.scene.settings.seed, 3);
});

test("a link replaces the scene once", () => {
  const [sync, store] = connected();
  const linked = { epoch: 1, link: 77, scene: withEdges(PATH, []) };
  sync.receive(status({ session: "b", ...linked }));
  assert.deepEqual(store.scene.drawing.edges, []);
  store.change(withEdges(store.scene, [[0, 2]]));
  sync.receive(status({ session: "c", ...linked }));
  assert.deepEqual(store.scene.drawing.edges, [[0, 2]]);
});

test("a lesson's next step cannot be undone", () => {
  const [sync, store] = connected();
  seed(store, 3);
  sync.receive(status({ epoch: 1, history: "cleared", scene: withEdges(PATH, []) }));
  assert.deepEqual([store.past, store.scene.settings.seed, sync.settled], [[], 0, true]);
});

test("a scene that waited for its nodes keeps what came before it", () => {
  const [sync, store] = connected();
  store.change({ ...PATH, drawing: { ...PATH.drawing, nodes: [], edges: [] } });
  sync.next(HELD);
  sync.receive(
    status({ epoch: 1, acknowledged: 1, history: "same step", scene: withEdges(PATH, []) }),
  );
  assert.deepEqual(store.scene, withEdges(PATH, []));
  store.restore("past");
  assert.deepEqual(store.scene.drawing, PATH.drawing);
});

test("a scene whose answer is known in advance is opened without a message", () => {
  const [sync, store] = connected();
  seed(store, 1);
  sync.open(withEdges(PATH, []));
  sync.needed = false;
  assert.deepEqual([sync.next(HELD), sync.settled, store.past], [null, true, []]);
});

test("what was asked before another scene was opened does not touch that scene", () => {
  const [sync, store] = connected();
  sync.ask({ name: "paste", text: "" });
  sync.next(HELD);
  sync.ask({ name: "tidy", text: "" });
  const opened = withEdges(PATH, []);
  sync.open(opened);
  const [scene, reply] = [withDrawing(PATH, { scores: PASTED }), { kind: "problem", text: "old" }];
  const heard = sync.receive(status({ epoch: 1, acknowledged: 1, scene, reply }));
  assert.deepEqual(heard, { replaced: false, reply: null });
  assert.deepEqual([store.scene, sync.outdated], [opened, true]);

  const message = sync.next(HELD);
  assert.deepEqual([message.request, message.changes], [null, changes(scene, opened)]);
  sync.receive(status({ epoch: 1, acknowledged: 2 }));
  assert.deepEqual([sync.outdated, sync.settled], [false, true]);
});

test("an opened scene outlasts the server's first word, and a restart", () => {
  const sync = new Sync(new Store(PATH), false);
  const opened = withEdges(PATH, [[0, 2]]);
  sync.open(opened);
  for (const session of ["a", "b"]) {
    sync.receive(status({ session, scene: PATH }));
    assert.deepEqual(sync.store.scene, opened);
  }
});
