"""The lecture of `gatviz FILE`."""

from dataclasses import dataclass

import streamlit as st

from gatviz.decks.model import Deck
from gatviz.ui.navigation import PAGES
from gatviz.ui.session import state_of

lecture: Deck | None = None  # set before the server starts


@dataclass
class Arrival:
    arrived: bool = False  # whether this is no longer the session's first page


def open_given_lecture(page: str) -> None:
    """The app's bare address leads to it."""
    arrival = state_of(Arrival)
    first, arrival.arrived = not arrival.arrived, True
    if first and lecture and page == "Explore" and not st.query_params:
        st.switch_page(PAGES["Lecture"], query_params={"lecture": "given"})
