"""The Layers page's figures."""

from collections.abc import Sequence
from typing import Any

import plotly.graph_objects as go
import torch
from torch import Tensor

from gatviz.charts.heatmaps import as_text, colour_stops
from gatviz.charts.palette import Palette, weight_scale
from gatviz.topics.layers.run import LayerRun

_HEADS_IN_A_ROW = 4
_FRAMED = {
    "type": "category",
    "constrain": "domain",
    "fixedrange": True,
    "showgrid": False,
    "showline": True,
    "mirror": True,
    "linecolor": "rgba(128, 128, 128, 0.4)",
}


def heads_figures(run: LayerRun, palette: Palette) -> list[go.Figure]:
    """Every head of each layer as small heatmaps on one scale. A cross is a dropped weight."""
    names = [as_text(name) for name in run.scene.drawing.names]
    scale = weight_scale(torch.cat([run.gat.weights, run.transformer.weights]))
    colours = {
        "cmin": 0,
        "cmax": scale.top,
        "colorscale": colour_stops(scale, palette),
        "colorbar": {"thickness": 8},
    }
    return [
        _small_heatmaps(
            names, trace.weights.masked_fill(trace.masked.isneginf(), torch.nan), dropped, palette
        ).update_layout(coloraxis=colours)
        for trace, dropped in ((run.gat, run.dropped), (run.transformer, run.dropped & False))
    ]


def _small_heatmaps(
    names: Sequence[str], weights: Tensor, dropped: Tensor, palette: Palette
) -> go.Figure:
    heads, n = len(weights), len(names)
    columns = min(heads, _HEADS_IN_A_ROW)
    rows = -(-heads // columns)
    traces: list[dict[str, Any]] = []
    layout: dict[str, Any] = {
        "grid": {"rows": rows, "columns": columns, "pattern": "independent", "ygap": 0.4},
        "height": 30 + rows * (240 if columns <= 2 else 170),
        "margin": {"l": 0, "r": 0, "t": 10, "b": 0},
        "showlegend": False,
    }
    axis = _FRAMED | {
        "showticklabels": n <= 12 and max(map(len, names)) <= (10 if rows == 1 else 2)
    }
    for head in range(heads):
        x, y = (f"{letter}{head + 1 if head else ''}" for letter in "xy")
        cells = {
            "type": "heatmap",
            "x": names,
            "y": names,
            "z": weights[head].numpy(),
            "coloraxis": "coloraxis",
            "hoverongaps": False,
            "hovertemplate": "%{y} reads %{x}: %{z:.4f}<extra></extra>",
        }
        receivers, senders = ([names[at] for at in side] for side in dropped[head].nonzero().T)
        crosses = {
            "type": "scatter",
            "mode": "markers",
            "x": senders,
            "y": receivers,
            "marker": {"symbol": "x", "color": palette.selected, "size": max(3, min(14, 70 // n))},
            "hovertemplate": "%{y} reads %{x}: dropped<extra></extra>",
        }
        traces += [{**trace, "xaxis": x, "yaxis": y} for trace in (cells, crosses)]
        layout[f"xaxis{x[1:]}"] = axis | {"title": f"head {head + 1}", "range": [-0.5, n - 0.5]}
        layout[f"yaxis{y[1:]}"] = axis | {"scaleanchor": x, "range": [n - 0.5, -0.5]}
        if head % columns:
            layout[f"yaxis{y[1:]}"]["showticklabels"] = False
    return go.Figure(traces, layout)


def counts_figure(counts: dict[str, int], palette: Palette) -> go.Figure:
    colours = [palette.accent, palette.accent, palette.negative, palette.muted]
    bars = go.Bar(
        x=list(counts.values()),
        y=[name if name == "GAT layer" else f"Transformer: {name}" for name in counts],
        text=[f"{count:,}" for count in counts.values()],
        orientation="h",
        marker_color=colours,
        textposition="outside",
        cliponaxis=False,
        hoverinfo="skip",
    )
    return go.Figure(bars).update_layout(
        height=220,
        margin={"l": 0, "r": 70, "t": 0, "b": 0},
        xaxis={"title": "parameters", "fixedrange": True},
        yaxis={"autorange": "reversed", "fixedrange": True},
    )
