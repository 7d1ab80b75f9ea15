"""The inverse question: draw the graph that gives this heatmap.

The quiz keeps the graph that is sought, and the drawing's edges are the student's.
"""

import math

from torch import Tensor

from gatviz.scene.comparison import compare_scene
from gatviz.scene.figures import Figure, Matrix
from gatviz.scene.model import Scene
from gatviz.scene.page import Page
from gatviz.scene.shared_controls import QUIZ

TASK = "Draw the graph that gives this heatmap."


def is_inverse(scene: Scene) -> bool:
    return scene.quiz.on and scene.quiz.given == "heatmap"


def inverse_of(scene: Scene) -> Scene:
    """The question to which this scene's graph is the answer."""
    edges = scene.drawing.edges
    return scene.with_drawing(edges=()).with_quiz(on=True, given="heatmap", sought=edges)


def solved(scene: Scene) -> Scene:
    ids = set(scene.drawing.ids)
    return scene.with_drawing(edges=[edge for edge in scene.quiz.sought if ids >= set(edge)])


def heatmap(scene: Scene) -> Tensor:
    """The GAT's weights on the sought graph. NaN is masked."""
    gat = compare_scene(solved(scene)).gat
    return gat.weights[0].masked_fill(gat.masked[0].isneginf(), math.nan)


def edges_in_words(scene: Scene) -> list[str]:
    drawing, names = scene.drawing, scene.drawing.names
    pairs = {edge if drawing.directed else tuple(sorted(edge)) for edge in drawing.edge_rows}
    joint = " → " if drawing.directed else " – "
    return [joint.join(names[end] for end in pair) for pair in sorted(pairs)] or ["none"]


def inverse_page(scene: Scene) -> Page:
    names, ids = scene.drawing.names, scene.drawing.ids
    axes = "receiver i", "sender j"
    cells = [Matrix(heatmap(scene), names, names, axes, ids, ids, weights=True)] if ids else []
    figure = Figure("GAT", cells, "attention weights", "Hatched cells are masked.", "gat")
    return Page(
        panels=["graph", "sought", "conclusion"],
        edits=["edges"],
        controls=[QUIZ],
        source=None,
        note=("Quiz", TASK),
        conclusion=f"The edges: {', '.join(edges_in_words(solved(scene)))}.",  # the board hides it
        figures={"sought": figure},
    )
