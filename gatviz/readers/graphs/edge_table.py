"""An edge to a row: bare pairs, or a table under the names of its columns."""

import re
from collections.abc import Sequence

from gatviz.readers.graphs.draft import Draft, number, quoted, truth
from gatviz.readers.table import HEAD, Row, counts_up
from gatviz.scene.model import InputError

_HINT = "If it is an edge table, put a header that names Source and Target above it."
_MISSING = ("", "na", "n/a", "nan", "null", "none", "-")
_GRAPHS = "graph graphidx graphindex g network batch sample instance snapshot mol molecule"
_FOOTER = re.compile(r"(?i)(?:total|sum|count|edges|links|nodes|rows):? [\d.,]++|\d++ edges")
_NO_NAME = re.compile(
    r"[-=:•*|&<>]++|.*[:,;]|\d++\)|'.*'|\.\.\.|…|.*(?:->|[→↔]).*|\w++=.++"  # code
    r"|(?:\S++ ){4}.*|.*\band .*|\w \w|\d++(?:[ ,;]++\d++)++|[+-]?\d++\.\d++(?:e.*)?"  # prose
)


def check_names(draft: Draft) -> Draft:
    """Without a header, a name that holds syntax shows that the text was not understood."""
    for name in draft.labels:
        is_open = sum(map(name.count, "([{<⟨")) != sum(map(name.count, ")]}>⟩"))
        stem = re.split(r" ?[(\[{]|\.$", name)[0]
        if is_open or _NO_NAME.fullmatch(name) or (stem != name and stem in draft.labels):
            raise InputError(f"{quoted(name)} looks like code, prose or a measurement. {_HINT}")
    return draft


def read_pairs(rows: list[Row], *, weighted: bool = True) -> Draft:
    """Two names and perhaps a number, or a name alone."""
    draft = Draft("an edge list")
    have_blanks = any(" " in name for _, cells in rows if cells[1:] for name in cells[:2])
    weights = {"", *filter(_is_weight, {cells[2] for _, cells in rows if cells[2:]})}
    for at, cells in rows:
        source, target, weight, *more = *cells, "", "", ""
        is_mixed = not target and (weight or (not have_blanks and re.search(r"[\s,;]", source)))
        if is_mixed or not source or any(more) or weight not in weights:
            raise InputError(
                f"Line {at}: {quoted(' '.join(cells))} is no edge, nor a row of a square matrix. "
                f"Expected two names and perhaps a weight, with one separator throughout. {_HINT}"
            )
        _add(draft, source, target, weight if weighted else "")
    if not draft.edges and not draft.weightless:
        raise InputError("Found no edges. Write one to a line, such as “a b” or “a -> b”.")
    is_counted = counts_up([cells[0] for _, cells in rows if cells[2:]]) and len(rows) > 2
    if is_counted and all(cells[2:] for _, cells in rows) and any(x[0] == x[1] for _, x in rows):
        draft.doubt = "The first column could be sources, or a data frame's index."
    if _FOOTER.fullmatch(last := " ".join(rows[-1].cells)):
        draft.doubt = f"Line {rows[-1].at}: {quoted(last)} could be an edge, or a footer to delete."
    return check_names(draft)


def _add(draft: Draft, source: str, target: str, weight: str, directed: bool | None = None) -> None:
    """An array, or a data frame with a gap, writes node 2 as “2.0”."""
    names = [re.sub(r"^(\d++)\.0*+$", r"\1", x) if "." in x else x for x in (source, target) if x]
    if names[1:]:
        draft.add_edge(names[0], names[1], weight or None, directed)
    elif names:
        draft.add_node(names[0])


def _is_weight(cell: str) -> bool:
    return number(cell.replace(",", "")) is not None or cell.lower() in _MISSING


def _find_column(header: list[str], names: str) -> int | None:
    words = [re.sub(r"[\W_]|node|vertex|id$|name$", "", x[:40].lower()) for x in header[:HEAD]]
    return next((words.index(name) for name in names.split() if name in words), None)


def find_ends(header: list[str]) -> tuple[int, int] | None:
    source = _find_column(header, "source from src origin")
    target = _find_column(header, "target to dst dest tgt destination")
    return None if source is None or target is None else (source, target)


def stands_apart(rows: list[Row]) -> bool:
    """Whether the first row could be a title or a header: words that name no node below."""
    first = rows[0].cells
    words = {cell for cell in first if cell and number(cell) is None}
    is_worded = bool(words) and sum(number(cell) is not None for cell in first) <= len(words)
    again = first if find_ends(first) else None  # a second export has a header of its own
    return is_worded and all(words.isdisjoint(cells) for _, cells in rows[1:] if cells != again)


def _without_index(rows: list[Row]) -> list[Row]:
    """A data frame's index stands under an empty corner, or under none."""
    (at, header), index = rows[0], [row.cells[0] for row in rows[1:]]
    columns = header[1:] if header[0] in ("", "Unnamed: 0") else header
    is_index = all(map(str.isdecimal, index)) and len(set(index)) == len(index)
    if is_index and columns[1:] and {len(row.cells) for row in rows[1:]} == {len(columns) + 1}:
        return [Row(at, columns), *(Row(at, cells[1:]) for at, cells in rows[1:])]
    return rows


def read_under_header(rows: list[Row], ends: Sequence[str] | None, is_asked: bool) -> Draft | None:
    """Nothing known marks the first row as a header, so this reading is always a question."""
    counts = [int(cell) for cell in rows[0].cells if re.fullmatch(r"\d{1,6}", cell)]
    n, m = counts[0] if len(counts) == len(rows[0].cells) and rows[2:] else -1, len(rows) - 1
    names = {name for _, cells in rows[1:] for name in cells[:2]}
    are_counts = (n >= len(names) and counts[1:] in ([], [m], [n, m])) or counts == [n] == [m]
    (at, top), *body = table = rows if are_counts else _without_index(rows)
    is_numbered = counts in ([0, 1], [0, 1, 2]) and (table is not rows or not names & {"0", "1"})
    is_square = {name.lower() for name in top[1:]} == {cells[0].lower() for _, cells in body}
    is_worded = find_ends(top) or (stands_apart(table) and not (is_square and top[2:]))
    if not body or not (is_asked or are_counts or is_numbered or is_worded):
        return None
    columns = [name for name in top if name]
    if are_counts or not 1 < len(top) == max(len(cells) for _, cells in body):
        draft = read_pairs(body if is_asked else body[:HEAD])
    else:  # until the ends are named, one row shows that the layout fits
        named = ends or (None if find_ends(top) else columns[:2])
        draft = read_table(table if is_asked else table[:2], named)
        draft.columns = columns if columns[2:] else []
    draft.leave_out_headings([] if ends else [" ".join(top)])
    draft.doubt = f"Line {at}: {quoted(' '.join(top))} is no known header."
    return draft


def read_table(rows: list[Row], ends: Sequence[str] | None) -> Draft:
    """Without `ends`, the header names them."""
    (_, header), *body = _without_index(rows)
    if ends and not len(ends) == len(set(ends) & set(header)) == 2:
        raise InputError(f"The ends must be two of the columns {quoted(', '.join(header))}.")
    used: list[int | None] = [*(map(header.index, ends) if ends else find_ends(header) or ())]
    rest = ["" if at in used else name for at, name in enumerate(header)]
    used.append(_find_column(rest, "weight weights value w count strength"))
    kinds = _find_column(rest, "type directed direction")
    stated = _find_column(body[0].cells, "directed undirected") if body else None
    used.append(kinds if stated is None else stated)
    used.append(_find_column(rest, _GRAPHS))
    draft, graphs, says_yes = Draft("an edge table"), set(), "directed" in map(str.lower, rest)
    if unused := [name for at, name in enumerate(header) if name and at not in used]:
        draft.notes.append(f"columns ignored: {quoted(', '.join(unused))}")
    for at, cells in (row for row in body if row.cells != header):
        if len(cells) > len(header):
            raise InputError(f"Line {at} has {len(cells)} cells, and the header has {len(header)}.")
        cells = ["" if cell == "NaN" else cell for cell in cells] + [""] * len(header)
        source, target, weight, kind, graph = ("" if i is None else cells[i] for i in used)
        graphs.add(graph)
        if len(graphs) > 1:
            raise InputError(f"Line {at} starts a second graph. Save the one to open by itself.")
        if not _is_weight(weight := weight.strip("%$€£ ")):
            raise InputError(f"Line {at}: the weight {quoted(weight)} is not a number.")
        is_partial = not (source and target) and (number(weight) or source.count(" ") > 1)
        if is_partial or (at == body[-1].at and _FOOTER.fullmatch(f"{source} {target}")):
            raise InputError(f"Line {at} lacks a source or a target, or is a footer to delete.")
        directed = truth(kind) if says_yes or re.match("(?i)(un)?dir|mut", kind) else None
        if kind and directed is None and not draft.doubt:
            draft.doubt = f"Line {at}: {quoted(kind)} does not say whether the edge is directed."
        _add(draft, source, target, weight, directed)
    return draft
