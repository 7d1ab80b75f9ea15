"""Oversquashing: each sender's influence on the selected node, before and after an edit."""

from dataclasses import dataclass, field

import streamlit as st

from gatviz.scene.model import Drawing, Scene
from gatviz.topics.depth.charts import influence_bars, influence_figure
from gatviz.topics.depth.examples import TWO_CLIQUES
from gatviz.topics.depth.reach import Reach, measure_reach
from gatviz.topics.depth.squashing import describe_squashing, faintest_sender
from gatviz.ui.charts import chart, palette
from gatviz.ui.depth.layout import beside_graph, layers_slider
from gatviz.ui.elements import row
from gatviz.ui.experiments import conclusion
from gatviz.ui.session import state_of
from gatviz.ui.state import document


def squashing_view() -> None:
    beside_graph("squashing", TWO_CLIQUES, _experiment)


def _experiment(scene: Scene) -> None:
    st.write(
        "A sender’s **influence** is how far its input moves the selected node’s output. Little of "
        "it gets through a bottleneck. Link the sender to that node in the editor, and compare."
    )
    names = scene.drawing.names
    if len(names) == 1:
        conclusion("One node has no other to hear from, so nothing can be squashed.")
        return
    with row(gap="medium"):
        layers = layers_slider("squashing", 1, 12, start=3)
        uniform = st.toggle("Uniform attention", True, help="Off: untrained random weights.")
        reach = measure_reach(scene, layers, uniform)
        earlier = _before_last_edit(scene.drawing)
        old = measure_reach(scene.but(drawing=earlier), layers, uniform) if earlier else None
        sender = _choose_sender(names, old or reach)
    before = old.gat if old else None

    graph, bars = st.columns(2)
    with graph, st.container(gap=None):
        st.caption("● heard &emsp; ◆ squashed &emsp; ✕ no influence")
        figure = influence_figure(scene.drawing, reach, palette())
        chart(figure, "influence_graph", "The graph, coloured by influence on the selected node")
    with bars:
        figure = influence_bars(names, reach, before, sender, palette())
        chart(figure, "influence_bars", "Each sender’s influence on the selected node")
    conclusion(describe_squashing(reach, sender, names, before))


def _choose_sender(names: list[str], reach: Reach) -> int:
    """It starts at the faintest sender, and stays there while the edges change."""
    receiver = names[reach.receiver]
    others = [name for name in names if name != receiver]
    start = others.index(names[faintest_sender(reach)])
    key = f"sender_{_graph_on_show()}_{reach.receiver}"
    return names.index(st.selectbox("Sender", others, start, key=key, width=140))


@dataclass
class _History:
    graph: str = ""
    latest: Drawing = field(default_factory=Drawing)
    earlier: Drawing | None = None


def _before_last_edit(drawing: Drawing) -> Drawing | None:
    """The same nodes with the edges they had before, once an edge has changed."""
    history = state_of(_History)
    if history.graph != _graph_on_show():
        history.graph, history.latest, history.earlier = _graph_on_show(), drawing, None
    if (drawing.edges, drawing.directed) != (history.latest.edges, history.latest.directed):
        history.earlier, history.latest = history.latest, drawing
    return history.earlier


def _graph_on_show() -> str:
    """A name that lasts for as long as the nodes do, until another scene is opened."""
    current = document()
    nodes = hash(tuple(current.scene.drawing.ids))
    return f"{current.session}_{current.epoch}_{nodes}"
