"""The pictures of reach, oversmoothing and oversquashing."""

import math
from collections.abc import Sequence
from typing import Any

import plotly.graph_objects as go
from torch import Tensor

from gatviz.charts.graphs import graph_figure
from gatviz.charts.heatmaps import as_text, short_label
from gatviz.charts.palette import Palette, Scale
from gatviz.scene.model import Drawing
from gatviz.topics.depth.reach import Reach
from gatviz.topics.depth.smoothing import DEEPEST, Smoothing, flattened, spread
from gatviz.topics.depth.squashing import Fate, fate
from gatviz.topics.measures import TINY, amount

_HEIGHT = 340
_MOST_TICKS = 20
_MARGIN = {"l": 0, "r": 0, "t": 0, "b": 0}
_LEGEND = {"orientation": "h", "y": 1, "yanchor": "bottom", "itemclick": False}
_SYMBOLS = {Fate.HEARD: "circle", Fate.SQUASHED: "diamond"}
_SILENT = "x"  # a node with no influence at all


def reach_figure(drawing: Drawing, influence: Tensor, receiver: int, palette: Palette) -> go.Figure:
    """A disc for each node that has any influence, and a cross for each that has none."""
    heard = influence > 0
    figure = graph_figure(
        drawing,
        heard.double(),
        Scale(1.0),
        palette,
        noun="",
        selected=receiver,
        height=_HEIGHT - 30,
    )
    figure.data[1].update(
        marker={"showscale": False, "symbol": ["circle" if yes else _SILENT for yes in heard]},
        hovertext=_influences(drawing.names, influence),
        textposition="bottom right",  # clear of a grid's edges
    )
    return figure


def influence_figure(drawing: Drawing, reach: Reach, palette: Palette) -> go.Figure:
    """The graph coloured by influence, with a shape for each sender's fate."""
    fates = [fate(reach, j) for j in range(len(drawing.nodes))]
    scale = Scale(reach.gat.max().item() or 1.0)
    figure = graph_figure(
        drawing, reach.gat, scale, palette, noun="influence", selected=reach.receiver, height=300
    )
    labels = zip(_influences(drawing.names, reach.gat), fates, strict=True)
    figure.data[1].update(
        marker_symbol=[_SYMBOLS.get(each, _SILENT) for each in fates],
        hovertext=[f"{label}, {each.value}" for label, each in labels],
    )
    return figure


def influence_bars(
    names: Sequence[str], reach: Reach, before: Tensor | None, sender: int, palette: Palette
) -> go.Figure:
    """Each sender's influence, nearest first, beside what it was and what a Transformer gives."""
    order = reach.hops.argsort(stable=True).tolist()
    ordered = [names[j] for j in order]

    def series(name: str, influence: Tensor, **style: Any) -> dict[str, Any]:
        hover = {"hovertext": _influences(ordered, influence[order]), "hoverinfo": "text+name"}
        return {"name": name, "y": influence[order].tolist(), **hover, **style}

    traces = [series("GAT", reach.gat, type="bar", marker_color=palette.accent)]
    if before is not None:
        hatched = {"color": palette.muted, "pattern": {"shape": "/"}}
        traces.insert(0, series("GAT before", before, type="bar", marker=hatched))
    dashed = {"color": palette.negative, "dash": "dash"}
    traces.append(series("Transformer", reach.transformer, mode="lines", line=dashed))

    at = order.index(sender)
    ticks = range(len(names)) if len(names) <= _MOST_TICKS else [at]
    outline = {"type": "rect", "x0": at - 0.5, "x1": at + 0.5, "yref": "paper", "y0": 0, "y1": 1}
    layout = {
        "xaxis": {
            "title": "sender, nearest first",
            "tickvals": list(ticks),
            "ticktext": [short_label(ordered[tick], 10) for tick in ticks],
            "fixedrange": True,
        },
        "yaxis": {"title": "influence", "rangemode": "tozero", "fixedrange": True},
        "shapes": [outline | {"line": {"color": palette.muted, "width": 1, "dash": "dot"}}],
    }
    return go.Figure(traces, layout | {"height": _HEIGHT, "margin": _MARGIN, "legend": _LEGEND})


def _influences(names: Sequence[str], influence: Tensor) -> list[str]:
    pairs = zip(names, influence.tolist(), strict=True)
    return [f"{as_text(name)}: {amount(number)}" for name, number in pairs]


def states_figure(
    names: Sequence[str], smoothing: Smoothing, layers: int, palette: Palette
) -> go.Figure:
    """A point for each node's state: at the input, and on each side after so many layers."""
    start = flattened(smoothing.gat[0])
    clouds = {
        "input": (start, {"symbol": "circle-open", "color": palette.muted}),
        "GAT": (flattened(smoothing.gat[layers]), {"color": palette.accent}),
        "Transformer": (
            flattened(smoothing.transformer[layers]),
            {"symbol": "cross", "color": palette.negative},
        ),
    }
    hover = {"hovertext": [as_text(name) for name in names], "hoverinfo": "text+name"}
    size = {"size": 11 if len(names) <= 40 else 6}
    traces = [
        {"name": name, "x": xy[:, 0].tolist(), "y": xy[:, 1].tolist(), "marker": marker | size}
        | {"mode": "markers", **hover}
        for name, (xy, marker) in clouds.items()
    ]
    edge = 1.1 * max(1.0, *(xy.abs().max().item() for xy, _ in clouds.values()))
    axis = {"range": [-edge, edge], "showticklabels": False, "showgrid": False, "fixedrange": True}
    layout = {
        "xaxis": axis | {"zeroline": True, "title": "each node’s state, around the mean"},
        "yaxis": axis,
    }
    return go.Figure(traces, layout | {"height": _HEIGHT, "margin": _MARGIN, "legend": _LEGEND})


def spread_figure(runs: Sequence[Smoothing], layers: int, palette: Palette) -> go.Figure:
    """The spread against depth. Markers tell the sides apart, and dashes the residual."""
    styles = {"GAT": (palette.accent, "circle"), "Transformer": (palette.negative, "cross")}
    traces = []
    for run in runs:
        for side, states in run.sides.items():
            colour, symbol = styles[side]
            spreads = spread(states)
            traces.append(
                {
                    "name": side + " + residual" * run.residual,
                    "y": spreads.clamp(min=TINY).tolist(),
                    "mode": "lines+markers",
                    "line": {"color": colour, "dash": "dot" if run.residual else "solid"},
                    "marker": {"symbol": symbol + "-open" * run.residual, "maxdisplayed": 9},
                    "hovertext": [amount(number) for number in spreads.tolist()],
                    "hoverinfo": "x+text+name",
                }
            )
    powers = range(round(math.log10(TINY)), 1, 2)
    now = {"type": "line", "x0": layers, "x1": layers, "yref": "paper", "y0": 0, "y1": 1}
    layout = {
        "xaxis": {"title": "layers", "range": [-1, DEEPEST + 1], "dtick": 4, "fixedrange": True},
        "yaxis": {
            "title": "spread",
            "type": "log",
            "range": [powers[0] - 0.3, 0.3],
            "tickvals": [10.0**power for power in powers],
            "ticktext": [f"{'≤ ' * (p == powers[0])}{10.0**p:.{-p}f}" for p in powers],
            "fixedrange": True,
        },
        "shapes": [now | {"line": {"color": palette.selected, "width": 1}}],
    }
    return go.Figure(traces, layout | {"height": _HEIGHT, "margin": _MARGIN, "legend": _LEGEND})
