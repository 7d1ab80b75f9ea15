"""What the views share: the example, the two columns, and a row of three pictures."""

import math
from collections.abc import Callable, Mapping

import networkx as nx
import streamlit as st
import torch
from plotly.graph_objects import Figure

from gatviz.attention import Trace
from gatviz.charts.palette import weight_scale
from gatviz.scene.drawings import drawing_of
from gatviz.scene.figures import Control
from gatviz.scene.model import Scene
from gatviz.teaching.quiz import hides_anything
from gatviz.topics.structure.charts import matrix_figure
from gatviz.ui.charts import chart, palette
from gatviz.ui.experiments import graph_column
from gatviz.ui.quiz_notice import quiz_notice

# A triangle, a bridge and a square: each encoding has something to find, and no eigenvalue repeats.
_EDGES = ["AB", "AC", "BC", "CD", "DE", "EF", "EG", "FH", "GH"]
_TRIANGLE = [(60, 110), (60, 590), (270, 400)]
_SQUARE = [(600, 380), (780, 70), (760, 610), (950, 300)]
_PLACES = [*_TRIANGLE, (430, 170), *_SQUARE]
EXAMPLE = Scene(drawing=drawing_of(nx.Graph(map(tuple, _EDGES)), _PLACES))


def stage(experiment: Callable[[Scene], None], *controls: Control) -> None:
    """The experiment on the left, run on the graph that is on the right."""
    main, side = st.columns([3, 1])
    with side:
        scene = graph_column("structure", EXAMPLE, controls)
    with main, st.container(gap="xsmall"):
        if hides_anything(scene):
            quiz_notice()
        elif scene.drawing.nodes:
            experiment(scene)
        else:
            st.info("Draw a node, or choose the example, to run this.")


def pictures(panels: Mapping[str, Mapping[str, Figure]]) -> None:
    """A column for each title, with its figures by their descriptions."""
    columns = st.columns(len(panels), gap="small")
    for place, (title, figures) in enumerate(panels.items()):
        with columns[place], st.container(gap="xxsmall"):
            st.markdown(f"**{title}**")
            for index, (alt, figure) in enumerate(figures.items()):
                chart(figure, f"picture_{place}_{index}", f"{title}: {alt}")


def attention_panels(scene: Scene, traces: Mapping[str, Trace]) -> dict[str, dict[str, Figure]]:
    """One head's weights for each title, all on one colour scale."""
    names, n = scene.drawing.names, len(scene.drawing.nodes)
    blanked = [t.weights.masked_fill(t.masked.isneginf(), math.nan) for t in traces.values()]
    weights = torch.stack(blanked).reshape(-1, n, n)
    scale = weight_scale(weights)
    return {
        title: {"attention weights": matrix_figure(cells, names, names, scale, palette())}
        for title, cells in zip(traces, weights, strict=True)
    }
