"""The bundle in Streamlit. `board/web/hosts/streamlit.js` is the other half.

Streamlit sends a component's source with every change to its data. So the bundle travels in a
component of its own, which never changes, and an edit is answered with data alone.
"""

import streamlit as st
from pydantic import Field, ValidationError
from streamlit.components.v2 import component

from gatviz.board.html_page import bundle
from gatviz.scene.model import Part, Scene
from gatviz.screens import SCREENS
from gatviz.ui.components import LOADED, ignore
from gatviz.ui.navigation import PAGES, TITLES
from gatviz.ui.state import open_on

_SOURCE = f"""{LOADED}{bundle()}
loaded.resolve(gatvizBoard);
export default gatvizBoard.connectPage;
"""
_load = component("gatviz_source", js=_SOURCE)


class _Destination(Part):
    page: str
    query: dict[str, str] = Field(max_length=8)
    scene: Scene | None = None


def load_bundle() -> None:
    """Send it, and follow a link that was pressed in it. Call it once, outside any fragment."""
    pressed = _load(key="board_source", on_wake_change=ignore, on_go_change=ignore).get("go")
    if isinstance(pressed, str):
        _go(pressed)


def _go(text: str) -> None:
    try:
        to = _Destination.model_validate_json(text)
        script = PAGES[TITLES[to.page]]
    except (ValidationError, KeyError):
        st.error("That link could not be followed.")
        return
    for screen in SCREENS.values():
        if to.scene and screen.name == to.page:
            open_on(screen.name, to.scene)
    st.switch_page(script, query_params=to.query)
