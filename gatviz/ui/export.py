"""The dialog that takes the scene on show out of the app."""

from collections.abc import Callable
from pathlib import Path

import streamlit as st
from streamlit.components.v2 import component

from gatviz.exports.latex import tables_latex
from gatviz.exports.script import torch_script
from gatviz.exports.slide import slide_svg
from gatviz.exports.spreadsheet import tables_csv
from gatviz.exports.web_page import web_page
from gatviz.scene.model import Scene
from gatviz.ui.elements import BUTTON_STYLE
from gatviz.ui.state import document

_PNG_SCRIPT = Path(__file__).with_name("png.js").read_text("utf-8")
_PNG_BUTTON = '<button data-file="attention.png">PNG</button><div role="alert"></div>'


@st.dialog("Export", width="large")
def export_dialog(as_shown: Callable[[Scene], Scene]) -> None:
    # Read now: a download is made later, on a thread that has no session state.
    scene = as_shown(document().scene)
    if not scene.drawing.nodes:
        st.info("Draw a node first: there is nothing to export yet.")
        return
    slide = slide_svg(scene)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        _offer("SVG", "svg", "image/svg+xml", lambda: slide)
        png = component("gatviz_png", html=_PNG_BUTTON, css=BUTTON_STYLE, js=_PNG_SCRIPT)
        png(key="png", data=slide.encode(), width="content")
        _offer("Interactive HTML", "html", "text/html", lambda: web_page(scene))
        _offer("Python script", "py", "text/x-python", lambda: torch_script(scene))
        _offer("LaTeX", "tex", "application/x-tex", lambda: tables_latex(scene))
        csv_place = st.container(width="content")
        commas = st.checkbox("Decimal commas in the CSV")
        with csv_place:
            _offer("CSV", "csv", "text/csv", lambda: tables_csv(scene, decimal_comma=commas))
    st.caption(
        "SVG and PNG are this slide. The HTML works offline, the script computes these numbers in "
        "plain torch, and LaTeX and CSV hold the tables."
    )
    if scene.quiz.on:
        st.info("These files hold the answers, so there is no preview. Print has the questions.")
        return
    with st.container(horizontal_alignment="center"):
        st.image(slide, width=900, alt="The slide: the graph and both heatmaps")


def _offer(label: str, extension: str, mime: str, make: Callable[[], str]) -> None:
    st.download_button(label, make, f"attention.{extension}", mime, on_click="ignore")
