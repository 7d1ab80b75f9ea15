"""Reach: who has influenced the selected node, GAT beside Transformer."""

import streamlit as st

from gatviz.scene.model import Scene
from gatviz.topics.depth.charts import reach_figure
from gatviz.topics.depth.examples import GRID
from gatviz.topics.depth.reach import describe_reach, measure_reach
from gatviz.ui.charts import chart, palette
from gatviz.ui.depth.layout import beside_graph, layers_slider
from gatviz.ui.elements import row
from gatviz.ui.experiments import conclusion


def reach_view() -> None:
    beside_graph("reach", GRID, _experiment)


def _experiment(scene: Scene) -> None:
    st.write(
        "Each layer carries a message along one edge. Discs ● have influenced the selected node; "
        "crosses ✕ have not."
    )
    with row(gap="medium"):
        layers = layers_slider("reach", 0, 12, start=2)
    reach, drawing = measure_reach(scene, layers), scene.drawing

    receiver = drawing.ids[reach.receiver]
    direct = drawing.but(edges=[(sender, receiver) for sender in drawing.ids if sender != receiver])
    sides = {"GAT": (drawing, reach.gat), "Transformer": (direct, reach.transformer)}
    for column, (side, (links, influence)) in zip(st.columns(2), sides.items(), strict=True):
        with column, st.container(gap=None):
            st.markdown(f"**{side}**: {influence.count_nonzero()} of {len(influence)}")
            figure = reach_figure(links, influence, reach.receiver, palette())
            chart(figure, f"reach_{side}", f"The nodes that have influence in the {side}")
    conclusion(describe_reach(reach, drawing.names))
