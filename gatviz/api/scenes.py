"""The scene behind a result, its names, and the marks of a neighbourhood cut."""

from collections.abc import Callable, Mapping
from functools import partial
from numbers import Integral
from typing import Any

import networkx as nx
from torch import Tensor

from gatviz.api.masks import FROM_MASK, is_from_mask
from gatviz.models.neighbourhood import Neighbourhood
from gatviz.scene.drawings import distinct_names, drawing_of
from gatviz.scene.model import MAX_MAGNITUDE, MAX_NAME, MAX_WIDTH, Scene, Settings

CUT_MARK = "*"


def names_on_show(names: Any, graph: nx.Graph, part: Neighbourhood | None) -> list[str]:
    """`names` is a dict by node, or has a name for each node of the whole graph, in order."""
    names = {} if names is None else names
    if isinstance(names, Mapping):
        strangers = [
            key for key in names if not (isinstance(key, Integral) if part else key in graph)
        ]
        if strangers:
            by = "node index" if part else "node"
            raise ValueError(f"expected names by {by}, got the key {strangers[0]!r:.40}")
        return [str(names.get(node, node)) for node in graph]
    total, rows = (part.total, part.nodes) if part else (len(graph), range(len(graph)))
    if len(names) != total:
        raise ValueError(f"expected a list of {total:,} names, one a node, got {len(names):,}")
    by_position = getattr(names, "iloc", names)
    picked = [by_position[row] for row in rows]
    return [str(name.tolist() if isinstance(name, Tensor) else name) for name in picked]


def scene_maker(
    graph: nx.Graph,
    settings: Settings,
    part: Neighbourhood | None,
    names: list[str],
    **numbers: Tensor,
) -> Callable[[], Scene]:
    """`numbers` are `features`, or `scores` and `values`, each with a row a node."""
    labels = list(names)
    for at in part.lost if part else ():
        labels[at] = labels[at][: MAX_NAME - 4] + CUT_MARK

    # A copy of what a scene keeps: the caller may change their graph, or pickle the result.
    row = {node: i for i, node in enumerate(graph)}
    numbered = nx.DiGraph() if graph.is_directed() else nx.Graph()
    numbered.graph[FROM_MASK] = is_from_mask(graph)
    numbered.add_nodes_from((row[node], {"pos": pos}) for node, pos in graph.nodes(data="pos"))
    numbered.add_edges_from((row[source], row[target]) for source, target in graph.edges())
    # Under a causal mask the first token reads only itself, and the last shows the pattern.
    last = len(graph) - 1 if len(graph) and is_from_mask(graph) else None
    return partial(_scene, numbered, labels, settings, part.centre if part else last, numbers)


def _scene(
    graph: nx.Graph,
    labels: list[str],
    settings: Settings,
    selected: int | None,
    numbers: dict[str, Tensor],
) -> Scene:
    drawing = drawing_of(graph).but(reading_order=is_from_mask(graph), is_mask=is_from_mask(graph))
    rows = {name: matrix.tolist() for name, matrix in numbers.items()}
    features = rows.pop("features", [()] * len(labels))
    nodes = [
        node.but(name=name, features=own)
        for node, name, own in zip(drawing.nodes, distinct_names(labels), features, strict=True)
    ]
    return Scene(drawing=drawing.but(nodes=nodes, **rows), settings=settings, selected=selected)


def fits_a_scene(vectors: Tensor, *others: Tensor) -> bool:
    """Whether these vectors, and any other numbers, could be typed in."""
    small = all(bool((numbers.abs() <= MAX_MAGNITUDE).all()) for numbers in (vectors, *others))
    return small and (1 <= vectors.shape[-1] <= MAX_WIDTH or vectors.shape[-2] == 0)


def cut_note(part: Neighbourhood | None) -> str:
    if part is None or len(part.nodes) == part.total:
        return ""
    marked = f" A row marked {CUT_MARK} lost senders to this cut." if part.lost else ""
    return (
        f" These are {len(part.nodes)} of {part.total:,} nodes, and the complete graph is that of "
        f"the nodes on show.{marked}"
    )
