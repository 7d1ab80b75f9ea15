import assert from "node:assert/strict";
import { test } from "node:test";

import { changes } from "../../gatviz/board/web/store/changes.js";
import { addEdge, setNumber } from "../../gatviz/board/web/store/edits.js";
import { Store, withField } from "../../gatviz/board/web/store/store.js";
import { Sync } from "../../gatviz/board/web/store/sync.js";
import { PATH, withEdges } from "./scenes.js";

const status = (fields) => ({
  ...{ session: "a", epoch: 0, acknowledged: 0, scene: null },
  ...{ history: "new step", link: null, reply: null, ...fields },
});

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
  assert.equal(sync.next(null), null);
  seed(store, 1);
  assert.equal(sync.next(null).revision, 1);
  for (let value = 2; value <= 8; value++) seed(store, value);
  assert.equal(sync.next(null), null);
  sync.receive(status({ acknowledged: 1 }));
  assert.deepEqual(sync.next(null).changes, [{ path: ["settings", "seed"], value: 8 }]);
  sync.receive(status({ acknowledged: 2 }));
  assert.deepEqual([sync.settled, store.scene.settings.seed], [true, 8]);
});

test("a change from Python is one undo, and keeps a click that was on its way", () => {
  const [sync, store] = connected();
  seed(store, 3);
  sync.next(null);
  sync.receive(status({ epoch: 1, scene: withEdges(PATH, []) }));
  assert.deepEqual([store.scene.drawing.edges, store.scene.settings.seed], [[], 3]);
  const { epoch, revision, changes } = sync.next(null);
  assert.deepEqual([epoch, revision, changes], [1, 1, [{ path: ["settings", "seed"], value: 3 }]]);
  store.restore("past");
  assert.deepEqual(store.scene.drawing, PATH.drawing);
});

test("a request is asked again if the drawing was edited while it waited", () => {
  const [sync, store] = connected();
  sync.ask({ name: "tidy", text: "" });
  sync.next(null);
  store.change(withEdges(store.scene, [[0, 2]]));
  sync.receive(status({ epoch: 1, acknowledged: 1, scene: PATH }));
  assert.deepEqual(store.scene.drawing.edges, [[0, 2]]);
  assert.equal(sync.next(null).request.name, "tidy");
  sync.receive(status({ epoch: 2, acknowledged: 2, scene: store.scene }));
  assert.equal(sync.settled, true);
});

test("a restarted server is handed the whole scene", () => {
  const [sync, store] = connected();
  seed(store, 3);
  sync.next(null);
  sync.receive(status({ session: "b", scene: PATH }));
  assert.deepEqual(sync.next(null).changes, [{ path: [], value: store.scene }]);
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
  sync.next(null);
  sync.receive(
    status({ epoch: 1, acknowledged: 1, history: "same step", scene: withEdges(PATH, []) }),
  );
  assert.deepEqual(store.scene, withEdges(PATH, []));
  store.restore("past");
  assert.deepEqual(store.scene.drawing, PATH.drawing);
});
