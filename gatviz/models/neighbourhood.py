"""The part of an `edge_index` graph that goes on show: all of it, or one node's neighbourhood."""

import operator
from dataclasses import dataclass
from typing import Any

import networkx as nx
import torch
from torch import Tensor

from gatviz.scene.model import MAX_NODES

ROOM = 40  # neighbours' neighbours are added up to this many nodes, which can still be read


@dataclass(frozen=True)
class Neighbourhood:
    nodes: list[int]  # the original indices, ascending
    edges: list[tuple[int, int]]  # (sender, receiver) by row, with any repeats
    lost: dict[int, int]  # by row: how many of its senders are not on show
    total: int  # nodes in the whole graph
    centre: int = 0  # a row

    @classmethod
    def of(
        cls, edge_index: Any, n: int, node: Any = None, most: int = MAX_NODES
    ) -> "Neighbourhood":
        """It takes a few passes over the edges, and holds nothing of the size of `n`."""
        senders, receivers = checked_edges(edge_index, n)
        if node is None and n > MAX_NODES:
            raise ValueError(
                f"this graph has {n:,} nodes, and the board holds {MAX_NODES}: "
                "pass node=, such as node=0, to see one node's neighbourhood"
            )
        centre = 0 if node is None else _checked_node(node, n)
        nodes = list(range(n)) if node is None else _around(centre, senders, receivers, most)
        return cls.on(nodes, edge_index, n, nodes.index(centre) if nodes else 0)

    @classmethod
    def on(cls, nodes: list[int], edge_index: Any, n: int, centre: int) -> "Neighbourhood":
        shown = torch.tensor(nodes, dtype=torch.long)
        senders, receivers = _into(shown, *checked_edges(edge_index, n))
        rows, inside = torch.searchsorted(shown, receivers), torch.isin(senders, shown)
        edges = zip(
            torch.searchsorted(shown, senders[inside]).tolist(), rows[inside].tolist(), strict=True
        )
        lost = (rows * n + senders)[~inside].unique()
        cut, counts = (lost // max(n, 1)).unique(return_counts=True)
        lost = dict(zip(cut.tolist(), counts.tolist(), strict=True))
        return cls(nodes, list(edges), lost, n, centre)

    def graph(self) -> nx.Graph:
        """On the original indices. It is undirected if every edge has its reverse."""
        edges = {(self.nodes[u], self.nodes[v]): None for u, v in self.edges}
        graph = nx.Graph() if all((v, u) in edges for u, v in edges) else nx.DiGraph()
        graph.add_nodes_from(self.nodes)
        graph.add_edges_from(edges.keys())
        return graph

    def rows_of(self, x: Tensor) -> Tensor:
        """The features of the nodes on show, on the CPU in float64."""
        if x.layout not in (torch.strided, torch.sparse_coo):
            x = x.to_sparse_coo()
        rows = torch.tensor(self.nodes, dtype=torch.long, device=x.device)
        return x.detach().index_select(0, rows).to_dense().cpu().double()


def _around(node: int, senders: Tensor, receivers: Tensor, most: int) -> list[int]:
    """The node and all it reads; then what those read, the shortest rows first."""
    shown = {node, *senders[receivers == node].unique()[: most + 1].tolist()}
    if len(shown) > most:
        count = len(senders[(receivers == node) & (senders != node)].unique())
        raise ValueError(
            f"node {node} reads {count:,} others, and the board holds {most:,} nodes: choose a "
            "node with fewer neighbours, or keep a sample of its edges, which changes its weights"
        )
    senders, receivers = _into(torch.tensor(sorted(shown)), senders, receivers)
    neighbours, degrees = receivers.unique(return_counts=True)
    for neighbour in neighbours[degrees.argsort(stable=True)]:
        if len(shown) >= ROOM:
            break
        theirs = senders[receivers == neighbour].unique()[:ROOM].tolist()
        shown.update([sender for sender in theirs if sender not in shown][: ROOM - len(shown)])
    return sorted(shown)


def _into(nodes: Tensor, senders: Tensor, receivers: Tensor) -> tuple[Tensor, Tensor]:
    """The edges that end at these nodes, which ascend."""
    # `torch.isin` would sort all the edges.
    places = torch.searchsorted(nodes, receivers).clamp_(max=len(nodes) - 1)
    wanted = nodes[places] == receivers
    return senders[wanted], receivers[wanted]


def checked_edges(edge_index: Any, n: int) -> tuple[Tensor, Tensor]:
    if not isinstance(edge_index, Tensor):
        raise TypeError(f"expected edge_index to be a tensor, got {type(edge_index).__name__}")
    if edge_index.layout != torch.strided:
        raise TypeError(
            "expected edge_index as a 2 × edges tensor, got a sparse matrix. For an adj_t, pass "
            "torch_geometric.utils.to_edge_index(adj_t)[0].flip(0)"
        )
    integral = edge_index.dtype in (torch.int32, torch.int64)
    if edge_index.ndim != 2 or len(edge_index) != 2 or not integral:
        raise ValueError(
            "expected edge_index of 2 × edges integers, "
            f"got {edge_index.dtype} of shape {tuple(edge_index.shape)}"
        )
    senders, receivers = (edge_index[end].cpu().long().contiguous() for end in (0, 1))
    ends = [int(end) for ends in (senders, receivers) if len(ends) for end in ends.aminmax()]
    if strangers := [end for end in ends if not 0 <= end < n]:
        raise ValueError(f"edge_index names node {strangers[0]}, but the nodes are 0 to {n - 1}")
    return senders, receivers


def _checked_node(node: Any, n: int) -> int:
    try:
        index = operator.index(node)
    except TypeError:
        raise TypeError(f"expected node to be one index, got {node!r:.60}") from None
    if not 0 <= index < n:
        raise ValueError(f"expected a node from 0 to {n - 1}, got {index}")
    return index
