"""The pages, and the links between them."""

import streamlit as st

from gatviz.topics.real_model.catalogue import listed

# Not `st.navigation`: beside a pages/ folder, it loses deep links on a freshly started server.
TITLES = {
    "explore": "Explore",
    "lessons": "Lessons",
    "real_model": "Real model",
    "layers": "Layers",
    "depth": "Depth",
    "structure": "Structure",
}
PAGES = {title: f"pages/{name}.py" for name, title in TITLES.items()} | {"Explore": "app.py"}


def page_links(current: str) -> None:
    with st.container(key="page_links", horizontal=True, gap="xsmall", width="content"):
        for label, script in PAGES.items():
            if label == "Real model" and not listed():
                continue
            with st.container(key="this_page" if label == current else None, width="content"):
                st.page_link(script, label=label)
