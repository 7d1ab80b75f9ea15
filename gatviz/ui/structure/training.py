"""Does the graph help? Train small models, now, and compare them."""

import streamlit as st


def view() -> None:
    st.markdown("A graph is an inductive bias: a guess about whom it pays to listen to.")
