"""Depth: what many layers do, on a graph and on the complete graph."""

import streamlit as st

from gatviz.ui.depth.reach import reach_view
from gatviz.ui.depth.smoothing import smoothing_view
from gatviz.ui.depth.squashing import squashing_view
from gatviz.ui.experiments import show_view
from gatviz.ui.frame import frame

frame("Depth")
st.header("What happens when the layers stack up?", anchor=False)
show_view({"Reach": reach_view, "Oversmoothing": smoothing_view, "Oversquashing": squashing_view})
