"""Graph files from other tools, told apart by their content alone."""

import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import networkx as nx

from gatviz.explain.sentences import counted
from gatviz.readers.graphs.detection import read_bytes
from gatviz.readers.graphs.draft import Layout
from gatviz.scene.model import InputError

MAX_BYTES = 5_000_000


class Reading(NamedTuple):
    graph: nx.Graph  # nodes are names, in the file's order; "pos" is (x, y) with y up
    summary: str  # plain text, which ends with what was left out
    left_out: list[str]
    layout: Layout | None  # of plain text


def understand(
    data: bytes | str,
    *,
    directed: bool | None = None,
    layout: Layout | None = None,
    ends: Sequence[str] | None = None,
    flip: bool = False,
) -> Reading:
    """Read a file's content or pasted text, or raise an `InputError` that says why not.

    `directed` and `layout` overrule what the file says, `ends` names the two columns that an edge
    joins, and `flip` reverses every arrow.
    """
    if isinstance(data, str):
        data = data[: MAX_BYTES + 1].encode(errors="replace")
    if len(data) > MAX_BYTES:
        raise InputError(f"The file is over the limit of {MAX_BYTES // 10**6} MB.")
    draft = read_bytes(data, layout, ends)
    graph = draft.graph(directed, flip)
    edges = counted(len(graph.edges), f"{'' if graph.is_directed() else 'un'}directed edge")
    notes = [f"{counted(len(graph), 'node')}, {edges}, read as {draft.format}"]
    if draft.is_matrix and graph.is_directed():
        notes.append("arrows from column to row" if flip else "arrows from row to column")
    notes += ["weights ignored", *draft.notes] if draft.has_weights else draft.notes
    if draft.labels_repeat:
        notes.append("labels repeat, so nodes are named by id")
    if dropped := draft.weightless - {edge[:2] for edge in draft.edges}:
        draft.left_out.append(f"{counted(len(dropped), 'edge')} of weight 0")
    if draft.left_out:
        notes.append(f"left out: {', '.join(draft.left_out)}")
    return Reading(graph, "; ".join(notes), draft.left_out, draft.layout)


def read_graph(
    path: str | Path,
    *,
    directed: bool | None = None,
    layout: Layout | None = None,
    ends: Sequence[str] | None = None,
    flip: bool = False,
) -> nx.Graph:
    """Read a graph file as "Open" does, into a networkx `Graph` or `DiGraph`."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot open {path}: {error.strerror}.") from error
    reading = understand(data, directed=directed, layout=layout, ends=ends, flip=flip)
    if reading.left_out:
        warnings.warn(f"Left out of {path}: {', '.join(reading.left_out)}.", stacklevel=2)
    return reading.graph
