"""Each visitor's scene, and widgets that are tied to its settings."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from gatviz.examples import opening_scene
from gatviz.scene import InputError, Scene
from gatviz.ui.document import Document

BOARD_KEY = "board"
LINK_PARAMETER = "scene"

opening = opening_scene()  # `gatviz FILE` sets another, before the server starts


def document() -> Document:
    """This visitor's document, up to date with the board.

    The board's state is read on every call, because its callback is not run after a restart.
    """
    if "document" not in st.session_state:
        st.session_state["document"] = Document(opening)
    current: Document = st.session_state["document"]
    current.receive(st.session_state.get(BOARD_KEY, {}).get("message"))
    return current


def follow_link() -> str | None:
    """Open the scene in the page's address, if there is one. Returns what is wrong with it."""
    code = st.query_params.get(LINK_PARAMETER)
    try:
        if code is not None:
            document().open_link(code)
    except InputError as error:
        return str(error)
    return None


def change(edit: Callable[[Scene], Scene]) -> None:
    """Change the drawing, as one step that can be undone."""
    current = document()
    current.replace(edit(current.scene))


def change_settings(**changes: Any) -> None:
    current = document()
    current.scene = current.scene.with_settings(**changes)


def tied_to(setting: str) -> dict[str, Any]:
    """The arguments that make a widget show a setting, and change it."""
    key = f"setting_{setting}"
    st.session_state[key] = getattr(document().scene.settings, setting)
    return {"key": key, "on_change": lambda: change_settings(**{setting: st.session_state[key]})}
