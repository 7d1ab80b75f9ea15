"""The list of lessons."""

import streamlit as st

from gatviz.teaching.lessons import LESSONS
from gatviz.teaching.lessons.model import Lesson
from gatviz.ui.lessons.progress import progress
from gatviz.ui.navigation import PAGES


def lesson_link(lesson: Lesson, prefix: str = "") -> None:
    label = f"{prefix}{LESSONS.index(lesson) + 1}\\. {lesson.title}"
    st.page_link(PAGES["Lessons"], label=label, query_params={"lesson": lesson.slug})


def contents() -> None:
    st.header("Predict, then see", anchor=False)
    st.write(
        "Each step asks what you expect before it shows you. You need matrix products and a "
        "calculator. Your own drawing in the explorer stays as it is."
    )
    titles = {True: "The core path: about half an hour", False: "Going deeper"}
    for column, (core, title) in zip(st.columns(2, border=True), titles.items(), strict=True):
        with column, st.container(gap="small"):
            st.subheader(title, anchor=False)
            for lesson in (lesson for lesson in LESSONS if lesson.core == core):
                done = progress().finished(lesson)
                with st.container(horizontal=True, horizontal_alignment="distribute", wrap=False):
                    lesson_link(lesson)
                    st.text(
                        "✓ done" if all(done) else f"{sum(done)} of {len(done)}", width="content"
                    )
    if any(any(progress().finished(lesson)) for lesson in LESSONS):
        st.button("Start over", on_click=progress().start_over, size="small")
