"""The graph and the edit that every app is given, and the number that each must answer with."""

from dataclasses import dataclass
from typing import Self

import networkx as nx

from gatviz import compare
from gatviz.examples import random_graph
from gatviz.scene import Drawing


@dataclass(frozen=True)
class Workload:
    """Adding and deleting, in turn, the edge between node 0 and `sender`."""

    drawing: Drawing
    sender: int
    weight: float  # with which node 0 reads the sender in the GAT, while the edge is there

    @classmethod
    def of(cls, n: int) -> Self:
        drawing = random_graph(n)
        graph = nx.empty_graph(n)
        graph.add_edges_from(drawing.edge_rows)
        sender = min(nx.non_neighbors(graph, 0))
        graph.add_edge(0, sender)
        gat = compare(graph, scores=drawing.scores, values=drawing.values).gat
        return cls(drawing, sender, gat.weights[0, 0, sender].item())

    @property
    def n(self) -> int:
        return len(self.drawing.nodes)
