"""The Lecture page: the lecture that its address names, playing or as an outline."""

import zlib
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from urllib.parse import urlencode

import streamlit as st

from gatviz.decks.editing import panel_choices
from gatviz.decks.file import (
    LINK_PARAMETER,
    lecture_fields,
    parse_lecture_code,
    write_lecture,
    write_lecture_code,
)
from gatviz.decks.handout import handout
from gatviz.decks.model import Deck
from gatviz.decks.playing import Address, Link
from gatviz.decks.site import deck_page
from gatviz.decks.words import parsed
from gatviz.scene.model import InputError
from gatviz.teaching.lectures import SHIPPED
from gatviz.ui import state
from gatviz.ui.address import address_to_share
from gatviz.ui.board import play
from gatviz.ui.elements import literal, row
from gatviz.ui.files import download
from gatviz.ui.lecture.stored import STORED, ask_for_copy, copy_from, lecture_view
from gatviz.ui.navigation import TITLES
from gatviz.ui.opening import open_dialog
from gatviz.ui.session import state_of
from gatviz.ui.sharing import ABOUT_THE_PAGE, offer_link, show_link
from gatviz.ui.views import told

_LABELS = {
    "15-minutes": "15 minutes",
    "50-minutes": "50 minutes",
    "masks": "Masks, 30 minutes",
    "mine": "My lecture",
    "opened": "Last opened",
    "given": "From the file",
    "link": "From the link",
}


@dataclass
class Presses:
    answered: str = ""  # the last one that opened a dialog


def lecture_page() -> None:
    code = st.query_params.get(LINK_PARAMETER)
    name = st.query_params.get("lecture") or ("link" if code is not None else next(iter(SHIPPED)))
    # Always there, so that a message does not move the outline, which would close its dialog.
    with (messages := st.container()):
        others = {"given": state.given_lecture, "link": _linked(code)}
    known = {each: deck for each, deck in others.items() if deck}
    names = (*SHIPPED, *STORED, *known)
    if name not in names:
        if code is None:  # a damaged link has had its message
            messages.warning("There is no lecture at that address. Here are the ones there are.")
        name = next(iter(SHIPPED))
    elif "play" in st.query_params and _play(name, known.get(name)):
        return

    deck = SHIPPED[name].deck() if name in SHIPPED else known.get(name)
    if name in STORED:
        with messages:
            deck = _stored_copy(name)
    steps = deck.steps if deck else ()
    summaries = [step.text or (step.question.prompt if step.question else "") for step in steps]
    asked, opening = told("outline", "panels"), told("outline", "opening")
    data = {
        "name": name,
        "query": _query(name),
        "place": _place(name),
        "lectures": [(each, label) for each, label in _LABELS.items() if each in names],
        "pages": TITLES,
        "lecture": lecture_fields(deck) if deck and name not in STORED else None,
        "words": [(text, parsed(text)) for text in summaries],
        "panels": [(opening, panel_choices(step)) for step in steps if step.key == asked],
    }
    lecture_view("outline", data)
    _open_dialog(name, deck)


def _query(name: str) -> dict[str, str]:
    code = st.query_params.get(LINK_PARAMETER)
    return {"lecture": name} | ({LINK_PARAMETER: code} if code else {})


def _place(name: str) -> str:
    """A place in one link's lecture means nothing in another's."""
    code = st.query_params.get(LINK_PARAMETER, "") if name == "link" else ""
    return f"lecture.{name}.{zlib.crc32(code.encode())}"


def _linked(code: str | None) -> Deck | None:
    try:
        return None if code is None else parse_lecture_code(code)
    except InputError as error:
        st.error(f"{literal(str(error))} Your own lecture is unchanged.")
        return None


def _stored_copy(name: str) -> Deck | None:
    try:
        return copy_from("outline", name)
    except InputError as error:
        st.error(f"The lecture that this browser holds cannot be read. {literal(str(error))}")
        file = told("outline", "file").encode(errors="replace")
        download("Save it as it is", lambda: file, "unreadable.gatviz.json", "application/json")
        return None


def _play(name: str, deck: Deck | None) -> bool:
    """Returns False if there is nothing to play."""
    home, start = Link("Lecture", "lecture", _query(name)), st.query_params.get("from")
    address = Address(_place(name), lesson=False, projected=True, home=home, start=start)
    if name in SHIPPED:
        play(SHIPPED[name].deck, address)
        return True
    if name in STORED:
        ask_for_copy(name)
        with suppress(InputError):
            if (deck := copy_from("copy", name)) is None:
                return True
    if not (deck and deck.steps):
        return False
    play(lambda: deck, address)
    return True


def _open_dialog(name: str, deck: Deck | None) -> None:
    presses, press, dialog = state_of(Presses), told("outline", "press"), told("outline", "dialog")
    if press == presses.answered:
        return
    presses.answered = press
    if dialog == "open":
        open_dialog()
    elif deck and dialog == "share":
        _share(name, deck, told("outline", "version"))
    elif deck and dialog == "handout":
        _print(deck)


@st.dialog("Share this lecture", width="medium")
def _share(name: str, deck: Deck, version: str) -> None:
    """`version` is the browser's name for this deck, by which it notes that a file holds it."""
    page = address_to_share()
    if page and name in SHIPPED:
        show_link(f"{page}?{urlencode({'lecture': name, 'play': 1})}")
    elif page:
        query = {LINK_PARAMETER: write_lecture_code(deck), "play": 1}
        offer_link(f"{page}?{urlencode(query)}", "lecture")
    save = partial(download, version=version)
    with row():
        save("Save as a web page", partial(deck_page, deck), "lecture.html", "text/html")
        write = partial(write_lecture, deck)
        save("Save as JSON", write, "lecture.gatviz.json", "application/json")
    st.caption(f"{ABOUT_THE_PAGE} Whoever has the link or a file can reveal the answers.")


@st.dialog("Handout")
def _print(deck: Deck) -> None:
    st.caption("Open the file in a browser, and print it.")
    download("Without answers", partial(handout, deck, False), "handout.html", "text/html")
    download("With answers", partial(handout, deck, True), "handout-answers.html", "text/html")
