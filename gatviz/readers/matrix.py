"""Matrices as people type and paste them: cells, CSV, or nested lists."""

import csv
import re
from collections.abc import Sequence

from gatviz.scene.model import MAX_MAGNITUDE, MAX_NODES, MAX_WIDTH, InputError, Scene

MAX_CHARACTERS = 1_000_000

_NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)([eE][+-]?\d+)?")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_NOT_FINITE = re.compile(r"[+-]?(nan|inf|infinity|∞)", re.IGNORECASE)
_SKIPPED = re.compile(r"[\s;,]*$|\s*(```|#(?![A-Z/]{3}))")  # blank, fence, comment; not #DIV/0!
_INNER_LIST = re.compile(r"\[([^\[\]]*)\]")


def read_matrix(text: str, what: str, names: Sequence[str] = ()) -> list[list[float]]:
    """Read a table of numbers. A title and a header may stand above it, and `names` down its side.

    Faults are reported by cell, counting the rows and columns of numbers from 1.
    """
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"{what}: the limit is {MAX_CHARACTERS:,} characters.")
    rows = _without_labels(_cells(text.replace("−", "-"), what), names)
    if not rows:
        raise InputError(f"{what}: found no numbers.")
    for i, row in enumerate(rows, start=1):
        if len(row) != len(rows[0]):
            column = min(len(row), len(rows[0])) + 1
            fault = "is missing" if len(row) < len(rows[0]) else "is one too many"
            raise InputError(
                f"{what}, row {i}, column {column} {fault}: "
                f"row 1 has {len(rows[0])} cells and row {i} has {len(row)}."
            )
    decimal_commas = any("," in c and not _THOUSANDS.fullmatch(c) for row in rows for c in row)
    return [
        [
            _number(cell, f"{what}, row {i}, column {j}", decimal_commas)
            for j, cell in enumerate(row, start=1)
        ]
        for i, row in enumerate(rows, start=1)
    ]


def _number(cell: str, place: str, decimal_commas: bool) -> float:
    if _THOUSANDS.fullmatch(cell) and not decimal_commas:
        readings = " or ".join(cell.replace(",", mark) for mark in (".", ""))
        raise InputError(f"{place}: “{cell}” could mean {readings}; write one of those.")
    if not _NUMBER.fullmatch(cell):
        fault = f"“{cell[:20]}” is not a number" if cell else "the cell is empty"
        raise InputError(f"{place}: {fault}.")
    number = float(cell.replace(",", "."))
    if abs(number) > MAX_MAGNITUDE:
        raise InputError(f"{place}: {cell[:20]} is beyond the limit of ±{MAX_MAGNITUDE:.0f}.")
    return number


def write_matrix(matrix: Sequence[Sequence[float]]) -> str:
    """Text that `read_matrix` reads back exactly."""
    cells = [[repr(number + 0.0).removesuffix(".0") for number in row] for row in matrix]
    width = max((len(cell) for row in cells for cell in row), default=0)
    return "\n".join("  ".join(cell.rjust(width) for cell in row) for row in cells)


def with_pasted(scene: Scene, **texts: str) -> Scene:
    """The scene with its `scores`, its `values` or both read from text."""
    n, matrices = len(scene.drawing.nodes), {}
    for field, text in texts.items():
        what = field.capitalize()
        matrix = matrices[field] = read_matrix(text, what, scene.drawing.names)
        rows, columns = len(matrix), len(matrix[0])
        if rows != n or (columns != n if field == "scores" else columns > MAX_WIDTH):
            width = n if field == "scores" else f"1 to {MAX_WIDTH}"
            raise InputError(
                f"{what}: the graph has {n} nodes, so expected {n} rows of {width} numbers, "
                f"but found {rows} of {columns}."
            )
    return scene.with_drawing(**matrices)


def _cells(text: str, what: str) -> list[list[str]]:
    lines = [line for line in text.splitlines() if not _SKIPPED.match(line)]
    if lists := _INNER_LIST.findall("\n".join(lines)):
        # One list holds rows as MATLAB writes them. In a list of lists, rows may wrap.
        lines = re.split(r"[;\n]", lists[0]) if len(lists) == 1 else lists
        lines = [" ".join(line.split()) for line in lines if line.strip()]
    if len(lines) > 2 * MAX_NODES:
        raise InputError(f"{what}: {len(lines):,} rows are more than a scene has room for.")

    # Where something else separates the cells, a comma is a decimal mark.
    body = "\n".join(line.strip() for line in lines if _has_number(line))
    if "\t" in body or ";" in body:
        separator = "\t" if "\t" in body else ";"
    elif "," in body and not re.search(r"\d +[+-]?\d", body):
        separator = ","
    else:
        return [line.split() for line in lines]
    try:
        table = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        rows = [[cell.strip() for cell in row] for row in table]
    except csv.Error as error:
        raise InputError(f"{what}: this is not a table ({error}).") from None
    for row in rows:
        while row and not row[-1]:
            row.pop()
    return [row for row in rows if row]


def _has_number(line: str) -> bool:
    return any(_NUMBER.fullmatch(word) for word in re.split(r"[\s,;\"]+", line))


def _is_text(cell: str) -> bool:
    return not (_NUMBER.fullmatch(cell) or _NOT_FINITE.fullmatch(cell))


def _without_labels(rows: list[list[str]], names: Sequence[str]) -> list[list[str]]:
    """Drop titles and labels. Where the labels are the nodes' names, put them in node order."""
    n, header = len(names), []

    def is_heading(row: list[str]) -> bool:
        labels = not row[0] or sorted(row[-n:]) == sorted(names)
        title = _is_text(row[0]) and len(row) != len(rows[-1])
        # A row with numbers in it is dropped only when the matrix is whole without it.
        return all(map(_is_text, row)) or (0 < n < len(rows) and (labels or title))

    while len(rows) > 1 and is_heading(rows[0]):
        header, *rows = rows
    side = [row[0] for row in rows]
    worded = len(rows) > 1 and all(len(row) > 1 and _is_text(row[0]) for row in rows)
    named = sorted(side) == sorted(names) and (worded or all(len(row) == n + 1 for row in rows))
    if named:
        rows = [rows[side.index(name)] for name in names]
    if named or worded:
        rows = [row[1:] for row in rows]
    if n and sorted(header[-n:]) == sorted(names) and all(len(row) == n for row in rows):
        rows = [[row[header[-n:].index(name)] for name in names] for row in rows]
    return rows
