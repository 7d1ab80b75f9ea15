"""Adjacency matrices, with or without labels, and adjacency lists."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from gatviz.readers.graphs.draft import Draft, number, quoted
from gatviz.readers.graphs.edge_table import check_names
from gatviz.readers.table import NOTHING, Row, counts_up
from gatviz.scene.model import MAX_NODES, InputError

_WORDS = {"": 0.0, "-": 0.0, "false": 0.0, "true": 1.0}


class Matrix(NamedTuple):
    side: list[str]
    top: list[str]
    entries: list[list[float]]
    is_labelled: bool  # so clearly that it can be nothing else
    start: int = 0  # how many titles stand above it

    def draft(self) -> Draft:
        if len(set(self.side)) < len(self.side):
            raise InputError("Two rows of the matrix have the same label.")
        if max(map(max, self.entries)) == 0 and min(map(min, self.entries)) <= -1e4:
            raise InputError(
                "This looks like a mask to add to scores. Write 1 for an edge, else 0."
            )
        if all(row[i] == -sum(row[:i] + row[i + 1 :]) > 0 for i, row in enumerate(self.entries)):
            raise InputError("This looks like a Laplacian. Paste the adjacency matrix.")
        draft = Draft("an adjacency matrix")
        for name in self.side:
            draft.add_node(name)
        rows = zip(self.side, self.entries, strict=True)
        draft.add_entries(
            {(i, j): x for i, row in rows for j, x in zip(self.top, row, strict=True)}
        )
        return draft

    def is_typical(self) -> bool:
        """A square of other numbers may as well be a list."""
        rows = self.entries
        is_symmetric = len(rows) > 2 and rows == [list(c) for c in zip(*rows, strict=True)]
        return _is_binary(rows) or is_symmetric or not any(r[i] for i, r in enumerate(rows))


def find_matrix(rows: list[Row]) -> Matrix | None:
    for start, (_, cells) in enumerate(rows[:10]):
        if matrix := _labelled(rows[start:]) or _headless([row.cells for row in rows[start:]]):
            return matrix._replace(start=start) if matrix.side[1:] or not start else None
        # A row of numbers, perhaps after a name, is no title.
        is_named = len(cells) == len(rows[-1].cells) and any(map(number, cells[1:]))
        if len(cells) > 1 and (is_named or None not in map(_entry, cells)):
            break
    return None


def _labelled(rows: list[Row]) -> Matrix | None:
    """A matrix under a row of labels, with or without a corner cell."""
    header, *body = (row.cells for row in rows)
    n = len(body)
    if not n or len(header) not in (n, n + 1):
        return None
    top, side = header[-n:], [row[0] for row in body]
    are_words = all(number(name) is None for name in top)
    has_corner = len(header) > n and (header[0] == "" or (n > 1 and _entry(header[0]) is None))
    if not (has_corner or 1 < len(header) == n < max(map(len, body))):
        entries = (
            _entries(body, n) if n > 1 and {len(row) for row in (header, *body)} == {n} else []
        )
        # Numbers along the top could be the first of some weighted edges.
        if entries and (are_words or (n > 2 and counts_up(top) and (n > 4 or _is_binary(entries)))):
            return Matrix(top, top, entries, is_labelled=n > 3)
        return None
    entries = _entries([row[1:] for row in body], n)
    if are_words and counts_up(side) and (n > 3 or (entries and _is_binary(entries))):
        side = top  # a data frame's index
    # Numbers that repeat are no labels: they are the first row of a matrix with a faulty corner.
    if sorted(top) != sorted(side) or (not are_words and len(set(top)) < n):
        return None
    for at, cell in ((row.at, cell) for row in rows[1:] for cell in row.cells[1:] if n > 2):
        if _entry(cell) is None:
            raise InputError(f"Line {at}: the matrix entry {quoted(cell)} is not a number.")
    return Matrix(side, top, entries, is_labelled=True) if entries else None


def _headless(table: list[list[str]]) -> Matrix | None:
    """A matrix without a header. Names may stand down its side."""
    n, names = len(table), [str(i) for i in range(len(table))]
    if n > 1 and all(len(row) == n + 1 and _entry(row[0]) is None for row in table):
        names, table = [row[0].removesuffix(":") for row in table], [row[1:] for row in table]
    entries = _entries(table, n) if all(len(row) == n for row in table) else []
    return Matrix(names, names, entries, is_labelled=False) if entries else None


def _is_binary(rows: list[list[float]]) -> bool:
    return all(entry in (0, 1) for row in rows for entry in row)


def _entry(cell: str) -> float | None:
    return _WORDS.get(cell.lower(), number(cell))


def _entries(table: list[list[str]], n: int) -> list[list[float]]:
    """Rows of n numbers, where a spreadsheet's empty cell is 0."""
    if any(len(row) > n or None in map(_entry, row) for row in table):
        return []
    return [[_entry(cell) or 0.0 for cell in row] + [0.0] * (n - len(row)) for row in table]


def holds_matrix_rows(lists: dict[str, Any]) -> bool:
    is_square = all(isinstance(row, list) and len(row) == len(lists) for row in lists.values())
    cells = (cell for row in lists.values() for cell in row)
    if not is_square or None in map(number, cells):
        return False
    repeats = any(len(set(row)) < len(row) for row in lists.values())
    return repeats or not any(map(str.isdecimal, lists))


def lists_by_position(rows: list[Any]) -> dict[str, list[str]] | None:
    """The neighbours of nodes that count from 0 or from 1, if each row can be one node's."""
    if not all(isinstance(row, list) and all(isinstance(x, str) for x in row) for row in rows):
        return None
    for first in (0, 1):
        lists = {str(node): row for node, row in enumerate(rows, first)}
        others = ((row, lists.keys() - {node}) for node, row in lists.items())
        if 2 < len(rows) <= MAX_NODES and all(
            len(rest & set(row)) == len(row) for row, rest in others
        ):
            return lists
    return None


def read_dict(lists: dict[str, Any], format: str = "an adjacency list") -> Draft:
    """Each node with its neighbours: names, (name, weight) pairs, or a dict of weights."""
    if {node.lower() for node in lists} & {"nodes", "edges", "vertices", "links"} or list(
        lists
    ) == ["V", "E"]:
        raise InputError("Paste the edges alone, or the whole as node-link JSON.")
    draft = Draft(format)
    for node in lists:
        draft.add_node(node)
    for node, held in lists.items():
        items = [held] if isinstance(held, str) else held
        for item in items.items() if isinstance(items, dict) else items:
            match item:
                case str(name) if name not in lists and re.fullmatch(f"{NOTHING}|[-–—]", name):
                    pass
                case str(name) if number(name) is None or number(node) is not None or name in lists:
                    draft.add_edge(node, name)
                case [str(name), dict(attributes)]:
                    draft.add_edge(node, name, attributes.get("weight"))
                case [str(name), str(weight)] if number(weight) is not None:
                    draft.add_edge(node, name, weight)
                case _:
                    raise InputError(f"{quoted(str(item))} is no neighbour of {quoted(node)}.")
    draft.directed = any((j, i, None) not in draft.edges for i, j, _ in draft.edges)
    return draft


def read_lists(rows: list[Row]) -> Draft:
    """networkx writes an undirected edge once, so a missing reverse says nothing."""
    return replace(read_dict({cells[0]: cells[1:] for _, cells in rows}), directed=None)


def has_lists_in_cells(rows: list[Row]) -> bool:
    """Whether some second cell is no name, but lists several nodes of the first column."""
    nodes = {row.cells[0] for row in rows}
    lists = (_listed(cells, nodes) for _, cells in rows if cells[-1] not in nodes)
    is_narrow = len(nodes) == len(rows) <= MAX_NODES and all(len(row.cells) <= 2 for row in rows)
    return is_narrow and any(len(nodes.intersection(names)) > 1 for names in lists)


def read_cell_lists(rows: list[Row]) -> Draft:
    nodes = {row.cells[0] for row in rows}
    lists = [Row(at, [cells[0], *_listed(cells, nodes)]) for at, cells in rows]
    return check_names(read_lists(lists))


def _listed(cells: list[str], nodes: set[str]) -> list[str]:
    """Blanks separate names only where each word is a node, and the whole is none."""
    text = ",".join(cells[1:])
    if text not in nodes and nodes.issuperset(words := text.split()):
        return words
    return re.findall(r"[^,; ][^,;]*", text)


def read_edge_index(rows: list[Row]) -> Draft:
    (_, sources), (_, targets) = rows
    lists: dict[str, list[str]] = {i: [] for i in sorted(sorted({*sources, *targets}), key=len)}
    for source, target in zip(sources, targets, strict=True):
        lists[source].append(target)
    return read_dict(lists, "an edge_index")
