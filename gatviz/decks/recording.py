"""Decks for a board with no server, with Python's answers worked out beforehand."""

import time
from collections.abc import Callable

from gatviz.board.contract import Json
from gatviz.decks.model import Deck
from gatviz.decks.playing import Address, played
from gatviz.jobs import JOBS
from gatviz.scene.model import InputError

PATIENCE_SECONDS = 120  # for all the steps that wait for training or a model


def finished(make_deck: Callable[[], Deck], deadline: float) -> Deck:
    """The deck once its jobs have run, since a step's words may follow from their results."""
    visitor = object()
    try:
        while wait := played(deck := make_deck(), Address("", lesson=False)).waits_for:
            JOBS.want(visitor, wait)
            if not JOBS.wait(wait, deadline - time.monotonic()):
                raise InputError(
                    "No file was made: a step needs training or a model, and the server is busy "
                    "with other visitors’ runs. Try again in a minute."
                )
        return deck
    finally:
        JOBS.want(visitor, None)


def recorded(make_deck: Callable[[], Deck], address: Address, app_url: str | None = None) -> Json:
    """A played deck for a board with no server. This never starts a download."""
    deck = finished(make_deck, time.monotonic() + PATIENCE_SECONDS)
    return played(deck, address).data
