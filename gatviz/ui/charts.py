"""Plotly figures on a page."""

import streamlit as st
from plotly.graph_objects import Figure

from gatviz.charts.palette import DARK, LIGHT, Palette


def palette() -> Palette:
    return DARK if st.context.theme.type == "dark" else LIGHT


def chart(figure: Figure, key: str, alt: str) -> None:
    st.plotly_chart(figure, key=key, alt=alt, config={"displayModeBar": False})
