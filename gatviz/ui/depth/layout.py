"""What the three views have in common: the picture on the left, and the graph on the right."""

from collections.abc import Callable

import streamlit as st

from gatviz.scene.model import Scene
from gatviz.ui.experiments import graph_column
from gatviz.ui.state import tied_to


def beside_graph(name: str, example: Scene, experiment: Callable[[Scene], None]) -> None:
    picture, graph = st.columns([2.8, 1], gap="medium")
    with graph:
        scene = graph_column(name, example)
    with picture, st.container(gap="xsmall"):
        if scene.drawing.nodes:
            experiment(scene)
        else:
            st.info("This graph has no nodes. Draw one, or choose the example.")


def depth_controls(name: str, fewest: int, most: int, start: int) -> int:
    """The number of layers, and the self-loops that decide whether a message can wait."""
    layers = st.slider("Layers", fewest, most, start, key=f"{name}_layers", width=240)
    st.checkbox("Self-loops", **tied_to("self_loops"))
    return layers
