"""The training task, and what came of it."""

import math
from typing import Any

import numpy as np
import plotly.graph_objects as go
import torch

from gatviz.charts.heatmaps import colour_stops
from gatviz.charts.palette import Palette, weight_scale
from gatviz.explain.rounding import whole_percent
from gatviz.topics.training.data import Task
from gatviz.topics.training.plan import Condition
from gatviz.topics.training.run import Result

_CLASSES = {"A": "circle", "B": "square"}
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_HIDDEN = {"visible": False, "fixedrange": True}
_NO_MARGIN = {"l": 0, "r": 0, "t": 0, "b": 0}


def task_figure(task: Task, rewired: int, palette: Palette) -> go.Figure:
    """Each class in a disc of its own, so that the edges between classes stand out."""
    classes, labelled = task.classes.numpy(), task.labelled.numpy()
    half = len(classes) // 2
    rank = np.arange(len(classes)) % half
    radius, angle = np.sqrt((rank + 0.5) / half), rank * _GOLDEN_ANGLE  # as in a sunflower
    x, y = radius * np.cos(angle) + 2.4 * classes, radius * np.sin(angle)

    edges = task.adjacency(rewired).triu().nonzero().numpy()
    across = classes[edges[:, 0]] != classes[edges[:, 1]]
    traces: list[dict[str, Any]] = []
    for chosen, name, dash in ((~across, "within a class", "solid"), (across, "across", "2px,2px")):
        gaps = np.full((chosen.sum(), 1), np.nan)  # lift the pen between edges
        xs, ys = (np.hstack([axis[edges[chosen]], gaps]).ravel() for axis in (x, y))
        line = {"color": "rgba(128, 128, 128, 0.6)", "width": 0.9, "dash": dash}
        name = f"{chosen.sum()} edges {name}"
        traces.append({"x": xs, "y": ys, "name": name, "mode": "lines", "line": line})
    for number, (name, symbol) in enumerate(_CLASSES.items()):
        own, colour = classes == number, (palette.accent, palette.negative)[number]
        marker = {
            "symbol": symbol,
            "opacity": 1,
            "size": np.where(labelled[own], 14, 9),
            "color": np.where(labelled[own], colour, palette.zero).tolist(),
            "line": {"color": colour, "width": 1.5},
        }
        name = f"class {name}"
        traces.append({"x": x[own], "y": y[own], "name": name, "mode": "markers", "marker": marker})
    legend = {"orientation": "h", "y": 0, "yanchor": "top", "entrywidth": 0.5}
    layout = {
        "height": 270,
        "margin": _NO_MARGIN,
        "hovermode": False,
        "legend": legend | {"entrywidthmode": "fraction"},
        "xaxis": _HIDDEN,
        "yaxis": _HIDDEN,
    }
    return go.Figure(traces, layout)


def accuracy_figure(result: Result, palette: Palette) -> go.Figure:
    """A row for each condition: every seed as a dot, and the mean ± one standard deviation."""
    traces, titles = [], []
    for row, (condition, outcome) in enumerate(result.outcomes.items()):
        seeds, colour = outcome.accuracy, _line(condition, palette)["color"]
        mean, spread = seeds.mean(), seeds.std(ddof=1)
        titles.append(f"{condition.title(result.plan)}  <b>{whole_percent(mean)}</b>")
        dots = {
            "x": seeds,
            "y": row + np.linspace(-0.28, 0.28, len(seeds)),  # or equal results would hide
            "marker": {"color": colour, "size": 5, "opacity": 0.45},
            "hoverinfo": "skip",
        }
        summary = {
            "x": [mean],
            "y": [row],
            "marker": {"color": colour, "size": 12, "symbol": "diamond"},
            "error_x": {"array": [spread], "color": colour, "thickness": 2, "width": 5},
            "hovertemplate": f"{whole_percent(mean)} ± {whole_percent(spread)}<extra></extra>",
        }
        traces += [dots | {"mode": "markers"}, summary | {"mode": "markers"}]
    lowest = min(0.45, *(outcome.accuracy.min() - 0.03 for outcome in result.outcomes.values()))
    chance = {"type": "line", "x0": 0.5, "x1": 0.5, "yref": "paper", "y0": 0, "y1": 1}
    layout = {
        "height": 235,
        "margin": _NO_MARGIN | {"r": 12},
        "showlegend": False,
        "shapes": [chance | {"line": {"color": palette.muted, "width": 1, "dash": "dot"}}],
        "xaxis": _accuracy_axis("accuracy (50% is guessing)") | {"range": [lowest, 1.03]},
        "yaxis": {
            "tickvals": list(range(len(titles))),
            "ticktext": titles,
            "tickfont": {"color": palette.muted, "size": 13},
            "range": [len(titles) - 0.5, -0.5],
            "zeroline": False,
            "fixedrange": True,
        },
    }
    return go.Figure(traces, layout)


def curves_figure(result: Result, palette: Palette) -> go.Figure:
    traces = [
        {
            "y": outcome.curves.mean(axis=1),
            "name": condition.title(result.plan),
            "mode": "lines",
            "line": _line(condition, palette),
        }
        for condition, outcome in result.outcomes.items()
    ]
    layout = {
        "height": 270,
        "margin": _NO_MARGIN,
        "legend": {"orientation": "h", "y": 1, "yanchor": "bottom", "font": {"size": 11}},
        "xaxis": {"title": "training step", "fixedrange": True},
        "yaxis": _accuracy_axis("mean accuracy"),
    }
    return go.Figure(traces, layout)


def attention_figure(untrained: np.ndarray, learnt: np.ndarray, palette: Palette) -> go.Figure:
    """Two (receiver, sender) matrices on one scale. Masked cells are NaN, and are left blank."""
    scale = weight_scale(torch.from_numpy(np.stack([untrained, learnt])))
    n = len(learnt)
    by_class = {
        "tickvals": [n / 4, 3 * n / 4],
        "ticktext": list(_CLASSES),
        "showgrid": False,
        "zeroline": False,
        "fixedrange": True,
    }
    cells = {
        "type": "heatmap",
        "coloraxis": "coloraxis",
        "hoverongaps": False,
        "hovertemplate": "%{y} reads %{x}: %{z:.4f}<extra></extra>",
    }
    title = {"xref": "paper", "yref": "paper", "y": 1, "xanchor": "center", "yanchor": "bottom"}
    layout = {
        "height": 215,
        "margin": _NO_MARGIN | {"t": 22},
        "xaxis": by_class | {"title": "sender", "domain": [0, 0.48]},
        "xaxis2": by_class | {"title": "sender", "domain": [0.52, 1]},
        "yaxis": by_class | {"title": "receiver", "autorange": "reversed"},
        "annotations": [
            title | {"text": text, "x": x, "showarrow": False}
            for text, x in (("Untrained", 0.24), ("Learnt", 0.76))
        ],
        "coloraxis": {
            "cmin": 0,
            "cmax": scale.top,
            "colorscale": colour_stops(scale, palette),
            "colorbar": {"thickness": 8},
        },
    }
    return go.Figure([cells | {"z": untrained}, cells | {"z": learnt, "xaxis": "x2"}], layout)


def _accuracy_axis(title: str) -> dict[str, Any]:
    return {"title": title, "tickformat": ".0%", "fixedrange": True}


def _line(condition: Condition, palette: Palette) -> dict[str, str]:
    """Sparse graphs share one colour and complete graphs another. No two dashes are alike."""
    colour, dash = {
        Condition.TRUE: (palette.accent, "solid"),
        Condition.REWIRED: (palette.accent, "9px,3px"),
        Condition.WRONG: (palette.accent, "2px,2px"),
        Condition.NO_EDGES: (palette.muted, "2px,6px"),
        Condition.COMPLETE: (palette.negative, "5px,5px"),
        Condition.POSITIONS: (palette.negative, "10px,3px,2px,3px"),
    }[condition]
    return {"color": colour, "dash": dash}
