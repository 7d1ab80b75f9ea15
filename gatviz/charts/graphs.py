"""A drawing with its nodes coloured by a number."""

from typing import Any

import plotly.graph_objects as go
from torch import Tensor

from gatviz.charts.heatmaps import as_text, colour_stops, short_label
from gatviz.charts.palette import Palette, Scale
from gatviz.explain.rounding import fixed
from gatviz.scene.model import CANVAS, Drawing

_NAMED_UP_TO = 20


def graph_figure(
    drawing: Drawing,
    numbers: Tensor,
    scale: Scale,
    palette: Palette,
    *,
    noun: str,
    signed: bool = False,
    selected: int | None = None,
    height: int = 320,
) -> go.Figure:
    """One number for each node, which pointing prints. `selected` is a row, and gets a ring."""
    nodes, n = drawing.nodes, len(drawing.nodes)
    ends = [end for pair in drawing.edge_rows for end in (*pair, None)]
    edges: dict[str, Any] = {
        "type": "scatter",
        "mode": "lines",
        "x": [None if end is None else nodes[end].x for end in ends],
        "y": [None if end is None else nodes[end].y for end in ends],
        "line": {"color": "rgba(128, 128, 128, 0.55)", "width": 1.5 if n <= 20 else 0.8},
        "hoverinfo": "skip",
    }
    size = max(7, min(26, 85 / max(n, 1) ** 0.5))
    if drawing.directed:  # an arrowhead at each edge's second point, clear of the node
        heads = {"symbol": "arrow", "angleref": "previous", "standoff": size / 2 + 1}
        sizes = [0, 4 + size / 4, 0] * len(drawing.edges)
        edges |= {
            "mode": "lines+markers",
            "marker": heads | {"size": sizes, "color": palette.muted},
        }
    labels = [as_text(node.name) for node in nodes]
    circles: dict[str, Any] = {
        "type": "scatter",
        "mode": "markers+text" if n <= _NAMED_UP_TO else "markers",
        "x": [node.x for node in nodes],
        "y": [node.y for node in nodes],
        "text": [short_label(node.name, 10 if n <= 8 else 6) for node in nodes],
        "textposition": "bottom center",
        "cliponaxis": False,
        "hovertext": [f"{a}: {fixed(b)}" for a, b in zip(labels, numbers.tolist(), strict=True)],
        "hoverinfo": "text",
        "marker": {
            "size": size,
            "opacity": 1,
            "color": numbers.tolist(),
            "cmin": -scale.top if signed else 0,
            "cmax": scale.top,
            "colorscale": colour_stops(scale, palette, signed),
            "colorbar": {"title": {"text": noun, "side": "right"}, "thickness": 8},
            "line": {
                "color": [palette.selected if i == selected else palette.muted for i in range(n)],
                "width": [3 if i == selected else 1 for i in range(n)],
            },
        },
    }
    hidden = {"visible": False, "fixedrange": True}
    layout = {
        "height": height,
        "showlegend": False,
        "margin": {"l": 0, "r": 0, "t": 0, "b": 10},
        "xaxis": hidden | {"range": [-50, CANVAS[0] + 50]},
        "yaxis": hidden | {"range": [CANVAS[1] + 60, -50]},
    }
    return go.Figure([edges, circles], layout)
