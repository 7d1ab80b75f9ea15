"""The labels around a pasted matrix, which put its rows and columns in node order."""

import re
from collections.abc import Sequence

from gatviz.readers.table import counts_up
from gatviz.scene.model import InputError

_LABEL = re.compile(  # what could not be meant as a number
    r"(?i)(?!(?:nan?|n/a|inf|infinity|true|false|pi)$|(?:sqrt|ln|log|exp)\d"
    r"|[+±$€£√.]*[\d∞π¼-¾⅐-⅞]|[-#\\]|\w+\(\d).+"
)
_TITLE = re.compile(r"[A-Z][\w']++(?: [a-z]{3}\w*+)++|.*:")
_CORNER = re.compile(
    r"(?i)|[#ij]|(?:node|vertex|token|word|row)s?(?:[ _]?id)?|id|idx|index|name|label|pos(?:ition)?"
)


def without_labels(rows: list[list[str]], names: list[str], square: bool) -> list[list[str]]:
    """Numbers are labels only where the table's shape says so: by a corner that is no number."""
    n, width, header = len(names), len(rows[-1]), list[str]()
    while rows[1:] and _is_heading(rows, names):
        heading, *rows = rows
        # A data frame prints the name of its index on a line of its own, under the columns' names.
        is_index_name = len(heading) == 1 and len(header) in (width - 1, width)
        header = ["", *header[1 - width :]] if is_index_name else heading
    side, header = [row[0] for row in rows], [] if _TITLE.fullmatch(" ".join(header)) else header
    is_short = len(header) == width - 1 and not (square and width == n)
    is_index = all(map(str.isdecimal, side)) and len(set(side)) == len(side)
    has_corner = len(header) == width and _CORNER.fullmatch(header[0])
    is_worded = all(map(_LABEL.match, side)) and (len(set(side)) > 1 or side == names)
    is_named = _are_names(side, names) and ((square and width > n) or any(map(_LABEL.match, side)))
    is_indexed = is_index and (has_corner or is_short)
    if min(map(len, rows)) > 1 and (is_worded or is_named or is_indexed):
        if is_indexed and width > 2 and _CORNER.fullmatch(header[1 - width]):  # a second index
            return without_labels([header[1 - width :], *(row[1:] for row in rows)], names, square)
        rows = [rows[i][1:] for i in _order(side, names)]
        if sorted(header[-n:]) == sorted(side) and not _are_names(side, names):
            names = side
    elif len(header) >= width > 1 and n > 2 and not square and counts_up(side):
        raise InputError(
            f"the column “{header[0][:20]}” could be numbers or labels. For labels, head it "
            "“node”; for numbers, leave the heading out."
        )
    if square and len(header) >= n > 0 and all(len(row) == n for row in rows):
        return [[row[j] for j in _order(header[-n:], names)] for row in rows]
    return rows


def _is_heading(rows: list[list[str]], names: list[str]) -> bool:
    (row, *below), n, width = rows, len(names), len(rows[-1])
    is_named = _are_names(row[-n:], names) and (len(row) == n or _LABEL.match(row[0]))
    is_spare = 0 < n < len(rows) and (is_named or (_LABEL.match(row[0]) and len(row) != width))
    is_indexed = counts_up([cells[0] for cells in below]) or len(below) >= n > 0
    is_frame = len(row) == width - 1 and counts_up(row) and is_indexed
    is_labels = all(_LABEL.match(cell) for cell in row if cell)
    return bool(is_labels or is_spare or is_frame or (not row[0] and len(rows) != n))


def _are_names(labels: list[str], names: list[str]) -> bool:
    return sorted(map(str.casefold, labels)) == sorted(map(str.casefold, names))


def _order(labels: list[str], names: list[str]) -> Sequence[int]:
    """Where each node's label stands. Other labels leave the order as it is, unless they clash."""
    if not _are_names(labels, names):  # “$k_A$”, “*A*” and “node A” all name A
        labels = [re.split("[_ ]", label.strip("$*`}:"))[-1].lstrip("{") for label in labels]
    if len(set(map(str.casefold, names))) == len(names):
        labels, names = list(map(str.casefold, labels)), list(map(str.casefold, names))
    if sorted(labels) == sorted(names) and len(set(names)) == len(names):
        return [labels.index(name) for name in names]
    for label, name in zip(labels, [] if counts_up(labels) else names, strict=False):
        if label in names and label not in (name, name.rstrip("₀₁₂₃₄₅₆₇₈₉")):
            raise InputError(f"“{label}” is out of place, and not every label names a node.")
    return range(len(labels))
