"""The Structure page as data: its views, its addresses and what it keeps in the scene."""

import networkx as nx
import pytest

from gatviz.board.document import Document
from gatviz.board.payload import encoded, update_for
from gatviz.scene.drawings import drawing_of, random_graph
from gatviz.scene.model import Drawing, Scene
from gatviz.topics.measures import adjacency_of
from gatviz.topics.structure.scenes import EXAMPLE, with_controls
from gatviz.topics.structure.two_branches import run_branches
from gatviz.topics.structure.views import edges_of
from gatviz.topics.structure.visit import TITLES, Visit, open_view
from gatviz.topics.training.data import draw_task
from gatviz.topics.training.plan import Plan
from tests.scenes import TOKENS, assert_near
from tests.topics.test_structure import SCENES

UNTRAINED = ["distance", "positions", "set", "layer"]


def shown(scene):
    """The scene that ends up on the board, and its page."""
    document = Document(scene)
    page = Visit().screen(document.replace).page(scene)
    return document.scene, page


def test_arrows_run_from_sender_to_receiver():
    drawing = drawing_of(nx.DiGraph([(0, 1), (2, 1)]))
    assert edges_of(drawing, adjacency_of(Scene(drawing=drawing))) == [(0, 1), (2, 1)]


@pytest.mark.parametrize("view", UNTRAINED)
def test_every_view_takes_any_graph_and_says_what_it_leaves_out(view):
    for scene in SCENES.values():
        scene = with_controls(scene, view=view).with_settings(self_loops=False, causal=True)
        _, page = shown(scene)
        encoded(update_for(Document(scene), page))  # it refuses NaN and ∞
        assert page.conclusion and "causal mask are left out" in page.note[1]
        assert not page.showing(scene).settings.causal
    assert "Draw a node" in shown(with_controls(Scene(drawing=Drawing()), view=view))[1].note[1]


@pytest.mark.parametrize("view", TITLES)
def test_a_quiz_leaves_no_number(view):
    scene, page = shown(open_view(TOKENS.with_quiz(on=True, revealed_rows=[0]), view))
    assert list(page.figures) == page.panels == ["notice"]
    assert not (page.attention or page.conclusion or page.colours or page.bias)
    off = page.figures["notice"].controls[0]["request"]["name"]
    assert "notice" not in shown(Visit().screen(print).requests[off](scene, ""))[1].panels


@pytest.mark.parametrize(
    ("title", "view"),
    [
        ("A set model", "set"),
        ("Putting structure back", "positions"),
        ("A Graph Transformer layer", "layer"),
        ("Does the graph help?", "training"),
        ("no such view", None),
    ],
)
def test_released_addresses_keep_their_view(title, view):
    assert Visit().screen(print).view_named(TOKENS, title).controls.get("view") == view


def test_the_layers_heatmaps_are_its_branches():
    page, trace = shown(with_controls(EXAMPLE, view="layer"))[1], run_branches(EXAMPLE)
    assert_near(page.sides.gat.weights, trace.local_attention.weights)
    assert_near(page.figures["stages"].parts[0].cells[-1], trace.output[EXAMPLE.selected_row])


@pytest.mark.parametrize(
    ("change", "positions"), [("shuffled", "row_positions"), ("rewired", "graph_positions")]
)
@pytest.mark.parametrize("fed", [False, True])
def test_a_nodes_colour_is_the_gap_between_its_two_outputs(change, positions, fed):
    page = shown(with_controls(EXAMPLE, view="set", change=change, **{positions: fed}))[1]
    before, after = page.figures["changed"].parts[1].cells
    moved = page.colours["graph"].numbers[EXAMPLE.selected]
    assert moved == pytest.approx(float((after - before).abs().max()), abs=1e-12)
    assert (moved > 0) == fed


def test_training_draws_its_task_and_gives_the_drawing_back():
    scene = open_view(open_view(TOKENS, "training"), "training")
    scene, _ = shown(with_controls(scene, first_seed=7))
    assert adjacency_of(scene).equal(draw_task(Plan(), 7).adjacency())
    assert open_view(scene, "set").drawing == TOKENS.drawing
    assert open_view(scene.but(put_aside=None), "set").drawing == EXAMPLE.drawing


def test_a_graph_opened_during_training_is_kept():
    scene, _ = shown(open_view(EXAMPLE, "training").but(drawing=TOKENS.drawing))
    assert (scene.drawing, scene.controls["view"]) == (TOKENS.drawing, "distance")


def test_the_browser_is_not_left_with_a_control_that_python_refused():
    assert shown(with_controls(EXAMPLE, strength=-3))[0].controls == {"strength": 0.5}


@pytest.mark.parametrize("view", ["positions", "set", "layer"])
def test_an_edit_of_the_largest_graph_gets_a_small_reply(view):
    document = Document(with_controls(Scene(drawing=random_graph(150)), view=view), epoch_seen=True)
    document.holding = update_for(document, shown(document.scene)[1])["results"]["sourceKey"]
    document.scene = document.scene.with_drawing(edges=document.scene.drawing.edges[1:])
    assert len(encoded(update_for(document, shown(document.scene)[1]))) < 64_000
