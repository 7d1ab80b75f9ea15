import math
from itertools import islice

import numpy as np
import pytest

from gatviz.board.payload import plain, results_of
from gatviz.scene.comparison import compare_scene
from gatviz.scene.examples import open_example
from gatviz.scene.learning import descent, runs_of
from gatviz.scene.model import Scene
from gatviz.scene.source import Source
from tests.board.node import run_in_node

GAT, TRANSFORMER, BANK, LOAN = 0, 1, 2, 3
START = open_example(Scene(), "bank").with_drawing(target=(0.6, 1.7))


def asking(query, scene=START):
    queries = list(scene.drawing.queries)
    queries[BANK] = query
    return scene.with_drawing(queries=queries)


@pytest.mark.parametrize(
    ("side", "losses", "first", "output"),
    [
        ("transformer", (0.6468, 0), (0.2802, 1.8538), (0.6045, 1.6890)),
        ("gat", (2.4979, 0.6553), (0.2154, 1.1126), (0.7450, 0.8753)),
    ],
)
def test_banks_query_takes_the_worked_steps(side, losses, first, output):
    run = runs_of(START)[side == "transformer"]
    steps = list(islice(descent(run.task, (1, 1)), 101))
    assert (steps[0][1], steps[100][1]) == pytest.approx(losses, abs=5e-5)
    assert run.queries[:2] == [[1, 1], list(first)]
    after_ten = getattr(compare_scene(asking(steps[10][0].tolist())), side)
    assert after_ten.output[0, BANK].tolist() == pytest.approx(output, abs=5e-5)


def test_the_gat_stalls_until_it_has_the_edge():
    gat, transformer = runs_of(START)
    assert "reached" in transformer.ending and len(transformer.queries) <= 11
    assert "outside the hull" in gat.ending
    linked = START.with_drawing(edges=[*START.drawing.edges, (LOAN, BANK)])
    assert runs_of(linked)[GAT] == transformer
    assert "come close" in runs_of(asking(gat.queries[-1], linked))[GAT].ending


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"keys": [[1, 1]] * 4, "target": (1, 0.6)}, "Stalled inside"),  # no query tells them apart
        ({"target": (1.2, 0.2)}, "still getting nearer"),
        ({"keys": np.multiply(START.drawing.keys, 5).tolist(), "target": (1.3, 0.5)}, "overshoot"),
        ({"edges": []}, "outside the hull"),
        ({"values": [[1e6, 0], [-1e6, 0], [0, 1e6], [0, 0]], "target": (0, -1e6)}, "outside"),
    ],
)
def test_a_run_says_why_it_stopped(changes, words):
    run = runs_of(START.with_drawing(**changes))[GAT]
    assert words in run.ending
    asking(run.queries[-1])  # it is within the limits of a scene


def test_a_node_that_reads_nobody_learns_nothing():
    run = runs_of(START.but(selected=LOAN).with_settings(self_loops=False))[GAT]
    assert len(run.queries) == 1 and "nobody" in run.ending


def test_runs_need_vectors_a_target_in_their_plane_and_no_quiz():
    assert len(results_of(START, Source())["runs"]) == 2
    for scene in (
        START.with_drawing(target=()),
        START.with_drawing(values=[[1, 2, 3]] * 4),
        START.with_settings(mode="typed"),
        START.with_quiz(on=True),
    ):
        assert results_of(scene, Source())["runs"] == []


def test_the_browsers_arrow_is_autograds_gradient():
    dice, cases, expected = np.random.RandomState(0), [], []
    for width in 1, 2, 3, 5:
        queries, keys = dice.randn(2, 4, width).tolist()
        scene = START.with_drawing(queries=queries, keys=keys).with_settings(scaled=width > 2)
        sides = compare_scene(scene)
        for run, trace in zip(runs_of(scene), (sides.gat, sides.transformer), strict=True):
            (before, _), (after, _) = islice(descent(run.task, queries[BANK]), 2)
            expected += (before - after).tolist()
            row = trace.weights[0, BANK].tolist(), trace.output[0, BANK].tolist()
            cases.append([plain(run.task), *row])
    script = """
        import { queryGradient } from "./attend.js";
        const result = given.flatMap((each) => queryGradient(...each));
    """
    assert math.hypot(*expected) > 1
    assert run_in_node(script, cases) == pytest.approx(expected, abs=1e-12)
