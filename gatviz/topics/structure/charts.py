"""Small pictures that stand three in a row: a matrix, and a graph."""

from collections.abc import Sequence
from typing import Any

import plotly.graph_objects as go
from torch import Tensor

from gatviz.charts.graphs import graph_figure
from gatviz.charts.heatmaps import as_text, colour_stops, short_label
from gatviz.charts.palette import Palette, Scale
from gatviz.explain.rounding import fixed
from gatviz.scene.model import Drawing

_PRINTED_UP_TO = 8
_TICKS = 10
_TICK_LETTERS = 8


def matrix_figure(
    cells: Tensor,
    rows: Sequence[str],
    columns: Sequence[str],
    scale: Scale,
    palette: Palette,
    *,
    titles: tuple[str, str] = ("receiver", "sender"),
    signed: bool = False,
    height: int = 325,
) -> go.Figure:
    """`titles` say what the rows and the columns are. Masked cells (NaN) are left blank."""
    heatmap: dict[str, Any] = {
        "type": "heatmap",
        "z": cells.numpy(),
        "y": [as_text(name) for name in rows],
        "x": [as_text(name) for name in columns],
        "zmin": -scale.top if signed else 0,
        "zmax": scale.top,
        "colorscale": colour_stops(scale, palette, signed),
        "colorbar": {"thickness": 8, "xpad": 2},
        "hovertemplate": f"{titles[0]} %{{y}}, {titles[1]} %{{x}}: %{{z:.4f}}<extra></extra>",
        "hoverongaps": False,
    }
    if max(cells.shape) <= _PRINTED_UP_TO:  # the numbers take the colour bar's place
        text = [["" if x.isnan() else fixed(float(x), 2) for x in row] for row in cells]
        heatmap |= {"text": text, "texttemplate": "%{text}", "textfont": {"size": 11}}
        heatmap |= {"xgap": 1, "ygap": 1, "showscale": False}
    layout = {
        "height": height,
        "margin": {"l": 0, "r": 0, "t": 0, "b": 0},
        "yaxis": _axis(rows, titles[0]) | {"autorange": "reversed"},
        "xaxis": _axis(columns, titles[1]),
    }
    return go.Figure([heatmap], layout)


def _axis(names: Sequence[str], title: str) -> dict[str, Any]:
    ticked = names[:: 1 + (len(names) - 1) // _TICKS]
    return {
        "type": "category",
        "title": {"text": title, "standoff": 14, "font": {"size": 12}},
        "tickvals": [as_text(name) for name in ticked],
        "ticktext": [short_label(name, _TICK_LETTERS) for name in ticked],
        "showgrid": False,
        "fixedrange": True,
    }


def moves_figure(
    drawing: Drawing, adjacency: Tensor, moves: Tensor, scale: Scale, palette: Palette
) -> go.Figure:
    """The drawing's nodes under these edges, coloured by how far each one's output moved."""
    ids, cells = drawing.ids, adjacency if drawing.directed else adjacency.tril()
    wired = drawing.but(edges=[(ids[j], ids[i]) for i, j in cells.nonzero().tolist()])
    figure = graph_figure(wired, moves, scale, palette, noun="change", height=150)
    circles = figure.data[1]
    circles.update(marker_size=circles.marker.size * 0.55, textposition="top center")
    return figure


def positions_figure(drawing: Drawing, column: Tensor, scale: Scale, palette: Palette) -> go.Figure:
    """One column of an encoding. On a small graph, each node's number is printed too."""
    figure = graph_figure(drawing, column, scale, palette, noun="", signed=True, height=325)
    if len(column) <= _PRINTED_UP_TO:
        circles = figure.data[1]
        labelled = zip(circles.text, column.tolist(), strict=True)
        circles.update(text=[f"{name}<br>{fixed(number, 2)}" for name, number in labelled])
        circles.update(marker_size=20)
    return figure
