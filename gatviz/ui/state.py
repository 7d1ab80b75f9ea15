"""Each visitor's scene, and widgets that are tied to its settings."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from gatviz.board.document import Document
from gatviz.scene.examples import opening_scene
from gatviz.scene.model import InputError, Scene

LINK_PARAMETER = "scene"

opening = opening_scene()  # `gatviz FILE` sets another, before the server starts


def document() -> Document:
    """The document that the page is working on, up to date with the board.

    The board's state is read on every call, because its callback is not run after a restart.
    """
    current = st.session_state["scratch"] if st.session_state.get("aside") else _own_document()
    current.receive(st.session_state.get(board_key(current), {}).get("message"))
    return current


def _own_document() -> Document:
    if "document" not in st.session_state:
        st.session_state["document"] = Document(opening)
    return st.session_state["document"]


def board_key(current: Document) -> str:
    return "board" if current.kept else f"board_{current.session}"


def work_aside(name: str, scene: Scene) -> None:
    """Put a scratch scene on the board in place of the visitor's own. A new name starts afresh."""
    if st.session_state.get("scratch_name") != name:
        st.session_state.update(scratch_name=name, scratch=Document(scene, kept=False))
    st.session_state["aside"] = True


def work_on_own_scene(chosen: bool = False) -> None:
    """`chosen`: it was just opened, so pages that offer an example should show it instead."""
    st.session_state["aside"] = False
    if chosen:
        st.session_state["prefers_own_graph"] = True


def follow_link() -> str | None:
    """Open the scene in the page's address, if there is one. Returns what is wrong with it."""
    code = st.query_params.get(LINK_PARAMETER)
    try:
        if code is not None and code != st.session_state.get("link_followed"):
            _own_document().open_link(code)
            work_on_own_scene(chosen=True)
            st.session_state["link_followed"] = code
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
