"""Graphviz's DOT language, by recursive descent. Parser libraries take seconds on a full graph."""

import html
import re
from itertools import product

from gatviz.readers.graphs.draft import Draft, check_depth, quoted, tokens
from gatviz.scene.model import MAX_NODES, InputError

MAX_STATEMENTS = 4 * MAX_NODES**2
MAX_EDGES = 20 * MAX_NODES**2  # with repeats: “{a b} -> {c d}” multiplies

_LETTER = r"[\w.\x80-\U0010ffff]"
_NAME = rf'{_LETTER}++|(?<!\w)-[\d.]++|"(?:[^"\\]++|\\.)*+"|<(?:[^<>]++|<[^<>]*+>)*+>'
_TOKEN = re.compile(rf"(?://|#)[^\n]*+|/\*.*?\*/|({_NAME}|-[->]|[][{{}};,=:+])|(\S.*)", re.DOTALL)
_SIGNS = {"->", "--", *"[]{};,=:+"}


def read_dot(text: str) -> Draft:
    parser = _Parser(tokens(_TOKEN, text, "DOT"))
    while (word := parser.take()) != "{":
        parser.draft.directed = parser.draft.directed or word.lower() == "digraph"
    parser.block({}, {}, depth=1)
    if any(word != ";" for word in parser.rest[1:]):
        raise InputError("The DOT file goes on after its last “}”. Open one graph at a time.")
    return parser.draft


class _Parser:
    def __init__(self, words: list[str]) -> None:
        self.rest = ["", *reversed(words)]  # the next is last, and "" is the end of the file
        self.draft, self.statements, self.edges_read = Draft("DOT", directed=False), 0, 0
        self.subgraphs: dict[str, tuple[dict[str, None], dict[str, str]]] = {}

    def take(self, *only: str) -> str:
        """The next token. Given `only`, any other is left in place."""
        if not self.rest[-1] and not only:
            raise InputError("The DOT file is cut off: its last “}” is missing.")
        return self.rest.pop() if not only or self.rest[-1] in only else ""

    def name(self) -> str:
        if self.rest[-1].isalnum() and self.rest[-2] != "+":  # most names, and far quicker
            return self.rest.pop()
        parts = [self.take()]
        while self.take("+"):
            parts.append(self.take())
        if signs := _SIGNS.intersection(parts):
            raise InputError(f"The DOT file has {quoted(min(signs))} where a name belongs.")
        name = "".join([part[1:-1] if part[0] in '"<' else part for part in parts])
        return name.replace("\\\n", "").replace('\\"', '"')

    def attributes(self) -> dict[str, str]:
        found = {}
        while self.take("["):
            while not self.take("]"):
                if not (key := self.name()) or not self.take("="):
                    raise InputError(f"In the DOT file, the attribute {quoted(key)} has no value.")
                is_html, value = self.rest[-1].startswith("<"), self.name()
                if key in ("label", "pos", "weight", "dir") and not is_html:
                    found[key] = value
                self.take(",", ";")
        return found

    def block(self, members: dict[str, None], edge_defaults: dict[str, str], depth: int) -> None:
        """Read statements up to the closing brace, and add the nodes they name to `members`."""
        check_depth(depth)
        while not self.take("}"):
            if (word := self.rest[-1].lower()) in ("graph", "node", "edge"):
                if self.take() and self.rest[-1] != "[":
                    raise InputError(f"In DOT, “{word}” is a keyword. As a name it needs quotes.")
                found = self.attributes()
                edge_defaults |= found if word == "edge" else {}
            elif word and self.rest[-2] == "=":
                _setting = self.name(), self.take(), self.name()
            elif not self.take(";"):
                self.statements += 1
                if self.statements > MAX_STATEMENTS:
                    raise InputError(f"The DOT file has more than {MAX_STATEMENTS:,} statements.")
                ends, links = [self.end(members, edge_defaults, depth)], []
                while link := self.take("->", "--"):
                    links.append(link)
                    ends.append(self.end(members, edge_defaults, depth))
                found = self.attributes()
                if found and not links and word not in ("subgraph", "{"):
                    self.describe(ends[0], found)
                found = edge_defaults | found
                for at, link in enumerate(links):
                    self.join(ends[at], ends[at + 1], link, found)

    def end(self, members: dict[str, None], defaults: dict[str, str], depth: int) -> list[str]:
        """The nodes at one end of an edge: a list of them, or all those of a subgraph."""
        nodes: dict[str, None] = {}
        if self.rest[-1].lower() in ("subgraph", "{"):
            defaults = dict(defaults)
            if self.take() != "{" and not self.take("{"):  # a name may open a subgraph again
                nodes, defaults = self.subgraphs.setdefault(self.name(), (nodes, defaults))
                if not self.take("{"):
                    self.rest.append("}")  # only its name is given
            self.block(nodes, defaults, depth + 1)
        else:
            while not nodes or self.take(","):
                self.draft.add_node(key := self.name())
                nodes[key] = None
                while self.take(":"):  # a port
                    self.name()
        members |= nodes
        return list(nodes)

    def describe(self, keys: list[str], attributes: dict[str, str]) -> None:
        label = html.unescape(re.sub(r"\\[nlr]", " ", attributes.get("label", ""))).strip()
        label = "" if "\\N" in label or "|" in label else label
        for key in keys:
            self.draft.add_node(key, label)
            self.draft.place_from(key, attributes)

    def join(self, tails: list[str], heads: list[str], link: str, found: dict[str, str]) -> None:
        direction = found.get("dir", "forward" if link == "->" else "none")
        self.edges_read += len(tails) * len(heads) * (1 + (direction == "both"))
        if self.edges_read > MAX_EDGES:
            raise InputError(f"The DOT file lists more than {MAX_EDGES:,} edges.")
        self.draft.has_weights |= "weight" in found  # a hint for the layout: 0 is an edge too
        for tail, head in product(tails, heads):
            if direction != "back":
                self.draft.edges[tail, head, direction != "none"] = None
            if direction in ("back", "both"):
                self.draft.edges[head, tail, True] = None
