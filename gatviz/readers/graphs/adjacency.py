"""Adjacency matrices, with labels along the top, down the side, both or neither."""

from dataclasses import dataclass

from gatviz.readers.graphs.cells import HEAD, Row
from gatviz.readers.graphs.draft import Draft, check_size, number, quoted
from gatviz.scene.model import MAX_NODES, InputError

MAX_TITLES = 10
_WORDS = {"": 0.0, "-": 0.0, "false": 0.0, "true": 1.0}


@dataclass(frozen=True)
class Matrix:
    start: int  # how many title rows stand above it
    row_names: list[str]
    column_names: list[str]
    entries: list[list[float]]
    is_labelled: bool  # so clearly that it cannot be an edge list


def find_matrix(rows: list[Row]) -> Matrix | None:
    table = [row.cells for row in rows]
    if len(table[-1]) > MAX_NODES + 1 and _entry(table[-1][-1]) is not None:
        raise InputError(f"The matrix has more than {MAX_NODES} columns, the limit for nodes.")
    if len(table) == HEAD:
        return None
    for start, cells in enumerate(table[:MAX_TITLES]):
        if matrix := _labelled(rows[start:], start) or _headless(table[start:], start):
            return matrix
        if _is_data(cells, width=len(table[-1])):
            break
    return None


def _is_data(cells: list[str], width: int) -> bool:
    """A row of numbers, perhaps after a name, is no title."""
    has_numbers = len(cells) > 1 and None not in map(_entry, cells[1:])
    return has_numbers and (_entry(cells[0]) is not None or len(cells) == width)


def looks_like_matrix(matrix: Matrix) -> bool:
    """For a small square of numbers, which is also a list of weighted edges."""
    rows = matrix.entries
    return (
        _is_binary(rows)
        or not any(row[i] for i, row in enumerate(rows))
        or (len(rows) > 2 and rows == [list(column) for column in zip(*rows, strict=True)])
        or len(rows) > 3
    )


def read_adjacency(matrix: Matrix) -> Draft:
    check_size(len(matrix.entries))
    draft = Draft("an adjacency matrix", layout="matrix")
    for name in matrix.row_names:
        if name in draft.labels:
            raise InputError(f"Two rows of the matrix are labelled {quoted(name)}.")
        draft.add_node(name)
    draft.add_entries(
        {
            (source, target): entry
            for source, row in zip(matrix.row_names, matrix.entries, strict=True)
            for target, entry in zip(matrix.column_names, row, strict=True)
        }
    )
    return draft


def _labelled(rows: list[Row], start: int) -> Matrix | None:
    """A matrix under a row of labels, with or without a corner cell."""
    header, *body = (row.cells for row in rows)
    n = len(body)
    if not n or len(header) not in (n, n + 1) or not all(body):
        return None
    top, side = header[-n:], [row[0] for row in body]
    are_words = all(number(name) is None for name in top)
    if len(header) == n:
        has_side = n > 1 and max(map(len, body)) > n
    else:
        has_side = header[0] == "" or (n > 1 and _entry(header[0]) is None)

    if not has_side:
        is_square = len(header) == n > 1 and all(len(row) == n for row in body)
        entries = _entries(body, n) if is_square else None
        # Numbers along the top could be the first of some weighted edges.
        if entries and (
            are_words or (n > 2 and _counts_up(top) and (n > 4 or _is_binary(entries)))
        ):
            return Matrix(start, top, top, entries, is_labelled=n > 3)
        return None

    if are_words and header[0] == "" and _counts_up(side):  # a data frame's index
        side = top
    # Numbers that repeat are no labels: they are the first row of a matrix with a faulty corner.
    if sorted(top) != sorted(side) or (not are_words and len(set(top)) < n):
        return None
    entries = _entries([row[1:] for row in body], n)
    if not entries and n > 2:
        raise InputError(_first_fault(rows[1:], n))
    return Matrix(start, side, top, entries, is_labelled=True) if entries else None


def _headless(table: list[list[str]], start: int) -> Matrix | None:
    """A matrix without a header. Names may stand down its side."""
    n = len(table)
    if all(len(row) == n for row in table) and (entries := _entries(table, n)):
        names = [str(i) for i in range(n)]
        return (
            Matrix(start, names, names, entries, is_labelled=False) if n > 1 or not start else None
        )
    if n > 1 and all(len(row) == n + 1 and _entry(row[0]) is None for row in table):
        names, entries = [row[0] for row in table], _entries([row[1:] for row in table], n)
        return Matrix(start, names, names, entries, is_labelled=False) if entries else None
    return None


def _is_binary(rows: list[list[float]]) -> bool:
    return all(entry in (0, 1) for row in rows for entry in row)


def _counts_up(labels: list[str]) -> bool:
    return any(labels == [str(first + i) for i in range(len(labels))] for first in (0, 1))


def _entry(cell: str) -> float | None:
    return _WORDS.get(cell.lower(), number(cell))


def _entries(table: list[list[str]], n: int) -> list[list[float]] | None:
    """Rows of n numbers, where a spreadsheet's empty cell is 0."""
    if any(len(row) > n or None in map(_entry, row) for row in table):
        return None
    return [[_entry(cell) or 0.0 for cell in row] + [0.0] * (n - len(row)) for row in table]


def _first_fault(rows: list[Row], n: int) -> str:
    for row in rows:
        for cell in row.cells[1:]:
            if _entry(cell) is None:
                return f"Line {row.at}: the matrix entry {quoted(cell)} is not a number."
    return f"The matrix has {n} labels, and a row with more than {n} entries."
