"""GraphML and GEXF. networkx's readers refuse mixed directions and unfamiliar versions."""

import re
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from gatviz.readers.graphs.draft import Draft, check_depth, check_length, quoted, truth
from gatviz.scene.model import InputError

_FORMATS = {"graphml": "GraphML", "gexf": "GEXF"}


def read_xml(text: str) -> Draft:
    root, draft = _parse(text)
    if len(graphs := root.findall("graph")) != 1:
        raise InputError(f"Expected one graph in the file, found {len(graphs)}.")
    if any(next(root.iter(tag), None) is not None for tag in ("hyperedge", "locator")):
        raise InputError("The file has hyperedges or parts in other files, which are not read.")
    if graphs[0].get("mode") == "dynamic":
        draft.left_out.append("the times at which nodes and edges exist")
    titles, defaults = {}, {"node": dict[str, str](), "edge": dict[str, str]()}
    for key in root.findall("key"):
        titles[key.get("id")] = title = key.get("attr.name", key.get("id", "")).lower()
        for kind in defaults:
            if key.get("for", "all") in (kind, "all") and title in ("weight", "x", "y"):
                defaults[kind][title] = key.findtext("default", "")

    def add(element: Element, directed: bool | None) -> None:
        if element.tag == "graph":  # one inside a node has a default of its own
            own = truth(element.get("edgedefault", element.get("defaultedgetype")))
            directed = directed if own is None else own
            draft.directed = directed if element is graphs[0] else draft.directed
        elif element.tag in defaults:
            found = defaults[element.tag] | element.attrib
            for data in element.findall("data"):
                found[titles.get(name := data.get("key", ""), name)] = data.text or ""
            if element.tag == "node":
                _describe(draft, element, found)
            else:
                own = truth(element.get("directed", element.get("type")))
                ends = element.get("source", ""), element.get("target", "")
                draft.add_edge(*ends, found.get("weight"), directed if own is None else own)
        for child in element:
            if child.tag in ("graph", "nodes", "edges", "node", "edge"):
                add(child, directed)

    add(graphs[0], directed=False)
    return draft


def _describe(draft: Draft, node: Element, found: dict[str, str]) -> None:
    key, yed_label = node.attrib["id"], node.findtext("data//NodeLabel", "").strip()
    draft.add_node(key, found.get("label") or found.get("name") or yed_label)
    draft.place_from(key, found)
    for path, y_down in ("position", False), ("data//Geometry", True):
        if (position := node.find(path)) is not None:
            draft.place_from(key, position.attrib, y_down=y_down)


def _parse(text: str) -> tuple[Element, Draft]:
    """The tree without its namespaces, and its nodes. Limits are checked as it grows."""
    if re.search("<!(ENTITY|ATTLIST)", text):  # either can multiply the file's size
        raise InputError("The file declares XML entities or attribute lists, which are not read.")
    check_length(2 * text.count("<") - 2 * text.count("</") + text.count("="))
    builder, parser, draft, path = TreeBuilder(), expat.ParserCreate(), Draft("XML"), list[str]()

    def start(name: str, attributes: dict[str, str]) -> None:
        path.append(tag := name.rpartition(":")[2])
        check_depth(len(path))
        if len(path) == 1 and tag not in _FORMATS:
            raise InputError(f"This is XML of the kind {quoted(tag)}, not GraphML or GEXF.")
        draft.format = _FORMATS[path[0]]
        if tag == "node" and "data" not in path:
            draft.declare(attributes.get("id", ""))
        builder.start(tag, attributes)

    parser.StartElementHandler, parser.CharacterDataHandler = start, builder.data
    parser.EndElementHandler, parser.buffer_text = lambda _: builder.end(path.pop()), True
    parser.Parse(text.lstrip(), True)
    return builder.close(), draft
