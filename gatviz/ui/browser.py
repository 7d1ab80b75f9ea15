"""What only the browser knows: what it has stored, and its own address."""

import json
from collections.abc import Mapping

import streamlit as st
from streamlit.components.v2 import component

from gatviz.ui.session import component_value


def ask_browser(name: str, script: str, key: str, data: Mapping[str, object], heard: bool) -> None:
    """Run an unseen script. When it sets its state "answer", the page runs again.

    Until it has been `heard`, the page is not whole, and the container's class says so.
    """
    with st.container(key=f"browser_{'heard' if heard else 'asked'}_{key}"):
        component(f"gatviz_{name}", js=script)(
            key=key, data=json.dumps(data).encode(), on_answer_change=lambda: None
        )


def browser_answer(key: str) -> object:
    return component_value(key, "answer")
