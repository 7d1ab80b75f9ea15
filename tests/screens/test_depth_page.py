import networkx as nx
import pytest

from gatviz.board.document import Document
from gatviz.board.payload import encoded, update_for
from gatviz.scene.comparison import scene_links
from gatviz.scene.drawings import drawing_of, random_graph, sentence
from gatviz.scene.file import parse_link_code, write_link_code
from gatviz.scene.model import InputError, Scene
from gatviz.screens.depth.examples import GRID, TWO_CLIQUES
from gatviz.screens.depth.page import DEPTH, VIEWS, depth_page
from gatviz.screens.depth.previous_edges import packed, unpacked
from gatviz.screens.depth.scenes import (
    with_edges_to_compare,
    with_example,
    with_shortcut,
    with_view,
)
from gatviz.screens.depth.stack import Stack
from tests.screens.test_reach import GRAPHS, scene_of

SQUASHING = with_view(GRID, "Oversquashing")
SCENES = {
    "no nodes": Scene(),
    "lonely": scene_of(nx.empty_graph(1), self_loops=False),
    "nothing arrives": scene_of(nx.empty_graph(3), self_loops=False, causal=True),
    "nonsense": GRID.but(controls={"view": 3, "sender": 99, "kept_edges": "?", "reach_layers": -1}),
    "random weights": Scene(drawing=sentence("<b>x</b> $y$ z"), controls={"uniform": False}),
    "largest": Scene(drawing=random_graph(150)),
}


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("name", SCENES)
def test_every_view_has_a_conclusion_and_a_small_reply(name, view):
    scene = with_view(SCENES[name], view)
    page = depth_page(scene)
    assert page.conclusion
    assert len(encoded(update_for(Document(scene, epoch_seen=True), page))) < 40_000


def test_a_view_brings_its_example_and_leaves_any_other_drawing():
    assert SQUASHING.drawing == TWO_CLIQUES.drawing
    assert with_view(SQUASHING, "Reach").drawing == GRID.drawing
    for scene in (GRID.with_drawing(edges=[]), with_example(GRID, "karate")):
        assert with_view(scene, "Oversquashing").drawing == scene.drawing
    assert with_view(GRID, "No such view") == GRID


def test_the_suggested_link_keeps_the_question_and_travels_in_a_link():
    linked = parse_link_code(write_link_code(with_shortcut(SQUASHING, "9")))
    page = depth_page(linked)
    assert page.conclusion.startswith("Node 9 is 1 edge from node 0")
    assert "previous edges it was 0.0056" in page.conclusion
    bar = next(bar for bar in page.figures["influence"].parts[0].bars if bar.id == 9)
    assert (*bar.dots, bar.tick) == pytest.approx((1 / 180, 1 / 10))

    again = depth_page(with_edges_to_compare(linked, "9")).conclusion
    assert again.startswith("Node 9 is 1 edge from node 0")
    assert "previous" not in again
    with pytest.raises(InputError, match="no longer"):
        with_shortcut(SQUASHING, "10")


def test_another_graph_of_the_same_size_is_not_compared_with_the_example():
    opened = SQUASHING.but(drawing=drawing_of(nx.path_graph(10)))
    for scene in (opened, DEPTH.requests["tidy"](opened, "")):
        assert "previous" not in depth_page(scene).conclusion
    assert "previous" in depth_page(with_shortcut(opened, "9")).conclusion


def test_the_comparison_outlasts_a_drag_and_tidying_and_needs_only_the_edges():
    linked = with_shortcut(SQUASHING, "9")
    first, *others = linked.drawing.nodes
    dragged = linked.with_drawing(nodes=[first.but(x=500), *others])
    edges_alone = linked.but(controls=linked.controls | {"kept_places": ""})
    for scene in (dragged, DEPTH.requests["tidy"](linked, ""), edges_alone):
        assert "previous edges it was 0.0056" in depth_page(scene).conclusion


def test_an_edit_measures_only_the_new_edges(monkeypatch):
    linked = with_shortcut(SQUASHING.but(controls=SQUASHING.controls | {"uniform": False}), "9")
    depth_page(linked)
    masks, influence = [], Stack.influence
    monkeypatch.setattr(
        Stack, "influence", lambda *given: masks.append(given[-1]) or influence(*given)
    )
    edited = linked.with_drawing(edges=[*linked.drawing.edges, (1, 7)])
    depth_page(edited)
    assert [mask.tolist() for mask in masks] == [scene_links(edited).mask().tolist()]


def test_a_large_graph_lists_only_the_senders_that_have_influence():
    page = depth_page(with_view(scene_of(nx.path_graph(30)), "Oversquashing"))
    bars, key = page.figures["influence"].parts
    assert [bar.id for bar in bars.bars] == [0, 1, 2, 3]
    assert "Not listed: 26 nodes" in key.text


@pytest.mark.parametrize("self_loops", [True, False])
@pytest.mark.parametrize("graph", [*GRAPHS.values(), nx.gnm_random_graph(150, 450, seed=0)])
def test_kept_edges_come_back_as_they_were_and_only_for_their_nodes(graph, self_loops):
    scene = scene_of(graph, self_loops=self_loops)
    text = packed(scene.drawing)
    assert unpacked(text, scene.with_drawing(edges=[])).equal(scene_links(scene).mask())
    assert unpacked(text, GRID) is None
    assert unpacked(text[:-6], scene) is None


def test_too_many_edges_to_keep_are_refused():
    with pytest.raises(InputError, match="too many edges"):
        with_edges_to_compare(Scene(drawing=random_graph(150, 60)), "1")


@pytest.mark.parametrize("view", VIEWS)
def test_a_quiz_hides_every_number_until_it_is_off(view):
    screen = DEPTH
    quiz = with_view(GRID, view).with_quiz(on=True, revealed_rows=[0])
    page = screen.page(quiz)
    assert (list(page.figures), page.colours, page.conclusion) == (["notice"], {}, "")
    assert screen.page(quiz.with_quiz(on=False)).colours
