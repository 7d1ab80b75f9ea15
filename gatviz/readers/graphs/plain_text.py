"""Text in no structured format. Each layout accounts for every cell, or declines.

One distinct graph is the answer, several are a question, and none is a refusal.
"""

import re
from collections.abc import Sequence

from networkx.utils import graphs_equal

from gatviz.readers.graphs.draft import Draft, Layout
from gatviz.readers.graphs.layouts import find_layouts
from gatviz.readers.table import COMMENT, HEAD
from gatviz.readers.wrapping import unwrapped
from gatviz.scene.model import InputError

LAYOUTS: dict[Layout, str] = {
    "matrix": "an adjacency matrix",
    "edges": "an edge on each line",
    "unweighted": "an edge on each line, where 0 is no weight",
    "hyphenated": "pairs of names that hold hyphens",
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
    r"\A% ?bip ": "This bipartite file numbers both sides from 1. Give them distinct names.",
    r'(?i)\A"?id"?[,;\t]"?(?:label|name)"?$': "This is a table of nodes. Open the table of edges.",
    r"\A\s*+(?:https?://|www\.)\S++\s*+\Z": "This is a web address, not a link to a gatviz scene.",
}


class Ambiguous(InputError):
    """Several graphs fit, or one does that the text alone cannot vouch for."""

    def __init__(self, layouts: list[Layout], doubt: str = "", columns: Sequence[str] = ()) -> None:
        choices = [f'{LAYOUTS[name]} (layout="{name}")' for name in layouts]
        if columns:
            choices[-1] = 'edges between two of the columns (ends=("one name", "another"))'
        question = f"This could be {', or '.join(choices)}. Choose in Open, or tell read_graph."
        super().__init__(f"{doubt} {question}".strip())
        self.layouts, self.doubt, self.columns = layouts, doubt, columns


def read_plain_text(text: str, layout: Layout | None, ends: Sequence[str] | None) -> Draft:
    for pattern, message in _REFUSED.items():
        if re.search(pattern, text[:2000], re.MULTILINE):
            raise InputError(message)
    top = text.split("\n", HEAD)[:HEAD]
    remarks = [line[:500].strip().lstrip('"#%/ ') for line in top if COMMENT.match(line)]
    if layout and layout not in LAYOUTS:
        raise InputError(f"Expected a layout among {', '.join(LAYOUTS)}, but got {layout!r}.")
    layout = "header" if ends else layout
    readers, titles, opening = find_layouts(unwrapped(text), layout, ends)
    drafts, faults = dict[Layout, Draft](), list[str]()
    for name, read in readers.items():
        try:
            new = read() if layout in (None, name) else None
        except InputError as fault:
            faults.append(str(fault))
            continue
        if new and not any(graphs_equal(new.graph(), old.graph()) for old in drafts.values()):
            drafts[name] = new
    if not drafts:
        raise InputError([*faults, f"This is not {LAYOUTS[layout or next(iter(readers))]}."][0])
    (name, draft), *others = drafts.items()
    if others or (draft.doubt and not layout):
        columns = drafts["header"].columns if "header" in drafts else []
        is_last_resort = faults and name == "neighbours" and not others
        raise Ambiguous(list(drafts), faults[0] if is_last_resort else draft.doubt, columns)
    draft.layout = name
    draft.leave_out_headings(titles)
    if not draft.is_matrix and re.search(r"\n[#%]\w++[,;\t ]\w", text):
        draft.notes.append("lines that start with # or % skipped as comments")
    # The first word decides: SNAP calls a graph directed, then explains itself at length.
    stated = next(filter(None, map(_DIRECTION.search, [*remarks, opening, *draft.left_out])), None)
    # Where edges are only called undirected, each keeps its written order for the user's switch.
    if stated and (not stated[1] or draft.directed):
        draft.directed = not stated[1]
    return draft
