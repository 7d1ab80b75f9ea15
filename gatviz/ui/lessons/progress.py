"""Which steps a learner has finished. The browser keeps the list, so that it survives a reload."""

import json
from pathlib import Path

import streamlit as st
from streamlit.components.v2 import component

from gatviz.teaching.lessons.model import Lesson

_SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def _done() -> set[str]:
    done: set[str] = st.session_state.setdefault("done", set())
    stored = st.session_state.get("progress", {}).get("stored")
    if isinstance(stored, dict) and not st.session_state.get("restored"):
        done.update(str(stored.get("steps"))[:10_000].split())
        st.session_state["restored"] = True
    return done


def finished(lesson: Lesson) -> list[bool]:
    return [f"{lesson.slug}/{index}" in _done() for index in range(len(lesson.steps))]


def finish(lesson: Lesson, index: int) -> None:
    _done().add(f"{lesson.slug}/{index}")


def start_over() -> None:
    st.session_state.update(done=set(), restored=True, places={})


def keep_progress() -> None:
    """Call it last, so that it stores what this run finished."""
    data = {"done": sorted(_done()), "restored": st.session_state.get("restored", False)}
    component("gatviz_progress", js=_SCRIPT)(
        key="progress", data=json.dumps(data).encode(), on_stored_change=lambda: None
    )
