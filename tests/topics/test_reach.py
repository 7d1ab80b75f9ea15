import networkx as nx
import numpy as np
import pytest

from gatviz.scene.drawings import drawing_of
from gatviz.scene.model import Scene
from gatviz.topics.depth.reach import describe_reach, measure_reach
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
