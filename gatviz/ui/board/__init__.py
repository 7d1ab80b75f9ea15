"""The board: the graph editor, both heatmaps and the worked row, as one browser component.

Streamlit sends a component's source with every change to its data. So the source travels in a
component of its own, which never changes, and an edit is answered with the numbers alone.
"""

import json
import threading
from collections.abc import Callable, Sequence
from typing import Any

import streamlit as st
from streamlit.components.v2 import component

from gatviz.board.payload import board_view
from gatviz.scene.model import ALL_EDITS, ALL_PANELS, Edit, Panel, Scene
from gatviz.ui.board.bundle import source
from gatviz.ui.state import board_key, document

# Either component may run first, so both make the promise if it is not there yet.
_MEETING = """const meeting = (globalThis.gatvizBoard ??= {});
meeting.promise ??= new Promise((resolve) => (meeting.resolve = resolve));
"""
_SOURCE = _MEETING + source() + "\nmeeting.resolve(showBoard);\nexport default keepWaker;\n"
_STUB = _MEETING + "export default async (component) => (await meeting.promise)(component);\n"

# torch lets go of the GIL at every small operation, so threads that overlap keep swapping places.
_ONE_AT_A_TIME = threading.Lock()


def load_board() -> None:
    """Send the board's source. Call it once on a page, outside any fragment."""
    component("gatviz_source", js=_SOURCE)(key="board_source", on_wake_change=_nothing)


def board(
    panels: Sequence[Panel] = ALL_PANELS,
    shown: Scene | None = None,
    edits: Sequence[Edit] = ALL_EDITS,
    asks_for_cell: bool = False,
) -> None:
    """Show the current scene, or `shown`: the same drawing under other settings.

    With `asks_for_cell`, the picked cell's sender is reported as the document's `explained`.
    """
    current = document()
    with _ONE_AT_A_TIME:
        view = board_view(shown or current.scene, current.explained)
    view |= {"panels": panels, "edits": edits, "asksForCell": asks_for_cell}
    data = {"status": current.status(), "view": view}
    # As bytes, a stray −∞ or tensor fails here, loudly, and not in the browser.
    encoded = json.dumps(data, allow_nan=False, separators=(",", ":")).encode()
    mount = component("gatviz_board", js=_STUB)
    mount(key=board_key(current), data=encoded, on_message_change=_nothing)


def standalone_board(above: Callable[[], None]) -> None:
    """A board whose edits rerun only it, and what stands `above` it."""

    def in_toolbar() -> dict[str, Any]:
        return document().scene.settings.model_dump(exclude={"revealed_stages", "revealed_rows"})

    as_drawn = in_toolbar()

    @st.fragment
    def rerun_alone() -> None:
        if in_toolbar() != as_drawn:  # a reload or an undo has put other settings back
            st.rerun()
        with st.container():
            above()
        board()

    rerun_alone()


def _nothing() -> None:
    """Streamlit keeps only the state that has a callback."""
