"""Editing a slide on its own page. The address names it, so that a reload goes on with it."""

import secrets
import zlib

import streamlit as st

from gatviz.scene.page import Screen
from gatviz.teaching.lectures.model import Slide
from gatviz.ui.elements import row, say
from gatviz.ui.lecture.kept import Own
from gatviz.ui.navigation import PAGES, TITLES
from gatviz.ui.session import state_of
from gatviz.ui.state import SLIDE_PARAMETER, scene_on_screen, work_on_slide


def checksum(slide: Slide) -> str:
    return str(zlib.crc32(slide.scene.model_dump_json().encode()))


def edit_on_its_page(at: int, slide: Slide) -> None:
    # The last part makes each press start from the slide as it is saved.
    address = f"{at}-{checksum(slide)}-{secrets.token_hex(2)}"
    st.switch_page(PAGES[TITLES[slide.scene.page]], query_params={SLIDE_PARAMETER: address})


def open_slide_in_address(screen: Screen) -> int | None:
    """Put it on the board, apart from the visitor's own scene. Returns its index."""
    if (address := st.query_params.get(SLIDE_PARAMETER)) is None:
        return None
    own = state_of(Own)
    own.sync("editing")
    if not own.heard:
        st.stop()
    # Another tab may have moved it, or changed it.
    wanted, slides = address.split("-")[:2], own.lecture.slides
    places = [
        at
        for at, slide in enumerate(slides)
        if slide.scene.page == screen.name and [checksum(slide)] == wanted[1:]
    ]
    if not places:
        return None
    at = next((at for at in places if str(at) == wanted[0]), places[0])
    work_on_slide(slides[at].scene, address)
    return at


def offer_to_put_back(at: int | None) -> None:
    own = state_of(Own)
    if at is None:
        if SLIDE_PARAMETER in st.query_params:
            st.warning("That slide has changed, or is not in this browser. This is your own scene.")
        return
    slide = own.lecture.slides[at]
    with row():
        put_back = st.button("Put it back", type="primary", size="small")
        leave = st.button("Leave it as it was", size="small")
        say(f"You are editing slide {at + 1}, “{slide.title}”.")
    if leave or (
        put_back
        and own.change(lambda lecture: lecture.spliced(at, slide.but(scene=scene_on_screen())))
    ):
        st.switch_page(PAGES["Lecture"], query_params={"lecture": "mine"})
    own.show_problems()
