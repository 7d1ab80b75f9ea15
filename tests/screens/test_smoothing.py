import networkx as nx
import pytest
import torch

from gatviz.screens.depth.examples import GRID
from gatviz.screens.depth.smoothing import describe_smoothing, flattened, measure_smoothing, spread
from gatviz.screens.depth.stack import DEEPEST, WIDTH, Stack
from tests.scenes import assert_near
from tests.screens.test_reach import GRAPHS, attended, scene_of


def test_spread_runs_from_all_alike_to_a_mean_of_zero():
    pairs = [[[1, 2], [1, 2]], [[1, 0], [0, 1]], [[3, 0], [-3, 0]], [[0, 0], [0, 0]]]
    assert_near(spread(torch.tensor(pairs).double()), [0, 0.5**0.5, 1, 0])


def test_the_colours_of_two_states_are_as_far_apart_as_their_spread():
    states = measure_smoothing(scene_of(nx.path_graph(2)), residual=False).gat[2]
    assert_near(flattened(states).norm() / 2**0.5, spread(states))
    states = measure_smoothing(scene_of(nx.path_graph(3)), residual=False).gat[2]
    assert_near(flattened(-10 * states.flip(1)), flattened(states), 1e-9)


@pytest.mark.parametrize("residual", [False, True])
@pytest.mark.parametrize("graph", ["arrows", "no edges", "barbell"])
def test_the_states_are_those_of_our_own_attention(graph, residual):
    scene = scene_of(GRAPHS[graph], self_loops=False)
    stack, smoothing = Stack.of(scene), measure_smoothing(scene, residual)
    for states, mask in ((smoothing.gat, smoothing.mask), (smoothing.transformer, None)):
        h = stack.features()
        for layer in range(DEEPEST):
            mixed = attended(stack, h, [layer], mask)
            h = torch.nn.functional.layer_norm(h + mixed, [WIDTH]) if residual else mixed
            assert_near(states[layer + 1], h, 1e-9)


def test_a_causal_transformer_is_a_gat_on_arrows_from_earlier_nodes():
    scene = scene_of(nx.DiGraph([(0, 1), (0, 2), (1, 2)]), causal=True)
    smoothing = measure_smoothing(scene, residual=True)
    assert_near(smoothing.transformer, smoothing.gat)
    assert "the two are one model" in describe_smoothing(smoothing, 4)
    complete = measure_smoothing(scene_of(nx.complete_graph(3), causal=True), residual=True)
    assert "one model" not in describe_smoothing(complete, 4)


@pytest.mark.parametrize("seed", range(3))
def test_the_complete_graph_smooths_fastest_and_a_residual_slows_it(seed):
    scene = GRID.with_settings(seed=seed)
    plain, residual = (measure_smoothing(scene, each) for each in (False, True))
    assert spread(plain.transformer[8]) < 1e-9
    assert spread(plain.gat[8]) > 0.1 > spread(plain.gat[32])
    assert spread(residual.transformer[8]) > 0.05
    assert_near(residual.gat[1:].var(dim=-1, correction=0).mean(), 1, 1e-3)


def test_an_even_ring_without_self_loops_never_settles():
    spreads = spread(measure_smoothing(scene_of(nx.cycle_graph(4), self_loops=False), False).gat)
    assert spreads[32].item() == pytest.approx(spreads[16].item())
    assert spreads[32] > 0.1


@pytest.mark.parametrize(
    ("graph", "self_loops", "residual", "said", "unsaid"),
    [
        (nx.path_graph(12), True, False, "over every node, has smoothed more", "oscillate"),
        (nx.empty_graph(1), True, False, "One node", "smoothed"),
        (nx.complete_graph(4), True, False, "the two are one model", "smoothed"),
        (nx.empty_graph(3), True, False, "3 parts", "oscillate"),
        (nx.empty_graph(3), False, False, "all 0, and not by smoothing", "identical"),
        (nx.path_graph(3, nx.DiGraph), False, False, "all 0, and not by smoothing", "identical"),
        (nx.DiGraph([(0, 2), (1, 2)]), True, False, "2 parts", "oscillate"),
        (nx.DiGraph([(0, 1), (0, 2)]), True, False, "all but identical", "parts"),
        (nx.cycle_graph(4), False, False, "oscillate", "parts"),
        (nx.cycle_graph(3, nx.DiGraph), False, False, "oscillate", "parts"),
        (nx.cycle_graph(5), False, False, "has smoothed more", "oscillate"),
        (nx.cycle_graph(4), False, True, "After 32 layers", "oscillate"),
    ],
)
def test_the_sentence_fits_the_graph(graph, self_loops, residual, said, unsaid):
    smoothing = measure_smoothing(scene_of(graph, self_loops=self_loops), residual)
    sentence = describe_smoothing(smoothing, 32)
    assert said in sentence
    assert unsaid not in sentence


def test_a_spread_that_has_grown_is_not_called_smoothing():
    smoothing = measure_smoothing(scene_of(nx.path_graph(2), self_loops=False), residual=True)
    assert spread(smoothing.gat[1]) > spread(smoothing.transformer[1]) > spread(smoothing.gat[0])
    assert describe_smoothing(smoothing, 1).endswith("Neither side has smoothed.")


def test_separate_parts_can_grow_alike_but_not_by_messages():
    smoothing = measure_smoothing(scene_of(nx.empty_graph(2), self_loops=False), residual=True)
    assert spread(smoothing.gat[1]) < 0.9 * spread(smoothing.gat[0])  # LayerNorm's doing
    assert "no message can pull them together" in describe_smoothing(smoothing, 1)
