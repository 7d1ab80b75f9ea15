"""The graphs on which each effect of depth is plain."""

import networkx as nx

from gatviz.scene.drawings import drawing_of
from gatviz.scene.layout import fit_to_canvas
from gatviz.scene.model import Scene


def _grid(columns: int, rows: int) -> Scene:
    graph = nx.grid_2d_graph(rows, columns)
    places = fit_to_canvas([(column, row) for row, column in graph])
    drawing = drawing_of(nx.convert_node_labels_to_integers(graph), places)
    return Scene(drawing=drawing.but(example="grid"), selected=0)


def _two_cliques() -> Scene:
    left = [(30, 170), (270, 50), (270, 650), (30, 530), (410, 350)]
    right = [(1000 - x, y) for x, y in (left[4], left[3], left[2], left[1], left[0])]
    drawing = drawing_of(nx.barbell_graph(5, 0), left + right)
    return Scene(drawing=drawing.but(example="two cliques"), selected=0)


GRID = _grid(4, 3)
TWO_CLIQUES = _two_cliques()
OWN_EXAMPLES = {scene.drawing.example: scene for scene in (GRID, TWO_CLIQUES)}
