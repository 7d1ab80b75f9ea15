"""Graph files from other tools, told apart by their content alone."""

import re
import warnings
from pathlib import Path
from typing import Any, NamedTuple, cast

import networkx as nx

from gatviz.explain.sentences import counted
from gatviz.readers.graphs.detection import read_bytes
from gatviz.readers.graphs.plain_text import Layout, TextDraft
from gatviz.scene.model import InputError

MAX_BYTES = 5_000_000

_NEIGHBOURS_BY_NAME = re.compile(rb"""\s*+\{\s*+["'][^"']*+["']\s*+:\s*+[\[({]""")
_NODE_LINK_KEY = re.compile(rb'(?i)"(?:nodes|links|edges|elements|graph)"\s*+:')


class Reading(NamedTuple):
    graph: nx.Graph  # nodes are names, in the file's order; "pos" is (x, y) with y up
    summary: str  # plain text, which ends with what was left out
    left_out: list[str]
    layouts: tuple[Layout, ...]  # of plain text: the one that was read, then any others that fit
    layout: Layout | None


def understand(
    data: bytes | str,
    *,
    directed: bool | None = None,
    layout: Layout | None = None,
    flip: bool = False,
) -> Reading:
    """Read a file's content or pasted text, or raise an `InputError` that says why not.

    `directed` and `layout` overrule what the file says, and `flip` reverses every arrow.
    """
    if isinstance(data, str):
        data = data[: MAX_BYTES + 1].encode(errors="replace")
    if len(data) > MAX_BYTES:
        raise InputError(f"The file is over the limit of {MAX_BYTES // 10**6} MB.")
    if _NEIGHBOURS_BY_NAME.match(data) and not _NODE_LINK_KEY.search(data):
        data = b"neighbours = " + data  # a bare dict would be taken for node-link JSON
    draft = read_bytes(data, cast(Any, layout))
    graph = draft.graph(directed, flip)
    edges = counted(len(graph.edges), f"{'' if graph.is_directed() else 'un'}directed edge")
    notes = [f"{counted(len(graph), 'node')}, {edges}, read as {draft.format}"]
    if draft.is_matrix and graph.is_directed():
        notes.append("arrows from column to row" if flip else "arrows from row to column")
    notes += ["weights ignored"] * draft.has_weights + draft.notes
    if draft.left_out:
        notes.append(f"left out: {', '.join(draft.left_out)}")
    layouts = draft.layouts if isinstance(draft, TextDraft) else ()
    return Reading(graph, "; ".join(notes), draft.left_out, layouts, next(iter(layouts), None))


def read_graph(
    path: str | Path,
    *,
    directed: bool | None = None,
    layout: Layout | None = None,
    flip: bool = False,
) -> nx.Graph:
    """Read a graph file as "Open" does, into a networkx `Graph` or `DiGraph`."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot open {path}: {error.strerror}.") from error
    reading = understand(data, directed=directed, layout=layout, flip=flip)
    if reading.left_out:
        warnings.warn(f"Left out of {path}: {', '.join(reading.left_out)}.", stacklevel=2)
    return reading.graph
