"""The Lecture page: which lecture its address names, and the choice between them."""

import streamlit as st

from gatviz.scene.model import InputError
from gatviz.teaching.lectures.file import LINK_PARAMETER, parse_lecture_code
from gatviz.teaching.lectures.model import Lecture
from gatviz.teaching.lectures.shipped import SHIPPED
from gatviz.ui.elements import literal, row
from gatviz.ui.lecture import elsewhere
from gatviz.ui.lecture.kept import Opened, Own
from gatviz.ui.lecture.outline import outline
from gatviz.ui.lecture.playing import PLAY_PARAMETER, play
from gatviz.ui.opening import open_dialog
from gatviz.ui.session import state_of

_LABELS = {
    "15-minutes": "15 minutes",
    "50-minutes": "50 minutes",
    "mine": "My lecture",
    "opened": "Last opened",
    "given": "From the file",
    "link": "From the link",
}


def lecture_page() -> None:
    own, opened = state_of(Own), state_of(Opened)
    own.sync("page")
    opened.sync("page")
    lectures = SHIPPED | {"mine": own.lecture}
    others = {"opened": opened.lecture, "given": elsewhere.given, "link": _linked()}
    lectures |= {name: other for name, other in others.items() if other and other.slides}
    name = st.query_params.get("lecture") or ("link" if "link" in lectures else next(iter(SHIPPED)))
    if (kept := {"mine": own, "opened": opened}.get(name)) and not kept.heard:
        return
    if name not in lectures:
        st.warning("There is no lecture at that address. Here are the ones there are.")
        name = next(iter(SHIPPED))
    elif PLAY_PARAMETER in st.query_params and lectures[name].slides and _is_named(lectures):
        play(lectures[name])
        return

    with row():
        for other in lectures:
            with st.container(key="this_lecture" if other == name else None, width="content"):
                st.button(_LABELS[other], size="small", on_click=choose, args=(other,))
        if st.button("Open a file…", size="small", type="tertiary"):
            open_dialog()
    with st.container():
        (kept or own).show_problems()
    outline(name, lectures[name], on_copy=lambda: choose("mine"))


def choose(name: str) -> None:
    linked = {key: code for key, code in st.query_params.items() if key == LINK_PARAMETER}
    st.query_params.from_dict({"lecture": name, **linked})


def _is_named(lectures: dict[str, Lecture]) -> bool:
    """A damaged link must not play another lecture over its message."""
    return "lecture" in st.query_params or "link" in lectures


def _linked() -> Lecture | None:
    if (code := st.query_params.get(LINK_PARAMETER)) is not None:
        try:
            return parse_lecture_code(code)
        except InputError as error:
            st.error(f"{literal(str(error))} Your own lecture is unchanged.")
    return None
