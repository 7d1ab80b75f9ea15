import networkx as nx
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from gatviz.board.requests import as_typed
from gatviz.scene.comparison import Links, compare_scene
from gatviz.scene.drawings import drawing_of
from gatviz.scene.draws import draw
from gatviz.scene.model import Scene
from tests.scenes import TOKENS, assert_near

RULES = st.sampled_from(["dot", "gat", "gatv2"])


@given(st.integers(0, 9), st.integers(0, 999), st.booleans(), st.booleans(), RULES)
def test_local_attention_equals_masked_attention(n, seed, directed, self_loops, rule):
    graph = nx.gnp_random_graph(n, 0.3, seed=seed, directed=directed)
    scene = Scene(drawing=drawing_of(graph, [(0, 0)] * n))
    scene = scene.with_settings(mode="random", seed=seed, self_loops=self_loops, gat_rule=rule)
    assert compare_scene(scene).local_gap() < 1e-14


def test_a_broken_mask_makes_the_gap_grow(monkeypatch):
    assert compare_scene(TOKENS).local_gap() < 1e-15
    monkeypatch.setattr(Links, "mask", lambda links: torch.ones(3, 3, dtype=torch.bool))
    assert compare_scene(TOKENS).local_gap() == pytest.approx(0.0900, abs=5e-5)


def test_the_causal_mask_is_the_transformers_alone():
    sides = compare_scene(TOKENS.with_settings(causal=True))
    assert sides.transformer.weights[0, 0].tolist() == [1, 0, 0]
    assert torch.equal(sides.gat.weights, compare_scene(TOKENS).gat.weights)


def test_deleting_a_node_leaves_the_others_their_random_numbers():
    scene = TOKENS.with_settings(mode="random")
    fewer = scene.with_drawing(
        nodes=scene.drawing.nodes[1:], edges=[], scores=[[0, 0]] * 2, values=[[0]] * 2
    )
    assert_near(compare_scene(fewer).gat.scores, compare_scene(scene).gat.scores[:, 1:, 1:])


def test_draws_never_change():
    """Saved scenes depend on these very numbers."""
    assert draw(0, "features", [0, 7], 3).tolist() == [[0.34, 1.18, 0.02], [0.99, 0.34, -0.05]]


def test_a_head_is_the_same_however_many_there_are():
    second_of = [
        TOKENS.with_settings(mode="random", heads=heads).with_view(head=1) for heads in (2, 8)
    ]
    assert torch.equal(*(compare_scene(scene).gat.scores for scene in second_of))


def test_the_head_on_show_becomes_typed_scores_to_four_decimals():
    scene = TOKENS.with_settings(mode="random", heads=3, gat_rule="gat").with_view(head=2)
    typed = as_typed(scene)
    assert typed.settings.mode == "typed"
    assert all(round(score, 4) == score for row in typed.drawing.scores for score in row)
    assert_near(compare_scene(typed).gat.scores, compare_scene(scene).gat.scores, 5.01e-5)
    assert_near(compare_scene(typed).gat.output, compare_scene(scene).gat.output, 3e-4)
