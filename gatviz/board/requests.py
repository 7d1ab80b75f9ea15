"""What the browser leaves to Python. Each takes the scene, and the text of the request."""

from collections.abc import Callable

from torch import Tensor

from gatviz.board.contract import Reply
from gatviz.explain.rounding import fixed, rounded
from gatviz.readers.matrix import with_pasted
from gatviz.scene.comparison import compare_scene
from gatviz.scene.examples import EXAMPLES, open_example
from gatviz.scene.layout import tidy
from gatviz.scene.model import MAX_MAGNITUDE, InputError, Scene
from gatviz.scene.typed import all_drawn
from gatviz.teaching.inverse import fault_in_graph, is_inverse
from gatviz.teaching.quiz import fault_in_row, questions, right_answer


def as_typed(scene: Scene) -> Scene:
    """Turn the GAT side of the head on show into typed scores and values."""
    trace = compare_scene(scene).gat
    return _typed(scene, scores=trace.scores, values=trace.values).with_settings(mode="typed")


def as_vectors(scene: Scene) -> Scene:
    """Turn the GAT side of the head on show into typed queries, keys and values."""
    scorings = compare_scene(scene).scorings
    if scorings is None or scorings[0].rule != "dot":
        raise InputError("Only the dot rule has queries and keys.")
    queries, keys, values = scorings[0].projected.values()
    return _typed(scene, queries=queries, keys=keys, values=values).with_settings(mode="vectors")


def _typed(scene: Scene, **matrices: Tensor) -> Scene:
    """Rounded to four decimals."""
    if any((matrix.abs() > MAX_MAGNITUDE).any() for matrix in matrices.values()):
        raise InputError(f"These numbers go beyond ±{MAX_MAGNITUDE:,.0f}, the limit for typing.")
    return scene.with_drawing(
        **{
            name: [[float(rounded(number)) for number in row] for row in matrix[0].tolist()]
            for name, matrix in matrices.items()
        }
    )


def check_answer(scene: Scene, text: str) -> Reply:
    """A right answer reveals its own digits. The rest of the row may be the next question."""
    if is_inverse(scene):
        if fault := fault_in_graph(scene):
            return {"kind": "wrong", "text": fault}
        return {"kind": "right", "text": "Your graph gives this heatmap."}
    asked, _, answer = text.partition("\n")
    if not scene.drawing.nodes or asked not in questions(scene):
        raise InputError("That is no question about this scene.")
    if fault := fault_in_row(scene, asked, answer):
        return {"kind": "wrong", "text": fault}
    digits = ", ".join(map(fixed, right_answer(scene, asked)))
    return {"kind": "right", "text": f"{asked}: ({digits})."}


EDITS: dict[str, Callable[[Scene, str], Scene]] = {
    "tidy": lambda scene, _: scene.but(drawing=tidy(scene.drawing)),
    "scores": lambda scene, text: with_pasted(scene, scores=text),
    "values": lambda scene, text: with_pasted(scene, values=text),
    "queries": lambda scene, text: with_pasted(scene, queries=text),
    "keys": lambda scene, text: with_pasted(scene, keys=text),
    "example": lambda scene, key: open_example(scene, key) if key in EXAMPLES else scene,
    "as typed": lambda scene, _: as_typed(scene),
    "as vectors": lambda scene, _: as_vectors(scene),
    "all drawn": lambda scene, _: all_drawn(scene),
}
