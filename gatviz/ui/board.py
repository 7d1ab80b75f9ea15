"""The board on a Streamlit page: over a screen's scene, or playing a deck."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import streamlit as st

from gatviz.board.payload import encoded, update_for
from gatviz.board.requests import EDITS
from gatviz.decks.model import Deck
from gatviz.decks.playing import Address, Played, played
from gatviz.jobs import JOBS
from gatviz.scene.model import InputError, Scene
from gatviz.scene.page import Page
from gatviz.screens import SCREENS, screen_of
from gatviz.ui.components import ignore, mount
from gatviz.ui.dialogs import DIALOGS
from gatviz.ui.process import limit_this_thread
from gatviz.ui.state import board_key, document, work_on
from gatviz.ui.waking import join_line, wake_after

# torch lets go of the GIL at every small operation, so threads that overlap keep swapping places.
_ONE_AT_A_TIME = threading.Lock()

PATIENCE_SECONDS = 0.4  # a job as quick as this is answered in one reply


def board(page: Page, deck: Played | None = None) -> None:
    current = document()
    if page.completed:
        current.complete(page.completed)
    wake_after(page.waits_for or (deck.waits_for if deck else None))
    with current.lock, _ONE_AT_A_TIME:
        data = encoded(update_for(current, page, deck.data if deck else None)).encode()
    mount("showBoard", board_key(current), data, on_message_change=ignore)
    asked, current.dialog = current.dialog, None
    if asked in DIALOGS:
        DIALOGS[asked]()


@st.fragment
def standalone_board(page_for: Callable[[Scene], Page]) -> None:
    """A board whose edits rerun nothing else."""
    limit_this_thread()
    board(_page_soon(page_for, document().scene))


def play(make_deck: Callable[[], Deck], address: Address) -> None:
    """Put a deck on the board. The browser steps through it, and Python only answers scenes."""
    work_on(f"deck.{address.name}", Scene(), _DECK_REQUESTS)
    document().deck_held = None  # the board may be new
    _deck_board(_Playing(make_deck, address))


@dataclass
class _Playing:
    make_deck: Callable[[], Deck]
    address: Address
    last: Played | None = None

    def deck(self) -> Played:
        if not (self.last and self.last.final):
            self.last = played(self.make_deck(), self.address)
        return self.last


@st.fragment
def _deck_board(playing: _Playing) -> None:
    limit_this_thread()
    current = document()
    page = Page(panels=(), source=None)  # the browser has sent no scene, and needs no answer
    if current.acknowledged and current.scene.page in SCREENS:
        page = _page_soon(SCREENS[current.scene.page].page, current.scene)
    board(page, playing.deck())


def _page_soon(page_for: Callable[[Scene], Page], scene: Scene) -> Page:
    page = page_for(scene)
    if (wait := page.waits_for) and join_line(wait) and JOBS.wait(wait, PATIENCE_SECONDS):
        return page_for(scene)
    return page


def _request_in_deck(name: str, scene: Scene, text: str) -> Scene:
    if edit := screen_of(scene).requests.get(name) or EDITS.get(name):
        return edit(scene, text)
    raise InputError("That cannot be opened in a lesson or a lecture. Its own page has it.")


_DECK_REQUESTS = {
    name: partial(_request_in_deck, name)
    for screen in SCREENS.values()
    for name in ("dialog", *screen.requests)
}
