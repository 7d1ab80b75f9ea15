import networkx as nx
import pytest

from gatviz.readers.opening import scene_in, with_graph
from gatviz.scene.drawings import drawing_of
from gatviz.scene.file import write_scene
from gatviz.scene.model import MAX_NODES, InputError, Quiz, Scene, View
from tests.scenes import TOKENS


def test_a_new_graph_starts_with_its_answers_hidden_and_nothing_picked():
    scene = TOKENS.with_quiz(on=True, revealed_stages=4, revealed_rows=(0, 1))
    opened = with_graph(scene.with_view(sender=1, messages=3, picture="graphs"), nx.path_graph(4))
    assert (opened.quiz, opened.view) == (Quiz(on=True), View(picture="graphs"))


@pytest.mark.parametrize("piece", [b"{},", b"[],", b'{"a":0},', b'"ab",'])
def test_a_scene_file_of_too_many_parts_is_refused(piece):
    with pytest.raises(InputError, match="more than gatviz writes"):
        scene_in(b'{"format": "gatviz scene", "drawing": [' + piece * 500_000 + b"0]}")


def test_the_fullest_scene_opens():
    nodes = range(MAX_NODES)
    drawing = drawing_of(nx.empty_graph(nodes, nx.DiGraph)).but(
        edges=[(i, j) for i in nodes for j in nodes],
        queries=[[1]] * MAX_NODES,
        keys=[[1]] * MAX_NODES,
        parameters={f"gat.W{i}.0": [[1]] * MAX_NODES for i in range(100)},
    )
    scene = Scene(drawing=drawing)
    assert scene_in(write_scene(scene).encode()) == scene
