"""Each visitor's scenes: Explore's, those of pages that have their own, and a lesson's."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import streamlit as st

from gatviz.board.document import Document
from gatviz.decks.model import Deck
from gatviz.scene.examples import opening_scene
from gatviz.scene.file import parse_link_code
from gatviz.scene.model import InputError, Scene
from gatviz.scene.page import SceneEdit, Screen
from gatviz.screens import SCREENS, screen_of
from gatviz.ui.navigation import PAGES
from gatviz.ui.session import component_value, state_of

LINK_PARAMETER, SLIDE_PARAMETER = "scene", "slide"

# `gatviz FILE` sets one of these, before the server starts.
opening = opening_scene()
given_lecture: Deck | None = None


@dataclass
class Documents:
    own: Document = field(default_factory=lambda: Document(opening))
    current: Document | None = None  # on the board for as long as there is one
    of_pages: dict[str, Document] = field(default_factory=dict)
    page: str = ""  # empty until the session's first
    screen: Screen | None = None
    link_followed: str | None = None
    slide_opened: str | None = None


def document() -> Document:
    """The document that the page is working on, up to date with the board.

    The board's state is read on every call, because its callback is not run after a restart.
    """
    documents = state_of(Documents)
    current = documents.current or documents.own
    match component_value(board_key(current), "message"):
        case {"text": str(text)}:
            current.receive(text)
    return current


def board_key(current: Document) -> str:
    return "board" if current.name is None else f"board_{current.name}"


def arrive_at(page: str, screen: Screen | None) -> None:
    """The app's bare address leads to a lecture that the command was given."""
    documents = state_of(Documents)
    if given_lecture and page == "Explore" and not documents.page and not st.query_params:
        st.switch_page(PAGES["Lecture"], query_params={"lecture": "given"})
    if documents.page != page or screen:
        documents.page, documents.current = page, None
    documents.screen = screen
    if screen and screen.start:
        if screen.name not in documents.of_pages:
            documents.of_pages[screen.name] = Document(screen.start(), name=screen.name)
        documents.current = documents.of_pages[screen.name]
    (documents.current or documents.own).requests = screen.requests if screen else {}


def scene_on_screen() -> Scene:
    """As a file or a link holds it."""
    screen = state_of(Documents).screen
    return document().scene.but(page=screen.name if screen else "explore", put_aside=None)


def open_on(page: str, scene: Scene) -> None:
    """Put a scene on any page, as one step that can be undone there."""
    documents = state_of(Documents)
    if SCREENS[page].start is None:
        documents.own.replace(scene)
    else:
        documents.of_pages.setdefault(page, Document(scene, name=page)).replace(scene)


def work_on(name: str, start: Scene, requests: Mapping[str, SceneEdit] | None = None) -> None:
    """If the browser has a scene of this name, it hands that over in place of `start`."""
    documents = state_of(Documents)
    if documents.current is None or documents.current.name != name:
        documents.current = Document(start, name=name)
    documents.current.requests = requests or {}


def work_on_slide(scene: Scene, address: str) -> None:
    """A new address opens the slide afresh. After a reload, the browser hands over its edits."""
    documents = state_of(Documents)
    slide = documents.current = documents.of_pages.setdefault("slide", Document(scene, "slide"))
    slide.requests = documents.screen.requests if documents.screen else {}
    if address != documents.slide_opened:
        slide.open_address(scene, address)
        documents.slide_opened = address


def follow_link() -> str | None:
    """Open the scene in the page's address, if there is one. Returns what is wrong with it."""
    documents, code = state_of(Documents), st.query_params.get(LINK_PARAMETER)
    view_named = documents.screen.view_named if documents.screen else None
    view = st.query_params.get("view") if view_named else None
    query = (code or "") + (view or "")
    try:
        if (code is not None or view) and query != documents.link_followed:
            scene = document().scene if code is None else parse_link_code(code)
            screen_of(scene)  # it refuses a page that this version lacks
            document().open_address(
                view_named(scene, view) if view_named and view else scene, query
            )
            documents.link_followed = query
    except InputError as error:
        return str(error)
    return None


def change(edit: Callable[[Scene], Scene]) -> None:
    """Change the scene, as one step that can be undone."""
    current, screen = document(), state_of(Documents).screen
    scene = edit(current.scene)
    is_new_graph = scene.drawing != current.scene.drawing
    if screen and is_new_graph and scene.controls == current.scene.controls:
        scene = screen.show_drawing(scene)
    current.replace(scene)
