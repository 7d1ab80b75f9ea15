"""The experiments on structure, and the truth of what is said about them."""

import math

import networkx as nx
import pytest

from gatviz.attention import attend
from gatviz.scene.drawings import drawing_of
from gatviz.scene.model import Scene
from gatviz.screens.structure.distance_bias import bias_by_distance, describe_bias
from gatviz.screens.structure.positions import caveats, describe_positions, feed_positions
from gatviz.screens.structure.set_model import describe_set_test, shuffle_and_rewire
from gatviz.screens.structure.two_branches import describe_branches, run_branches
from gatviz.screens.structure.untrained import UntrainedHead
from tests.scenes import assert_near

STRENGTHS = (0, 0.25, 0.5, 1, 2, 4, 8, math.inf)
GRAPHS = {
    "one node": nx.empty_graph(1),
    "no edges": nx.empty_graph(4),
    "path": nx.path_graph(6),
    "cycle": nx.cycle_graph(6),
    "complete": nx.complete_graph(5),
    "pieces": nx.disjoint_union(nx.path_graph(3), nx.cycle_graph(3)),
    "arrows": nx.path_graph(4, nx.DiGraph),
    "drawn loop": nx.Graph([(0, 0), (0, 1), (1, 2)]),
}
SCENES = {name: Scene(drawing=drawing_of(graph)) for name, graph in GRAPHS.items()}


@pytest.mark.parametrize("by_row", [False, True])
@pytest.mark.parametrize("by_graph", [False, True])
def test_each_kind_of_position_lets_in_one_kind_of_change(by_row, by_graph):
    test = shuffle_and_rewire(SCENES["path"], by_row, by_graph)
    assert (test.shuffled.moves_from(test.original).max() > 1e-12) == by_row
    assert (test.rewired.moves_from(test.original).max() > 0) == by_graph
    assert ("Shuffling only shuffles" in describe_set_test(test)) != by_row
    assert ("Rewiring changes nothing" in describe_set_test(test)) != by_graph


@pytest.mark.parametrize("name", ["drawn loop", "arrows", "pieces"])
def test_every_attempt_moves_nodes_and_edges_and_loses_none(name):
    for attempt in range(20):
        test = shuffle_and_rewire(SCENES[name], attempt=attempt)
        before, after = test.original.adjacency, test.rewired.adjacency
        assert test.shuffled.order.tolist() != sorted(test.shuffled.order.tolist())
        assert after.sum() == before.sum() and not after.equal(before)
        assert after.equal(after.T) or name == "arrows"


@pytest.mark.parametrize(
    ("name", "said"),
    [("one node", "cannot be"), ("no edges", "no pair is"), ("complete", "every pair is")],
)
def test_a_graph_that_cannot_be_rewired_says_so(name, said):
    assert said in describe_set_test(shuffle_and_rewire(SCENES[name], graph_positions=True))


def test_positions_add_their_dot_product_to_the_scores():
    fed = feed_positions(SCENES["path"], "laplacian")
    centred = fed.positions - fed.positions.mean(dim=0)
    products = centred @ centred.T
    assert_near(fed.after.scores - fed.before.scores, 3 * products / products.diagonal().mean())


@pytest.mark.parametrize(
    ("name", "encoding", "said"),
    [
        ("one node", "sinusoidal", "A lone node"),
        ("no edges", "laplacian", "No node has a neighbour"),
        ("one node", "laplacian", "from column 1 on"),
        ("cycle", "random_walk", "does not change"),
        ("cycle", "laplacian", "The eigenvalue 0.5 repeats"),
        ("pieces", "laplacian", "in 2 pieces"),
        ("arrows", "laplacian", "Arrows count as plain edges"),
        ("arrows", "random_walk", "only a cycle brings one back"),
        ("path", "random_walk", "Of the 6 nodes, 6 share"),
        ("path", "laplacian", "a position of its own"),
    ],
)
def test_what_a_graph_does_to_an_encoding_is_explained(name, encoding, said):
    fed = feed_positions(SCENES[name], encoding)
    assert said in " ".join([describe_positions(fed), *caveats(fed)])


def test_a_plain_graph_needs_no_caveat_and_each_eigenvector_keeps_to_one_piece():
    assert caveats(feed_positions(SCENES["path"], "laplacian")) == []
    on_piece = feed_positions(SCENES["pieces"], "laplacian").positions.view(2, 3, 2).norm(dim=1)
    assert_near(on_piece.amin(dim=0), [0, 0])


@pytest.mark.parametrize("self_loops", [True, False])
@pytest.mark.parametrize("name", SCENES)
def test_the_bias_runs_from_exactly_the_transformer_to_exactly_the_gat(name, self_loops):
    scene = SCENES[name].with_settings(self_loops=self_loops)
    results = [bias_by_distance(scene, strength) for strength in STRENGTHS]
    free = UntrainedHead.of(scene).run()
    gat = attend(free.scores, free.values, results[0].mask)
    assert results[0].biased.weights.equal(results[0].transformer.weights)
    assert results[-1].biased.weights.equal(gat.weights)
    outside = [float(result.biased.weights[~result.mask].sum()) for result in results]
    assert [round(x, 9) for x in outside] == sorted((round(x, 9) for x in outside), reverse=True)
    assert not any("nan" in describe_bias(result).lower() for result in results)


def test_each_hop_past_the_first_costs_the_strength():
    result = bias_by_distance(SCENES["arrows"], 2)
    bias = result.biased.scores - result.transformer.scores
    assert_near(bias[3], [-4, -2, 0, 0])
    assert_near(bias[0], [0, -math.inf, -math.inf, -math.inf])


@pytest.mark.parametrize(
    ("name", "self_loops", "bias", "branches"),
    [
        ("complete", True, "at any λ", "nobody new"),
        ("no edges", True, "At λ = 1, none of", "reads node 0."),
        ("no edges", False, "At λ = 1, all of", "nobody to read"),
        ("pieces", True, "no path", "reads nodes 0 and 1."),
    ],
)
def test_the_sentences_follow_the_mask(name, self_loops, bias, branches):
    scene = SCENES[name].with_settings(self_loops=self_loops)
    assert bias in describe_bias(bias_by_distance(scene, 1))
    assert branches in describe_branches(scene.drawing.names, 0, run_branches(scene))
