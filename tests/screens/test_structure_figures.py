"""The Structure page as data: its views, its addresses and what it keeps in the scene."""

import csv

import networkx as nx
import numpy as np
import pytest

from gatviz.board.document import Document
from gatviz.board.payload import encoded, update_for
from gatviz.exports.spreadsheet import page_csv
from gatviz.scene.drawings import drawing_of, random_graph
from gatviz.scene.model import Drawing, Scene
from gatviz.screens.measures import adjacency_of
from gatviz.screens.structure.page import STRUCTURE, TITLES, open_view
from gatviz.screens.structure.scenes import EXAMPLE
from gatviz.screens.structure.two_branches import run_branches
from gatviz.screens.structure.views import edges_of
from gatviz.screens.training.data import draw_task
from gatviz.screens.training.plan import Condition, Plan
from gatviz.screens.training.run import train
from tests.scenes import TOKENS, assert_near
from tests.screens.test_structure import SCENES

UNTRAINED = ["distance", "positions", "set", "layer"]


def shown(scene):
    """The scene that ends up on the board, and its page."""
    return STRUCTURE.finished(scene, 60)


def test_arrows_run_from_sender_to_receiver():
    drawing = drawing_of(nx.DiGraph([(0, 1), (2, 1)]))
    assert edges_of(drawing, adjacency_of(Scene(drawing=drawing))) == [(0, 1), (2, 1)]


@pytest.mark.parametrize("view", UNTRAINED)
def test_every_view_takes_any_graph_and_says_what_it_leaves_out(view):
    for scene in SCENES.values():
        scene = scene.with_controls(view=view).with_settings(self_loops=False, causal=True)
        _, page = shown(scene)
        encoded(update_for(Document(scene), page))  # it refuses NaN and ∞
        assert page.conclusion and "causal mask are left out" in page.note[1]
        assert not page.showing(scene).settings.causal
    assert "Draw a node" in shown(Scene(drawing=Drawing()).with_controls(view=view))[1].note[1]


@pytest.mark.parametrize("view", TITLES)
def test_a_quiz_leaves_no_number(view):
    scene, page = shown(open_view(TOKENS.with_quiz(on=True, revealed_rows=[0]), view))
    assert list(page.figures) == page.panels == ["notice"]
    assert not (page.source or page.conclusion or page.colours)
    assert "notice" not in shown(scene.with_quiz(on=False))[1].panels


def test_an_address_names_a_view():
    assert STRUCTURE.view_named(TOKENS, "set").controls == {"view": "set"}
    assert STRUCTURE.view_named(TOKENS, "no such view") == TOKENS


def test_the_task_is_drawn_on_the_graph_of_its_condition_before_and_after_training():
    plan = Plan(dataset="karate", steps=10, seed_count=5)

    def edges(scene):
        pairs = shown(scene)[1].figures["learning"].parts[0].pairs
        return {frozenset(pair) for pair in pairs if pair[0] != pair[1]}

    drawn = {}
    for condition in "true", "rewired", "wrong", "no_edges":
        scene = EXAMPLE.with_controls(view="training", condition=condition, **vars(plan))
        drawn[condition] = edges(scene)
        assert edges(STRUCTURE.requests["train"](scene, "")) == drawn[condition]
    assert drawn["true"] == set(map(frozenset, draw_task(plan, 0).edges.tolist()))
    assert len(set(map(frozenset, drawn.values()))) == 4


def test_the_layers_heatmaps_are_its_branches():
    page, trace = shown(EXAMPLE.with_controls(view="layer"))[1], run_branches(EXAMPLE)
    assert_near(page.source.given.gat.weights, trace.local_attention.weights)
    assert_near(page.figures["stages"].parts[0].cells[-1], trace.output[EXAMPLE.selected_row])


@pytest.mark.parametrize(
    ("change", "positions"), [("shuffled", "row_positions"), ("rewired", "graph_positions")]
)
@pytest.mark.parametrize("fed", [False, True])
def test_a_nodes_colour_is_the_gap_between_its_two_outputs(change, positions, fed):
    page = shown(EXAMPLE.with_controls(view="set", change=change, **{positions: fed}))[1]
    before, after = page.figures["changed"].parts[1].cells
    moved = page.colours["graph"].numbers[EXAMPLE.selected]
    assert moved == pytest.approx(float((after - before).abs().max()), abs=1e-12)
    assert (moved > 0) == fed


def test_training_leaves_the_drawing_alone():
    scene, page = shown(open_view(TOKENS, "training").with_controls(first_seed=7))
    assert scene.drawing == TOKENS.drawing
    assert len(page.figures["learning"].parts[0].places) == 60
    assert STRUCTURE.show_drawing(scene).controls["view"] == "distance"


@pytest.mark.parametrize("put_aside", [TOKENS.drawing, None])
def test_a_stored_scene_gets_back_the_drawing_that_training_put_aside(put_aside):
    task = random_graph(60).but(example="training task")
    stored = Scene(drawing=task, put_aside=put_aside, controls={"view": "training", "rewired": 20})
    scene, page = shown(stored)
    assert (scene.drawing, scene.put_aside) == (put_aside or EXAMPLE.drawing, None)
    assert open_view(stored, "set").drawing == scene.drawing
    assert "20% rewired" in page.figures["learning"].caption


@pytest.mark.parametrize("learnt_as", ["graph", "matrix"])
def test_trainings_csv_has_the_learnt_attention(learnt_as):
    plan = Plan(dataset="karate", steps=10, seed_count=5)
    scene = EXAMPLE.with_controls(view="training", learnt_as=learnt_as, layer=0, **vars(plan))
    scene, page = shown(STRUCTURE.requests["train"](scene, ""))
    rows = list(csv.reader(page_csv(scene, page).splitlines()))
    (at,) = [at for at, row in enumerate(rows) if row and row[0].endswith(": Learnt")]
    written = [[float(cell or "nan") for cell in row[1:]] for row in rows[at + 2 : at + 36]]
    np.testing.assert_allclose(
        written, train(plan).outcomes[Condition.REWIRED].learnt[0], atol=1e-7
    )
    assert set(update_for(Document(scene), page)["page"]["figures"]) == {"learning", "accuracy"}


def test_the_browser_is_not_left_with_a_control_that_python_refused():
    assert shown(EXAMPLE.with_controls(strength=-3))[0].controls == {"strength": 0.5}


@pytest.mark.parametrize("view", ["positions", "set", "layer"])
def test_an_edit_of_the_largest_graph_gets_a_small_reply(view):
    document = Document(Scene(drawing=random_graph(150)).with_controls(view=view), epoch_seen=True)
    document.holding = update_for(document, shown(document.scene)[1])["results"]["sourceKey"]
    document.scene = document.scene.with_drawing(edges=document.scene.drawing.edges[1:])
    assert len(encoded(update_for(document, shown(document.scene)[1]))) < 64_000
