"""Edges as people type them: `a-b`, `a -> b -> c`, `a-b, b-c`, `a -> b, c`."""

import re

from gatviz.readers.graphs.draft import Draft, number, quoted
from gatviz.readers.table import HEAD, NOTHING, QUOTED, find_separator
from gatviz.scene.model import InputError

MAX_SIGNS = 70_000

_ARROW = r"<[-–—=]{1,3}>|[-–—=]{1,3}>|<[-–—]{1,3}|[↔→←⟶⇒➔]|-{2,3}"
_SPACED_DASH = r"(?<=\s)[-–—](?=\s)"
_DASH = r"[-–—]"
_CLEAR_LINK = re.compile(f"{_ARROW}|{_SPACED_DASH}")
_WEIGHT = re.compile(
    r"(?:[\s:;]|,(?!\d++,))[(\[]?([+-]?\d++(?:[.,]\d++)?(?:[eE][+-]?\d++)?)[)\]]?$"
)
_LABELLED = re.compile(r"\s(?:-++[^\s>-]++-++[\s>]|-- [^>]{1,80} -->)")  # “a -5-> b”, as Mermaid
_LEAD = re.compile(r"\s*+(?:[-*•]\s++|\d++[.)]\s++|(?i:edges|links|arcs|graph|e) ?[:=]\s*+(?=\S))")
_UNREAD = re.compile(
    r"[|{}]|\[(?!\d++\])|^[-–—<>.](?![\w/]|$)|[-–—]\.?$|: | & | and |^\w\s\w$"
    r"| (?:weight|cost)$"
)
_DASHED = re.compile(rf"[^\s,;–—-]++(?:{_DASH}[^\s,;–—-]++)++")
_SHORT = re.compile(rf"[^\W\d]\d*+(?:{_DASH}[^\W\d]\d*+)++|\d{{1,3}}(?:{_DASH}\d{{1,3}})++")


def are_typed(lines: dict[int, str]) -> bool:
    """Whether signs join the names. A hyphen may also belong to a name, as in “Jean-Luc Anne”."""
    head = [re.sub(QUOTED, "_", _bare(line)[:2000]) for line in list(lines.values())[:HEAD]]
    head = [line for line in head if re.search(rf"[\s,;–—-]|{_ARROW}", line)]  # not lone nodes
    separator = find_separator(lines)
    votes = [_is_typed(line, separator, len(head) == 1) for line in head]
    return any(votes) and (2 * sum(votes) > len(votes) or (len(votes) <= 6 and votes[-1]))


def _bare(line: str) -> str:
    """Without a bullet, a line number or “Edges:”."""
    return line[lead.end() if (lead := _LEAD.match(line)) else 0 :].strip(" \t,;")


def _is_typed(line: str, separator: str, is_alone: bool) -> bool:
    # In a table, an arrow may stand in a remark, and a dash may be an empty entry.
    if re.search(_ARROW, line):
        return is_alone or bool(re.search(_ARROW, re.split("[,;]", line)[0]))
    if re.search(_SPACED_DASH, line):
        if re.search(r"(?<!\S)[\d.]++\s++[\d.]++\s++-|-\s++-", line):
            return False
        cells = [line] if separator == " " else line.split(separator)
        return all(_CLEAR_LINK.search(cell) or number(cell) is not None for cell in cells)
    items = re.split(r"[\s,;]+", _WEIGHT.sub("", line).rstrip(":, "))
    dashed = [item for item in items if _DASHED.fullmatch(item)]
    if len(items) == 1 or not dashed:
        return bool(dashed)
    if len(items) == 2:
        meet = re.split(_DASH, items[0])[-1] == re.split(_DASH, items[1])[0]
        return all(map(_SHORT.fullmatch, items)) or (is_alone and meet)
    return len(dashed) > 2 or (len(dashed) == 2 and all(map(_SHORT.fullmatch, dashed)))


def read_typed(lines: dict[int, str], weighted: bool) -> Draft:
    """In “0 -> 1 2”, the last number is a weight if `weighted`, and otherwise a neighbour."""
    if sum(map("\n".join(lines.values()).count, "-–—=→←↔⟶⇒➔,;\n")) > MAX_SIGNS:
        raise InputError(f"Typed edges are limited to {MAX_SIGNS:,} signs. Save them as a table.")
    draft = Draft("an edge list" if weighted else "an adjacency list")
    for at, line in lines.items():
        line = _bare(line)
        is_phrase = " " in line and not re.search(f'{_ARROW}|{_DASH}|[,"]', line)
        if not draft.labels and (is_phrase or line.endswith(":")):
            draft.left_out.append(f"the heading {quoted(line)}")
        elif line:
            _add_line(draft, line if weighted else re.sub(r"(?<=\d) +(?=\d)", ",", line), at)
    if any(is_arrow for _, _, is_arrow in draft.edges):
        draft.directed = False  # among arrows, a plain link runs both ways
    return draft


def _add_line(draft: Draft, line: str, at: int) -> None:
    if _LABELLED.search(unquoted := re.sub(QUOTED, "_", line)):
        raise InputError(f"Line {at}: {quoted(line)} is unclear. Leave out the edge's label.")
    is_clear = bool(_CLEAR_LINK.search(unquoted))
    link = _CLEAR_LINK.pattern if is_clear else _DASH
    line, weight = _without_weight(line, link)
    # Beside an arrow a name may hold spaces. In “a-b c-d” a space separates the edges.
    items = [item.strip() for item in _split(line, "[,;]" if is_clear else r"[\s,;]")[::2]]
    if len(items) > 2:  # a sentence: “a-b, b-c and c-d.”
        items[-1] = re.sub(r"^and (?=\w)|(?<=\w)\.$", "", items[-1])
        if items[-2] == "and" and not is_clear:
            del items[-2]
    chains = [_split(item, link) for item in items if item] or [[""]]
    lone = [parts for parts in chains if len(parts) == 1]
    if is_clear and len(chains[0]) == 3 and len(lone) == len(chains) - 1:  # “a -> b, c”
        chains[1:] = [[*chains[0][:2], *parts] for parts in lone]
    elif len(chains) > 1 and lone and (is_clear or len(lone) == len(chains) or "," not in line):
        raise InputError(f"Line {at}: {quoted(line)} is unclear. Write each edge in full.")
    for parts in chains:
        names = [_name(part, line, at) for part in parts[::2]]
        if re.fullmatch(NOTHING, names[-1]) and names[1:]:
            if len(names) > 2:
                raise InputError(
                    f"Line {at} could be a path or a list. Write “a: b, c” for a list."
                )
            names.pop()
        for name in names:
            draft.add_node(name)
        for left, sign, right in zip(names, parts[1::2], names[1:], strict=False):
            forward, back = sign[-1] in ">→↔⟶⇒➔", sign[0] in "<←↔"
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
    # The number is a name in “a -> 2”, “Room 1 -> Room 2”, “1 -> 2, 3” and “1-2, 2-3, 4”.
    numbered_names = found[0][0] == " " and re.search(r"\S \d++$", parts[0].strip())
    after_comma = line[: found.start() + 1].rstrip().endswith(",") and found[1].isdecimal()
    is_node = after_comma and (len(parts) > 3 or parts[0].strip().isdecimal())
    if len(parts) == 1 or not parts[-1].strip() or numbered_names or is_node:
        return line, None
    return rest, found[1]


def _split(text: str, sign: str) -> list[str]:
    """Pieces and the signs between them, in turn. A sign inside quotation marks is text."""
    parts, start = [], 0
    for found in re.finditer(f"{QUOTED}|({sign})", text):
        if found[1]:
            parts += [text[start : found.start()], found[1]]
            start = found.end()
    return [*parts, text[start:]]


def _name(part: str, line: str, at: int) -> str:
    name = part.strip()
    if re.fullmatch(QUOTED, name):
        return name[1:-1]
    if not name or len(name.split()) > 4 or _UNREAD.search(name):
        raise InputError(f"Line {at}: {quoted(line)} is no edge. Put one plain name on each side.")
    return name
