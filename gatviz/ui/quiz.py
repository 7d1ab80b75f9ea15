"""The quiz's controls, above the board."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from gatviz.explain.rounding import fixed
from gatviz.scene.model import Scene
from gatviz.teaching.quiz import fault_in_row, hide_last, questions, reveal_next, right_answer
from gatviz.teaching.worksheet import answer_key, question_sheet
from gatviz.ui.controls import row
from gatviz.ui.state import change_settings, document
from gatviz.ui.text import literal


def quiz_bar() -> None:
    scene = document().scene
    if not (scene.settings.quiz and scene.drawing.nodes):
        return
    with row():
        st.text("Reveal by")
        st.segmented_control(
            "Reveal by",
            ["Stage", "Row"],
            default="Stage",
            required=True,
            key="reveal_by",
            label_visibility="collapsed",
            size="small",
        )
        # `board/page-keys.js` presses these two for a clicker.
        st.button("Back", key="quiz_back", on_click=_step, args=(hide_last,), size="small")
        st.button(
            "Reveal",
            key="quiz_next",
            help="Page Down, or a clicker",
            type="primary",
            on_click=_step,
            args=(reveal_next,),
            size="small",
        )
        hide = {"revealed_stages": 0, "revealed_rows": ()}
        st.button("Hide all", on_click=change_settings, kwargs=hide, size="small")
        st.space("stretch")
        _answer_form(scene)
        _sheets(scene)
    if verdict := st.session_state.get("verdict"):
        about, text, right = verdict
        if about == scene:
            with row():
                st.markdown(text, width="content")
                if right:
                    st.button("Reveal this row", on_click=_reveal_selected, size="small")


def _step(change: Callable[[Scene, bool], Scene]) -> None:
    document().scene = change(document().scene, st.session_state["reveal_by"] == "Row")


def _answer_form(scene: Scene) -> None:
    with st.form("answer", border=False, width="content"), row():
        st.selectbox(
            "What you worked out",
            questions(scene),
            key="asked",
            label_visibility="collapsed",
            width=190,
        )
        st.text_input(
            "Your answer for the selected node",
            key="answer_text",
            placeholder=f"for node {scene.drawing.names[scene.selected_row]}, such as 0.5 0.25 …",
            label_visibility="collapsed",
            width=230,
        )
        st.form_submit_button("Check", on_click=_check)


def _check() -> None:
    """A right answer reveals its own digits. The rest of the row may be the next question."""
    scene, asked = document().scene, st.session_state["asked"]
    fault = fault_in_row(scene, asked, st.session_state["answer_text"])
    digits = ", ".join(map(fixed, right_answer(scene, asked)))
    text = f"**Not yet.** {literal(fault)}" if fault else f"**Right.** {asked}: ({digits})."
    st.session_state["verdict"] = scene, text, not fault


def _reveal_selected() -> None:
    scene = document().scene
    if scene.drawing.ids[scene.selected_row] not in scene.settings.revealed_rows:
        document().scene = reveal_next(scene, by_row=True)


def _sheets(scene: Scene) -> None:
    with st.popover("Print", size="small"):
        st.caption("Open the file in a browser, and print it.")
        for label, name, write in (
            ("Question sheet", "questions.html", question_sheet),
            ("Worked key", "key.html", answer_key),
        ):
            st.download_button(label, partial(write, scene), name, "text/html", on_click="ignore")
