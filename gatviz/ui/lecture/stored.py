"""The lectures that a browser keeps. It alone changes them: see `board/web/outline/stored.js`."""

from contextlib import suppress
from typing import Any

from gatviz.decks.file import parse_lecture, write_lecture
from gatviz.decks.model import MAX_STEPS, MAX_TITLE, MAX_WORDS, Deck
from gatviz.scene.file import MAX_ITEMS, MAX_PARTS
from gatviz.scene.model import InputError
from gatviz.ui.components import unseen
from gatviz.ui.views import told, view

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


def copy_from(name: str, wanted: str) -> Deck | None:
    """The read-only copy that a view has sent, if it is the wanted one. It raises `InputError`."""
    if told(name, "of") != wanted:
        return None
    return parse_lecture(told(name, "file").encode(errors="replace"))


def ask_for_copy(wanted: str, **details: object) -> None:
    """The unseen view "copy" answers."""
    heard = told("copy", "of") == wanted
    with unseen("copy", heard):
        lecture_view("copy", {"of": wanted, "heard": heard, **details})


def _migrated(file: str) -> str:
    """What cannot be read is kept as it is, to be saved from the Lecture page."""
    with suppress(InputError):
        return write_lecture(parse_lecture(file.encode(errors="replace")))
    return file
