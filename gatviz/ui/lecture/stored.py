"""The lectures that a browser keeps. It alone changes them: see `board/web/outline/stored.js`."""

from contextlib import suppress
from typing import Any

import streamlit as st

from gatviz.decks.file import parse_lecture, write_lecture
from gatviz.decks.model import MAX_STEPS, MAX_TITLE, MAX_WORDS, Deck
from gatviz.scene.file import MAX_ITEMS, MAX_PARTS
from gatviz.scene.model import InputError
from gatviz.ui.views import view, view_message

STORED = ("mine", "opened")  # the last one from Open is kept apart, so that opening loses no work

_LIMITS = {
    "steps": MAX_STEPS,
    "title": MAX_TITLE,
    "words": MAX_WORDS,
    "parts": MAX_PARTS,
    "items": MAX_ITEMS,
}


def lecture_view(name: str, data: dict[str, Any]) -> None:
    """Any of these views may be the first to meet a lecture of format 1, and send it here."""
    older = {each: told(name, f"older {each}") for each in STORED}
    migrated = {each: _migrated(file) for each, file in older.items() if file}
    view(name, data | {"limits": _LIMITS, "migrated": migrated})


def told(name: str, field: str) -> str:
    """A field of the view's last message."""
    message = view_message(name)
    value = message.get(field) if isinstance(message, dict) else None
    return value if isinstance(value, str) else ""


def copy_from(name: str, wanted: str) -> Deck | None:
    """The read-only copy that a view has sent, if it is the wanted one. It raises `InputError`."""
    if told(name, "of") != wanted:
        return None
    return parse_lecture(told(name, "file").encode(errors="replace"))


def ask_for_copy(wanted: str, **details: object) -> None:
    """The unseen view "copy". Until it answers, the page is not whole, and its class says so."""
    heard = told("copy", "of") == wanted
    with st.container(key=f"browser_{'heard' if heard else 'asked'}_copy"):
        lecture_view("copy", {"of": wanted, "heard": heard, **details})


def _migrated(file: str) -> str:
    """What cannot be read is kept as it is, to be saved from the Lecture page."""
    with suppress(InputError):
        return write_lecture(parse_lecture(file.encode(errors="replace")))
    return file
