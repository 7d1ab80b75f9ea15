"""Small parts of a page. What users wrote must stay text in all of them."""

import html
import re
from typing import Literal

import streamlit as st
from streamlit.delta_generator import DeltaGenerator


def literal(text: str) -> str:
    """Markdown that shows this text and does nothing else.

    Escapes alone are not enough: Streamlit finds links, emoji codes and arrows after removing them.
    A word joiner, which is invisible, keeps those from forming.
    """
    escaped = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", text)
    return re.sub(r"(?<=[:@<>=~-])(?=\S)|(?<=www)(?=\\\.)", "\u2060", escaped)


def say(text: str) -> None:
    """A sentence that may hold users' names."""
    st.html(f"<p style='margin: 0; overflow-wrap: anywhere'>{html.escape(text)}</p>")


def row(gap: Literal["xsmall", "medium"] = "xsmall") -> DeltaGenerator:
    return st.container(horizontal=True, vertical_alignment="center", gap=gap)
