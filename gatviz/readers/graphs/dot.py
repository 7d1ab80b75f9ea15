"""Graphviz's DOT language.

pydot's parser backtracks and shares state between threads. Lark's LALR parser takes linear time,
and shows each token as it goes, so that a graph over the limits is refused early.
"""

import re
from functools import cache
from itertools import pairwise, product
from typing import Any

from gatviz.readers.graphs.draft import MAX_DEPTH, TOO_DEEP, Draft
from gatviz.scene.model import MAX_NODES, InputError

MAX_TOKENS = 400_000  # enough for every possible edge, each with a few attributes
MAX_EDGES = 20 * MAX_NODES**2  # with repeats: “{a b} -> {c d}” multiplies

_GRAMMAR = r"""
    start: "strict"i? (GRAPH | DIGRAPH) [name] block
    block: "{" (_statement ";"?)* "}"
    _statement: chain | defaults | setting
    chain: _end (LINK _end)* attributes
    _end: nodes | subgraph
    nodes: node ("," node)*
    node: name (":" name)*
    subgraph: (_SUBGRAPH name?)? block
    defaults: (GRAPH | NODE | EDGE) attributes
    attributes: ("[" (setting ("," | ";")?)* "]")*
    setting: name "=" name
    name: WORD | HTML | STRING ("+" STRING)*

    GRAPH: "graph"i
    DIGRAPH: "digraph"i
    NODE: "node"i
    EDGE: "edge"i
    _SUBGRAPH: "subgraph"i
    LINK: "->" | "--"
    WORD: /-?[\w.\x80-\U0010ffff]+/
    STRING: /"(?:[^"\\]+|\\.)*+"/s
    HTML: /<(?:[^<>]+|<[^<>]*>)*+>/
    %ignore /\s+/
    %ignore /(\/\/|#).*/
    %ignore /\/\*.*?\*\//s
"""


def read_dot(text: str) -> Draft:
    kind, _, block = _parse(text).children
    reader = _Reader(Draft("DOT", directed=kind.type == "DIGRAPH"))
    reader.block(block, {})
    return reader.draft


@cache
def _parser() -> Any:
    from lark import Lark

    return Lark(_GRAMMAR, parser="lalr", lexer="basic")


def _parse(text: str) -> Any:
    parser = _parser().parse_interactive(text)
    depth, in_brackets, before, last, nodes = 0, False, None, None, Draft("DOT")
    for count, token in enumerate(parser.iter_parse()):
        depth += (token == "{") - (token == "}")
        if depth > MAX_DEPTH:
            raise InputError(TOO_DEEP)
        if count > MAX_TOKENS:
            raise InputError(f"The DOT file has more than {MAX_TOKENS:,} words and signs.")
        if depth and not in_brackets and _is_node(before, last, token):
            nodes.add_node(_unquoted(last))  # raises at one node too many
        in_brackets = token == "[" or (in_brackets and token != "]")
        before, last = last, token
    if depth:
        raise InputError("The DOT file is cut off: its last “}” is missing.")
    return parser.feed_eof()


def _is_node(before: Any, token: Any, after: Any) -> bool:
    """Whether a token is a whole name, and not that of a graph, a port or a setting."""
    is_name = token is not None and token.type in ("WORD", "STRING")
    return is_name and before not in ("=", ":", "+") and after not in ("=", "+", "{")


def _unquoted(token: Any) -> str:
    if token.type == "STRING":
        return token[1:-1].replace("\\\n", "").replace('\\"', '"')
    return str(token[1:-1] if token.type == "HTML" else token)


def _name(tree: Any) -> str:
    return "".join(map(_unquoted, tree.children))


def _attributes(tree: Any) -> dict[str, str]:
    found = {_name(setting.children[0]): setting.children[1] for setting in tree.children}
    if "label" in found and found["label"].children[0].type == "HTML":
        del found["label"]  # a drawing, not a name
    return {key: _name(found[key]) for key in ("label", "pos", "weight", "dir") if key in found}


class _Reader:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.edges_read = 0

    def block(self, tree: Any, edge_defaults: dict[str, str]) -> list[str]:
        """Add the statements between braces, and return the nodes that they name."""
        named: dict[str, None] = {}
        for statement in tree.children:
            if statement.data == "defaults" and statement.children[0].type == "EDGE":
                edge_defaults = edge_defaults | _attributes(statement.children[1])
            elif statement.data == "chain":
                *parts, listed = statement.children
                ends = [self.end(part, edge_defaults) for part in parts[::2]]
                named.update((key, None) for end in ends for key in end)
                if len(ends) == 1:
                    self.describe(ends[0], _attributes(listed))
                for (sources, targets), link in zip(pairwise(ends), parts[1::2], strict=True):
                    self.join(sources, targets, link, edge_defaults | _attributes(listed))
        return list(named)

    def end(self, tree: Any, edge_defaults: dict[str, str]) -> list[str]:
        if tree.data == "subgraph":
            return self.block(tree.children[-1], edge_defaults)
        keys = [_name(node.children[0]) for node in tree.children]
        for key in keys:
            self.draft.add_node(key)
        return list(dict.fromkeys(keys))

    def describe(self, keys: list[str], attributes: dict[str, str]) -> None:
        label = re.sub(r"\\[nlr]", " ", attributes.get("label", "")).strip()
        for key in keys:
            self.draft.add_node(key, None if "\\N" in label or "|" in label else label)
            self.draft.place_from(key, attributes)

    def join(
        self, sources: list[str], targets: list[str], link: str, attributes: dict[str, str]
    ) -> None:
        self.edges_read += len(sources) * len(targets)
        if self.edges_read > MAX_EDGES:
            raise InputError(f"The DOT file lists more than {MAX_EDGES:,} edges.")
        direction = attributes.get("dir", "forward" if link == "->" else "none")
        if direction == "back":
            sources, targets = targets, sources
        for source, target in product(sources, targets):
            self.draft.add_edge(source, target, attributes.get("weight"), direction != "none")
            if direction == "both":
                self.draft.add_edge(target, source, attributes.get("weight"), True)
