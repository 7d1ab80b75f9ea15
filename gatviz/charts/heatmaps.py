"""The two sides as plotly heatmaps, for `figure()`."""

import html
from collections.abc import Sequence

import plotly.graph_objects as go
import torch
from plotly.colors import sample_colorscale
from plotly.subplots import make_subplots

from gatviz.attention import Trace
from gatviz.charts.palette import LIGHT, weight_scale
from gatviz.explain.rounding import fixed

_LETTERS = 16  # of a name on an axis


def side_by_side(names: Sequence[str], gat: Trace, transformer: Trace, head: int) -> go.Figure:
    check_head(gat, head)
    figure = make_subplots(1, 2, subplot_titles=["GAT", "Transformer"], horizontal_spacing=0.12)
    for column, trace in enumerate((gat, transformer), start=1):
        figure.add_trace(_heatmap(names, trace, head), row=1, col=column)

    ticks = list(range(0, len(names), 1 + len(names) // 35))
    axis = {
        "tickvals": ticks,
        "ticktext": [_as_text(_shortened(names[i])) for i in ticks],
        "showgrid": False,
        "zeroline": False,
        "constrain": "domain",
    }
    scale = weight_scale(torch.stack([gat.weights[head], transformer.weights[head]]))
    shares = [step / 10 for step in range(11)]
    colours = sample_colorscale([LIGHT.zero, LIGHT.positive], shares)
    stops = [(share ** (1 / scale.gamma), c) for share, c in zip(shares, colours, strict=True)]
    figure.update_xaxes(title="sender j", **axis)
    figure.update_yaxes(title="receiver i", autorange="reversed", **axis)
    figure.update_layout(
        template="plotly_white",
        yaxis_scaleanchor="x",
        yaxis2_scaleanchor="x2",
        coloraxis={"cmin": 0, "cmax": scale.top, "colorscale": stops, "colorbar_title": "weight"},
    )
    return figure


def check_head(trace: Trace, head: int) -> None:
    if not 0 <= head < len(trace.output):
        raise ValueError(f"expected a head from 0 to {len(trace.output) - 1}, got {head}")


def _as_text(name: str) -> str:
    """Plotly reads tags, and LaTeX between dollar signs, in its labels."""
    return html.escape(name, quote=False).replace("$", "&#36;")


def _shortened(name: str) -> str:
    """The end stays, since that is where long names tend to differ."""
    return name if len(name) <= _LETTERS else f"{name[: _LETTERS - 3]}…{name[-2:]}"


def _heatmap(names: Sequence[str], trace: Trace, head: int) -> go.Heatmap:
    """Masked cells are left blank, so that they never look like small weights."""
    n, labels = len(names), [_as_text(name) for name in names]
    cells = zip(trace.weights[head].tolist(), trace.masked[head].isneginf().tolist(), strict=True)
    rows = [[None if off else x for x, off in zip(*row, strict=True)] for row in cells]

    def printed(decimals: int) -> list[list[str]]:
        return [["masked" if x is None else fixed(x, decimals) for x in row] for row in rows]

    hover = [
        [f"{labels[i]} reads {labels[j]}: {text}" for j, text in enumerate(row)]
        for i, row in enumerate(printed(4))
    ]
    heatmap = go.Heatmap(z=rows, coloraxis="coloraxis", hovertext=hover, hoverinfo="text")
    if n <= 8:
        heatmap.update(text=printed(4 if n <= 4 else 2), texttemplate="%{text}", xgap=2, ygap=2)
    return heatmap
