"""Attention weights as plotly heatmaps."""

import html
from collections.abc import Sequence

import plotly.graph_objects as go
import torch
from plotly.subplots import make_subplots

from gatviz.attention import Trace
from gatviz.figures.palette import LIGHT, Palette, Scale, weight_scale
from gatviz.rounding import fixed


def as_text(name: str) -> str:
    """Plotly reads tags, and LaTeX between dollar signs, in its labels."""
    return html.escape(name, quote=False).replace("$", "&#36;")


def side_by_side(names: Sequence[str], gat: Trace, transformer: Trace, head: int) -> go.Figure:
    labels = [as_text(name) for name in names]
    scale = weight_scale(torch.stack([gat.weights[head], transformer.weights[head]]))
    figure = make_subplots(1, 2, subplot_titles=["GAT", "Transformer"], horizontal_spacing=0.12)
    for column, trace in enumerate((gat, transformer), start=1):
        figure.add_trace(_heatmap(labels, trace, head), row=1, col=column)

    ticks = list(range(0, len(labels), 1 + len(labels) // 35))
    axis = {
        "tickvals": ticks,
        "ticktext": [labels[i] for i in ticks],
        "showgrid": False,
        "zeroline": False,
        "constrain": "domain",
    }
    figure.update_xaxes(title="sender j", **axis)
    figure.update_yaxes(title="receiver i", autorange="reversed", **axis)
    figure.update_layout(
        template="plotly_white",
        yaxis_scaleanchor="x",
        yaxis2_scaleanchor="x2",
        coloraxis={
            "cmin": 0,
            "cmax": scale.top,
            "colorscale": colour_stops(scale, LIGHT),
            "colorbar_title": "weight",
        },
    )
    return figure


def _heatmap(labels: Sequence[str], trace: Trace, head: int) -> go.Heatmap:
    """Masked cells are left blank, so that they never look like small weights."""
    n = len(labels)
    blocked = trace.masked[head].isneginf().tolist()
    weights = [
        [None if blocked[i][j] else weight for j, weight in enumerate(row)]
        for i, row in enumerate(trace.weights[head].tolist())
    ]

    def printed(decimals: int) -> list[list[str]]:
        return [["masked" if w is None else fixed(w, decimals) for w in row] for row in weights]

    hover = [
        [f"{labels[i]} reads {labels[j]}: {text}" for j, text in enumerate(row)]
        for i, row in enumerate(printed(4))
    ]
    cells = go.Heatmap(z=weights, coloraxis="coloraxis", hovertext=hover, hoverinfo="text")
    if n <= 8:
        cells.update(text=printed(4 if n <= 4 else 2), texttemplate="%{text}", xgap=2, ygap=2)
    return cells


def colour_stops(scale: Scale, palette: Palette) -> list[tuple[float, str]]:
    low, high = (bytes.fromhex(colour[1:]) for colour in (palette.zero, palette.positive))
    return [
        (
            share ** (1 / scale.gamma),
            "#" + bytes(round(a + (b - a) * share) for a, b in zip(low, high, strict=True)).hex(),
        )
        for share in (step / 10 for step in range(11))
    ]
