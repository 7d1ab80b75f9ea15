"""What the Depth and Structure pages share: one view at a time, on an example or on your graph."""

from collections.abc import Callable, Mapping, Sequence

import streamlit as st

from gatviz.scene.figures import Control
from gatviz.scene.model import Scene
from gatviz.scene.page import Page
from gatviz.ui.board import board
from gatviz.ui.elements import say
from gatviz.ui.session import bound, state_of
from gatviz.ui.state import Documents, document, work_on_own_scene, work_on_scratch

_SOURCES = {False: "Example", True: "My graph"}


def show_view(views: Mapping[str, Callable[[], None]]) -> None:
    """Tabs by title, of which only the open one runs. The address names it, as `?view=`."""
    tabs = st.tabs(list(views), key="view", on_change="rerun", bind="query-params")
    for tab, view in zip(tabs, views.values(), strict=True):
        if tab.open:
            with tab:
                view()


def graph_column(name: str, example: Scene, controls: Sequence[Control] = ()) -> Scene:
    """The choice of graph and its editor. Returns the scene to run on, which may have no nodes."""
    documents = state_of(Documents)

    def choose(own: bool) -> None:
        documents.prefers_own = own

    st.segmented_control(
        "Run it on",
        _SOURCES,
        format_func=_SOURCES.__getitem__,
        required=True,
        label_visibility="collapsed",
        size="small",
        **bound("graph_source", documents.prefers_own, choose),
    )
    if documents.prefers_own:
        work_on_own_scene()
    else:
        work_on_scratch(name, example)
    board(Page(["graph"], controls=controls, attention=False))
    return document().scene


def conclusion(sentence: str) -> None:
    """The computed sentence that ends a view. It may hold users' names."""
    with st.container(key="conclusion"):
        say(sentence)
