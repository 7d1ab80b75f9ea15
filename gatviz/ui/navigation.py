"""The pages, and the links between them."""

import streamlit as st

from gatviz.screens.real_model.catalogue import listed

# Not `st.navigation`: beside a pages/ folder, it loses deep links on a freshly started server.
TITLES = {
    "explore": "Explore",
    "lessons": "Lessons",
    "lecture": "Lecture",
    "real_model": "Real model",
    "layers": "Layers",
    "depth": "Depth",
    "structure": "Structure",
}
PAGES = {title: f"pages/{name}.py" for name, title in TITLES.items()} | {"Explore": "app.py"}
TOPICS = ("Layers", "Depth", "Structure")  # these share a menu, so that the links fit a phone


def page_links(current: str) -> None:
    with st.container(
        key="page_links",
        horizontal=True,
        vertical_alignment="center",
        gap="xsmall",
        width="content",
    ):
        for label, script in PAGES.items():
            if label in TOPICS or (label == "Real model" and not listed()):
                continue
            with st.container(key="this_page" if label == current else None, width="content"):
                st.page_link(script, label=label)
        here = current in TOPICS
        with (
            st.container(key="this_page" if here else None, width="content"),
            st.popover(current if here else "Topics", type="tertiary", key=f"topics_{current}"),
        ):
            for label in TOPICS:
                st.page_link(PAGES[label], label=label)
