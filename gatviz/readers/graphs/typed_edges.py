"""Edges as people type them: `a-b`, `a -> b -> c`, `a-b, b-c`, `a -> b, c`."""

import re
from itertools import chain, pairwise, takewhile

from gatviz.readers.graphs.adjacency import read_dict
from gatviz.readers.graphs.draft import Draft, quoted
from gatviz.readers.graphs.edge_table import check_names
from gatviz.readers.table import HEAD, NOTHING, QUOTED, list_items
from gatviz.scene.model import InputError

MAX_SIGNS = 70_000

_LINK = r"<[-–—=]{1,3}>|[-–—=]{1,3}>|<[-–—]{1,3}|[↔→←⟶⇒➔]|-{2,3}|(?<=\s)[-–—](?=\s)"
_DASH = r"[-–—]"
_LEAD = re.compile(r"\s*+(?:[-*•]\s++|\d++[.)]\s++|(?i:edges|links|arcs|graph|e) ?[:=]\s*+(?=\S))?")
_WEIGHT = re.compile(r"(?<=[^\s:;,])[\s:;,]++[(\[]?([+-]?\d++(?:[.,]\d++)?(?:[eE]\S++)?)[)\]]?$")
_LINKED = re.compile(rf"(?![\d.]++\s++[\d.]++\s|.*-\s++-\s)[^,;|]+?(?:{_LINK})")
_DASHED = re.compile(rf"[\w']++(?:{_DASH}[\w']++)++(?:$|[\s,;:]++(?:\w++{_DASH}\w|[(\[]?-?\d))")
_NAMED = r".*:|(?:graph|flowchart) [A-Z]{2}|[A-Z]\w++ [a-z]{3}\w*+"  # “Edges:”, Mermaid, “My graph”
_UNREAD = re.compile(r"[|{}]|\[(?!\d++\])|^[-–—<>]\W|[-–—]\.?$|: | & |\band | -|\b(?:weight|cost) ")


def are_typed(lines: dict[int, str]) -> bool:
    """Whether a sign joins the first names of the last line that is more than a name."""
    head = (re.sub(QUOTED, "_", _bare(line)[:2000]) for line in list(lines.values())[:HEAD])
    last = [line for line in head if re.search(rf"[\s,;–—-]|{_LINK}", line)][-1:]
    return any(_LINKED.match(line) or _DASHED.match(line) for line in last)


def without_titles(lines: dict[int, str]) -> tuple[list[str], dict[int, str]]:
    if sum(map("\n".join(lines.values()).count, "-–—=→←↔⟶⇒➔,;\n")) > MAX_SIGNS:
        raise InputError(f"Typed edges are limited to {MAX_SIGNS:,} signs. Save them as a table.")
    is_title = re.compile(
        rf'(?!.*(?:{_LINK}|{_DASH}|[,"]))\s*+\S++(?: \S++){{2,}}|{_NAMED}'
    ).fullmatch
    titles = list(takewhile(is_title, lines.values()))
    return titles, {at: _bare(line) for at, line in list(lines.items())[len(titles) :]}


def _bare(line: str) -> str:
    """Without a bullet, a line number or “Edges:”."""
    return _LEAD.sub("", line, count=1).strip(" \t,;")


def read_paths(lines: dict[int, str]) -> Draft:
    """Paths, apart by commas. One edge alone on its line may end in a weight."""
    draft = Draft("an edge list")
    for at, line in lines.items():
        link, between = _signs(line)
        rest, weight = line, None
        if (found := _WEIGHT.search(line)) and len(one := _split(line, link)) == 3:
            is_name = found[0][0] == " " and re.search(r"\S \d++$", one[0].strip())  # “Room 2”
            if found.start() > len(one[0] + one[1]) and not is_name:
                rest, weight = line[: found.start()], found[1]
        paths = [_split(item, link) for item in _split(rest, between)[::2] if item.strip()]
        if any(len(path) == 1 and (paths[1:] or " " in path[0]) for path in paths):
            raise InputError(f"Line {at}: {quoted(line)} is unclear. Write each edge in full.")
        for path in paths:
            names = [_name(part, line, at) for part in path[::2]]
            draft.add_node(names[0])
            for left, sign, right in zip(names, path[1::2], names[1:], strict=False):
                forward, back = sign[-1] in ">→↔⟶⇒➔", sign[0] in "<←↔"
                if forward or not back:
                    draft.add_edge(left, right, weight, forward or None)
                if back:
                    draft.add_edge(right, left, weight, True)
    if any(is_arrow for _, _, is_arrow in draft.edges):
        draft.directed = False  # among arrows, a plain link runs both ways
    return check_names(draft)


def read_lists(lines: dict[int, str]) -> Draft | None:
    """A node, a sign and its neighbours. Textbooks join the neighbours by arrows too."""
    head = list(lines.values())[:HEAD]  # more lines than that hold a node twice, or too many
    rows = [[part.strip() for part in _split(line, _signs(line)[0])] for line in head]
    listed = {row[0]: ",".join(row[2::2]) for row in rows}
    kinds = {(sign[0] in "<←↔", sign[-1] in ">→↔⟶⇒➔") for row in rows for sign in row[1::2]}
    are_arrows = kinds == {(False, True)}
    has_chains, names = any(row[3:] for row in rows), [x for row in rows for x in row[::2]]
    if not (
        len(listed) == len(rows)
        and (are_arrows or kinds == {(False, False)})
        and (not has_chains or (are_arrows and rows[1:] and "," not in "".join(names)))
        and all(name and not _UNREAD.search(name + " ") for name in names)
        and not any("," in row[0] or (" " in row[0] and not row[1:]) for row in rows)
    ):
        return None
    draft = read_dict({node.strip('"'): list_items(x, listed) for node, x in listed.items()})
    draft.directed = are_arrows or None
    return draft


def _signs(line: str) -> tuple[str, str]:
    """What links names, and what separates edges. Beside an arrow a name may hold blanks."""
    return (_LINK, "[,;]") if re.search(_LINK, re.sub(QUOTED, "_", line)) else (_DASH, r"[\s,;]")


def _split(text: str, sign: str) -> list[str]:
    """Pieces and the signs between them, in turn. A sign inside quotation marks is text."""
    signs = [found.span() for found in re.finditer(f"{QUOTED}|({sign})", text) if found[1]]
    return [text[start:end] for start, end in pairwise([0, *chain(*signs), len(text)])]


def _name(part: str, line: str, at: int) -> str:
    if re.fullmatch(QUOTED, name := part.strip()):
        return name[1:-1]
    is_labelled = re.search(r"\s--\w++--|-- .* -->", line[:200])
    if not name or is_labelled or _UNREAD.search(name + " ") or re.fullmatch(NOTHING, name):
        raise InputError(f"Line {at}: {quoted(line)} is no edge. Put one plain name on each side.")
    return name
