"""Graph files from other tools, told apart by their content alone."""

from dataclasses import dataclass
from pathlib import Path

import networkx as nx

from gatviz.explain.sentences import counted
from gatviz.readers.graphs.detection import read_bytes
from gatviz.readers.graphs.draft import Layout
from gatviz.scene.model import InputError

__all__ = ["MAX_BYTES", "Layout", "Reading", "read_graph", "understand"]

MAX_BYTES = 5_000_000


@dataclass(frozen=True)
class Reading:
    graph: nx.Graph  # nodes are names, in the file's order; "pos" is (x, y) with y up
    summary: str  # plain text
    layout: Layout | None  # None for structured formats
    layout_is_ambiguous: bool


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
    draft = read_bytes(_bytes(data), layout)
    graph = draft.graph(directed, flip)
    kind = "directed" if graph.is_directed() else "undirected"
    notes = [f"{counted(len(graph), 'node')}, {counted(len(graph.edges), f'{kind} edge')}"]
    notes[0] += f", read as {draft.format}"
    if draft.is_matrix and graph.is_directed():
        notes.append("arrows from column to row" if flip else "arrows from row to column")
    if draft.has_weights:
        notes.append("weights ignored")
    summary = "; ".join(notes + draft.notes)
    return Reading(graph, summary, draft.layout, draft.layout_is_ambiguous)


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
    return understand(data, directed=directed, layout=layout, flip=flip).graph


def _bytes(data: bytes | str) -> bytes:
    if isinstance(data, str):
        data = data[: MAX_BYTES + 1].encode(errors="replace")
    if len(data) > MAX_BYTES:
        raise InputError(f"The file is over the limit of {MAX_BYTES // 10**6} MB.")
    if not data:
        raise InputError("The file is empty.")
    return data
