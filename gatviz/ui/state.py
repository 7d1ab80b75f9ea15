"""Each visitor's scene, and the scratch scene that a lesson or an example puts in its place."""

from collections.abc import Callable
from dataclasses import dataclass, field

import streamlit as st

from gatviz.board.document import Document
from gatviz.scene.examples import opening_scene
from gatviz.scene.model import InputError, Scene
from gatviz.ui.session import component_value, state_of

LINK_PARAMETER = "scene"

opening = opening_scene()  # `gatviz FILE` sets another, before the server starts


@dataclass
class Documents:
    own: Document = field(default_factory=lambda: Document(opening))
    scratch: Document | None = None  # on the board for as long as there is one
    prefers_own: bool = False  # on pages that offer an example
    page: str = ""
    link_followed: str | None = None


def document() -> Document:
    """The document that the page is working on, up to date with the board.

    The board's state is read on every call, because its callback is not run after a restart.
    """
    documents = state_of(Documents)
    current = documents.scratch or documents.own
    match component_value(board_key(current), "message"):
        case {"text": str(text)}:
            current.receive(text)
    return current


def board_key(current: Document) -> str:
    return "board" if current.scratch is None else f"board_{current.session}"


def arrive_at(page: str) -> None:
    documents = state_of(Documents)
    if documents.page != page:
        documents.page, documents.scratch = page, None


def work_on_scratch(name: str, start: Scene) -> None:
    """If the browser has a scene of this name, it hands that over in place of `start`."""
    documents = state_of(Documents)
    if documents.scratch is None or documents.scratch.scratch != name:
        documents.scratch = Document(start, scratch=name)


def work_on_own_scene(chosen: bool = False) -> None:
    """`chosen`: it was just opened, so pages that offer an example should show it instead."""
    documents = state_of(Documents)
    documents.scratch = None
    documents.prefers_own |= chosen


def follow_link() -> str | None:
    """Open the scene in the page's address, if there is one. Returns what is wrong with it."""
    documents, code = state_of(Documents), st.query_params.get(LINK_PARAMETER)
    try:
        if code is not None and code != documents.link_followed:
            documents.own.open_link(code)
            work_on_own_scene(chosen=True)
            documents.link_followed = code
    except InputError as error:
        return str(error)
    return None


def change(edit: Callable[[Scene], Scene]) -> None:
    """Change the scene, as one step that can be undone."""
    current = document()
    current.replace(edit(current.scene))
