"""What every page begins with."""

from pathlib import Path

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from gatviz.scene.page import Screen
from gatviz.ui.board import standalone_board
from gatviz.ui.bundle import load_bundle
from gatviz.ui.elements import literal
from gatviz.ui.export import export_dialog
from gatviz.ui.lecture.editing import offer_to_put_back, open_slide_in_address
from gatviz.ui.navigation import TITLES, page_links
from gatviz.ui.opening import open_dialog
from gatviz.ui.process import limit_this_thread, tune_process
from gatviz.ui.sharing import share_dialog
from gatviz.ui.state import arrive_at, follow_link

_STYLE = f"<style>{Path(__file__).with_name('frame.css').read_text(encoding='utf-8')}</style>"


def show(screen: Screen) -> None:
    """A whole page."""
    frame(TITLES[screen.name], screen=screen)
    standalone_board(screen.page)


def frame(title: str, screen: Screen | None = None) -> DeltaGenerator:
    """Returns the row of buttons, which is empty with no `screen` to open, export or share."""
    tune_process()
    limit_this_thread()
    st.set_page_config(page_title=f"{title} · gatviz", page_icon=_ICON, layout="wide")
    st.html(_STYLE)
    load_bundle()
    arrive_at(title, screen)
    slide = open_slide_in_address(screen) if screen else None
    link_problem = follow_link() if screen else None
    with st.container(key="masthead", horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.html("<h1>gatviz</h1>", width="content")
        page_links(title)
        st.space("stretch")
        buttons = st.container(key="scene_buttons", horizontal=True, gap="xsmall", width="content")
        with buttons:
            if screen:
                _scene_buttons(screen)
    if link_problem:
        st.error(f"{literal(link_problem)} Your own scene is unchanged.")
    if screen:
        offer_to_put_back(slide)
    return buttons


def _scene_buttons(screen: Screen) -> None:
    dialogs = {"Open": open_dialog, "Export": lambda: export_dialog(screen), "Share": share_dialog}
    for label, dialog in dialogs.items():
        if st.button(label, size="small"):
            dialog()


# Drawn here, because Streamlit fetches emoji and Material icons for the tab from other hosts.
_ICON = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<path d="M6 25 16 7l10 18" fill="none" stroke="#7c5cd6" stroke-width="3"/>
<g fill="#7c5cd6"><circle cx="16" cy="7" r="5"/><circle cx="26" cy="25" r="5"/></g>
<circle cx="6" cy="25" r="5" fill="#ea580c"/></svg>"""
