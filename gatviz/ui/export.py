"""The dialog that takes the scene on show out of the app."""

import streamlit as st

from gatviz.ui.state import document


@st.dialog("Export", width="large")
def export_dialog() -> None:
    if not document().scene.drawing.nodes:
        st.info("Draw a node first: there is nothing to export yet.")
