"""The layouts that a text's syntax leaves open. How likely its values look decides nothing."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from gatviz.readers.graphs import adjacency, typed_edges
from gatviz.readers.graphs import edge_table as edges
from gatviz.readers.graphs.draft import Draft, Layout
from gatviz.readers.literals import read_literal, rows_of
from gatviz.readers.table import Row, content_lines, keyed_lists, split_rows
from gatviz.scene.model import MAX_NODES, InputError

# A reader declines with None if the shape is not its own, and otherwise with the faulty line.
Readers = dict[Layout, Callable[[], Draft | None]]
Ends = Sequence[str] | None

_SIDE_BY_SIDE = re.compile(r"[)\]][ \t,;]*+[(\[].*\n")  # as networkx writes a grid's nodes


def find_layouts(text: str, asked: Layout | None, ends: Ends) -> tuple[Readers, list[str], str]:
    """The readers, the titles above what they read, and what opens a list in brackets."""
    if lists := keyed_lists(text):
        return _in_brackets(lists, ""), [], ""
    if literal := read_literal(text):
        if literal.opening in ("(", "[") and _SIDE_BY_SIDE.search(text[:2000].strip()):
            raise InputError("Each pair could be an edge or a node. Put edges in one [list].")
        return _in_brackets(literal.value, literal.opening), literal.titles, literal.opening
    if typed_edges.are_typed(lines := content_lines(text)):
        titles, lines = typed_edges.without_titles(lines)
        readers: Readers = {"edges": lambda: typed_edges.read_paths(lines)}
        if all(re.match(r"\w++-[\w-]++[\s,;]++\w", x) for x in lines.values()) and len(lines) > 1:
            readers["hyphenated"] = lambda: edges.read_pairs(split_rows(lines))
        return readers | {"neighbours": lambda: typed_edges.read_lists(lines)}, titles, ""
    if not (rows := split_rows(lines)):
        raise InputError("Found no edges: there are only comments and empty rows.")
    start = _count_titles(rows)
    titles, rows = [" ".join(cells) for _, cells in rows[:start]], rows[start:]
    if len(top := rows[0].cells) == 2 and re.match("(?i)neighbou?r|adjacen", top[1]):
        return {"neighbours": lambda: adjacency.read_lists(rows[1:], is_headed=True)}, titles, ""
    if re.match("% a?sym ", text):  # KONECT puts a time after the weight
        return {"edges": lambda: edges.read_pairs([Row(at, x[:3]) for at, x in rows])}, titles, ""
    readers = _in_cells(rows, asked, ends)
    if "matrix" in readers and re.match(r"\s*+\|.*\n *+\| ?:?-", text):  # Markdown marks a header
        readers = {name: readers[name] for name in ("matrix", "header")}
    return readers, titles, ""


def _count_titles(rows: list[Row]) -> int:
    """Rows above a known header, or phrases that are set off from the table and unlike it."""
    count, width = 0, len(rows[-1].cells)
    for at, (line, cells) in enumerate(rows[:-1][:10]):
        if edges.find_ends(cells):
            return at
        if not edges.stands_apart(rows[at:]):
            break
        is_phrase = len(cells) == 1 and " " in cells[0] and " " not in "".join(rows[-1].cells)
        is_set_off = rows[at + 1].at > line + 1 and len(cells) > max(2, width)
        is_alone = all(len(row.cells) != width for row in rows[count:at])
        if is_alone and (is_phrase or is_set_off or cells[-1].endswith(":")):
            count = at + 1
    return count


def _in_cells(rows: list[Row], asked: Layout | None = None, ends: Ends = None) -> Readers:
    if (width := max(len(row.cells) for row in rows)) > MAX_NODES + 1 and len(rows) != 2:
        raise InputError(f"A row has {width:,} cells, and the limit is {MAX_NODES} nodes.")
    if edges.find_ends(rows[0].cells) and edges.stands_apart(rows):
        return {"header" if asked == "header" else "edges": lambda: edges.read_table(rows, ends)}
    has_zeros = any(re.fullmatch(r"-?0[.,]?0*+", cells[2]) for _, cells in rows if cells[2:])
    return {
        "matrix": lambda: adjacency.read_square(rows),
        "edges": lambda: edges.read_pairs(rows),
        "unweighted": lambda: edges.read_pairs(rows, weighted=False) if has_zeros else None,
        "neighbours": lambda: adjacency.read_lists(rows),
        "edge_index": lambda: adjacency.read_edge_index(rows),
        "header": lambda: edges.read_under_header(rows, ends, is_asked=asked == "header"),
    }


def _in_brackets(value: Any, opening: str) -> Readers:
    if isinstance(value, list) and all(list(map(type, item)) == [str, dict] for item in value):
        value = dict(value)  # as networkx's `adjacency` gives it
    if isinstance(value, dict) and "edge_index" in value:
        if isinstance(batch := value.get("batch"), list) and len(set(map(str, batch))) > 1:
            raise InputError("This is a batch of several graphs. Paste the one to open by itself.")
        count = value.get("num_nodes", len(value.get("x", "")))
        rows = [Row(1, cells) for cells in rows_of(value["edge_index"])]
        return {"edge_index": lambda: adjacency.read_edge_index(rows, count)}
    if isinstance(value, dict):
        # “row = [0, 1]” above “col = [1, 2]” is square too.
        two = [Row(1, x) for key, x in value.items() if not key.isdecimal() and isinstance(x, list)]
        is_pair = [[*map(type, x)] for _, x in two] == [[str, str]] * 2 and len(value) == 2
        return {
            "matrix": lambda: adjacency.read_entries([*value], [*value], [*value.values()]),
            "neighbours": lambda: adjacency.read_dict(value),
            "edge_index": lambda: adjacency.read_edge_index(two) if is_pair else None,
        }
    # networkx ends an edge with its attributes, after a multigraph's key.
    if all(isinstance(edge, list) and edge[2:] and isinstance(edge[-1], dict) for edge in value):
        value, opening = [[*edge[:2], edge[-1].get("weight", "1")] for edge in value], "EdgeView"
    if not (rows := [Row(*row) for row in enumerate(rows_of(value), start=1)]):
        raise InputError("Found no edges: the list is empty.")
    readers, widths = _in_cells(rows), set(map(len, value))
    if lists := adjacency.lists_by_position(value):
        readers["neighbours"] = lambda: adjacency.read_dict(lists)
    left = {  # what each piece of syntax leaves open
        "edge_index": "index" in opening.lower() and len(rows) == 2,
        "unweighted": "MultiEdgeView" in opening and any(cells[2:] for _, cells in rows),
        "edges": re.search(r"Edge\w*View", opening) or (widths == {2} and opening[-1:] in "({"),
        "matrix": re.search(r"\[\s*\[\s*\[|(?i:matrix)", opening),
        "matrix edge_index": "tensor" in opening.lower() and widths != {2},
        "neighbours": lists and len(widths - {3}) > 1,
    }
    names = next((names.split() for names, is_said in left.items() if is_said), list(readers))
    return {name: read for name, read in readers.items() if name in names} or readers
