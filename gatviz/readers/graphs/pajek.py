"""Pajek networks.

networkx's reader takes a second section for more edges of the first, and needs a line for every
vertex. Real files break both rules, so the sections are read here.
"""

import re

from gatviz.readers.graphs.draft import Draft, check_size, number, quoted
from gatviz.scene.model import InputError

_WORD = re.compile(r'"((?:\\"|[^"])*+)"|(\S+)')


def read_pajek(text: str) -> Draft:
    draft, section = Draft("Pajek"), ""
    matrix: list[list[str]] = []
    for line_number, line in enumerate(text.split("\n"), start=1):
        words = [bare or inner.replace('\\"', '"') for inner, bare in _WORD.findall(line)]
        if not words or words[0].startswith(("%", "#")):
            continue
        if words[0].startswith("*"):
            section = words[0][1:].lower()
            if section == "vertices" and not draft.labels:
                _declare(draft, words[1:])
            elif section in ("partition", "vector", "permutation", "cluster"):
                break  # a project file goes on with data about the network
            elif section == "network" and draft.labels:
                raise InputError("The file holds several networks. Save the one to open by itself.")
            elif not re.fullmatch("network|matrix|(arcs|edges)(list)?", section):
                raise InputError(f"Line {line_number}: unexpected section {quoted(words[0])}.")
        elif section == "matrix":
            matrix.append(words)
        elif section not in ("", "network"):
            _add_line(draft, section, words, line_number)
    if matrix:
        _add_matrix(draft, matrix)
    return draft


def _declare(draft: Draft, words: list[str]) -> None:
    if not words or not words[0].isdecimal():
        raise InputError("In Pajek, *Vertices is followed by the number of nodes.")
    check_size(int(words[0]))
    for vertex in range(1, int(words[0]) + 1):
        draft.add_node(str(vertex))


def _add_line(draft: Draft, section: str, words: list[str], line_number: int) -> None:
    def vertex(word: str) -> str:
        if word not in draft.labels:
            raise InputError(
                f"Line {line_number}: {quoted(word)} is no vertex from 1 to {len(draft.labels)}."
            )
        return word

    first, directed = vertex(words[0]), section.startswith("arcs")
    if section == "vertices":
        draft.add_node(first, words[1] if words[1:] else None)
        if len(words) >= 4:
            draft.place(first, words[2], words[3], y_down=True)
    elif section.endswith("list"):
        for word in words[1:]:
            draft.add_edge(first, vertex(word), directed=directed)
    elif len(words) < 2:
        raise InputError(f"Line {line_number}: an edge needs two vertices. Is the file cut off?")
    else:
        draft.add_edge(first, vertex(words[1]), words[2] if words[2:] else None, directed)


def _add_matrix(draft: Draft, rows: list[list[str]]) -> None:
    n = len(draft.labels)
    if len(rows) != n or any(len(row) != n or None in map(number, row) for row in rows):
        raise InputError(f"With {n} vertices, *Matrix needs {n} rows of {n} numbers.")
    draft.add_entries(
        {
            (str(i), str(j)): number(cell) or 0
            for i, row in enumerate(rows, start=1)
            for j, cell in enumerate(row, start=1)
        }
    )
