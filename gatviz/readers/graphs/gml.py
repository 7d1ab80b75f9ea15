"""GML: nested lists of keys and values. networkx's reader takes seconds on a full graph."""

import html
import re
from typing import Any

from gatviz.readers.graphs.draft import Draft, check_depth, tokens, truth
from gatviz.scene.model import InputError

_TOKEN = re.compile(r'#[^\n]*+|("[^"]*+"|[][]|[^][\s"#]++)|(".*)', re.DOTALL)
_REPEATED = ("graph", "node", "edge", "pos")  # networkx writes a list as a repeated key


def read_gml(text: str) -> Draft:
    document = _parse(tokens(_TOKEN, text, "GML"))
    graph, *others = document["graph"]
    if others:
        raise InputError("The file holds several graphs. Save the one to open by itself.")
    draft = Draft("GML", bool(truth(graph.get("directed"))))
    y_down = "yFiles" in document.get("creator", "")
    for node in graph.get("node", []):
        label = node.get("label", node.get("name"))
        draft.declare(key := node.get("id", label or ""), label)  # a lone node needs no id
        draft.place_from(key, node)
        if isinstance(graphics := node.get("graphics"), dict):
            draft.place_from(key, graphics, y_down=y_down)
    for edge in graph.get("edge", []):
        draft.check_ends(*(ends := (edge.get("source", ""), edge.get("target", ""))))
        draft.add_edge(*ends, edge.get("weight", edge.get("value")), truth(edge.get("directed")))
    return draft


def _parse(words: list[str]) -> dict[str, Any]:
    nest: list[dict[str, Any]] = [{}]
    for key in (rest := iter(words)):
        if key == "]" and len(nest) > 1:
            nest.pop()
            continue
        key, word, parent = key.lower(), next(rest, "]"), nest[-1]
        if word == "]" or not key[0].isalpha() or (key in parent and key in ("source", "target")):
            raise ValueError(f"expected a key and its value at “{key[:40]}”")
        value: Any = {} if word == "[" else html.unescape(word[1:-1]) if word[0] == '"' else word
        if word == "[":
            nest.append(value)
            check_depth(len(nest))
        if key in _REPEATED:
            parent.setdefault(key, []).append(value)
        else:
            parent[key] = value
    if len(nest) > 1:
        raise ValueError("its last “]” is missing")
    return nest[0]
