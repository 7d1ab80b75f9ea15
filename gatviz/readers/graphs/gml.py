"""GML, parsed by networkx."""

import re

import networkx as nx

from gatviz.readers.graphs.draft import Draft, check_size

_STRING_OR_COMMENT = r'"[^"]*+"|#.*+'
_TO_FIRST_BRACKET = re.compile(rf'(?:{_STRING_OR_COMMENT}|[^"#\[])*+\[')


def read_gml(text: str) -> Draft:
    check_size(len(re.findall(r"\bnode\s*+\[", re.sub(_STRING_OR_COMMENT, "", text))))
    # networkx refuses a repeated edge unless the file calls itself a multigraph.
    opening = _TO_FIRST_BRACKET.match(text)
    start = opening.end() if opening else 0
    graph = nx.parse_gml(f"{text[:start]} multigraph 1 {text[start:]}", label=None)

    draft = Draft("GML", graph.is_directed())
    y_down = "yFiles" in text[:start]
    for node, attributes in graph.nodes(data=True):
        draft.add_node(str(node), attributes.get("label", attributes.get("name")))
        draft.place_from(str(node), attributes)
        if isinstance(graphics := attributes.get("graphics"), dict):
            draft.place_from(str(node), graphics, y_down=y_down)
    for source, target, attributes in graph.edges(data=True):
        draft.add_edge(str(source), str(target), attributes.get("weight", attributes.get("value")))
    return draft
