"""Real updates type-check against the browser's declarations, and real messages are understood."""

import json
import subprocess

from gatviz.board.document import Document
from gatviz.board.payload import encoded, update_for
from gatviz.board.standalone import standalone_update
from gatviz.decks.playing import played
from gatviz.scene.drawings import random_graph
from gatviz.scene.model import Scene
from gatviz.scene.page import Page
from gatviz.scene.vectors import with_vectors
from gatviz.screens.depth.page import DEPTH
from gatviz.screens.explore.toolbar import toolbar
from gatviz.screens.layers.page import LAYERS
from gatviz.teaching.lessons import LESSONS
from tests.board.node import ROOT, run_in_node
from tests.scenes import TOKENS

RANDOM = TOKENS.with_settings(mode="random", heads=2, gat_rule="gat")

EDIT = """
import * as edits from "./store/edits.js";
import { Store } from "./store/store.js";
import { Sync } from "./store/sync.js";
const sync = new Sync(new Store(given.scene), false);
sync.receive(given);
const steps = [
  (drawing) => edits.addNode(drawing, { x: 1, y: 2 }, [[[1, 0], [0, 1]]]),
  (drawing) => edits.renameNode(drawing, 3, "<b>"),
  (drawing) => edits.deleteNode(drawing, 5),
  (drawing) => edits.setNumber(drawing, "scores", 1, 2, -0.125),
  edits.connectAll,
  (drawing) => edits.deleteEdge(drawing, 7, 9),
  edits.toggleDirected,
  edits.cleared,
];
const result = [...steps, ...steps.map(() => null)].map((step, at) => {
  if (step) sync.store.change({ ...sync.store.scene, drawing: step(sync.store.scene.drawing) });
  else sync.store.restore("past");
  const message = JSON.stringify(sync.next(null));
  sync.receive({ ...given, scene: null, acknowledged: at + 1 });
  return [message, sync.store.scene];
});
"""


def test_updates_are_what_the_board_declares(tmp_path):
    refused = Document(RANDOM.with_view(sender=1, score_open=True), name="a lesson", link=7)
    refused.reply = "No."
    updates = [
        update_for(Document(TOKENS), Page(controls=toolbar(TOKENS))),
        update_for(Document(Scene()), Page(["graph"], source=None)),
        update_for(refused, Page(controls=toolbar(RANDOM), imposed={"scaled": False})),
        standalone_update(RANDOM),
    ]
    for screen in (LAYERS, DEPTH):
        scene = screen.start() if screen.start else TOKENS
        updates.append(update_for(Document(scene), screen.page(scene)))
    for lesson in LESSONS:
        deck = played(lesson.deck(), lesson.address()).data
        updates.append(update_for(Document(Scene()), Page(source=None), deck))
    source = tmp_path / "updates.ts"
    source.write_text(f"export const all: Update[] = [{','.join(map(encoded, updates))}];", "utf-8")
    files = [str(source), *map(str, (ROOT / "gatviz/board/web").rglob("*.d.ts"))]
    project = {"extends": str(ROOT / "tsconfig.json"), "files": files}
    (tmp_path / "tsconfig.json").write_text(json.dumps(project))
    checked = subprocess.run(
        ["npx", "tsc", "-p", tmp_path], cwd=ROOT, capture_output=True, text=True
    )
    assert checked.returncode == 0, checked.stdout[:2000]


def test_python_follows_every_edit_and_its_undo():
    document = Document(Scene(drawing=with_vectors(random_graph(20)), selected=0))
    start = document.scene
    for message, scene in run_in_node(EDIT, document.status()):
        document.receive(message)
        assert document.scene == Scene.checked(scene)
    assert (document.acknowledged, document.scene) == (16, start)
