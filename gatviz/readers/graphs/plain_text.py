"""Text in no structured format: decide between typed edges, an edge table and a matrix."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from gatviz.explain.sentences import counted
from gatviz.readers.graphs import cells, edge_table, typed_edges
from gatviz.readers.graphs.adjacency import find_matrix, looks_like_matrix, read_adjacency
from gatviz.readers.graphs.cells import HEAD, Row
from gatviz.readers.graphs.draft import Draft, Layout, number
from gatviz.scene.model import InputError

_UNDIRECTED = re.compile(
    r"\b(?:(?:un|un-|non-?|not )directed|directed\W{1,4}(?:false|no)\b|^sym\b)", re.IGNORECASE
)
_DIRECTED = re.compile(r"\b(?:directed|digraph|^asym)\b", re.IGNORECASE)
_MAYBE_AN_EDGE = re.compile(r"\n[#%]\w++[,;\t ]\w")
_CODE = re.compile(r"(?m)^(?:import [\w.]++$|from \S++ import |def \w++\(|print\(|#!/|#include)")


def read_plain_text(text: str, layout: Layout | None) -> Draft:
    if _CODE.search(text[:2000]):
        raise InputError("This looks like a program, not a graph.")
    comments = cells.comments(text)
    if comments and comments[0].startswith("bip "):
        raise InputError("This bipartite file numbers both sides from 1. Give them distinct names.")

    if rows := cells.list_rows(text):
        draft, titles = _read_table(rows, comments, layout)
    else:
        lines = cells.content_lines(text)
        head = list(islice(lines, HEAD))
        if not head:
            raise InputError("Found no edges: the file has only comments and empty rows.")
        separator = cells.find_separator(head)
        if layout != "matrix" and typed_edges.are_typed(head, separator):
            draft, titles = typed_edges.read_typed(chain(head, lines))
        else:
            rows = cells.split_rows(chain(head, lines), separator)
            draft, titles = _read_table(rows, comments, layout)

    if titles:
        draft.notes.append(f"{counted(len(titles), 'heading line')} skipped")
    if draft.layout == "edges" and _MAYBE_AN_EDGE.search(text):
        draft.notes.append("lines that start with # or % skipped as comments")
    stated = _stated_direction(comments + titles)
    # Where edges are only called undirected, each keeps its written order for the user's switch.
    if stated or (stated is False and draft.is_matrix):
        draft.directed = stated
    return draft


def _stated_direction(remarks: list[str]) -> bool | None:
    for remark in remarks:
        undirected, directed = _UNDIRECTED.search(remark), _DIRECTED.search(remark)
        # The first word decides: SNAP calls a graph directed, then explains itself at length.
        if undirected and (not directed or undirected.start() <= directed.start()):
            return False
        if directed:
            return True
    return None


def _read_table(
    rows: Iterator[Row], comments: list[str], layout: Layout | None
) -> tuple[Draft, list[str]]:
    """The graph, and the titles that stood above it."""
    top, rest = cells.split_head(rows)

    def titles(count: int) -> list[str]:
        return [" ".join(row.cells) for row in top[:count]]

    if layout != "matrix" and (header := edge_table.find_header(top, comments)):
        start, columns = header
        draft = edge_table.read_columns(chain(top[start:], rest), columns)
        return draft, titles(max(start - 1, 0))

    matrix = find_matrix(top)
    if matrix is None and (layout == "matrix" or _is_wide(top)):
        raise InputError(
            f"This is no adjacency matrix: it has {len(top)} rows of up to "
            f"{max(len(row.cells) for row in top)} cells. A matrix is square, holds only numbers, "
            "and has the same labels along its top and side. An edge table needs a header "
            "that names Source and Target."
        )
    start = edge_table.count_titles(top)
    if matrix is None:
        return edge_table.read_pairs(top[start:], rest), titles(start)

    pairs = None
    if layout == "edges":
        pairs = edge_table.read_pairs(top[start:], rest)
    elif not matrix.is_labelled:
        with suppress(InputError):
            pairs = edge_table.read_pairs(top[start:], rest)
    if pairs and (layout == "edges" or (layout is None and not looks_like_matrix(matrix))):
        pairs.layout_is_ambiguous = True
        return pairs, titles(start)
    draft = read_adjacency(matrix)
    draft.layout_is_ambiguous = pairs is not None
    return draft, titles(matrix.start)


def _is_wide(rows: list[Row]) -> bool:
    """More columns of numbers than an edge list has, or a square with a faulty cell."""
    numbers = max(sum(number(cell) is not None for cell in row.cells[:10]) for row in rows[-3:])
    return numbers > 4 or (numbers == 4 and len(rows) <= 7)
