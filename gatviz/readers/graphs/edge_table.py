"""Edges one to a row: under a header that names the columns, or as bare pairs."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import count

from gatviz.readers.graphs.draft import Draft, number, quoted
from gatviz.readers.table import HEAD, PHRASE, Row, counts_up
from gatviz.scene.model import InputError

HEADER_HINT = "If it is an edge table, put a header that names Source and Target above it."

_SOURCES = ("source", "from", "src", "sender", "origin", "parent")
_TARGETS = ("target", "to", "dst", "dest", "tgt", "destination", "receiver", "child")
# Words that could also be nodes. They are a header only if no edge names them again.
_WEAK_ENDS = re.compile(
    r"(?i)(node|vertex|id|name|person|user|character|protein|gene)[ _]?[1a],\1[ _]?[2b]"
    r"|start,end|tail,head|head,tail"
)
_WEIGHTS = ("weight", "weights", "value", "w", "count", "strength")
_IS_DIRECTED = {"directed": True, "undirected": False, "mutual": False}
_YES_NO = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_MISSING = ("", "na", "n/a", "nan", "null", "none", "-")
_SUMMARY = re.compile(r"(?i)(?:total|sum|count|edges|links|nodes|rows):?")
_BRACKETS = ("()", "[]", "{}", "<>", "⟨⟩")
_SYNTAX = re.compile(r"[-=:•*|&<>]++|.*[:,;]|\d++[.)]|'.*'|\.\.\.|…|.*(?:->|[→↔]).*|\w++=.++")


def with_header(rows: list[Row], remarks: list[str]) -> list[Row] | None:
    """The table under a header that names its ends, if it has one. A data frame loses its index."""
    (at, header), index = rows[0], [row.cells[0] for row in rows[1:]]
    columns = header[1:] if header[0] in ("", "index", "Unnamed: 0") else header
    are_words = not any(map(str.isdecimal, columns)) and not PHRASE.fullmatch(" ".join(header))
    is_index = all(map(str.isdecimal, index)) and len(set(index)) == len(index)
    is_frame = is_index and {len(row.cells) for row in rows[1:]} == {len(columns) + 1}
    if is_frame and (are_words or (counts_up(columns) and counts_up(index) and "0" in index)):
        if len(columns) in (2, 3) and not find_columns(columns):
            columns = ["source", "target", *columns[2:]]
        if find_columns(columns):
            return [Row(at, columns), *(Row(at, cells[1:]) for at, cells in rows[1:])]
    if find_columns(header):
        return rows
    first = set(map(str.lower, header))
    if first & {"source", "target"} and first & {"weight", "type", "label", "id"}:
        raise InputError(f"Line {at}: the header must name both Source and Target.")
    said = (re.split(r"[\s,;]+", remark.strip()) for remark in remarks)
    return next(
        ([Row(0, s), *rows] for s in said if len(s) == len(header) and find_columns(s)), None
    )


def turned(rows: list[Row]) -> list[Row] | None:
    """A table with a row of sources and a row of targets, as one with those columns."""
    table = [cells for _, cells in rows[counts_up(rows[0].cells) :]]
    if not 1 < len(table) < 4 or len(table[0]) < 3 or len(set(map(len, table))) > 1:
        return None
    columns = [Row(rows[0].at, list(column)) for column in zip(*table, strict=True)]
    return columns if find_columns(columns[0].cells) else None


def find_columns(header: list[str]) -> list[int | None] | None:
    """Where the source, the target, the weight and Gephi's Type stand, if this is a header."""
    words = [
        re.sub(r"[\W_]|node|vertex|id$|name$", "", cell[:40].lower()) for cell in header[:HEAD]
    ]
    choices = _SOURCES, _TARGETS, _WEIGHTS, ("type", "directed", "direction")
    columns = [next((words.index(w) for w in choice if w in words), None) for choice in choices]
    return None if None in columns[:2] else columns


def read_columns(rows: list[Row]) -> Draft:
    header = rows[0].cells
    draft, columns = Draft("an edge table"), find_columns(header) or []
    kinds = _IS_DIRECTED | (_YES_NO if "directed" in map(str.lower, header) else {})
    if unused := [name for i, name in enumerate(header) if name and i not in columns]:
        draft.notes.append(f"columns ignored: {quoted(', '.join(unused))}")
    for at, cells in rows:
        if cells == header:  # also a second export, after the first
            continue
        if len(cells) > len(header):
            raise InputError(
                f"Line {at} has {len(cells)} cells, and the header has {len(header)}. "
                "Put quotation marks around a cell that holds the separator."
            )
        source, target, weight, kind = [
            cells[i] if i is not None and cells[i : i + 1] not in ([], ["NaN"]) else ""
            for i in columns
        ]
        weight = weight.strip("%$€£ ")
        if weight.lower() not in _MISSING and number(weight.replace(",", "")) is None:
            raise InputError(f"Line {at}: the weight {quoted(weight)} is not a number.")
        if source and target:
            draft.add_edge(source, target, weight or None, kinds.get(kind.lower()))
        elif number(weight) is not None or (len(cells) == 1 and len(source.split()) > 2):
            raise InputError(f"Line {at}: {quoted(' '.join(cells))} lacks a source or a target.")
        elif source or target:
            draft.add_node(source or target)
    return _with_one_spelling(draft)


def _with_one_spelling(draft: Draft) -> Draft:
    """“2.0” is node 2, as pandas writes it, and “A.” is A at the end of a sentence."""
    stems = {name: re.sub(r"(?<=\d)\.0*+$|(?<=\w)\.$", "", name) for name in draft.labels}
    are_whole = all(map(str.isdecimal, stems.values()))
    keys = {
        name: stem if are_whole or stem in stems or (stem.isalpha() and not stem[1:]) else name
        for name, stem in stems.items()
    }
    if any(name != key for name, key in keys.items()):
        draft.labels = {key: key for key in keys.values()}
        draft.edges = {(keys[u], keys[v], directed): None for u, v, directed in draft.edges}
    return draft


def count_titles(rows: list[Row]) -> int:
    """How many rows at the top are a title or a header, being unlike the edges below."""
    tops = range(min(10, len(rows) - 1))
    return next((i for i in tops if not _is_title(rows[i].cells, rows[i + 1 : HEAD])), len(tops))


def count_footers(rows: list[Row]) -> int:
    """How many rows at the bottom sum up, as “Total 2” does, being unlike the edges above."""
    for size in range(1, min(4, len(rows) - 1)):
        above, cells = rows[:-size][:HEAD], rows[-size].cells
        words = [cell for cell in cells if number(cell) is None]
        if len(cells) != 2 or len(words) != 1 or any(words[0] in row.cells for row in above):
            break
        names = [name for row in above[count_titles(above) :] for name in row.cells[:2]]
        are_numbered = words[0] == cells[0] and all(map(str.isdecimal, names))
        if are_numbered or (_SUMMARY.fullmatch(words[0]) and not _is_summary(rows[-size - 1])):
            return size
    return 0


def _is_summary(row: Row) -> bool:
    return any(map(_SUMMARY.fullmatch, row.cells))


def _is_title(cells: list[str], below: list[Row]) -> bool:
    edges = [row.cells for row in below if len(row.cells) > 1 and _is_pair(row.cells)]
    names = {name for edge in edges for name in edge[:2]}
    # A faulty edge names a node that comes again. A title does not.
    if not edges or None not in map(number, cells) or names & set(cells[: 2 if cells[4:] else 4]):
        return False
    if not _is_pair(cells):
        return len(edges) > 1 and 2 * len(edges) >= len(below)
    text = " ".join(cells)
    if text.endswith(":") or _WEAK_ENDS.fullmatch(",".join(cells)):
        return True
    if len(edges) > 1 and all(name.isdecimal() for name in names):
        return True
    is_phrase = PHRASE.fullmatch(text) is not None
    if len(cells) == 1:
        return " " in text and (is_phrase or not any(" " in name for name in names))
    return is_phrase and not any(e[0].istitle() and e[1].islower() for e in edges)


def may_be_header(table: list[list[str]]) -> bool | None:
    """Whether the first row is likely to be counts or column names. None if it cannot be."""
    first, m = table[0], len(table) - 1
    names = {name for row in table[1:] for name in row[:2]}
    if m > 1 and first == ["0", "1"] and not any(map(str.isdecimal, names)):  # a data frame's
        return True
    if m > 1 and first[0].isdecimal() and len(first[0]) < 6:
        n = max([len(names), *(int(x) for x in names if x.isdecimal() and len(x) < 4)])
        is_count = int(first[0]) >= n if first[1:] else int(first[0]) in (n, n + 1, m)
        return (is_count and first[1:] in ([], [str(m)], [first[0], str(m)])) or None
    if m < 2 or len(first) != 2 or names & set(first):
        return None
    kinds: list[Callable[[str], bool]] = [str.islower, str.isalpha, lambda name: len(name) > 2]
    return any(all(map(kind, first)) and not any(map(kind, names)) for kind in kinds)


def _is_pair(cells: list[str]) -> bool:
    """Two names, then at most a weight and a time."""
    rest = cells[2:]
    return len(rest) < 3 and all(number(x) is not None or x.lower() in _MISSING for x in rest)


def check_names(draft: Draft) -> Draft:
    """Without a header, a name that looks like syntax shows that the text was not understood."""
    for name in _with_one_spelling(draft).labels:
        is_open = any(name.count(pair[0]) != name.count(pair[1]) for pair in _BRACKETS)
        stem = re.split(r" ?[(\[{]", name)[0]
        if is_open or _SYNTAX.fullmatch(name) or (stem != name and stem in draft.labels):
            raise InputError(f"{quoted(name)} looks like code, not a node's name. {HEADER_HINT}")
    return draft


def read_pairs(rows: list[Row]) -> Draft:
    _refuse_other_tables(rows[:HEAD])
    draft = Draft("an edge list")
    have_spaces = any(" " in name for _, cells in rows[:HEAD] if cells[1:] for name in cells[:2])
    # A multigraph numbers the edges between two nodes from 0.
    keys: dict[tuple[str, ...], count[int]] = defaultdict(count)
    are_keys = all(cells[2:] == [str(next(keys[*cells[:2]]))] for _, cells in rows)
    for at, cells in rows:
        names = [name for name in cells[:2] if name]
        is_mixed = len(names) == 1 and not have_spaces and re.search(r"[\s,;]", names[0])
        if is_mixed or "=" in names or (cells[2:] and not (names[1:] and _is_pair(cells))):
            raise InputError(
                f"Line {at}: {quoted(' '.join(cells))} is no edge. Expected two names and perhaps "
                f"a weight, with one separator throughout, or “a: b, c”. {HEADER_HINT}"
            )
        if len(names) == 2:
            draft.add_edge(names[0], names[1], cells[2] if cells[2:] and not are_keys else None)
        else:
            draft.add_node(names[0])
    return check_names(draft)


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
    table = [cells for _, cells in pairs]
    are_triples = len(table) > 2 and all(len(r) == 3 and "".join(r).isdecimal() for r in table)
    is_counted = are_triples and all(row[0] == str(i) for i, row in enumerate(table))
    if is_counted and any(row[0] == row[1] for row in table):  # as an index's edges would be
        raise InputError(
            "The first column could be sources, or a data frame's index. Put a header above it: "
            "“source target weight” or “index source target”."
        )
    is_binary = all(x.lower() in ("0", "1", "inf", *_MISSING) for _, cells in pairs for x in cells)
    if is_binary and any(cells[2:] for _, cells in pairs) and len(pairs) > 1:
        raise InputError(f"This matrix is not square, or lacks a number. {HEADER_HINT}")
