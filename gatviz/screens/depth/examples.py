"""The graphs on which each effect of depth is plain."""

from collections.abc import Sequence

import networkx as nx

from gatviz.scene.drawings import drawing_of
from gatviz.scene.layout import fit_to_canvas
from gatviz.scene.model import Scene


def _example(name: str, graph: nx.Graph, places: Sequence[tuple[int, int]]) -> Scene:
    return Scene(drawing=drawing_of(graph, places).but(example=name), selected=0)


_GRID = nx.convert_node_labels_to_integers(nx.grid_2d_graph(3, 4))
_LEFT = [(30, 170), (270, 50), (270, 650), (30, 530), (410, 350)]
_RIGHT = [(1000 - x, y) for x, y in reversed(_LEFT)]

GRID = _example("grid", _GRID, fit_to_canvas([(node % 4, node // 4) for node in _GRID]))
TWO_CLIQUES = _example("two cliques", nx.barbell_graph(5, 0), _LEFT + _RIGHT)
OWN_EXAMPLES = {scene.drawing.example: scene for scene in (GRID, TWO_CLIQUES)}
