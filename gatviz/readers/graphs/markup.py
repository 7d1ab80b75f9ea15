"""GraphML and GEXF.

networkx's readers refuse mixed directions and unfamiliar versions, and expand entities. The little
that is kept here is taken from the element tree instead.
"""

import io
from xml.etree.ElementTree import Element

from gatviz.readers.graphs.draft import MAX_DEPTH, TOO_DEEP, Draft, quoted
from gatviz.scene.model import InputError

_FORMATS = {"graphml": "GraphML", "gexf": "GEXF"}
_IS_DIRECTED = {
    "directed": True,
    "true": True,
    "undirected": False,
    "false": False,
    "mutual": False,
}


def read_xml(text: str) -> Draft:
    root, draft = _parse(text)
    if len(root.findall("graph")) != 1:
        raise InputError(f"Expected one graph in the file, found {len(root.findall('graph'))}.")
    if root.find(".//hyperedge") is not None:
        raise InputError("The file has hyperedges, and an edge here joins two nodes.")
    graph = root.findall("graph")[0]
    draft.directed = (
        graph.get("edgedefault", graph.get("defaultedgetype", "")).lower() == "directed"
    )
    keys = {key.get("id"): key for key in root.iter("key")}
    titles = {name: key.get("attr.name", name or "").lower() for name, key in keys.items()}
    default_weight = next(
        (key.findtext("default") for name, key in keys.items() if titles[name] == "weight"), None
    )

    def attributes(element: Element) -> dict[str, str]:
        data = {titles.get(d.get("key"), ""): d.text or "" for d in element.findall("data")}
        return element.attrib | data

    for node in graph.iter("node"):
        key, found = node.attrib["id"], attributes(node)
        draft.add_node(key, found.get("label") or found.get("name") or _yed_label(node))
        draft.place_from(key, found)
        if (position := node.find("position")) is not None:
            draft.place_from(key, position.attrib)
        if (box := node.find("data//Geometry")) is not None:
            draft.place_from(key, box.attrib, y_down=True)
    for edge in graph.iter("edge"):
        kind = edge.get("directed", edge.get("type", "")).lower()
        weight = attributes(edge).get("weight", default_weight)
        draft.add_edge(
            edge.get("source", ""), edge.get("target", ""), weight, _IS_DIRECTED.get(kind)
        )
    return draft


def _yed_label(node: Element) -> str:
    return node.findtext("data//NodeLabel", "").strip()


def _parse(text: str) -> tuple[Element, Draft]:
    """The tree without its namespaces. Limits are checked as it grows, to refuse early."""
    from defusedxml import DefusedXmlException, ElementTree

    events = ElementTree.iterparse(io.StringIO(text.lstrip()), events=("start", "end"))
    try:
        _, root = next(events)
        kind = root.tag.rpartition("}")[2]
        if kind not in _FORMATS:
            raise InputError(f"This is XML of the kind {quoted(kind)}, not GraphML or GEXF.")
        draft, depth = Draft(_FORMATS[kind]), 1
        for event, element in events:
            depth += 1 if event == "start" else -1
            if depth > MAX_DEPTH:
                raise InputError(TOO_DEEP)
            element.tag = element.tag.rpartition("}")[2]
            if element.tag == "node":
                draft.add_node(element.get("id", ""))
    except DefusedXmlException:
        raise InputError("The file declares XML entities, which are not read.") from None
    return root, draft
