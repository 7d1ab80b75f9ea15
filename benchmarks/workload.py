"""The graphs and the edits that every app is given, and the numbers that each must answer with."""

from dataclasses import dataclass
from functools import cache
from typing import Self

import networkx as nx
import numpy as np
from numpy.typing import ArrayLike, NDArray

from gatviz.scene.comparison import compare_scene
from gatviz.scene.drawings import random_graph
from gatviz.scene.model import Drawing, Scene

starting_drawing = cache(random_graph)


def graph_of(drawing: Drawing) -> nx.Graph:
    graph = nx.empty_graph(len(drawing.nodes))
    graph.add_edges_from(drawing.edge_rows)
    return graph


def gat_weights(drawing: Drawing, scores: ArrayLike | None = None) -> NDArray[np.float64]:
    """Worked out here, so that the check does not lean on the code that it checks."""
    reads = nx.to_numpy_array(graph_of(drawing)) + np.eye(len(drawing.nodes)) > 0
    return _normalised(reads * np.exp(drawing.scores if scores is None else scores))


def outputs(drawing: Drawing) -> NDArray[np.float64]:
    """By side, node and channel."""
    weights = np.stack([gat_weights(drawing), _normalised(np.exp(drawing.scores))])
    return weights @ np.array(drawing.values)


def _normalised(exps: NDArray[np.float64]) -> NDArray[np.float64]:
    return exps / exps.sum(axis=1, keepdims=True)


def grown(n: int, visitor: int, edits: int) -> Drawing:
    """The starting drawing after these edits. Each adds an edge, and each visitor adds others."""
    start, absent = starting_drawing(n), _absent_edges(n)
    added = (absent[(visitor + edit) % len(absent)] for edit in range(edits))
    return start.model_copy(update={"edges": (*start.edges, *added)})  # validating would take time


@cache
def _absent_edges(n: int) -> list[tuple[int, int]]:
    return sorted(nx.non_edges(graph_of(starting_drawing(n))))


@dataclass(frozen=True)
class Workload:
    """Adding and deleting, in turn, the edge between node 0 and `sender`."""

    scene: Scene
    sender: int
    weight: float  # with which node 0 reads the sender in the GAT, while the edge is there

    @classmethod
    def of(cls, n: int, mode: str = "typed") -> Self:
        drawing = starting_drawing(n)
        scene = Scene(drawing=drawing, selected=0).with_settings(mode=mode)
        scores = None if mode == "typed" else compare_scene(scene).gat.scores[0].numpy()
        sender = min(nx.non_neighbors(graph_of(drawing), 0))
        linked = drawing.but(edges=[*drawing.edges, (0, sender)])
        return cls(scene, sender, gat_weights(linked, scores)[0, sender].item())

    @property
    def n(self) -> int:
        return len(self.scene.drawing.nodes)
