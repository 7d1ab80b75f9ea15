"""One lecture's list of slides, and what can be done with it."""

import html
from collections.abc import Callable
from functools import partial
from urllib.parse import urlencode

import streamlit as st

from gatviz.board.handout import handout
from gatviz.teaching.lectures.file import LINK_PARAMETER, write_lecture, write_lecture_code
from gatviz.teaching.lectures.model import MAX_QUESTION, MAX_TEXT, MAX_TITLE, Lecture, Slide
from gatviz.teaching.lectures.shipped import SHIPPED
from gatviz.ui.address import address_to_share
from gatviz.ui.elements import row
from gatviz.ui.files import download
from gatviz.ui.lecture.editing import checksum, edit_on_its_page
from gatviz.ui.lecture.kept import Own
from gatviz.ui.lecture.playing import PLAY_PARAMETER, start_at
from gatviz.ui.navigation import TITLES
from gatviz.ui.session import state_of
from gatviz.ui.sharing import offer_link, show_link

_HOW_TO_ADD = (
    "To add a slide, set up any page as you want it, and press Share, then Add to lecture."
)
# A row's buttons name their slide in emphasis, which only a screen reader gets.
_ROW_STYLE = (
    "<style>.st-key-slides button em "
    "{ position: absolute; width: 1px; overflow: hidden; clip-path: inset(50%) }</style>"
)


def outline(name: str, lecture: Lecture, on_copy: Callable[[], None]) -> None:
    own, mine = state_of(Own), name == "mine"

    def copy() -> None:
        if own.change(lambda _: lecture):
            on_copy()

    def play_from(at: int) -> None:
        st.query_params["lecture"] = name
        start_at(at)

    st.html(f"<h3>{html.escape(lecture.title)}</h3>{_ROW_STYLE}")
    with row():
        empty = not lecture.slides
        st.button("Play", type="primary", disabled=empty, on_click=play_from, args=(0,))
        if st.button("Share", disabled=empty):
            _share(name, lecture)
        if st.button("Handout", disabled=empty):
            _print(lecture)
        if mine:
            if st.button("Rename"):
                _rename(lecture)
            st.button("Undo", disabled=not own.past, on_click=own.undo)
        elif not own.lecture.slides:
            st.button("Make it mine, to edit", disabled=not own.heard, on_click=copy)
        elif st.button("Make it mine, to edit"):
            _confirm(own.lecture, copy)
    st.caption(_HOW_TO_ADD if mine else "A clicker, Page Down or → steps through it. Esc stops.")
    with st.container(key="slides", gap=None):
        for at, slide in enumerate(lecture.slides):
            page = TITLES[slide.scene.page]
            with row():
                st.html(
                    f"<b>{at + 1}. {html.escape(slide.title)}</b> "
                    f"<small>{page * (page != slide.title)}</small>"
                    f"<div>{html.escape(slide.text or slide.question)}</div>"
                )
                _button("Play from here", at, partial(play_from, at))
                if mine:
                    _editing(own, at, slide)


def _editing(own: Own, at: int, slide: Slide) -> None:
    def change(edit: Callable[[Lecture], Lecture]) -> Callable[[], object]:
        return partial(own.change, edit)

    last = len(own.lecture.slides) - 1
    _button("Up", at, change(lambda lecture: lecture.moved(at, at - 1)), disabled=at == 0)
    _button("Down", at, change(lambda lecture: lecture.moved(at, at + 1)), disabled=at == last)
    if _button("Words", at):
        _reword(at, slide)
    if _button("Edit", at):
        edit_on_its_page(at, slide)
    _button("Delete", at, change(lambda lecture: lecture.spliced(at)))


def _button(
    label: str, at: int, press: Callable[[], object] = lambda: None, disabled: bool = False
) -> bool:
    def on_click() -> None:
        press()

    named = f"{label} *(slide {at + 1})*"
    return st.button(named, f"{label} {at}", size="small", on_click=on_click, disabled=disabled)


@st.dialog("The slide’s words", width="medium")
def _reword(at: int, slide: Slide) -> None:
    # The key keeps words that were typed and never saved out of another slide's form.
    with st.form(f"words {at} {checksum(slide)}", border=False):
        words = {
            "title": st.text_input("Title", slide.title, MAX_TITLE).strip() or slide.title,
            "text": st.text_area("Text", slide.text, max_chars=MAX_TEXT).strip(),
            "question": st.text_input("Question", slide.question, MAX_QUESTION).strip(),
            "answer": st.text_input("Answer, hidden at first", slide.answer, MAX_QUESTION).strip(),
        }
        if st.form_submit_button("Save", type="primary"):
            state_of(Own).change(lambda lecture: lecture.spliced(at, slide.but(**words)))
            st.rerun()


@st.dialog("The lecture’s title")
def _rename(lecture: Lecture) -> None:
    with st.form("title", border=False):
        title = st.text_input("Title", lecture.title, MAX_TITLE).strip() or lecture.title
        if st.form_submit_button("Save", type="primary"):
            state_of(Own).change(lambda own: own.but(title=title))
            st.rerun()


@st.dialog("Replace your lecture?")
def _confirm(own: Lecture, copy: Callable[[], None]) -> None:
    st.write("This browser keeps one lecture of yours. Undo brings it back, until you reload.")
    with row():
        _save(own, "Save mine as a file")
        if st.button("Replace my lecture", type="primary"):
            copy()
            st.rerun()


@st.dialog("Share this lecture", width="medium")
def _share(name: str, lecture: Lecture) -> None:
    page, play = address_to_share(), {PLAY_PARAMETER: "1"}
    if page and name in SHIPPED:
        show_link(f"{page}?{urlencode({'lecture': name} | play)}")
    elif page:
        query = {LINK_PARAMETER: write_lecture_code(lecture)} | play
        offer_link(f"{page}?{urlencode(query)}", "lecture")
    st.caption("Whoever has the link or the file can reveal the answers.")
    _save(lecture, "Save as a file")


@st.dialog("Handout")
def _print(lecture: Lecture) -> None:
    st.caption("Open the file in a browser, and print it.")
    for label, file, answers in (
        ("Without answers", "handout.html", False),
        ("With answers", "handout-answers.html", True),
    ):
        write = partial(handout, lecture, answers)
        download(label, write, file, "text/html")


def _save(lecture: Lecture, label: str) -> None:
    write = partial(write_lecture, lecture)
    download(label, write, "lecture.gatviz.json", "application/json")
