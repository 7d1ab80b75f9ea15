"""What a page shows in place of numbers that could give a quiz's answers away."""

import streamlit as st

from gatviz.scene.model import Quiz
from gatviz.ui.state import change


def quiz_notice() -> None:
    st.info("Quiz is on for your graph. The numbers here could give it away, so they are hidden.")
    st.button("Switch Quiz off", on_click=change, args=(lambda scene: scene.but(quiz=Quiz()),))
