"""What the Depth and Structure pages share: one view at a time, on an example or on your graph."""

from collections.abc import Callable, Mapping

import streamlit as st

from gatviz.scene.model import Scene
from gatviz.ui.board import board
from gatviz.ui.state import document, work_aside, work_on_own_scene
from gatviz.ui.text import say

_SOURCES = {False: "Example", True: "My graph"}


def show_view(views: Mapping[str, Callable[[], None]]) -> None:
    """Tabs by title, of which only the open one runs. The address names it, as `?view=`."""
    tabs = st.tabs(list(views), key="view", on_change="rerun", bind="query-params")
    for tab, view in zip(tabs, views.values(), strict=True):
        if tab.open:
            with tab:
                view()


def graph_column(name: str, example: Scene) -> Scene:
    """The choice of graph and its editor. Returns the scene to run on, which may have no nodes."""

    def choose() -> None:
        st.session_state["prefers_own_graph"] = st.session_state["graph_source"]

    own = st.session_state["graph_source"] = st.session_state.get("prefers_own_graph", False)
    st.segmented_control(
        "Run it on",
        _SOURCES,
        format_func=_SOURCES.__getitem__,
        required=True,
        key="graph_source",
        on_change=choose,
        label_visibility="collapsed",
        size="small",
    )
    if own:
        work_on_own_scene()
    else:
        work_aside(name, example)
    scene = document().scene
    # The explorer's weights have no part in an experiment, so they are hidden as in a quiz.
    board(["graph"], scene.with_settings(quiz=True, revealed_stages=0, revealed_rows=()))
    return scene


def conclusion(sentence: str) -> None:
    """The computed sentence that ends a view. It may hold users' names."""
    with st.container(key="conclusion"):
        say(sentence)
