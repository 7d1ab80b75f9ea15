import networkx as nx
import pytest
import torch

from gatviz.scene.comparison import scene_links
from gatviz.screens.depth.examples import TWO_CLIQUES
from gatviz.screens.depth.reach import measure_reach
from gatviz.screens.depth.squashing import describe_squashing, faintest_sender
from gatviz.screens.depth.stack import WIDTH, Stack
from tests.screens.test_reach import attended, scene_of


def test_an_edge_round_the_bottleneck_restores_influence():
    names, before = TWO_CLIQUES.drawing.names, measure_reach(TWO_CLIQUES, 3)
    assert faintest_sender(before) == 9
    assert before.gat[9].item() == pytest.approx(1 / 5 * 1 / 6 * 1 / 6)
    assert "squashed to 6% of" in describe_squashing(before, 9, names)

    linked = TWO_CLIQUES.with_drawing(edges=[*TWO_CLIQUES.drawing.edges, (9, 0)])
    sentence = describe_squashing(measure_reach(linked, 3), 9, names, before.gat)
    assert "and not squashed" in sentence
    assert "previous edges it was 0.0056" in sentence


@pytest.mark.parametrize(
    ("graph", "self_loops", "layers", "said"),
    [
        (nx.barbell_graph(5, 0), True, 2, "3 edges from node 0: too far away for 2 layers"),
        (nx.empty_graph(2), True, 3, "cut off, not squashed"),
        (nx.path_graph(2, nx.DiGraph), True, 3, "cut off, not squashed"),
        (nx.cycle_graph(4), False, 2, "out of step, not squashed"),
        (nx.complete_graph(10), True, 3, "not squashed. Its influence is 0.1000 in the GAT"),
        (nx.path_graph(4), True, 3, "0.0556 in the GAT"),
        (nx.ladder_graph(12), True, 12, "squashed to less than 0.1%"),
    ],
)
def test_squashed_is_told_apart_from_every_other_reason(graph, self_loops, layers, said):
    scene = scene_of(graph, self_loops=self_loops)
    reach = measure_reach(scene, layers)
    assert said in describe_squashing(reach, len(graph) - 1, scene.drawing.names)


@pytest.mark.parametrize("layers", [2, 4, 12])
def test_rounding_errors_are_no_influence(layers):
    """The leaves all copy the hub, so the hub's query has nothing to choose between."""
    scene = scene_of(nx.star_graph(5), self_loops=False)
    reach = measure_reach(scene, layers, uniform=False)
    assert reach.gat[1:].tolist() == [0] * 5
    assert "out of step" in describe_squashing(reach, faintest_sender(reach), scene.drawing.names)


def test_a_sender_out_of_step_may_still_move_a_query():
    scene = scene_of(nx.cycle_graph(6), self_loops=False)
    reach = measure_reach(scene, 2, uniform=False)
    sentence = describe_squashing(reach, 1, scene.drawing.names)
    assert reach.gat[1] > 1e-3
    assert "out of step" in sentence
    assert "only through queries" in sentence
    assert faintest_sender(reach) in (2, 4)


def test_rounding_errors_do_not_squash_exactly_a_fifth():
    graph = nx.complete_graph(4)
    graph.add_edges_from((node, 4) for node in range(10) if node != 4)
    scene = scene_of(graph)
    reach = measure_reach(scene, 2)
    assert reach.gat[9].item() == pytest.approx(reach.transformer[9].item() / 5)
    assert "and not squashed" in describe_squashing(reach, 9, scene.drawing.names)


def test_influence_under_random_attention_matches_finite_differences():
    stack, mask, step = Stack.of(TWO_CLIQUES), scene_links(TWO_CLIQUES).mask(), 1e-6

    def output(h):
        return attended(stack, h, range(3), mask)[0]

    slopes = []
    for channel in range(WIDTH):
        nudge = torch.zeros_like(stack.features())
        nudge[9, channel] = step
        up, down = (output(stack.features() + way * nudge) for way in (1, -1))
        slopes.append((up - down) / (2 * step))
    influence = measure_reach(TWO_CLIQUES, 3, uniform=False).gat[9].item()
    assert influence == pytest.approx(torch.stack(slopes).norm().item() / WIDTH**0.5, rel=1e-5)
    assert influence != pytest.approx(1 / 180, rel=0.01)
