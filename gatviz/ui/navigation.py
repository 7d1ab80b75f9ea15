"""The pages, and the links between them."""

import streamlit as st

from gatviz.screens import SCREENS

# Not `st.navigation`: beside a pages/ folder, it loses deep links on a freshly started server.
TITLES = {"explore": "Explore", "lessons": "Lessons", "lecture": "Lecture"} | {
    name: screen.title for name, screen in SCREENS.items()
}
PAGES = {title: f"pages/{name}.py" for name, title in TITLES.items()} | {"Explore": "app.py"}
TOPICS = [screen.title for screen in SCREENS.values() if screen.is_topic]


def page_links(current: str) -> None:
    off = [screen.title for screen in SCREENS.values() if not screen.is_offered()]
    with st.container(
        key="page_links",
        horizontal=True,
        vertical_alignment="center",
        gap="xsmall",
        width="content",
    ):
        for label, script in PAGES.items():
            if label in TOPICS or label in off:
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


def open_lesson(slug: str, **query: str) -> None:
    st.switch_page(PAGES["Lessons"], query_params={"lesson": slug, **query})


def forget_place_in_story() -> None:
    """A tab keeps its place across a reload, but Start here must not lead back to it."""
    with st.container(key="browser_forgets"):
        script = "<script>sessionStorage.removeItem('gatviz.place.1.story')</script>"
        st.html(script, unsafe_allow_javascript=True)
