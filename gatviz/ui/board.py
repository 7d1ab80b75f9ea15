"""Streamlit as the board's host. `board/web/hosts/streamlit.js` is the other half.

Streamlit sends a component's source with every change to its data. So the bundle travels in a
component of its own, which never changes, and an edit is answered with data alone.
"""

import threading
from collections.abc import Callable

import streamlit as st
from streamlit.components.v2 import component

from gatviz.board.payload import encoded, update_for
from gatviz.board.standalone import bundle
from gatviz.jobs import JOBS
from gatviz.scene.model import Scene
from gatviz.scene.page import Page
from gatviz.ui.dialogs import DIALOGS
from gatviz.ui.process import limit_this_thread
from gatviz.ui.state import board_key, document
from gatviz.ui.waking import join_line, wake_after

# Either component may run first, so both make the promise if it is not there yet.
_LOADED = """const loaded = (globalThis.gatvizLoaded ??= {});
loaded.promise ??= new Promise((resolve) => (loaded.resolve = resolve));
"""
_SOURCE = f"""{_LOADED}{bundle()}
loaded.picture = gatvizBoard.pictureOnScreen;
loaded.resolve(gatvizBoard.showInStreamlit);
export default gatvizBoard.connectWake;
"""
_STUB = _LOADED + "export default async (component) => (await loaded.promise)(component);\n"
_load = component("gatviz_source", js=_SOURCE)
_mount = component("gatviz_board", js=_STUB)

# torch lets go of the GIL at every small operation, so threads that overlap keep swapping places.
_ONE_AT_A_TIME = threading.Lock()

PATIENCE_SECONDS = 0.4  # a job as quick as this is answered in one reply


def load_board() -> None:
    """Send the bundle. Call it once on a page, outside any fragment."""
    _load(key="board_source", on_wake_change=_nothing)


def board(page: Page) -> None:
    current = document()
    if page.completed:
        current.complete(page.completed)
    wake_after(page.waits_for)
    with current.lock, _ONE_AT_A_TIME:
        data = encoded(update_for(current, page)).encode()
    _mount(key=board_key(current), data=data, on_message_change=_nothing)
    asked, current.dialog = current.dialog, None
    if asked in DIALOGS:
        DIALOGS[asked]()


@st.fragment
def standalone_board(page_for: Callable[[Scene], Page]) -> None:
    """A board whose edits rerun nothing else."""
    limit_this_thread()
    scene = document().scene
    page = page_for(scene)
    if (wait := page.waits_for) and join_line(wait) and JOBS.wait(wait, PATIENCE_SECONDS):
        page = page_for(scene)
    board(page)


def _nothing() -> None:
    """Streamlit keeps only the state that has a callback."""
