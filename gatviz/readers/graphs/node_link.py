"""Node-link JSON, as networkx, d3 and Cytoscape write it."""

import json
from typing import Any

from gatviz.readers.graphs.draft import Draft, check_length, truth
from gatviz.scene.model import InputError

Fields = dict[str, Any]


def read_json(text: str) -> Draft:
    check_length(sum(map(text.count, ",[{")))
    document = json.loads(text)
    document = {"elements": document} if isinstance(document, list) else _fields(document)
    if isinstance(items := document.get("elements"), list) and "nodes" not in document:
        document["nodes"] = [item for item in items if _is_node(item)]
        document["links"] = [item for item in items if not _is_node(item)]
    for wrapper in ("elements", "graph"):
        if "nodes" not in document and isinstance(document.get(wrapper), dict):
            document |= _fields(document[wrapper])
    nodes, links = document.get("nodes", []), document.get("links", document.get("edges"))
    if not isinstance(nodes, list) or not isinstance(links, list):
        raise InputError("This JSON is no graph: expected lists of “nodes” and “links” or “edges”.")
    if document.get("edges", links) != links:
        raise InputError("This JSON has both “links” and “edges”. Keep one of them.")

    draft = Draft("node-link JSON", truth(document.get("directed")))
    for index, node in enumerate(nodes):
        fields = _fields(node) if isinstance(node, dict) else {"id": node}
        draft.declare(key := _key(fields, index), fields.get("label", fields.get("name")))
        # networkx always writes "multigraph". The others draw on a screen, where y runs down.
        draft.place_from(key, fields, y_down="multigraph" not in document)

    keys, edges = list(draft.labels), [_edge(link) for link in links]
    ends = {end for edge in edges for end in edge[:2]}
    has_ids = all("id" in _fields(node) for node in nodes if isinstance(node, dict))
    # Older d3 files point at a node by its place in the list.
    places = {str(index): key for index, key in enumerate(keys)}
    by_place = ends <= set(places) and not (has_ids and ends <= set(keys))
    if keys and not by_place:
        draft.check_ends(*sorted(ends))
    for source, target, weight, directed in edges:
        if by_place:
            source, target = places[source], places[target]
        draft.add_edge(source, target, weight, directed)
    return draft


def _fields(item: Fields) -> Fields:
    """An object's fields in lower case, with those that Cytoscape nests brought up."""
    fields = {name.lower(): value for name, value in item.items()}
    for nest in ("data", "position"):
        if isinstance(fields.get(nest), dict):
            fields = fields[nest] | fields
    return fields


def _is_node(item: Any) -> bool:
    """Cytoscape's elements are nodes unless they have ends."""
    data = item.get("data") if isinstance(item, dict) else None
    return isinstance(data, dict) and not {"source", "target"} & _fields(item).keys()


def _key(node: Fields, index: int) -> str:
    return _id(next((node[name] for name in ("id", "key", "name", "label") if name in node), index))


def _id(value: Any) -> str:
    if isinstance(value, dict):  # d3 puts the node itself in a link
        return _key(_fields(value), value.get("index", 0))
    if value is None:
        raise InputError("A node or a link has null in place of an id.")
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(tuple(value) if isinstance(value, list) else value)


def _edge(link: Any) -> tuple[str, str, Any, bool | None]:
    """Source, target, weight, and whether the link says that it is directed."""
    if isinstance(link, list) and len(link) in (2, 3):
        link = dict(zip(("source", "target", "weight"), link, strict=False))
    match fields := _fields(link) if isinstance(link, dict) else {}:
        case {"source": source, "target": target} | {"from": source, "to": target}:
            weight = fields.get("weight", fields.get("value"))
            return _id(source), _id(target), weight, truth(fields.get("directed"))
    raise InputError("This JSON is no graph: every link needs a “source” and a “target”.")
