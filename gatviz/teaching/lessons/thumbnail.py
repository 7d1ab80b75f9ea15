"""A lesson's small picture for the index, drawn from the scene that it ends on."""

from collections.abc import Iterator

import torch
from torch import Tensor

from gatviz.charts.palette import Palette
from gatviz.teaching.lessons.model import Facts, Lesson

_SIDE = 48  # of each of the two square halves
_MARGIN = 6


def thumbnail(lesson: Lesson, palette: Palette) -> str:
    """SVG: the graph, or the query and keys, beside a heatmap of the weights."""
    step = lesson.steps[-1]
    facts = Facts(step.then or step.scene)
    picture = _keys if "keys" in step.panels else _graph
    shapes = "".join([*picture(facts, palette), *_heatmap(facts.gat.weights, palette)])
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {2 * _SIDE} {_SIDE}">{shapes}</svg>'
    )


def _graph(facts: Facts, palette: Palette) -> Iterator[str]:
    drawing = facts.scene.drawing
    places = _fitted([(node.x, node.y) for node in drawing.nodes])
    few = len(places) <= 8
    for i, j in drawing.edge_rows:
        yield _line(places[i], places[j], palette.muted, 1.2 if few else 0.3)
    for i, place in enumerate(places):
        colour = palette.selected if i == facts.scene.selected_row else palette.accent
        yield _dot(place, colour, 3.5 if few else 1.3)


def _keys(facts: Facts, palette: Palette) -> Iterator[str]:
    drawing = facts.scene.drawing
    vectors = [(0.0, 0.0), drawing.queries[facts.scene.selected_row], *drawing.keys]
    origin, query, *keys = _fitted([(x, -y) for x, y in vectors])
    yield _line(origin, query, palette.selected, 2)
    yield _dot(query, palette.selected, 2.5)
    yield from (_dot(key, palette.accent, 3) for key in keys)


def _heatmap(weights: Tensor, palette: Palette) -> Iterator[str]:
    size = (_SIDE - _MARGIN) / len(weights)
    for i, j in weights.nonzero().tolist():
        x, y = _SIDE + _MARGIN + j * size, _MARGIN / 2 + i * size
        yield (
            f'<path d="M{x:.1f} {y:.1f}h{size:.1f}v{size:.1f}h-{size:.1f}z" '
            f'fill="{palette.accent}" opacity="{weights[i, j] ** 0.7:.2f}"/>'
        )


def _fitted(points: list[tuple[float, float]]) -> list[list[float]]:
    """Centred in the first half, with one scale on both axes."""
    least, most = (places := torch.tensor(points).double()).aminmax(dim=0)
    zoom = (_SIDE - 2 * _MARGIN) / (most - least).max()
    return ((places - (least + most) / 2) * zoom + _SIDE / 2).tolist()


def _line(start: list[float], end: list[float], colour: str, width: float) -> str:
    path = f"M{start[0]:.1f} {start[1]:.1f}L{end[0]:.1f} {end[1]:.1f}"
    return f'<path d="{path}" stroke="{colour}" stroke-width="{width}"/>'


def _dot(place: list[float], colour: str, radius: float) -> str:
    return f'<circle cx="{place[0]:.1f}" cy="{place[1]:.1f}" r="{radius}" fill="{colour}"/>'
