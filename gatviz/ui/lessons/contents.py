"""The list of lessons."""

from functools import cache
from urllib.parse import quote

import streamlit as st

from gatviz.charts.palette import DARK, LIGHT, Palette
from gatviz.screens.real_model import lesson as real_model
from gatviz.screens.real_model.catalogue import BERT, listed
from gatviz.teaching.lessons import BY_SLUG, LESSONS, STORY, numbered_title
from gatviz.teaching.lessons.model import Lesson
from gatviz.teaching.lessons.thumbnail import thumbnail
from gatviz.ui.lessons.progress import progress
from gatviz.ui.navigation import PAGES

_TRACKS = {"core": "The core path: about 40 minutes", "deeper": "Going deeper, in any order"}


def lesson_link(lesson: Lesson, prefix: str = "") -> None:
    label = prefix + numbered_title(lesson)
    st.page_link(PAGES["Lessons"], label=label, query_params={"lesson": lesson.slug})


def real_model_link(label: str) -> None:
    """To the lesson on the Real model page, if the host offers its model."""
    if BERT in listed():
        st.page_link(PAGES["Real model"], label=label, query_params={"view": real_model.ADDRESS})


def contents() -> None:
    st.header("Predict, then see", anchor=False)
    st.write(
        "Begin with the story: three minutes, and no maths. Each lesson after it asks what you "
        "expect before it shows you. Keep a calculator to hand for those."
    )
    next_up = _next_up()
    with st.container(border=True):
        _entry(STORY, next_up)
    for column, (track, title) in zip(st.columns(2, border=True), _TRACKS.items(), strict=True):
        with column, st.container(gap="xxsmall"):
            st.subheader(title, anchor=False)
            for lesson in LESSONS:
                if lesson.track == track:
                    _entry(lesson, next_up)
            if track == "deeper":
                real_model_link(f"On a real language model: **{real_model.TITLE}**")
    if any(any(progress().finished(lesson)) for lesson in LESSONS):
        st.button("Start over", on_click=progress().start_over, size="small")


def _next_up() -> Lesson | None:
    """The first unfinished lesson. One who has begun the lessons is not sent back to the story."""
    begun = any(any(progress().finished(lesson)) for lesson in LESSONS[1:])
    return next(
        (lesson for lesson in LESSONS[begun:] if not all(progress().finished(lesson))), None
    )


def _entry(lesson: Lesson, next_up: Lesson | None) -> None:
    done = progress().finished(lesson)
    key = f"lesson_entry_{'next' if lesson is next_up else lesson.slug}"
    with st.container(key=key, horizontal=True, vertical_alignment="center", wrap=False):
        st.html(_picture(lesson.slug, DARK if st.context.theme.type == "dark" else LIGHT), width=88)
        with st.container(gap=None):
            lesson_link(lesson)
            status = "✓ done" if all(done) else f"{sum(done)} of {len(done)}"
            if lesson is next_up:
                status += " · **Go on here**" if any(done) else " · **Start here**"
            st.markdown(status)


@cache
def _picture(slug: str, colours: Palette) -> str:
    return f'<img alt="" src="data:image/svg+xml,{quote(thumbnail(BY_SLUG[slug], colours))}">'
