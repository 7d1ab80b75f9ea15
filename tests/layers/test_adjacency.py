import math

import networkx as nx
import numpy as np
import pytest
import torch

from gatviz import adj_from_edgelist
from tests.layers.tools import raises


@pytest.mark.parametrize("symmetric", [True, False])
def test_matches_networkx(symmetric):
    graph = nx.gnm_random_graph(8, 25, seed=1, directed=True)
    graph.add_edge(2, 2)
    graph.add_node(8)
    sources, targets = zip(*graph.edges, *list(graph.edges)[:5], strict=True)
    adj = adj_from_edgelist(sources, targets, n=9, symmetric=symmetric)
    expected = nx.to_numpy_array(graph.to_undirected() if symmetric else graph).T
    assert adj.is_sparse and adj.is_coalesced()
    assert adj.to_dense().tolist() == expected.tolist()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "sources",
    [
        range(2),
        [0.0, 1.0],
        torch.tensor([0, 1], dtype=torch.int32),
        np.array([0, 1], dtype=np.uint32),
        np.array([1, 0])[::-1],
        np.broadcast_to(np.arange(2), 2),
    ],
    ids=["range", "floats", "tensor", "unsigned", "reversed view", "read-only"],
)
def test_any_list_of_whole_numbers(sources):
    adj = adj_from_edgelist(sources, [1, 2], symmetric=False)
    assert adj.to_dense().tolist() == [[0, 0, 0], [1, 0, 0], [0, 1, 0]]


@pytest.mark.parametrize(("n", "size"), [(None, 0), (0, 0), (3, 3)])
def test_no_edges(n, size):
    assert torch.equal(adj_from_edgelist([], [], n).to_dense(), torch.zeros(size, size))


@pytest.mark.parametrize(
    ("targets", "error", "got"),
    [
        ([0, -1], ValueError, "-1"),
        ([0, 1.5], ValueError, "1.5"),
        ([0, math.nan], ValueError, "nan"),
        ([0, math.inf], ValueError, "inf"),
        ([[0, 1], [1, 2]], ValueError, "shape (2, 2)"),
        (["a", "b"], TypeError, "['a', 'b']"),
        ([True, False], TypeError, "torch.bool"),
        (None, TypeError, "None"),
    ],
)
def test_wrong_node_numbers(targets, error, got):
    with raises(error, f"expected targets to be a list of whole numbers from 0 up, got {got}"):
        adj_from_edgelist([0, 1], targets)


def test_wrong_sizes():
    with raises(ValueError, "expected as many targets as sources, got 1 and 2"):
        adj_from_edgelist([0, 1], [1])
    with raises(ValueError, "expected n to be at least 4, got 3"):
        adj_from_edgelist([0], [3], n=3)
    with raises(TypeError, "expected n to be a whole number, got False"):
        adj_from_edgelist([0], [3], False)
