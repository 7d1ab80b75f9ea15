"""A few lines on one pair of axes."""

from collections.abc import Mapping, Sequence

import plotly.graph_objects as go

from gatviz.charts.palette import Palette


def line_figure(
    x: Sequence[float],
    lines: Mapping[str, Sequence[float]],
    x_title: str,
    y_title: str,
    palette: Palette,
    logarithmic: str = "",
) -> go.Figure:
    """`logarithmic` names those axes, as in "xy". Lines differ in dash as well as in colour."""
    styles = [(palette.accent, "solid"), (palette.negative, "dash"), (palette.muted, "dot")]
    traces = [
        go.Scatter(x=x, y=y, name=name, mode="lines+markers", line={"color": colour, "dash": dash})
        for (name, y), (colour, dash) in zip(lines.items(), styles, strict=False)
    ]
    x_type, y_type = ("log" if axis in logarithmic else "linear" for axis in "xy")
    layout = {
        "height": 250,
        "margin": {"l": 0, "r": 10, "t": 0, "b": 0},
        "legend": {"orientation": "h", "y": 1, "yanchor": "bottom"},
        "xaxis": {"title": x_title, "type": x_type, "tickvals": x, "fixedrange": True},
        "yaxis": {"title": y_title, "type": y_type, "fixedrange": True},
    }
    return go.Figure(traces, layout)
