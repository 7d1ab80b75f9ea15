"""Edges one to a row: under a header that names the columns, or as bare pairs."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from gatviz.readers.graphs.cells import Row
from gatviz.readers.graphs.draft import Draft, number, quoted
from gatviz.scene.model import InputError

MAX_TITLES = 10
HEADER_HINT = "If it is an edge table, put a header that names Source and Target above it."

_ENDS = [
    ("source", "target"),
    ("source", "destination"),
    ("from", "to"),
    ("src", "dst"),
    ("src", "dest"),
    ("src", "tgt"),
    ("sender", "receiver"),
    ("origin", "destination"),
    ("parent", "child"),
]
# Words that could also be nodes. They are a header only if no edge names them again.
_WEAK_ENDS = re.compile(
    r"(node|vertex|id|name|person|user|character|protein|gene)[ _]?[1a],\1[ _]?[2b]"
    r"|start,end|tail,head|head,tail",
    re.IGNORECASE,
)
_WEIGHTS = ("weight", "weights", "value", "w", "count", "strength")
_IS_DIRECTED = {"directed": True, "undirected": False, "mutual": False}
_YES_NO = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_MISSING = ("", "na", "n/a", "nan", "null", "none", "-")


class Columns(NamedTuple):
    header: list[str]
    source: int
    target: int
    weight: int | None
    kind: int | None  # Gephi's Type


def find_header(rows: list[Row], comments: list[str]) -> tuple[int, Columns] | None:
    """The index of the first row under the header, and what its columns mean."""
    for index, row in enumerate(rows[:MAX_TITLES]):
        if columns := _columns(row.cells):
            return index + 1, columns
    first = {cell.lower() for cell in rows[0].cells}
    if first & {"source", "target"} and first & {"weight", "type", "label", "id"}:
        raise InputError(f"Line {rows[0].at}: the header must name both Source and Target.")
    for comment in comments:
        columns = _columns(re.split(r"[\s,;]+", comment.strip()))
        if columns and len(columns.header) == len(rows[0].cells):
            return 0, columns
    return None


def _columns(header: list[str]) -> Columns | None:
    words = [re.sub(r"[\W_]|node|vertex|id$|name$", "", cell[:40].lower()) for cell in header]

    def find(*choices: str) -> int | None:
        return next((words.index(word) for word in choices if word in words), None)

    for source, target in _ENDS:
        if source in words and target in words:
            ends = words.index(source), words.index(target)
            return Columns(header, *ends, find(*_WEIGHTS), find("type", "directed", "direction"))
    return None


def read_columns(rows: Iterable[Row], columns: Columns) -> Draft:
    draft = Draft("an edge table", layout="edges")
    kinds = _IS_DIRECTED
    if columns.kind is not None and columns.header[columns.kind].lower() == "directed":
        kinds = _IS_DIRECTED | _YES_NO
    for at, cells in rows:
        if cells == columns.header:  # two exports, one after the other
            continue
        if len(cells) > len(columns.header):
            raise InputError(
                f"Line {at} has {len(cells)} cells, and the header has {len(columns.header)}. "
                "Put quotation marks around a cell that holds the separator."
            )
        source, target, weight, kind = (
            cells[i] if i is not None and i < len(cells) else "" for i in columns[1:]
        )
        if source and target:
            draft.add_edge(source, target, _weight(weight, at), kinds.get(kind.lower()))
        elif number(weight) is not None or (len(cells) == 1 and len(source.split()) > 2):
            raise InputError(f"Line {at}: {quoted(' '.join(cells))} lacks a source or a target.")
        elif source or target:
            draft.add_node(source or target)
    return draft


def _weight(cell: str, at: int) -> str:
    if cell.lower() not in _MISSING and number(cell.strip("%$€£ ").replace(",", "")) is None:
        raise InputError(f"Line {at}: the weight {quoted(cell)} is not a number.")
    return cell.strip("%$€£ ")


def count_titles(rows: list[Row]) -> int:
    """How many rows at the top are a title or a header, being unlike the edges below."""
    count = 0
    while count < min(MAX_TITLES, len(rows) - 1) and _is_title(
        rows[count].cells, rows[count + 1 :]
    ):
        count += 1
    return count


def _is_title(cells: list[str], below: list[Row]) -> bool:
    edges = [row.cells for row in below if len(row.cells) > 1 and _is_pair(row.cells)]
    names = {name for edge in edges for name in edge[:2]}
    if not edges or not cells or None not in map(number, cells):
        return False
    if not _is_pair(cells):
        # A faulty edge names a node that comes again. A title does not.
        return not names & set(cells[:2]) and len(edges) > 1 and 2 * len(edges) >= len(below)
    if names & set(cells[:2]):
        return False
    text = " ".join(cells)
    if text.endswith(":") or _WEAK_ENDS.fullmatch(",".join(cells)):
        return True
    if len(edges) > 1 and all(name.isdecimal() for name in names):
        return True
    reads_as_phrase = re.fullmatch(r"[A-Z][\w']++(?: [a-z]{3}\w*+)++", text) is not None
    if len(cells) == 1:
        return " " in text and (reads_as_phrase or not any(" " in name for name in names))
    return reads_as_phrase and not any(e[0].istitle() and e[1].islower() for e in edges)


def _is_pair(cells: list[str]) -> bool:
    """Two names, then at most a weight and a time."""
    return len(cells) <= 4 and all(
        number(cell) is not None or cell.lower() in _MISSING for cell in cells[2:]
    )


def read_pairs(head: list[Row], rest: Iterator[Row]) -> Draft:
    _refuse_other_tables(head)
    draft = Draft("an edge list", layout="edges")
    names_have_spaces = any(" " in name for row in head if row.cells[1:] for name in row.cells[:2])
    for at, cells in chain(head, rest):
        names = [name for name in cells[:2] if name]
        if not _is_pair(cells) or "=" in names or (len(names) < 2 < len(cells)):
            raise _no_edge(at, cells)
        if len(names) == 2:
            draft.add_edge(names[0], names[1], cells[2] if cells[2:] else None)
        elif names:
            if not names_have_spaces and re.search(r"[\s,;]", names[0]):
                raise _no_edge(at, cells)
            draft.add_node(names[0])
    return draft


def _no_edge(at: int, cells: list[str]) -> InputError:
    return InputError(
        f"Line {at}: {quoted(' '.join(cells))} is no edge. Expected two names and perhaps a "
        f"weight, with one separator throughout. {HEADER_HINT}"
    )


def _refuse_other_tables(rows: list[Row]) -> None:
    """Prose and measurements also fall into columns."""
    pairs = [row for row in rows if len(row.cells) > 1]
    if not pairs:
        raise InputError("Found no edges. Write one to a line, such as “a b” or “a -> b”.")
    uses = Counter(name for row in pairs for name in row.cells[:2])
    for at, cells in pairs:
        if all(re.fullmatch(r"\w \w|\d++ \d++", name) for name in cells[:2]):
            raise InputError(f"Line {at} seems to hold several edges. Write one to a line.")
        for name in cells[:2]:
            if (number(name) or 0) % 1:
                raise InputError(
                    f"Line {at}: {quoted(name)} looks like a measurement, not a node, "
                    f"and the numbers do not form a square matrix. {HEADER_HINT}"
                )
            is_sentence = len(name.split()) > 4 or (" " in name and name.endswith((".", "!", "?")))
            if is_sentence and max(uses.values()) == 1:
                raise InputError(f"Line {at} looks like prose, not a graph. {HEADER_HINT}")
    widths = {len(row.cells) for row in pairs}
    is_binary = all(
        cell.lower() in ("0", "1", "inf", *_MISSING) for row in pairs for cell in row.cells
    )
    if is_binary and max(widths) > 2 and len(pairs) > 1:
        raise InputError(
            f"This looks like a matrix, but it is not square or lacks a number: "
            f"it has {len(rows)} rows "
            f"of {' or '.join(map(str, sorted(widths)))} entries. {HEADER_HINT}"
        )
