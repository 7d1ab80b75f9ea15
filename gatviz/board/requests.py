"""Edits that the browser leaves to Python."""

from gatviz.explain.rounding import rounded
from gatviz.scene.comparison import compare_scene
from gatviz.scene.model import Scene


def as_typed(scene: Scene) -> Scene:
    """Turn the GAT side of the head on show into typed numbers, rounded to four decimals."""
    trace = compare_scene(scene).gat
    scores, values = (
        [[float(rounded(number)) for number in row] for row in matrix[0].tolist()]
        for matrix in (trace.scores, trace.values)
    )
    return scene.with_drawing(scores=scores, values=values).with_settings(mode="typed")
