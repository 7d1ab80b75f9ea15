"""Graph files from other tools, told apart by their content alone."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from gatviz.scene import MAX_NODES, InputError

if TYPE_CHECKING:
    import networkx as nx

MAX_BYTES = 5_000_000
Layout = Literal["matrix", "edges"]


@dataclass(frozen=True)
class Reading:
    graph: nx.Graph
    summary: str
    layout: Layout | None
    layout_is_ambiguous: bool


def understand(
    data: bytes | str,
    *,
    directed: bool | None = None,
    layout: Layout | None = None,
    flip: bool = False,
) -> Reading:
    import networkx as nx

    if len(data) > MAX_BYTES:
        raise InputError("The file is over the limit of 5 MB.")
    text = data if isinstance(data, str) else data.decode("utf-8-sig", errors="replace")
    graph = nx.parse_edgelist(
        text.splitlines(), create_using=nx.DiGraph if directed else nx.Graph, data=False
    )
    if not 0 < len(graph) <= MAX_NODES:
        raise InputError(f"Found {len(graph)} nodes; a scene holds 1 to {MAX_NODES}.")
    if flip and directed:
        graph = graph.reverse()
    kind = "directed" if directed else "undirected"
    summary = f"{len(graph)} nodes, {len(graph.edges)} {kind} edges, read as an edge list"
    return Reading(graph, summary, "edges", False)


def read_graph(
    path: str | Path,
    *,
    directed: bool | None = None,
    layout: Layout | None = None,
    flip: bool = False,
) -> nx.Graph:
    return understand(Path(path).read_bytes(), directed=directed, layout=layout, flip=flip).graph
