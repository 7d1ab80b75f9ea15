"""The graph as a reader finds it. The rules that hold for every format live here."""

import math
import re
from dataclasses import dataclass, field
from typing import Any, Literal

import networkx as nx

from gatviz.scene.model import MAX_NODES, InputError

MAX_DEPTH = 50
MAX_TOKENS = 400_000  # enough for every possible edge, each with a few attributes
TOO_DEEP = "The file is nested too deeply to be a graph."

Layout = Literal[
    "matrix", "edges", "unweighted", "hyphenated", "neighbours", "edge_index", "header"
]

_NUMBER = re.compile(r"[+-]?(?:\d++(?:[.,]\d*+)?|[.,]\d++)(?:[eE][+-]?\d++)?")
_NOT_TEXT = re.compile(r"[\ud800-\udfff\x00-\x08\x0e-\x1f]")  # as escapes can write
_TRUTH = {"true": True, "yes": True, "1": True, "directed": True}
_TRUTH |= {"false": False, "no": False, "0": False, "undirected": False, "mutual": False}


def number(value: object) -> float | None:
    """The finite number that a cell or an attribute holds, with a decimal point or comma."""
    text = str(value)
    if len(text) > 400 or not _NUMBER.fullmatch(text := text.strip().replace("−", "-")):
        return None
    parsed = float(text.replace(",", "."))
    return parsed if math.isfinite(parsed) else None


def quoted(text: str) -> str:
    """A piece of the file, short enough for a message."""
    return (
        f"“{text[:40].encode(errors='backslashreplace').decode()}{'…' if len(text) > 40 else ''}”"
    )


def truth(value: object) -> bool | None:
    return _TRUTH.get(str(value).strip().lower())


def tokens(pattern: re.Pattern[str], text: str, kind: str) -> list[str]:
    """What group 1 matches. Group 2 is a fault, and a match of neither is a comment."""
    found = []
    for count, match in enumerate(pattern.finditer(text), text.count("&")):  # entities count too
        if count > MAX_TOKENS or match[2]:
            check_length(count)
            line = text.count("\n", 0, match.start()) + 1
            raise InputError(f"Line {line}: the {kind} is cut off or wrong at {quoted(match[2])}.")
        if match[1]:
            found.append(match[1])
    return found


def check_length(count: int) -> None:
    if count > MAX_TOKENS:
        raise InputError(f"The file has more than {MAX_TOKENS:,} words and signs, the limit.")


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise InputError(TOO_DEEP)


@dataclass
class Draft:
    format: str
    directed: bool | None = None  # None where the file does not say
    layout: Layout | None = None  # of plain text
    doubt: str = ""  # why this reading of plain text needs the user's word
    columns: list[str] = field(default_factory=list)  # of a header that does not name the ends
    is_matrix: bool = False
    has_weights: bool = False
    notes: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)  # plain phrases: "2 edges of weight 0"
    labels: dict[str, str] = field(default_factory=dict)  # by id, for every node
    positions: dict[str, tuple[float, float]] = field(default_factory=dict)
    # Source, target, and whether this edge says of itself that it is directed. An ordered set.
    edges: dict[tuple[str, str, bool | None], None] = field(default_factory=dict)
    weightless: set[tuple[str, str]] = field(default_factory=set)  # listed with weight 0

    def add_node(self, key: str, label: object = None) -> None:
        if key not in self.labels:
            if not key.strip():
                raise InputError("A node has no name.")
            if len(self.labels) == MAX_NODES:
                raise InputError(f"The graph has more than {MAX_NODES} nodes, which is the limit.")
            self.labels[key] = key
        if label is not None and (name := str(label).strip()):
            self.labels[key] = name

    def add_numbered(self, count: int, first: int) -> None:
        if count > MAX_NODES:
            raise InputError(f"The graph has {count:,} nodes, and the limit is {MAX_NODES}.")
        for node in range(count):
            self.add_node(str(first + node))

    def declare(self, key: str, label: object = None) -> None:
        """Add a node of a format that lists each one once."""
        if key in self.labels:
            raise InputError(f"Two nodes are called {quoted(key)}. Give each an id of its own.")
        self.add_node(key, label)

    def check_ends(self, *ends: str) -> None:
        if strangers := [end for end in ends if end not in self.labels]:
            raise InputError(f"An edge ends at {quoted(strangers[0])}, not among the nodes.")

    def leave_out_headings(self, titles: list[str]) -> None:
        self.left_out[:0] = [f"the heading {quoted(title)}" for title in titles]

    def place_from(self, key: str, attributes: dict[str, Any], *, y_down: bool = False) -> None:
        """Take a position from a "pos" that is a list or text, or from "x" and "y"."""
        pos = attributes.get("pos", ())
        if isinstance(pos, str):
            pos = re.findall(r"[^\s,!()\[\]]+", pos[:200])
        has_pos = isinstance(pos, list | tuple) and len(pos) >= 2
        x, y = map(number, pos[:2] if has_pos else map(attributes.get, "xy"))
        if x is not None and y is not None:
            self.positions[key] = (x, -y if y_down and not has_pos else y)

    def add_edge(
        self, source: str, target: str, weight: object = None, directed: bool | None = None
    ) -> None:
        self.add_node(source)
        self.add_node(target)
        size = None if weight is None else number(weight)
        self.has_weights |= size not in (None, 0, 1)
        if size != 0:
            self.edges[source, target, directed] = None
        elif not self.is_matrix:
            self.weightless.add((source, target))

    def add_entries(self, entries: dict[tuple[str, str], float]) -> None:
        """Add a matrix, by row and column. Unless the file says, it is directed if asymmetric."""
        self.is_matrix = True
        for (row, column), entry in entries.items():
            self.add_edge(row, column, entry)
        if self.directed is None:
            self.directed = any(entries.get((j, i), 0) != x for (i, j), x in entries.items())

    def graph(self, directed: bool | None = None, flip: bool = False) -> nx.Graph:
        if not self.labels:
            raise InputError(f"Read as {self.format}, the file has no nodes.")
        if directed is None:
            kinds = {self.directed if own is None else own for _, _, own in self.edges}
            directed = any(kinds or {self.directed})
        graph = nx.DiGraph() if directed else nx.Graph()
        names = {key: key for key in self.labels} if self.labels_repeat else self.labels
        if broken := next(filter(_NOT_TEXT.search, names.values()), None):
            raise InputError(f"The name {quoted(broken)} has half an emoji or a control code.")
        graph.add_nodes_from(names.values())
        # Some writers put every node at the origin when they have no positions.
        if len(set(self.positions.values())) > 1 or len(names) == 1:
            nx.set_node_attributes(graph, {names[k]: p for k, p in self.positions.items()}, "pos")
        for source, target, own in self.edges:
            ends = (names[target], names[source]) if flip else (names[source], names[target])
            graph.add_edge(*ends)
            if (self.directed if own is None else own) is False:
                graph.add_edge(*reversed(ends))
        return graph

    @property
    def labels_repeat(self) -> bool:
        return len(set(self.labels.values())) < len(self.labels)
