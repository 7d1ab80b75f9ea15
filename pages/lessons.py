"""Lessons: predict, then see. `?lesson=` names one by its slug, and `&play=1` projects it."""

from dataclasses import replace

import streamlit as st

from gatviz.teaching.contents import contents
from gatviz.teaching.lessons import BY_SLUG
from gatviz.ui.board import play
from gatviz.ui.frame import frame
from gatviz.ui.sharing import share_lesson_dialog
from gatviz.ui.views import view

buttons = frame("Lessons")
slug = st.query_params.get("lesson")
if lesson := BY_SLUG.get(slug or ""):
    projected, start = st.query_params.get("play") == "1", st.query_params.get("start")
    play(lesson.deck, replace(lesson.address(), projected=projected, start=start))
    if buttons.button("Share", size="small"):
        share_lesson_dialog(lesson)
else:
    if slug is not None:
        st.warning("There is no lesson at that address. Here are the ones there are.")
    view("contents", contents())
