"""The two sides as plotly heatmaps."""

import html
import math
from collections.abc import Callable, Sequence

import plotly.graph_objects as go
import torch
from plotly.subplots import make_subplots
from torch import Tensor

from gatviz.attention import Trace
from gatviz.charts.palette import LIGHT, Palette, Scale, weight_scale
from gatviz.explain.rounding import fixed

Printer = Callable[[float, int], str]  # a number and its decimals, to text


def as_text(name: str) -> str:
    """Plotly reads tags, and LaTeX between dollar signs, in its labels."""
    return html.escape(name, quote=False).replace("$", "&#36;")


def side_by_side(names: Sequence[str], gat: Trace, transformer: Trace, head: int) -> go.Figure:
    weights = torch.stack([gat.weights[head], transformer.weights[head]])
    masked = torch.stack([gat.masked[head], transformer.masked[head]]).isneginf()
    return heatmap_pair(names, weights, masked, weight_scale(weights))


def heatmap_pair(
    names: Sequence[str],
    cells: Tensor,
    masked: Tensor,
    scale: Scale,
    noun: str = "weight",
    signed: bool = False,
    printer: Printer = fixed,
) -> go.Figure:
    """`cells` and `masked` are (side, receiver, sender), with the GAT first."""
    figure = make_subplots(1, 2, subplot_titles=["GAT", "Transformer"], horizontal_spacing=0.12)
    for column, side in enumerate(cells.masked_fill(masked, math.nan), start=1):
        figure.add_trace(_heatmap(names, side, printer), row=1, col=column)

    ticks = list(range(0, len(names), 1 + len(names) // 35))
    axis = {
        "tickvals": ticks,
        "ticktext": [short_label(names[i], 16) for i in ticks],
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
            "cmin": -scale.top if signed else 0,
            "cmax": scale.top,
            "colorscale": colour_stops(scale, LIGHT, signed),
            "colorbar_title": noun,
        },
    )
    return figure


def short_label(name: str, letters: int) -> str:
    """The end stays, since that is where long names tend to differ."""
    return as_text(name if len(name) <= letters else f"{name[: letters - 3]}…{name[-2:]}")


def _heatmap(names: Sequence[str], cells: Tensor, printer: Printer) -> go.Heatmap:
    """Masked cells (NaN) are left blank, so that they never look like small weights."""
    n, labels = len(names), [as_text(name) for name in names]
    rows = [[None if math.isnan(number) else number for number in row] for row in cells.tolist()]

    def printed(decimals: int) -> list[list[str]]:
        return [["masked" if x is None else printer(x, decimals) for x in row] for row in rows]

    hover = [
        [f"{labels[i]} reads {labels[j]}: {text}" for j, text in enumerate(row)]
        for i, row in enumerate(printed(4))
    ]
    heatmap = go.Heatmap(z=rows, coloraxis="coloraxis", hovertext=hover, hoverinfo="text")
    if n <= 8:
        heatmap.update(text=printed(4 if n <= 4 else 2), texttemplate="%{text}", xgap=2, ygap=2)
    return heatmap


def colour_stops(scale: Scale, palette: Palette, signed: bool = False) -> list[tuple[float, str]]:
    if signed:
        return [(0, palette.negative), (0.5, palette.zero), (1, palette.positive)]
    shares = [step / 10 for step in range(11)]
    return [(share ** (1 / scale.gamma), colour_at(share, palette)) for share in shares]


def colour_at(share: float, palette: Palette) -> str:
    """The colour this far along the palette, from −1 through 0 to 1."""
    end = palette.negative if share < 0 else palette.positive
    channels = zip(bytes.fromhex(palette.zero[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * abs(share)) for a, b in channels).hex()
