import itertools
import math

import networkx as nx
import pytest
import torch

from gatviz.readers.opening import with_graph
from gatviz.scene.comparison import compare_scene
from gatviz.scene.drawings import sentence
from gatviz.scene.examples import EXAMPLES, open_example
from gatviz.scene.layout import tidy_positions
from gatviz.scene.model import InputError
from gatviz.screens.layers.run import run_layers
from tests.scenes import TOKENS, assert_near


def gat_reads(key):
    return compare_scene(open_example(TOKENS, key)).gat.masked[0].isfinite()


@pytest.mark.parametrize("key", EXAMPLES)
def test_an_example_opens_with_its_note_whatever_the_settings(key):
    odd = TOKENS.with_settings(mode="random", causal=True, self_loops=False, seed=5)
    scene = open_example(odd, key)
    assert scene.drawing.example == key
    assert scene.settings == scene.settings.but(**EXAMPLES[key].needs)
    assert scene.settings.seed == 5
    assert scene.selected in scene.drawing.ids


def test_the_notes_are_true():
    assert gat_reads("star").sum(dim=1).tolist() == [7, 2, 2, 2, 2, 2, 2]
    assert gat_reads("barbell")[:4, 4:].nonzero().tolist() == [[3, 0]]
    assert gat_reads("directed")[3].tolist() == [False, True, True, True]
    assert not gat_reads("directed")[:3, 3].any()
    assert torch.equal(gat_reads("isolated")[3], torch.arange(4) == 3)
    assert gat_reads("karate").sum(dim=1).topk(2).indices.tolist() == [33, 0]


def test_words_become_nodes():
    drawing = sentence("the cat saw the  the₂ " + "x" * 99)
    assert drawing.names == ["the", "cat", "saw", "the₂", "the₂₂", "x" * 40]
    assert drawing.edges == ((0, 1), (1, 2), (2, 3), (3, 4), (4, 5))
    with pytest.raises(InputError, match="this has 151"):
        sentence("a " * 151)


@pytest.mark.parametrize("graph", [nx.star_graph(20), nx.empty_graph(5), nx.karate_club_graph()])
def test_tidy_keeps_nodes_apart(graph):
    positions = tidy_positions(len(graph), list(graph.edges))
    assert min(math.dist(*pair) for pair in itertools.combinations(positions, 2)) > 60


def test_which_bank():
    sides = compare_scene(open_example(TOKENS, "bank"))
    assert_near(sides.gat.weights[0, 2], [0.1492, 0.6686, 0.1822, 0], within=5e-5)
    assert_near(sides.gat.output[0, 2], [1.6438, 0.5132], within=5e-5)
    assert_near(sides.transformer.weights[0, 2], [0.0894, 0.4007, 0.1092, 0.4007], within=5e-5)
    assert_near(sides.transformer.output[0, 2], [1.1454, 1.1090], within=5e-5)


def test_the_uva_tutorial_whatever_came_before():
    scene = open_example(TOKENS.with_settings(slope=0.5, residual=True, dropout=0.5), "uva")
    weights = compare_scene(scene, every_head=True).gat.weights
    assert_near(weights[:, 0, :2], [[0.3543, 0.6457], [0.5100, 0.4900]], within=5e-5)
    outputs = [[1.2913, 1.9800], [4.2344, 3.7725], [4.6798, 4.8362], [4.5043, 4.7351]]
    assert_near(run_layers(scene).gat_output, outputs, within=5e-5)


def test_raschka():
    trace = compare_scene(open_example(TOKENS, "raschka")).transformer
    assert_near(trace.weights[0, 1], [0.1385, 0.2379, 0.2333, 0.1240, 0.1082, 0.1581], within=5e-5)
    assert_near(trace.output[0, 1], [0.4419, 0.6515, 0.5683], within=5e-5)


def test_typed_weights_go_with_their_drawing():
    uva = open_example(TOKENS, "uva")
    assert open_example(uva, "tokens") == TOKENS
    assert not with_graph(uva, nx.path_graph(4)).drawing.has_typed_weights
