import networkx as nx
import numpy as np
import pytest
import torch

from gatviz.attention import attend, dot_scores
from gatviz.scene.comparison import scene_links
from gatviz.scene.drawings import drawing_of
from gatviz.scene.model import Scene
from gatviz.screens.depth.reach import describe_reach, measure_reach
from gatviz.screens.depth.stack import WIDTH, Stack, _parameters
from tests.scenes import assert_near

GRAPHS = {
    "one node": nx.empty_graph(1),
    "no edges": nx.empty_graph(3),
    "two parts": nx.Graph([(0, 1), (2, 3)]),
    "arrows": nx.gnp_random_graph(9, 0.2, seed=1, directed=True),
    "even ring": nx.cycle_graph(4),
    "complete": nx.complete_graph(5),
    "barbell": nx.barbell_graph(4, 1),
}


def scene_of(graph, selected=0, **settings):
    return Scene(drawing=drawing_of(graph), selected=selected).with_settings(**settings)


@pytest.mark.parametrize("layers", [0, 1, 4])
@pytest.mark.parametrize("self_loops", [True, False])
@pytest.mark.parametrize("graph", GRAPHS)
def test_uniform_influence_is_a_power_of_the_averaging_matrix(graph, self_loops, layers):
    n = len(GRAPHS[graph])
    reads = nx.to_numpy_array(GRAPHS[graph]).T + self_loops * np.eye(n)
    power = np.linalg.matrix_power(reads / reads.sum(axis=1, keepdims=True).clip(1), layers)
    reach = measure_reach(scene_of(GRAPHS[graph], n - 1, self_loops=self_loops), layers)
    assert_near(reach.gat, power[-1])
    assert (reach.gat > 0).tolist() == (power[-1] > 0).tolist()
    assert_near(reach.transformer, [1 / n] * n if layers else np.eye(n)[-1])


@pytest.mark.parametrize(
    ("graph", "self_loops", "layers", "said", "unsaid"),
    [
        (nx.path_graph(5), True, 0, "only its own input", "first layer."),
        (nx.path_graph(5), True, 2, "depends on nodes 0, 1 and 2.", "No path"),
        (nx.path_graph(5), True, 2, "needs 4 layers", "self-loops"),
        (nx.path_graph(5), True, 4, "node 0 depends on every node", "needs"),
        (nx.path_graph(3, nx.DiGraph), True, 5, "No path leads here from nodes 1 and 2", "needs"),
        (nx.cycle_graph(4), False, 3, "exactly 3 edges leads here from nodes 0 and 2", "needs"),
        (nx.empty_graph(1), False, 1, "depends on no node", "No path"),
    ],
)
def test_the_sentence_says_who_is_missing_and_why(graph, self_loops, layers, said, unsaid):
    scene = scene_of(graph, self_loops=self_loops)
    sentence = describe_reach(measure_reach(scene, layers), scene.drawing.names)
    assert said in sentence
    assert unsaid not in sentence


def test_the_closed_form_is_what_autograd_gives_when_every_score_is_zero(monkeypatch):
    scene = scene_of(GRAPHS["arrows"], 8, causal=True)
    reach = measure_reach(scene, 3)
    fused = torch.nn.functional.scaled_dot_product_attention
    monkeypatch.setattr(
        "gatviz.screens.depth.stack.scaled_dot_product_attention",
        lambda queries, *others: fused(0 * queries, *others),
    )
    stack, causal = Stack.of(scene), torch.ones(9, 9, dtype=torch.bool).tril()
    assert stack.features().shape == (9, WIDTH)
    assert_near(stack.influence(8, 3, scene_links(scene).mask()), reach.gat)
    assert_near(stack.influence(8, 3, causal), reach.transformer)


def attended(stack, h, layers, mask):
    for layer in layers:
        queries, keys, values = (h @ _parameters(stack.seed)[layer]).chunk(3, dim=-1)
        h = attend(dot_scores(queries, keys), values, mask).output
    return h


@pytest.mark.parametrize("self_loops", [True, False])
@pytest.mark.parametrize("graph", GRAPHS)
def test_influence_is_the_jacobian_of_attend(graph, self_loops):
    scene = scene_of(GRAPHS[graph], self_loops=self_loops)
    stack, mask = Stack.of(scene), scene_links(scene).mask()
    jacobian = torch.func.jacrev(lambda h: attended(stack, h, range(3), mask)[0])(stack.features())
    expected = jacobian.square().sum(dim=(0, 2)).div(WIDTH).sqrt()
    assert_near(measure_reach(scene, 3, uniform=False).gat, expected)


def test_the_backward_pass_keeps_no_matrix_of_weights():
    scene, kept = scene_of(nx.cycle_graph(150)), {}

    def keep(tensor):
        kept[tensor.untyped_storage().data_ptr()] = tensor.untyped_storage().nbytes()
        return tensor

    with torch.autograd.graph.saved_tensors_hooks(keep, lambda tensor: tensor):
        Stack.of(scene).influence(0, 12, scene_links(scene).mask())
    assert 0 < sum(kept.values()) < 5e6


@pytest.mark.parametrize("graph", GRAPHS)
def test_hops_are_shortest_paths(graph):
    lengths = dict(nx.shortest_path_length(GRAPHS[graph], target=0))
    hops = measure_reach(scene_of(GRAPHS[graph]), 1).hops.tolist()
    assert hops == [lengths.get(node, np.inf) for node in GRAPHS[graph]]


@pytest.mark.parametrize("uniform", [True, False])
def test_a_causal_transformer_hears_no_later_node(uniform):
    scene = scene_of(nx.path_graph(4), 1, causal=True)
    reach = measure_reach(scene, 2, uniform)
    assert (reach.transformer > 0).tolist() == [True, True, False, False]
    assert "itself and every earlier node" in describe_reach(reach, scene.drawing.names)
