"""Structure: what a Transformer cannot see, how to show it, and whether that helps."""

import streamlit as st

from gatviz.ui.experiments import show_view
from gatviz.ui.frame import frame
from gatviz.ui.structure import graph_transformer, putting_back, set_model, training

frame("Structure")
st.header("What does a Transformer know about the graph?", anchor=False)
show_view(
    {
        "A set model": set_model.view,
        "Putting structure back": putting_back.view,
        "A Graph Transformer layer": graph_transformer.view,
        "Does the graph help?": training.view,
    }
)
