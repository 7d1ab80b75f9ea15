"""Lessons: predict, then see. `?lesson=` and a lesson's slug is its address."""

import streamlit as st

from gatviz.teaching.lessons import LESSONS
from gatviz.ui.frame import frame
from gatviz.ui.lessons.contents import contents
from gatviz.ui.lessons.player import play
from gatviz.ui.lessons.progress import keep_progress

frame("Lessons", own_scene=False)
slug = st.query_params.get("lesson")
lesson = next((lesson for lesson in LESSONS if lesson.slug == slug), None)
with st.container():
    if lesson:
        play(lesson)
    else:
        if slug is not None:
            st.warning("There is no lesson at that address. Here are the ones there are.")
        contents()
keep_progress()
