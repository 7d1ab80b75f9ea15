"""Adjacency matrices, adjacency lists and the edge_index."""

import re
from dataclasses import replace
from itertools import chain
from typing import Any

from gatviz.readers.graphs.draft import Draft, number, quoted
from gatviz.readers.graphs.edge_table import check_names, find_ends, stands_apart
from gatviz.readers.table import HEAD, NOTHING, Row, counts_up, list_items
from gatviz.scene.model import MAX_NODES, InputError

_WORDS = {"": 0.0, "-": 0.0, "false": 0.0, "true": 1.0}


def read_square(rows: list[Row]) -> Draft | None:
    """A square of numbers, under any titles."""
    for start in range(min(10, len(rows) - 1) if len(rows) < HEAD else 0):
        if draft := _with_labels(rows[start:]):
            draft.leave_out_headings([" ".join(cells) for _, cells in rows[:start]])
            return draft
        if rows[start].cells[1:] and not stands_apart(rows[start:]):
            break
    return None


def _with_labels(rows: list[Row]) -> Draft | None:
    """Labels stand along the top and down the side, in one of those places, or in neither."""
    header, *body = table = [row.cells for row in rows]
    n, top, side = len(body), header[-len(body) :], [row[0] for row in body]
    are_words = all(_entry(name) is None for name in top)
    has_corner = len(header) == n + 1 and (not header[0] or (n > 1 and _entry(header[0]) is None))
    if has_corner or 1 < len(header) == n < max(map(len, body)):
        side = top if are_words and counts_up(side) else side  # a data frame's index
        top = [x if x in side else {y.lower(): y for y in side}.get(x.lower(), x) for x in top]
        if sorted(top) != sorted(side) or max(map(len, body)) > n + 1:
            return None
        for at, cell in ((at, cell) for at, cells in rows[1:] for cell in cells[1:]):
            if _entry(cell) is None:
                raise InputError(f"Line {at}: the matrix entry {quoted(cell)} is not a number.")
        return read_entries(side, top, [row[1:] + [""] * (n + 1 - len(row)) for row in body])
    if len(header) == n > 1 and (are_words or (n > 2 and counts_up(top))):
        return read_entries(top, top, body)
    if all(_entry(row[0]) is None for row in table):
        return read_entries(names := [header[0], *side], names, [row[1:] for row in table])
    return read_entries(names := [str(i) for i in range(n + 1)], names, table)


def read_entries(side: list[str], top: list[str], table: list[Any]) -> Draft | None:
    is_square = all(isinstance(row, list) and len(row) == len(top) for row in table)
    if not (is_square and 1 < len(set(side)) == len(side)) or None in map(_entry, chain(*table)):
        return None
    entries = [[_entry(cell) or 0.0 for cell in row] for row in table]
    draft = Draft("an adjacency matrix")
    for name in side:
        draft.add_node(name)
    rows = zip(side, entries, strict=True)
    draft.add_entries({(i, j): x for i, row in rows for j, x in zip(top, row, strict=True)})
    if max(map(max, entries)) == 0 and min(map(min, entries)) <= -1e4:
        draft.doubt = "This looks like a mask to add to scores. Write 1 for an edge, else 0."
    if all(row[i] == -sum(row[:i] + row[i + 1 :]) > 0 for i, row in enumerate(entries)):
        draft.doubt = "This looks like a Laplacian, whose diagonal would become self-loops."
    return draft


def _entry(cell: object) -> float | None:
    return _WORDS.get(str(cell).lower(), number(cell))


def lists_by_position(rows: list[Any]) -> dict[str, list[str]] | None:
    """The neighbours of nodes that count from 0 or from 1, if each row can be one node's."""
    for first in (0, 1) if 2 < len(rows) <= MAX_NODES else ():
        lists = {str(node): row for node, row in enumerate(rows, first)}
        if all(len(set(row) & lists.keys() - {node}) == len(row) for node, row in lists.items()):
            return lists
    return None


def read_dict(lists: dict[str, Any]) -> Draft:
    """Each node with its neighbours: names, (name, weight) pairs, or a dict of weights."""
    are_parts = {"nodes", "edges", "vertices", "links"} & set(map(str.lower, lists))
    if are_parts or list(lists) == ["V", "E"] or find_ends(list(lists)):
        raise InputError("Paste the edges alone, as pairs, or the whole as node-link JSON.")
    draft = Draft("an adjacency list")
    for node in lists:
        draft.add_node(node)
    for node, held in lists.items():
        items = [held] if isinstance(held, str) else held
        if len(set(map(str, items))) < len(items):
            raise InputError(f"{quoted(node)} has the same neighbour twice.")
        for item in items.items() if isinstance(items, dict) else items:
            match item:
                case str(name) if name not in lists and re.fullmatch(f"{NOTHING}|[-–—]?", name):
                    pass
                case str(name) if name not in lists and _may_be_several(name, held, lists):
                    raise InputError(f"{quoted(name)} could be one neighbour or several.")
                case str(name) if number(name) is None or number(node) is not None or name in lists:
                    draft.add_edge(node, name)
                case [str(name), dict(attributes)]:
                    draft.add_edge(node, name, attributes.get("weight"))
                case [str(name), str(weight)] if number(weight) is not None:
                    draft.add_edge(node, name, weight)
                case _:
                    raise InputError(f"{quoted(str(item))} is no neighbour of {quoted(node)}.")
    draft.directed = any((j, i, None) not in draft.edges for i, j, _ in draft.edges)
    return check_names(draft)


def _may_be_several(name: str, held: object, nodes: dict[str, Any]) -> bool:
    parts = re.split(r"[,;] ?" if re.search("[,;]", name) else r"(?<=\D)(?=\D)", name)
    return len(name) > 1 and (name is held or nodes.keys() >= set(parts))


def read_lists(rows: list[Row], *, is_headed: bool = False) -> Draft | None:
    """A node and its neighbours on each row, in cells of their own or all in the second."""
    lists = {cells[0]: cells[1:] for _, cells in rows}
    if len(lists) < len(rows) or not any(lists.values()):
        return None
    for node, cells in lists.items():
        names = list_items(",".join(cells), lists)
        if len(cells) == 1 and cells[0] not in lists and (is_headed or lists.keys() & names):
            lists[node] = names
    draft = replace(read_dict(lists), directed=None)  # networkx writes an undirected edge once
    if not is_headed and (strangers := [name for name in draft.labels if name not in lists]):
        draft.doubt = f"As a neighbour, {quoted(strangers[0])} has no line of its own."
    return draft


def read_edge_index(rows: list[Row], count: object = None) -> Draft | None:
    """A row of sources and a row of targets, among `count` nodes if that is known."""
    table = [cells for _, cells in rows[:3]]
    if len(table) != 2 or len(table[0]) != len(table[1]) or not "".join(chain(*table)).isdecimal():
        return None
    draft = Draft("an edge_index")
    draft.add_numbered(int(number(count) or 0), first=0)
    for node in sorted(sorted({*table[0], *table[1]}), key=len):
        draft.add_node(node)
    for source, target in zip(*table, strict=True):
        draft.add_edge(source, target)
    draft.directed = any((j, i, None) not in draft.edges for i, j, _ in draft.edges)
    return draft
