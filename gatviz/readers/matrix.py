"""A matrix of numbers from text, and back."""

import re
from collections.abc import Sequence
from typing import Any

from gatviz.readers.matrix_cells import cells_of
from gatviz.readers.matrix_labels import without_labels
from gatviz.readers.number import has_decimal_comma, read_number
from gatviz.scene.model import MAX_MAGNITUDE, MAX_NODES, MAX_WIDTH, InputError, Scene
from gatviz.scene.vectors import with_vectors

_MASK_HINT = " Give the scores before any mask: the graph, or the causal switch, makes the mask."


def read_matrix(text: str, what: str, names: Sequence[str] = ()) -> list[list[float]]:
    """Read a table of numbers. A title and a header may stand above it, and `names` down its side.

    Faults are reported by cell, counting the rows and columns of numbers from 1.
    """
    try:
        rows = cells_of(text, names, square := what == "Scores")
        if not 0 < len(rows) <= 2 * MAX_NODES:
            raise InputError("more than a scene has room for." if rows else "found no numbers.")
        if len(rows) == 1 < len(names) == len(rows[0]) and not square:  # a number for each node
            rows = [[cell] for cell in rows[0]]
        else:
            rows = without_labels(rows, list(names), square)
    except InputError as error:
        raise InputError(f"{what}: {error}") from None
    commas, width = has_decimal_comma(cell for row in rows for cell in row), len(rows[0])

    def number(i: int, j: int) -> float:
        place = f"{what}, row {i + 1}, column {j + 1}"
        if j >= min(width, len(rows[i])):
            fault = "is missing" if j < width else "is one too many"
            raise InputError(f"{place} {fault}: row 1 has {width} cells, and this {len(rows[i])}.")
        try:
            return read_number(rows[i][j], limit=MAX_MAGNITUDE, decimal_comma=commas)
        except InputError as error:
            is_mask = square and re.match(r"(?i)-(\\?inf|∞)", rows[i][j])
            raise InputError(f"{place}: {error}.{_MASK_HINT if is_mask else ''}") from None

    return [[number(i, j) for j in range(max(width, len(row)))] for i, row in enumerate(rows)]


def write_matrix(matrix: Sequence[Sequence[float]]) -> str:
    """Text that `read_matrix` reads back exactly."""
    cells = [[repr(number + 0.0).removesuffix(".0") for number in row] for row in matrix]
    width = max((len(cell) for row in cells for cell in row), default=0)
    return "\n".join("  ".join(cell.rjust(width) for cell in row) for row in cells)


def with_pasted(scene: Scene, **texts: str) -> Scene:
    """The scene with any of its `scores`, `queries`, `keys` and `values` read from text."""
    drawing = with_vectors(scene.drawing) if {"queries", "keys"} & set(texts) else scene.drawing
    n = len(drawing.nodes)
    changes: dict[str, Any] = {"queries": drawing.queries, "keys": drawing.keys}
    for field, text in texts.items():
        what = field.capitalize()
        matrix = changes[field] = read_matrix(text, what, drawing.names)
        rows, columns = len(matrix), len(matrix[0])
        if rows != n or (columns != n if field == "scores" else columns > MAX_WIDTH):
            width = n if field == "scores" else f"1 to {MAX_WIDTH}"
            raise InputError(
                f"{what}: the graph has {n} nodes, so expected {n} rows of {width} numbers, "
                f"but found {rows} of {columns}."
            )
    queries, keys = changes["queries"], changes["keys"]
    if queries and len(queries[0]) != len(keys[0]):
        hint = " To change both at once, use “Paste numbers…”." if len(texts) == 1 else ""
        raise InputError(
            f"Queries and keys need the same width, but these have {len(queries[0])} and "
            f"{len(keys[0])} numbers in a row.{hint}"
        )
    if "values" in changes and len(changes["values"][0]) != len(drawing.values[0]):
        changes["channels"] = ()
    return scene.with_drawing(**changes)
