"""The encodings against PyTorch Geometric, and distances against networkx."""

import networkx as nx
import pytest
import torch
from torch_geometric.data import Data
from torch_geometric.nn import PositionalEncoding
from torch_geometric.transforms import AddLaplacianEigenvectorPE, AddRandomWalkPE

from gatviz.screens import encodings
from tests.scenes import assert_near, normal

KARATE = nx.karate_club_graph()
ARROWS = nx.gnp_random_graph(9, 0.2, seed=1, directed=True)
PIECES = nx.disjoint_union_all([nx.path_graph(4), nx.cycle_graph(3), nx.empty_graph(1)])
REPEATING = [nx.cycle_graph(8), nx.star_graph(6), nx.complete_graph(6), nx.empty_graph(6), PIECES]


def adjacency(graph):
    return torch.tensor(nx.to_numpy_array(graph)).bool().T


def by_pyg(transform, graph):
    data = Data(edge_index=adjacency(graph).T.nonzero().T, num_nodes=len(graph))
    return transform(data).pe.double()


def test_sinusoids_match_pyg_which_puts_its_sines_first():
    theirs = PositionalEncoding(8, base_freq=10_000 ** (-6 / 8))(torch.arange(20.0))
    assert_near(encodings.sinusoidal_positions(20, 8)[:, [0, 2, 4, 6, 1, 3, 5, 7]], theirs, 1e-5)


@pytest.mark.parametrize("graph", [KARATE, nx.path_graph(7)])
def test_eigenvectors_match_pyg_up_to_sign(graph):
    ours = encodings.laplacian_positions(adjacency(graph), 4)
    theirs = by_pyg(AddLaplacianEigenvectorPE(4, "pe", is_undirected=True), graph)
    assert_near(ours, theirs * (ours * theirs).sum(dim=0).sign(), 1e-5)
    assert (ours[0] > 0).all()


@pytest.mark.parametrize("graph", [*REPEATING, ARROWS])
def test_eigenvectors_are_orthonormal_and_in_order(graph):
    plain = nx.to_undirected(graph)
    laplacian = torch.tensor(nx.normalized_laplacian_matrix(plain).toarray()).fill_diagonal_(1)
    vectors = encodings.laplacian_positions(adjacency(graph), 4)
    assert_near(vectors.T @ vectors, torch.eye(4))
    assert_near(laplacian @ vectors, vectors * torch.linalg.eigvalsh(laplacian)[1:5])


@pytest.mark.parametrize("graph", [KARATE, *REPEATING])
def test_another_solver_would_give_the_same_eigenvectors(graph, monkeypatch):
    def flipping_and_rotating(matrix, eigh=torch.linalg.eigh):
        turn = torch.linalg.qr(normal(*matrix.shape)).Q
        values, vectors = eigh(turn.T @ matrix @ turn)
        return values, turn @ vectors

    expected = encodings.laplacian_positions(adjacency(graph), 4)
    monkeypatch.setattr(torch.linalg, "eigh", flipping_and_rotating)
    assert_near(encodings.laplacian_positions(adjacency(graph), 4), expected, 1e-10)


@pytest.mark.parametrize("n", [0, 1, 3])
def test_missing_eigenvectors_are_columns_of_zeros(n):
    vectors = encodings.laplacian_positions(adjacency(nx.path_graph(n)), 4)
    assert_near(vectors.norm(dim=0), [column < n - 1 for column in range(4)])


@pytest.mark.parametrize("graph", [KARATE, ARROWS, PIECES])
def test_random_walks_match_pyg(graph):
    ours = encodings.random_walk_positions(adjacency(graph), 6)
    assert_near(ours, by_pyg(AddRandomWalkPE(6, "pe"), graph), 1e-6)


@pytest.mark.parametrize("graph", [KARATE, ARROWS, PIECES])
def test_distances_match_networkx(graph):
    assert_near(
        encodings.distances(adjacency(graph)), nx.floyd_warshall_numpy(graph, weight=None).T
    )
