"""Text in no structured format: find each layout that it fits, and ask if that is not one."""

import re
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from typing import Any

from gatviz.readers.graphs import adjacency, edge_table
from gatviz.readers.graphs.draft import Draft, Layout, number, quoted
from gatviz.readers.graphs.edge_table import HEADER_HINT, check_names, find_columns, read_pairs
from gatviz.readers.graphs.typed_edges import are_typed, read_typed
from gatviz.readers.literals import read_literal, rows_of
from gatviz.readers.table import COMMENT, HEAD, Row, content_lines, counts_up, split_rows
from gatviz.readers.wrapping import unwrapped
from gatviz.scene.model import MAX_NODES, InputError

Readers = dict[Layout, Callable[[], Draft]]
LAYOUTS: dict[Layout, str] = {
    "matrix": "an adjacency matrix",
    "edges": "an edge on each line",
    "neighbours": "a node and its neighbours on each line",
    "edge_index": "a row of sources and a row of targets",
    "header": "edges under a line of counts or column names",
}
_DIRECTION = re.compile(
    r"(?i)\b(?:((?:un|un-|non-?|not )directed|directed\W{1,4}(?:false|no)|^sym)"
    r"|directed|(?:multi)?digraph|^asym|(?:out|in)\w*view)\b"
)
_REFUSED = {
    r"^(?:import [\w.]++$|from \S++ import |def \w++\(|print\(|#!/|#include|\w++\.add_\w++\(\w)": (
        "This looks like a program, not a graph. Run it, and paste what print(G.edges) gives."
    ),
    r"\A(?:graph|flowchart) [TLRB][DBRLT]\b(?s:.*)(?:[(\[{|&]|subgraph|--[ox] )": (
        "Of Mermaid, only plain links such as “A --> B” are read. Leave out labels and shapes."
    ),
    r"\A(?:#.*+\n)*+\S++ \d++\n\S++ \{": "This is a multiline list. Use write_adjlist instead.",
    r"[╙╟└├]──|\\draw|\A(?!(?s:.*)\| ?:?-)(?s:.*)^ *+[|/\\](?: ++[|/\\])*+ *+$": (
        "This is a drawing of a graph. Write one edge to a line, such as “a - b”."
    ),
    r"(?i)\A\W*+edges?\W++weights?[| ]*+$": f"Give each end of an edge a column. {HEADER_HINT}",
    r"\A% ?bip ": "This bipartite file numbers both sides from 1. Give them distinct names.",
    r"^p \w++ \d++ \d++$": "DIMACS is not read. Keep only the two numbers of each edge's line.",
    r'(?i)\A"?id"?[,;\t]"?(?:label|name)\b(?!.*(?:source|from|src))': (
        f"This is a table of nodes. Open the table of edges. {HEADER_HINT}"
    ),
}


class Ambiguous(InputError):
    def __init__(self, layouts: list[Layout]) -> None:
        choices = ", or ".join(f'{LAYOUTS[name]} (layout="{name}")' for name in layouts)
        super().__init__(f"This could be {choices}. Choose in Open, or tell read_graph.")
        self.layouts = layouts


def read_plain_text(text: str, layout: Layout | None) -> Draft:
    for pattern, message in _REFUSED.items():
        if re.search(pattern, text[:2000], re.MULTILINE):
            raise InputError(message)
    top = text.split("\n", HEAD)[:HEAD]
    remarks = [line[:500].strip().lstrip('"#%/ ') for line in top if COMMENT.match(line)]
    readers: Readers = {}
    likely = _find_layouts(unwrapped(text), remarks, readers)
    if layout and not (likely := [name for name in readers if name == layout]):
        raise InputError(f'This does not fit layout="{layout}". A matrix is a square of numbers.')
    others = [name for name in readers if name not in likely and not layout and len(top) < HEAD]
    drafts: dict[Layout, Draft] = {}
    for name in likely + others:
        with nullcontext() if likely == [name] else suppress(InputError):
            new = readers[name]()
            if all((new.edges, new.labels) != (old.edges, old.labels) for old in drafts.values()):
                drafts[name] = new
    if len(fitting := [name for name in likely if name in drafts]) > 1:
        raise Ambiguous(fitting)
    draft = drafts[fitting[0]] if fitting else readers[likely[0]]()  # raises its own message
    if not draft.is_matrix and re.search(r"\n[#%]\w++[,;\t ]\w", text):
        draft.notes.append("lines that start with # or % skipped as comments")
    # The first word decides: SNAP calls a graph directed, then explains itself at length.
    stated = next(filter(None, map(_DIRECTION.search, remarks + draft.left_out)), None)
    # Where edges are only called undirected, each keeps its written order for the user's switch.
    if stated and (not stated[1] or draft.directed):
        draft.directed = not stated[1]
    draft.layouts = tuple(drafts)
    return draft


def _find_layouts(text: str, remarks: list[str], readers: Readers) -> list[Layout]:
    """Put a reader for each layout that fits into `readers`, and return the likely ones."""
    if literal := read_literal(text):
        value, opening, titles = literal
        remarks.append(opening)
        if isinstance(value, list) and all(map(_is_adjacency_item, value)):
            value = dict(value)
        if isinstance(value, dict) and find_columns(list(value)):  # a table, by columns
            value = [list(row) for row in zip(*rows_of(value), strict=False)]
        elif isinstance(value, dict) and not adjacency.holds_matrix_rows(value):
            readers["neighbours"] = lambda: _under(titles, check_names(adjacency.read_dict(value)))
            return ["neighbours"]
        elif isinstance(value, dict):
            value = {f"{name}:": row for name, row in value.items()}  # so that 0 is a label too
        elif opening.endswith("[") and (lists := adjacency.lists_by_position(value)):
            readers["neighbours"] = lambda: _under(titles, adjacency.read_dict(lists))
            if len(lengths := set(map(len, value))) > 1 and lengths != {2, 3}:
                return ["neighbours"]
            if len(lengths) > 1 or not adjacency.read_dict(lists).directed:
                readers["edges"] = lambda: read_pairs([Row(*row) for row in enumerate(value, 1)])
                return ["neighbours", "edges"]
        table = rows_of([_with_weight(row) for row in value] if isinstance(value, list) else value)
        rows = [Row(at, row) for at, row in enumerate(table, start=1)]
        return _table_layouts(rows, titles, remarks, readers, text, opening)
    if not are_typed(lines := content_lines(text)):
        return _table_layouts(split_rows(lines), [], remarks, readers, text)
    readers["edges"] = lambda: check_names(read_typed(lines, weighted=True))
    # Among numbered nodes, “0 -> 1, 2” and “0 -> 1 2” may end in a neighbour or in a weight.
    if all(
        re.fullmatch(r" *\d+ *([-–—=]*[>→]|--|- )[\d, ]{1,900}", line) for line in lines.values()
    ):
        table = [re.findall(r"\d+", line) for line in lines.values()]
        has_commas = any("," in line for line in lines.values())
        if has_commas and set(map(len, table)) == {3} and not _may_be_lists(table):
            weights = {at: line.replace(",", ":") for at, line in lines.items()}
            readers["edges"] = lambda: read_typed(weights, weighted=True)
        if _may_be_lists(table, any_number=has_commas):
            readers["neighbours"] = lambda: read_typed(lines, weighted=False)
    return list(readers)


def _is_adjacency_item(item: Any) -> bool:
    """As networkx's `adjacency` gives them."""
    return list(map(type, item)) == [str, dict] if isinstance(item, list) else False


def _with_weight(edge: Any) -> Any:
    """networkx ends an edge with its attributes, after a multigraph's key."""
    has_attributes = isinstance(edge, list) and len(edge) in (3, 4) and isinstance(edge[-1], dict)
    return [*edge[:2], edge[-1].get("weight", "1")] if has_attributes else edge


def _table_layouts(
    rows: list[Row],
    titles: list[str],
    remarks: list[str],
    readers: Readers,
    text: str,
    opening: str = "",
) -> list[Layout]:
    def offer(layout: Layout, start: int, read: Callable[[list[Row]], Draft]) -> None:
        above = titles + [" ".join(row.cells) for row in rows[:start]]
        readers[layout] = lambda: _under(above, read(rows[start:]), footers)

    if not rows:
        raise InputError("Found no edges: there are only comments and empty rows.")
    if _is_frame_of_two_rows(rows):  # as an edge_index gives it
        rows, opening = [Row(at, cells[1:]) for at, cells in rows[1:]], "["
    if (width := max(len(row.cells) for row in rows)) > MAX_NODES + 1 and len(rows) != 2:
        raise InputError(f"A row has {width:,} cells, and the limit is {MAX_NODES} nodes.")
    named = next((i for i, row in enumerate(rows[:10]) if find_columns(row.cells)), None)
    end = len(rows) - (edge_table.count_footers(rows) if named is None and not opening else 0)
    rows, footers = rows[:end], [" ".join(row.cells) for row in rows[end:]]
    is_ruled = bool(re.match(r"\s*+\|.*\n *+\| ?:?-", text))  # Markdown marks its header
    is_headed = len(top := rows[0].cells) == 2 and bool(re.match("(?i)neighbou?r|adjacen", top[1]))
    if is_headed or (named is None and adjacency.has_lists_in_cells(rows)):
        offer("neighbours", int(is_headed or is_ruled), adjacency.read_cell_lists)
        return ["neighbours"]
    if named is None and (turned := edge_table.turned(rows)):
        readers["edges"] = lambda: _under(titles, edge_table.read_columns(turned))
        return ["edges"]
    are_edges = re.search(r"Edge\w*View|\{'weight':", text[:2000])
    may_be_matrix = len(rows) < HEAD and named is None and not are_edges
    if matrix := adjacency.find_matrix(rows) if may_be_matrix else None:
        offer("matrix", matrix.start, lambda _: matrix.draft())
        # A frame of two or three edges has the same labels as a small matrix.
        if matrix.is_labelled and (matrix.is_typical() or "".join(matrix.top) not in ("01", "012")):
            return ["matrix"]
    if headed := edge_table.with_header(rows[named or 0 :], remarks):
        offer("edges", named or 0, lambda _: edge_table.read_columns(headed))
        return list(readers)

    offer("edges", start := 1 if is_ruled else edge_table.count_titles(rows), read_pairs)
    table = [row.cells for row in rows[start:]]
    are_whole = all(cell.isdecimal() for row in table[:HEAD] for cell in row)
    is_ragged = len(set(map(len, table))) > 1
    likely: list[Layout] = ["matrix"] if matrix and len(table) > 3 else ["edges"]
    if _may_be_lists(table) and not are_edges:
        offer("neighbours", start, lambda body: check_names(adjacency.read_lists(body)))
        all_have_lines = {row[0] for row in table} >= {cell for row in table for cell in row}
        if all_have_lines and is_ragged:
            likely = ["neighbours"]
        elif (all_have_lines or are_whole) and not opening.endswith("("):
            likely.append("neighbours")
    if len(table) == 2 and are_whole and not is_ragged:
        offer("edge_index", start, adjacency.read_edge_index)
        is_tensor = "tensor" in opening.lower() and width != 2
        is_wide = width > 3 and 1 < len({*table[0], *table[1]} - {"0"}) < 2 * width - 2
        if "index" in opening.lower() or is_tensor or is_wide:
            return ["edge_index"]
        if re.search("(?i)tensor|array", opening) or width > 3 or (width, opening[-1:]) == (3, "["):
            likely.append("edge_index")
    if matrix and matrix.is_typical():
        return ["edges", "matrix"] if opening.endswith("[(") and width == 2 else ["matrix"]
    if "matrix" not in likely and (is_likely := edge_table.may_be_header(table)) is not None:
        offer("header", start + 1, read_pairs)
        if is_likely and not opening:
            likely.append("header")
    numbers = max(sum(number(cell) is not None for cell in row[:10]) for row in table[-3:])
    if likely == ["edges"] and (numbers > 4 or (numbers == 4 and len(rows) <= 7)):
        raise InputError(
            f"This is no adjacency matrix: it has {len(rows)} rows of up to {width} cells. A "
            f"matrix is a square of numbers, labelled alike along its top and side. {HEADER_HINT}"
        )
    return likely


def _is_frame_of_two_rows(rows: list[Row]) -> bool:
    columns = [cell for cell in rows[0].cells if cell]
    body = [(cells[:1], len(cells) - 1) for _, cells in rows[1:4]]
    return len(columns) > 2 and counts_up(columns) and body == [([i], len(columns)) for i in "01"]


def _may_be_lists(table: list[list[str]], any_number: bool = False) -> bool:
    """No node has two lines or a neighbour twice, and a third cell could be a node."""
    if len(table) > MAX_NODES or len({row[0] for row in table}) < len(table):
        return False
    ends, rest = ({x for row in table for x in row[part]} for part in (slice(2), slice(2, None)))
    are_near = ends | rest <= set(map(str, range(len(ends | rest) + 1)))
    could_be_nodes = any_number or rest <= ends or are_near or any(len(row) == 2 for row in table)
    return bool(rest) and could_be_nodes and all(len(set(row)) == len(row) for row in table)


def _under(titles: list[str], draft: Draft, footers: Sequence[str] = ()) -> Draft:
    draft.left_out += [f"the heading {quoted(title)}" for title in titles]
    draft.left_out += [f"the footer {quoted(footer)}" for footer in footers]
    return draft
