"""What the lecture puts on other pages: adding a slide, and putting an edited one back."""

from dataclasses import dataclass

import streamlit as st

from gatviz.scene.model import Scene
from gatviz.teaching.lectures.model import MAX_TITLE, Lecture, Slide
from gatviz.ui.elements import row, say
from gatviz.ui.lecture.kept import Own
from gatviz.ui.navigation import PAGES, TITLES
from gatviz.ui.session import state_of, widget_value
from gatviz.ui.state import open_on, scene_on_screen

given: Lecture | None = None  # `gatviz FILE` sets one, before the server starts


@dataclass
class Authoring:
    editing: tuple[int, Slide] | None = None  # with its index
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


def edit_on_its_page(at: int, slide: Slide) -> None:
    state_of(Authoring).editing = at, slide
    open_on(slide.scene.page, slide.scene)
    st.switch_page(PAGES[TITLES[slide.scene.page]])


def open_given_lecture(page: str) -> None:
    """After `gatviz FILE`, the app's bare address leads to the lecture."""
    authoring = state_of(Authoring)
    first, authoring.arrived = not authoring.arrived, True
    if first and given and page == "Explore" and not st.query_params:
        st.switch_page(PAGES["Lecture"], query_params={"lecture": "given"})


def offer_to_put_back() -> None:
    authoring, own = state_of(Authoring), state_of(Own)
    if authoring.editing is None:
        return
    at, slide = authoring.editing
    with row():
        put_back = st.button("Put it back", type="primary", size="small")
        leave = st.button("Leave it as it was", size="small")
        say(f"You are editing slide {at + 1}, “{slide.title}”.")
        own.sync("editing")
    if leave or (put_back and own.change(lambda lecture: _with_edited(lecture, at, slide))):
        authoring.editing = None
        st.switch_page(PAGES["Lecture"], query_params={"lecture": "mine"})
    own.show_problems()


def _with_edited(lecture: Lecture, at: int, slide: Slide) -> Lecture:
    """The slide may have been moved or changed meanwhile. No other must be overwritten."""
    edited = slide.but(scene=scene_on_screen())
    places = [index for index, other in enumerate(lecture.slides) if other == slide]
    if not places:
        return lecture.added(edited)
    return lecture.spliced(at if at in places else places[0], edited)
