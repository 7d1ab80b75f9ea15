"""Matrices as people type and paste them: cells, CSV, Markdown, LaTeX, or what Python prints."""

import re
from collections.abc import Sequence
from os.path import commonprefix
from typing import Any

from gatviz.readers.literals import read_literal, rows_of
from gatviz.readers.table import (
    NUMBER,
    PHRASE,
    content_lines,
    counts_up,
    split_rows,
)
from gatviz.readers.wrapping import unwrapped
from gatviz.scene.model import MAX_MAGNITUDE, MAX_NODES, MAX_WIDTH, InputError, Scene
from gatviz.scene.vectors import with_vectors

MAX_CHARACTERS = 1_000_000

_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_LABEL = re.compile(  # what could not be meant as a number
    r"(?i)(?!(?:nan?|n/a|inf|infinity|true|false|pi)$|(?:sqrt|ln|log|exp)\d"
    r"|[+±$€£√.]*[\d∞π¼-¾⅐-⅞]|[-#\\]|\w+\(\d).+"
)
_CORNER = re.compile(
    r"(?i)|[#ij]|(?:node|vertex|token|word|row)s?(?:[ _]?id)?|id|idx|index|name|label|pos(?:ition)?"
)
_MIXED_COMMAS = re.compile(  # as in “0,5, 1,5”, “(0,5; 1)” and “[0,5 1]”
    r"(\d++,\d++), -?\d++,\d|\([^()\n]*?(\d++,\d++)[^()\n]*;"
    r"|[\[(]-?(\d++,\d++) ++-?\d"
)
_LABEL_AND_NUMBER = re.compile(rf"(.{{1,60}}?)(?: ?(?:[=:→]|->) ?|\s++(?:- )?)({NUMBER.pattern})")
_SERIES_END = re.compile(r"\n(?:Name: .{1,80}, )?dtype: \w++\s*+\Z")
_MASK_HINT = " Give the scores before any mask: the graph, or the causal switch, makes the mask"


def read_matrix(text: str, what: str, names: Sequence[str] = ()) -> list[list[float]]:
    """Read a table of numbers. A title and a header may stand above it, and `names` down its side.

    Faults are reported by cell, counting the rows and columns of numbers from 1.
    """
    try:
        rows = _cells(text, list(names), square=what == "Scores")
    except InputError as error:
        raise InputError(f"{what}: {error}") from None
    for i, row in enumerate(rows, start=1):
        if len(row) != len(rows[0]):
            column = min(len(row), len(rows[0])) + 1
            fault = "is missing" if len(row) < len(rows[0]) else "is one too many"
            raise InputError(
                f"{what}, row {i}, column {column} {fault}: "
                f"row 1 has {len(rows[0])} cells and row {i} has {len(row)}."
            )
    commas = any("," in c and not _THOUSANDS.fullmatch(c) for row in rows for c in row)
    return [
        [_number(cell, f"{what}, row {i}, column {j}", commas) for j, cell in enumerate(row, 1)]
        for i, row in enumerate(rows, start=1)
    ]


def _number(cell: str, place: str, decimal_commas: bool) -> float:
    if _THOUSANDS.fullmatch(cell) and not decimal_commas:
        readings = " or ".join(cell.replace(",", mark) for mark in (".", ""))
        raise InputError(f"{place}: “{cell}” could mean {readings}; write one of those.")
    top, *below = re.split(r" ?/ ?(?=[1-9]\d{0,15}$)", cell)
    if not NUMBER.fullmatch(top):
        fault = f"“{cell[:20]}” is not a number" if cell else "the cell is empty"
        is_mask = place.startswith("Scores") and re.match(r"(?i)-(\\?inf|∞)", cell)
        raise InputError(f"{place}: {fault}{'.' + _MASK_HINT if is_mask else ''}.")
    number = float(top.replace(",", ".")) / (int(below[0]) if below else 1)
    if abs(number) > MAX_MAGNITUDE:
        raise InputError(f"{place}: {cell[:20]} is beyond the limit of ±{MAX_MAGNITUDE:.0f}.")
    return number


def write_matrix(matrix: Sequence[Sequence[float]]) -> str:
    """Text that `read_matrix` reads back exactly."""
    cells = [[repr(number + 0.0).removesuffix(".0") for number in row] for row in matrix]
    width = max((len(cell) for row in cells for cell in row), default=0)
    return "\n".join("  ".join(cell.rjust(width) for cell in row) for row in cells)


def with_pasted(scene: Scene, **texts: str) -> Scene:
    """The scene with any of its `scores`, `queries`, `keys` and `values` read from text."""
    drawing = with_vectors(scene.drawing) if {"queries", "keys"} & set(texts) else scene.drawing
    n = len(drawing.nodes)
    changes: dict[str, Any] = {"queries": drawing.queries, "keys": drawing.keys}
    for field, text in texts.items():
        what = field.capitalize()
        matrix = changes[field] = read_matrix(text, what, drawing.names)
        rows, columns = len(matrix), len(matrix[0])
        if rows != n or (columns != n if field == "scores" else columns > MAX_WIDTH):
            width = n if field == "scores" else f"1 to {MAX_WIDTH}"
            raise InputError(
                f"{what}: the graph has {n} nodes, so expected {n} rows of {width} numbers, "
                f"but found {rows} of {columns}."
            )
    queries, keys = changes["queries"], changes["keys"]
    if queries and len(queries[0]) != len(keys[0]):
        raise InputError(
            f"Queries and keys need the same width, but these have {len(queries[0])} and "
            f"{len(keys[0])} numbers in a row."
            + " To change both at once, use “Paste numbers…”."
            * (len(texts) == 1)
        )
    if "values" in changes and len(changes["values"][0]) != len(drawing.values[0]):
        changes["channels"] = ()
    return scene.with_drawing(**changes)


def _cells(text: str, names: list[str], square: bool) -> list[list[str]]:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"the limit is {MAX_CHARACTERS:,} characters.")
    text = re.sub(r"[−–](?=[\d.,∞i])", "-", re.sub(r"[^\S\t\r\n]", " ", unwrapped(text)))
    text = re.sub(r"(?m)^\| ?# ?\|", "| id |", text.replace("Unnamed: 0", "index"))
    if commas := _MIXED_COMMAS.search(text[:2000]):
        raise _one_or_two(next(filter(None, commas.groups())))
    if factor := re.search(r"(?m)^.{0,40}[\d)] ?[*×·] *$", text[:2000]):
        raise InputError(f"“{factor[0].strip()}” is not applied. Paste the product.")
    if series := _SERIES_END.search(text):  # a heading marks its first column as an index
        text = "index value\n" + text[: series.start()]
    literal = read_literal(text)
    rows = rows_of(literal.value) if literal else _table(text)
    if len(rows) > 2 * MAX_NODES:
        raise InputError(f"{len(rows):,} rows are more than a scene has room for.")
    if not rows:
        raise InputError("found no numbers.")
    if literal and isinstance(literal.value, dict):
        keys, is_square = list(literal.value), len(rows[0]) == len(rows) + 1
        if "{" in text and is_square and sorted(keys) != sorted(names):
            raise InputError("the keys name no nodes, so their lists could be rows or columns.")
        return [rows[i][1:] for i in _order(keys, names)]
    # Whole numbers in two columns are written like one column with decimal commas.
    pairs = re.findall(r"(?m)^ *-?(\d+),(\d+)\s*?$", text)
    decimal = sum((a == "0" and b > "1") or b == "5" or b.strip("0")[1:] != "" for a, b in pairs)
    if not square and 2 * decimal > len(pairs) == sum(len(row) > 1 for row in rows):
        raise _one_or_two(",".join(pairs[0]))
    index = re.findall(r"(?m)^(\d{1,3}) {3,}[- ]\S++ *\r?$", text)  # spaced as pandas prints it
    if not square and 1 < len(index) == len(rows) and counts_up(sorted(index, key=int)):
        raise InputError(
            "the first column could be numbers, or the index of a pandas Series. "
            "Paste series.values, or put a comma between the columns."
        )
    if len(rows) == 1 < len(names) == len(rows[0]) and not square:  # a number for each node
        rows, is_clear = [[cell] for cell in rows[0]], False
    else:
        rows = _without_labels(_with_labels_apart(rows, names), names, square)
        is_clear = bool(re.search('[;\t"]', text))
    if not is_clear and all(len(row) == 1 and re.fullmatch(r"-?\d+,\d+", row[0]) for row in rows):
        raise _one_or_two(rows[0][0])
    return rows


def _one_or_two(cell: str) -> InputError:
    one, two = (cell.replace(",", mark) for mark in ". ")
    return InputError(f"“{cell}” could be one number or two. Write {one} or {two}.")


def _with_labels_apart(rows: list[list[str]], names: list[str]) -> list[list[str]]:
    """In “A = 1, 0” the first cell holds a number too. In “Node 1, 0” it does not."""
    found = {at: _LABEL_AND_NUMBER.fullmatch(row[0]) for at, row in enumerate(rows)}
    parts = {at: both.groups() for at, both in found.items() if both and both[0] not in names}
    labels = {label for label, _ in parts.values() if _LABEL.match(label) or label in names}
    if not len(labels) == len(parts) >= max(2, len(names)):
        return rows
    return [[*parts.get(at, row[:1]), *row[1:]] for at, row in enumerate(rows)]


def _table(text: str) -> list[list[str]]:
    """A cell may hold a whole vector."""

    def numbers_in(cell: str) -> list[str]:
        vector = re.fullmatch(r"[\[(]?([-+.\de]++(?:, ?[-+.\de]++)++)[\])]?", cell)
        return re.split(", ?", vector[1]) if vector and re.search(r"[\[( ]", cell) else [cell]

    rows = split_rows(content_lines(text))
    return [[number for cell in row.cells for number in numbers_in(cell)] for row in rows]


def _without_labels(rows: list[list[str]], names: list[str], square: bool) -> list[list[str]]:
    """Numbers are labels only where the table's shape says so: by a corner that is no number."""
    n, width, header = len(names), len(rows[-1]), list[str]()

    def are_names(labels: list[str]) -> bool:
        return sorted(map(str.casefold, labels)) == sorted(map(str.casefold, names))

    def is_title(row: list[str]) -> bool:
        return bool(PHRASE.fullmatch(title := " ".join(row))) or title.endswith(":")

    def is_heading(row: list[str]) -> bool:
        is_named = are_names(row[-n:]) and (len(row) == n or _LABEL.match(row[0]))
        is_spare = 0 < n < len(rows) and (is_named or (_LABEL.match(row[0]) and len(row) != width))
        index = [below[0] for below in rows[1:]]
        is_frame = (
            len(row) == width - 1 and counts_up(row) and (counts_up(index) or len(index) >= n > 0)
        )
        is_labels = all(_LABEL.match(cell) for cell in row if cell)
        return bool(is_labels or is_spare or is_frame or (not row[0] and len(rows) != n))

    while len(rows) > 1 and is_heading(rows[0]):
        heading, *rows = rows
        # A data frame prints the name of its index on a line of its own, under the columns' names.
        is_index_name = len(heading) == 1 and len(header) in (width - 1, width)
        header = ["", *header[1 - width :]] if is_index_name and not is_title(header) else heading
    side = [row[0] for row in rows]
    is_short = len(header) == width - 1 and not is_title(header) and not (square and width == n)
    has_corner = is_short or (len(header) == width and _CORNER.fullmatch(header[0]))
    is_index = all(map(str.isdecimal, side)) and len(set(side)) == len(side)
    is_worded = all(map(_LABEL.match, side)) and (len(set(side)) > 1 or are_names(side))
    is_named = are_names(side) and ((square and width == n + 1) or any(map(_LABEL.match, side)))
    if min(map(len, rows)) > 1 and (is_worded or is_named or (has_corner and is_index)):
        rest = header[1 - width :]
        if has_corner and is_index and width > 2 and _CORNER.fullmatch(rest[0]):  # a second index
            return _without_labels([rest, *(row[1:] for row in rows)], names, square)
        rows = [rows[i][1:] for i in _order(side, names)]
        if square and sorted(header[-n:]) == sorted(side) and not are_names(side):
            names = side
    elif len(header) == width > 1 and not square and not is_title(header):
        is_like_others = len(header[0]) == len(header[1]) or header[0][:2] == header[1][:2]
        if n > 2 and (counts_up(side) or are_names(side)) and not is_like_others:
            raise InputError(
                f"the column “{header[0][:20]}” could be numbers or labels. For labels, head it "
                "“node”; for numbers, leave the heading out."
            )
    if square and len(header) >= n > 0 and all(len(row) == n for row in rows):
        order = _order(header[-n:], names)
        rows = [[row[j] for j in order] for row in rows]
    return rows


def _order(labels: list[str], names: list[str]) -> Sequence[int]:
    """Where each node's label stands. Other labels leave the order as it is, unless they clash."""
    if len(labels) > 1 and sorted(_differences(labels)) == sorted(_differences(names)):
        labels, names = _differences(labels), _differences(names)
    if len(set(map(str.casefold, names))) == len(names):
        labels, names = list(map(str.casefold, labels)), list(map(str.casefold, names))
    if sorted(labels) == sorted(names) and len(set(names)) == len(names):
        return [labels.index(name) for name in names]
    if len(labels) == len(names) and not counts_up(labels):
        for label, name in zip(labels, names, strict=True):
            if label in names and label != name.rstrip("₀₁₂₃₄₅₆₇₈₉") and label != name:
                raise InputError(f"“{label}” is out of place, and not every label names a node.")
    return range(len(labels))


def _differences(labels: list[str]) -> list[str]:
    """Without what all of them start and end with, as in “$v_A$” and “$v_B$”."""
    for _ in ("start", "end"):
        shared = commonprefix(labels)  # noqa: RUF071 (these are no paths)
        labels = [label.removeprefix(shared)[::-1] for label in labels]
    return labels
