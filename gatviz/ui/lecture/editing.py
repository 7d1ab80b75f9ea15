"""Editing a slide on its own page. The address names it, so that a reload goes on with it."""

from contextlib import suppress

import streamlit as st

from gatviz.decks.editing import with_scene
from gatviz.decks.file import step_fields
from gatviz.decks.model import Step
from gatviz.scene.model import InputError
from gatviz.scene.page import Screen
from gatviz.ui.elements import literal, row, say
from gatviz.ui.lecture.stored import ask_for_copy, copy_from
from gatviz.ui.navigation import PAGES
from gatviz.ui.session import widget_value
from gatviz.ui.state import SLIDE_PARAMETER, scene_on_screen, work_on_slide
from gatviz.ui.views import told


def open_slide_in_address(screen: Screen) -> Step | None:
    """Put it on the board, apart from the visitor's own scene."""
    if (address := st.query_params.get(SLIDE_PARAMETER)) is None:
        return None
    step, put_back = None, None
    with suppress(InputError):
        if copy := copy_from("copy", address):
            step = next((each for each in copy.steps if each.scene.page == screen.name), None)
    if step:
        work_on_slide(step.scene, address)
        if widget_value("put_back"):
            old, new = step_fields(step), step_fields(with_scene(step, scene_on_screen()))
            put_back = {name: new.get(name) for name in old if new.get(name) != old[name]}
    # The address ends in a token, which makes each press of Edit start from the saved slide.
    ask_for_copy(address, key=address.rpartition("-")[0], putBack=put_back)
    if told("copy", "of") != address:
        st.stop()
    return step


def offer_to_put_back(step: Step | None) -> None:
    if step is None:
        if SLIDE_PARAMETER in st.query_params:
            st.warning("That slide is not in this browser’s lecture. This is your own scene.")
        return
    with row():
        st.button("Put it back", "put_back", type="primary", size="small")
        if st.button("Leave it as it was", size="small"):
            st.switch_page(PAGES["Lecture"], query_params={"lecture": "mine"})
        say(f"You are editing the slide “{step.title}”." if step.title else "This is your slide.")
    if problem := told("copy", "problem"):
        st.error(literal(problem))
