"""What the browser leaves to Python. Each takes the scene, and the text of the request."""

from collections.abc import Callable

from torch import Tensor

from gatviz.explain.rounding import rounded
from gatviz.readers.matrix import read_matrix, with_pasted
from gatviz.scene.comparison import compare_scene
from gatviz.scene.examples import EXAMPLES, open_example
from gatviz.scene.layout import tidy
from gatviz.scene.model import MAX_MAGNITUDE, InputError, Scene
from gatviz.scene.typed import all_drawn
from gatviz.scene.vectors import with_vectors

_ROW_NAMES = {"scores": "Scores", "queries": "Query", "keys": "Key", "values": "Value"}


def pasted(scene: Scene, request: str) -> Scene:
    """The request is a matrix's name, a node's id and the text, on a line each.

    One row of numbers is that node's alone. Anything more is the whole matrix.
    """
    matrix, _, rest = request.partition("\n")
    node, _, text = rest.partition("\n")
    ids = [str(node_id) for node_id in scene.drawing.ids]
    if matrix not in _ROW_NAMES or node not in ids:
        raise InputError("Pick a cell to paste into.")
    drawing = with_vectors(scene.drawing) if matrix in ("queries", "keys") else scene.drawing
    i, rows = ids.index(node), list(getattr(drawing, matrix))
    what = f"{_ROW_NAMES[matrix]} of node {drawing.names[i]}"
    row = _lone_row(text)
    if row is None or len(rows) == 1:
        return with_pasted(scene, **{matrix: text})
    if len(row) != len(rows[i]):
        raise InputError(
            f"{what}: expected {len(rows[i])} numbers, but found {len(row)}. "
            "To replace every node’s, paste a line for each node."
        )
    rows[i] = row
    return scene.but(drawing=drawing).with_drawing(**{matrix: rows})


def _lone_row(text: str) -> list[float] | None:
    try:
        rows = read_matrix(text, "Row")
    except InputError:
        return None  # reading it as the whole matrix, with the nodes' names, says what is wrong
    return rows[0] if len(rows) == 1 else None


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


EDITS: dict[str, Callable[[Scene, str], Scene]] = {
    "tidy": lambda scene, _: scene.but(drawing=tidy(scene.drawing)),
    "paste": pasted,
    "example": lambda scene, key: open_example(scene, key) if key in EXAMPLES else scene,
    "as typed": lambda scene, _: as_typed(scene),
    "as vectors": lambda scene, _: as_vectors(scene),
    "all drawn": lambda scene, _: all_drawn(scene),
}
