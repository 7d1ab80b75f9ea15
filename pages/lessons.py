"""Lessons: predict, then see. `?lesson=` and a lesson's slug is its address."""

import streamlit as st

from gatviz.teaching.lessons import BY_SLUG
from gatviz.ui.frame import frame
from gatviz.ui.lessons import STYLE
from gatviz.ui.lessons.contents import contents
from gatviz.ui.lessons.player import play
from gatviz.ui.lessons.progress import keep_progress

buttons = frame("Lessons")
st.html(STYLE)
slug = st.query_params.get("lesson")
lesson = BY_SLUG.get(slug or "")
with st.container():
    if lesson:
        play(lesson, buttons)
    else:
        if slug is not None:
            st.warning("There is no lesson at that address. Here are the ones there are.")
        contents()
keep_progress()
