"""The dialog that takes the scene on show out of the app."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from gatviz.board.standalone import web_page
from gatviz.exports.latex import tables_latex
from gatviz.exports.script import torch_script
from gatviz.exports.spreadsheet import has_numbers, page_csv, tables_csv
from gatviz.scene.model import Scene
from gatviz.scene.page import Page, Screen
from gatviz.ui.components import mount
from gatviz.ui.elements import row
from gatviz.ui.files import download
from gatviz.ui.state import document

_PICTURE_FORM = """<button>SVG</button> <button>PNG</button><div role="alert"></div>
<img class="preview" alt="The picture on screen">"""


@st.dialog("Export", width="large")
def export_dialog(screen: Screen) -> None:
    page = screen.page(document().scene)
    scene = page.showing(document().scene)
    if page.panels is not None:  # only the explorer's Matrix shows another stage
        scene = scene.with_view(stage="weights")
    if page.waits_for:
        st.info("The page is waiting for its results. Export them when they are on screen.")
        return
    if page.uses_drawing and not scene.drawing.nodes:
        st.info("The board is empty, so there is nothing to export yet.")
        return
    with row():
        csv_place = st.container(width="content")
        if screen.exports_attention:
            _offer("Interactive HTML", "html", "text/html", lambda: web_page(scene))
            _offer("Python script", "py", "text/x-python", lambda: torch_script(scene))
            _offer("LaTeX", "tex", "application/x-tex", lambda: tables_latex(scene))
        commas = st.checkbox("Decimal commas in the CSV")
        if has_numbers(scene, page):
            with csv_place:
                _offer("CSV", "csv", "text/csv", partial(_csv, scene, page, commas))
    if screen.export_note:
        st.caption(screen.export_note)
    if scene.quiz.on:
        st.info("Those files hold the quiz’s answers. “Homework…” has the questions.")
    mount("offerPicture", "picture", markup=_PICTURE_FORM)


def _csv(scene: Scene, page: Page, commas: bool) -> str:
    if page.panels is None:
        return tables_csv(scene, decimal_comma=commas)
    return page_csv(scene, page, decimal_comma=commas)


def _offer(label: str, extension: str, mime: str, make: Callable[[], str]) -> None:
    download(label, make, f"attention.{extension}", mime)
