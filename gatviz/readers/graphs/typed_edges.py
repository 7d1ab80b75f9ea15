"""Edges as people type them: `a-b`, `a -> b -> c`, `a-b, b-c`."""

import re
from collections.abc import Iterable

from gatviz.readers.graphs.cells import Line
from gatviz.readers.graphs.draft import Draft, number, quoted
from gatviz.scene.model import InputError

_QUOTED = r'"[^"]*+"'
_ARROW = r"<-{1,2}>|<=>|↔|-{1,2}>|=>|→|<-{1,2}|←|--"
_SPACED_DASH = r"(?<=\s)[-–—](?=\s)"
_DASH = r"[-–—]"
_CLEAR_LINK = re.compile(f"{_ARROW}|{_SPACED_DASH}")
_WEIGHT = re.compile(r"[\s:,;][(\[]?([+-]?\d++(?:[.,]\d++)?(?:[eE][+-]?\d++)?)[)\]]?$")
_DASHED = re.compile(rf"[^\s,;–—-]++(?:{_DASH}[^\s,;–—-]++)++")
_SHORT = re.compile(rf"[^\W\d]\d*+(?:{_DASH}[^\W\d]\d*+)++|\d{{1,3}}(?:{_DASH}\d{{1,3}})++")


def are_typed(head: list[Line], separator: str) -> bool:
    """Whether signs join the names. A hyphen may also belong to a name, as in “Jean-Luc Anne”."""
    lines = [re.sub(_QUOTED, "_", line.text[:2000]).strip(" \t,;") for line in head]
    lines = [line for line in lines if re.search(r"[\s,;–—↔→←>-]", line)]  # lone nodes fit either
    votes = [_is_typed(line, separator, len(lines) == 1) for line in lines]
    return any(votes) and (2 * sum(votes) > len(votes) or (len(votes) <= 6 and votes[-1]))


def _is_typed(line: str, separator: str, is_alone: bool) -> bool:
    # In a table, an arrow may stand in a remark, and a dash may be an empty entry.
    if re.search(_ARROW, line):
        return is_alone or bool(re.search(_ARROW, re.split("[,;]", line)[0]))
    if re.search(_SPACED_DASH, line):
        if re.search(r"(?<!\S)[\d.]++\s++[\d.]++\s++-|-\s++-", line):
            return False
        cells = [line] if separator == " " else line.split(separator)
        return all(_CLEAR_LINK.search(cell) or number(cell) is not None for cell in cells)
    items = re.split(r"[\s,;]+", _WEIGHT.sub("", line).rstrip(": "))
    dashed = [item for item in items if _DASHED.fullmatch(item)]
    if len(items) == 1 or not dashed:
        return bool(dashed)
    if len(items) == 2:
        return all(map(_SHORT.fullmatch, items)) or (is_alone and _share_a_name(items))
    return len(dashed) > 2 or (len(dashed) == 2 and all(map(_SHORT.fullmatch, dashed)))


def _share_a_name(items: list[str]) -> bool:
    first, second = (re.split(_DASH, item) for item in items)
    return first[-1] == second[0]


def read_typed(lines: Iterable[Line]) -> tuple[Draft, list[str]]:
    """The graph, and the titles that stood above it."""
    draft, titles = Draft("an edge list", layout="edges"), []
    for at, line in lines:
        line = line.strip().strip(",;")
        is_phrase = " " in line and not re.search(f'{_ARROW}|{_DASH}|[,"]', line)
        if not draft.labels and (is_phrase or line.endswith(":")):
            titles.append(line)
        else:
            _add_line(draft, line, at)
    if any(is_arrow for _, _, is_arrow in draft.edges):
        draft.directed = False  # among arrows, a plain link runs both ways
    return draft, titles


def _add_line(draft: Draft, line: str, at: int) -> None:
    unquoted = re.sub(_QUOTED, "_", line)
    is_clear = bool(_CLEAR_LINK.search(unquoted))
    link = _CLEAR_LINK.pattern if is_clear else _DASH
    line, weight = _without_weight(line, link)
    # Beside an arrow a name may hold spaces. Between “a-b c-d” a space parts the edges.
    items = [item.strip() for item in _split(line, "[,;]" if is_clear else r"[\s,;]")[::2]]
    chains = [_split(item, link) for item in items if item]
    lone = [parts for parts in chains if len(parts) == 1]
    if len(chains) > 1 and lone and (is_clear or len(lone) == len(chains) or "," not in line):
        raise InputError(f"Line {at}: {quoted(line)} is unclear. Write each edge in full.")
    for parts in chains:
        names = [_name(part, line, at) for part in parts[::2]]
        for name in names:
            draft.add_node(name)
        for left, sign, right in zip(names, parts[1::2], names[1:], strict=False):
            forward, back = sign[-1] in ">→↔", sign[0] in "<←↔"
            if forward or not back:
                draft.add_edge(left, right, weight, True if forward else None)
            if back:
                draft.add_edge(right, left, weight, True)


def _without_weight(line: str, link: str) -> tuple[str, str | None]:
    found = _WEIGHT.search(line)
    if not found:
        return line, None
    rest = line[: found.start()].rstrip(" \t:,;")
    parts = _split(rest, link)
    # The number is a name in “a -> 2”, in “Room 1 -> Room 2” and in “1-2, 2-3, 4”.
    numbered_names = found[0][0] == " " and re.search(r"\S \d++$", parts[0].strip())
    is_lone_node = len(parts) > 3 and line[: found.start() + 1].rstrip().endswith(",")
    if len(parts) == 1 or not parts[-1].strip() or numbered_names or is_lone_node:
        return line, None
    return rest, found[1]


def _split(text: str, sign: str) -> list[str]:
    """Pieces and the signs between them, in turn. A sign inside quotation marks is text."""
    parts, start = [], 0
    for found in re.finditer(f"{_QUOTED}|({sign})", text):
        if found[1]:
            parts += [text[start : found.start()], found[1]]
            start = found.end()
    return [*parts, text[start:]]


def _name(part: str, line: str, at: int) -> str:
    name = part.strip()
    if re.fullmatch(_QUOTED, name):
        return name[1:-1]
    if not name or len(name.split()) > 4:
        raise InputError(f"Line {at}: {quoted(line)} is no edge: expected a name on each side.")
    return name
