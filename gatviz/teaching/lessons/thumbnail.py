"""A lesson's small picture for the index, drawn from the scene that it ends on."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import networkx as nx
import torch
from torch import Tensor

from gatviz.scene.comparison import compare_scene
from gatviz.scene.drawings import drawing_of
from gatviz.scene.model import Drawing, Scene
from gatviz.screens.masks.scenes import in_explore
from gatviz.screens.real_model.graphs import window
from gatviz.screens.real_model.scenes import Controls
from gatviz.teaching.authoring import Lesson

_SIDE = 48  # of each of the two square halves
_MARGIN = 6

Point = Sequence[float]


class _Pen(NamedTuple):
    kind: str  # which sets its colour and its ends
    width: float
    opacity: float = 1


_Stroke = tuple[_Pen, Point, Point]  # a dot starts where it ends


def thumbnail(lesson: Lesson) -> list[dict[str, Any]]:
    """The graph, or the query and keys, beside a heatmap of the weights: a path for each pen."""
    last = (lesson.without_model().drafts or lesson.drafts)[-1]
    scene = last.then if isinstance(last.then, Scene) and not last.edits else last.scene
    if scene.page == "real_model":  # its words stand in for its tokens, which need the model
        scene = Scene(drawing=window(_ring(len(Controls.of(scene).text.split())), 2))
    elif scene.page == "masks":
        scene = in_explore(scene)
        scene = scene.with_drawing(nodes=_ring(len(scene.drawing.nodes)).nodes)
    picture = _keys if "keys" in last.panels else _graph
    paths: dict[_Pen, str] = defaultdict(str)
    for pen, start, end in (*picture(scene), *_heatmap(compare_scene(scene).gat.weights[0])):
        paths[pen] += "M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*start, *end)
    return [pen._asdict() | {"path": path} for pen, path in paths.items()]


def _ring(n: int) -> Drawing:
    places = nx.circular_layout(nodes := nx.empty_graph(n), 300, (500, 350)).values()
    return drawing_of(nodes, [(round(x), round(y)) for x, y in places])


def _graph(scene: Scene) -> Iterator[_Stroke]:
    places = _fitted([(node.x, node.y) for node in scene.drawing.nodes])
    few = len(places) <= 12
    for i, j in scene.drawing.edge_rows:
        yield _Pen("edge", 1.2 if few else 0.3), places[i], places[j]
    for i, place in enumerate(places):
        kind = "selected" if i == scene.selected_row else "node"
        yield _Pen(kind, 7 if few else 2.6), place, place


def _keys(scene: Scene) -> Iterator[_Stroke]:
    vectors = [(0.0, 0.0), scene.drawing.queries[scene.selected_row], *scene.drawing.keys]
    origin, query, *keys = _fitted([(x, -y) for x, y in vectors])
    yield _Pen("selected", 2), origin, query
    yield _Pen("selected", 5), query, query
    yield from ((_Pen("node", 6), key, key) for key in keys)


def _heatmap(weights: Tensor) -> Iterator[_Stroke]:
    size = (_SIDE - _MARGIN) / len(weights)
    for i, j in weights.nonzero().tolist():
        x, y = _SIDE + _MARGIN + j * size, _MARGIN / 2 + (i + 0.5) * size
        pen = _Pen("cell", round(size, 1), round(weights[i, j].item() ** 0.7, 2))
        yield pen, (x, y), (x + size, y)


def _fitted(points: list[tuple[float, float]]) -> list[list[float]]:
    """Centred in the first half, with one scale on both axes."""
    least, most = (places := torch.tensor(points).double()).aminmax(dim=0)
    zoom = (_SIDE - 2 * _MARGIN) / (most - least).max()
    return ((places - (least + most) / 2) * zoom + _SIDE / 2).tolist()
