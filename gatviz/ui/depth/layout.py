"""What the three views have in common: the picture on the left, and the graph on the right."""

from collections.abc import Callable

import streamlit as st

from gatviz.scene.controls import SELF_LOOPS
from gatviz.scene.figures import Control
from gatviz.scene.model import Scene
from gatviz.teaching.quiz import hides_anything
from gatviz.ui.experiments import graph_column
from gatviz.ui.quiz_notice import quiz_notice


def beside_graph(
    name: str, example: Scene, experiment: Callable[[Scene], None], *controls: Control
) -> None:
    picture, graph = st.columns([2.8, 1], gap="medium")
    with graph:
        scene = graph_column(name, example, [SELF_LOOPS, *controls])
    with picture, st.container(gap="xsmall"):
        if hides_anything(scene):
            quiz_notice()
        elif scene.drawing.nodes:
            experiment(scene)
        else:
            st.info("This graph has no nodes. Draw one, or choose the example.")


def layers_slider(name: str, fewest: int, most: int, start: int) -> int:
    return st.slider("Layers", fewest, most, start, key=f"{name}_layers", width=240)
