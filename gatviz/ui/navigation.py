"""The pages, and the links between them."""

import streamlit as st

# Not `st.navigation`: beside a pages/ folder, it loses deep links on a freshly started server.
PAGES = {"Explore": "app.py"} | {
    title: f"pages/{title.lower()}.py" for title in ("Lessons", "Layers", "Depth", "Structure")
}


def page_links(current: str) -> None:
    with st.container(key="page_links", horizontal=True, gap="xsmall", width="content"):
        for label, script in PAGES.items():
            with st.container(key="this_page" if label == current else None, width="content"):
                st.page_link(script, label=label)
