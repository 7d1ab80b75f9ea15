"""Where to go on: to the next step, the next lesson, or another page."""

from typing import Literal

import streamlit as st

from gatviz.teaching.lessons import LESSONS, STORY
from gatviz.teaching.lessons.model import Lesson, Step
from gatviz.ui.lessons.contents import lesson_link, real_model_link
from gatviz.ui.lessons.place import go_to
from gatviz.ui.navigation import PAGES
from gatviz.ui.state import document, open_on

_WHOLE_IDEA = (
    "**That is the core path.** Attention is message passing. A Transformer does it on the "
    "complete graph with self-loops, and a GAT on your graph. With one scoring rule, only the mask "
    "differs; the published GAT has a rule of its own."
)


def next_button(lesson: Lesson, step: Step, kind: Literal["primary", "secondary"]) -> None:
    """The button to the next step, or from the last one to whatever comes after the lesson."""
    if later := lesson.steps[lesson.steps.index(step) + 1 :]:
        st.button("Next step", type=kind, on_click=go_to, args=(later[0],))
    elif lesson is STORY:
        if st.button("Keep exploring", type=kind):
            open_on("explore", document().scene.but(controls={}))
            st.switch_page(PAGES["Explore"])
    elif following := _following(lesson):
        if st.button("Next lesson", type=kind):
            st.switch_page(PAGES["Lessons"], query_params={"lesson": following.slug})
    elif st.button("All lessons", type=kind):
        st.switch_page(PAGES["Lessons"])


def _following(lesson: Lesson) -> Lesson | None:
    later = LESSONS[LESSONS.index(lesson) + 1 :]
    return next((other for other in later if other.track == lesson.track), None)


def further_links(lesson: Lesson) -> None:
    if lesson is STORY:
        st.caption("This scene goes with you to the explorer. Undo there brings your own back.")
        lesson_link(LESSONS[1], "Or go on to lesson ")
        real_model_link("Or try it on a real language model")
    elif lesson.track == "core" and not _following(lesson):
        st.markdown(_WHOLE_IDEA)
    if lesson.page:
        st.page_link(PAGES[lesson.page], label=f"Try it on your own graph: {lesson.page}")
