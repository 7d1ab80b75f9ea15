"""Real model: a trained language model, with the graph that you draw as its mask."""

import streamlit as st

from gatviz.screens.real_model.screen import REAL_MODEL
from gatviz.ui.frame import show
from gatviz.ui.navigation import open_lesson

if st.query_params.get("view") == "lesson":
    open_lesson("real-model")
show(REAL_MODEL)
