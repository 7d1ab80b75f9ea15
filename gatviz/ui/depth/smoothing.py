"""Oversmoothing: the nodes' states drifting together, and their spread against depth."""

import streamlit as st

from gatviz.scene.controls import REROLL
from gatviz.scene.model import Scene
from gatviz.topics.depth.charts import spread_figure, states_figure
from gatviz.topics.depth.examples import GRID
from gatviz.topics.depth.smoothing import DEEPEST, describe_smoothing, measure_smoothing
from gatviz.ui.charts import chart, palette
from gatviz.ui.depth.layout import beside_graph, layers_slider
from gatviz.ui.elements import row
from gatviz.ui.experiments import conclusion


def smoothing_view() -> None:
    beside_graph("smoothing", GRID, _experiment, REROLL)


def _experiment(scene: Scene) -> None:
    st.write(
        "Attention takes averages, so layer after layer the nodes grow alike. Their **spread** is "
        "at most 1, and 0 once they are all the same. The inputs are random, the layers untrained."
    )
    with row(gap="medium"):
        layers = layers_slider("smoothing", 1, DEEPEST, start=12)
        residual = st.toggle("Residual and LayerNorm")
    runs = [measure_smoothing(scene, residual=each) for each in (False, True)]

    states, spreads = st.columns([1, 1.3])
    with states:
        figure = states_figure(scene.drawing.names, runs[residual], layers, palette())
        chart(figure, "states", "The nodes’ states at the input and after the chosen layers")
    with spreads:
        chart(spread_figure(runs, layers, palette()), "spreads", "The spread against depth")
    conclusion(describe_smoothing(runs[residual], layers))
