"""Pajek networks. networkx's reader mixes up their sections, and needs a line for every vertex."""

import re
from itertools import product

from gatviz.readers.graphs.draft import Draft, number, quoted, tokens
from gatviz.scene.model import InputError

_TOKEN = re.compile(r'^[ \t]*+[%#].*+|("(?:\\"|[^"\n])*+"|[^\s"]\S*+|\n)|(".*)', re.MULTILINE)
_AFTER_A_LABEL = re.compile(
    r"[-+.\d\[].*|ellipse|box|diamond|triangle|cross|empty|house|(wo)?man|[ibl]c|\w_(fact|size)"
)


def read_pajek(text: str) -> Draft:
    draft, section, first_mode, in_network = Draft("Pajek"), "network", 0, True
    matrices: list[list[list[str]]] = []
    words = tokens(_TOKEN, text + "\n", "Pajek")
    ends = [at for at, word in enumerate(words) if word == "\n"]
    for line_number, (start, end) in enumerate(zip([-1, *ends], ends, strict=False), start=1):
        if not (line := words[start + 1 : end]):
            continue
        if line[0].startswith("*"):
            section = line[0][1:].lower()
            if section == "network" and draft.labels:
                raise InputError("The file holds several networks. Save the one to open by itself.")
            if section in ("partition", "vector", "permutation", "cluster", "hierarchy"):
                in_network = False  # a project file goes on with data about the network
                draft.left_out = ["the data after the network"]
            elif section == "vertices" and not draft.labels:
                first_mode = _declare(draft, line[1:])
            elif section == "matrix":
                matrices.append([])
            elif in_network and not re.fullmatch("network|(arcs|edges)(list)?", section):
                raise InputError(f"Line {line_number}: unexpected section {quoted(line[0])}.")
        elif in_network and section == "matrix":
            matrices[-1].append(line)
        elif in_network and section != "network":
            _add_line(draft, section, line, f"Line {line_number}")
    if matrices:
        _add_matrices(draft, matrices, first_mode)
    return draft


def _declare(draft: Draft, counts: list[str]) -> int:
    """Add the vertices. A two-mode network also says how many are of the first mode."""
    if not counts or not counts[0].isdecimal():
        raise InputError("In Pajek, *Vertices is followed by the number of nodes.")
    draft.add_numbered(int(counts[0]), first=1)
    return int(counts[1]) if counts[1:] and counts[1].isdecimal() else 0


def _add_line(draft: Draft, section: str, line: list[str], place: str) -> None:
    words = [word[1:-1].replace('\\"', '"') if word[0] == '"' else word for word in line]
    first, *rest = words
    targets = [] if section == "vertices" else rest if section.endswith("list") else rest[:1]
    for word in first, *targets:
        if word not in draft.labels:
            raise InputError(f"{place}: {quoted(word)} is no vertex from 1 to {len(draft.labels)}.")
    if section == "vertices":
        if rest[1:] and line[1][0] != '"' and not _AFTER_A_LABEL.fullmatch(line[2]):
            raise InputError(f"{place}: a label of several words needs quotation marks.")
        draft.add_node(first, *rest[:1])
        draft.place_from(first, dict(zip("xy", rest[1:], strict=False)), y_down=True)
    elif not rest and not section.endswith("list"):
        raise InputError(f"{place}: an edge needs two vertices. Is the file cut off?")
    weight = rest[1] if rest[1:] and not section.endswith("list") else None
    for target in targets:
        draft.add_edge(first, target, weight, section.startswith("arcs"))


def _add_matrices(draft: Draft, matrices: list[list[list[str]]], first_mode: int) -> None:
    """Each is one relation on the same vertices. A two-mode matrix joins one mode to the other."""
    keys, entries = list(draft.labels), dict[tuple[str, str], float]()
    rows, columns = keys[: first_mode or None], keys[first_mode:]
    for matrix in matrices:
        cells = [number(cell) for line in matrix for cell in line]
        if [len(line) for line in matrix] != [len(columns)] * len(rows) or None in cells:
            raise InputError(f"Here *Matrix needs {len(rows)} rows of {len(columns)} numbers.")
        entries |= {at: x for at, x in zip(product(rows, columns), cells, strict=True) if x}
    draft.directed = False if first_mode else None
    draft.add_entries(entries)
