"""What the lecture puts on other pages: adding a slide, and leading to a given lecture."""

from dataclasses import dataclass

import streamlit as st

from gatviz.scene.model import Scene
from gatviz.teaching.lectures.model import MAX_TITLE, Lecture, Slide
from gatviz.ui.elements import row
from gatviz.ui.lecture.kept import Own
from gatviz.ui.navigation import PAGES, TITLES
from gatviz.ui.session import state_of, widget_value

given: Lecture | None = None  # `gatviz FILE` sets one, before the server starts


@dataclass
class Arrival:
    arrived: bool = False  # whether this is no longer the session's first page


def add_to_lecture(scene: Scene) -> None:
    """For the Share dialog."""
    own = state_of(Own)
    own.sync("share")  # outside the form, which would hold back the browser's answer
    with st.form("new_slide", border=False, clear_on_submit=True), row():
        st.text_input(
            "The slide’s title",
            placeholder="A title, to make this a slide",
            max_chars=MAX_TITLE,
            key="slide_title",
            label_visibility="collapsed",
        )
        st.form_submit_button(
            "Add to lecture", on_click=_add, args=(scene,), disabled=not own.heard
        )
    if own.lecture.slides and own.lecture.slides[-1].scene == scene:
        label = f"Added as slide {len(own.lecture.slides)}. See the lecture"
        st.page_link(PAGES["Lecture"], label=label, query_params={"lecture": "mine"})
    own.show_problems()


def _add(scene: Scene) -> None:
    title = (widget_value("slide_title") or "").strip() or TITLES[scene.page]
    state_of(Own).change(
        lambda lecture: lecture.added(Slide.checked({"title": title, "scene": scene}))
    )


def open_given_lecture(page: str) -> None:
    """After `gatviz FILE`, the app's bare address leads to the lecture."""
    arrival = state_of(Arrival)
    first, arrival.arrived = not arrival.arrived, True
    if first and given and page == "Explore" and not st.query_params:
        st.switch_page(PAGES["Lecture"], query_params={"lecture": "given"})
