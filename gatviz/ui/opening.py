"""The Open dialog: it shows what was understood before anything is replaced."""

from base64 import b64encode
from collections.abc import Callable
from typing import Any

import streamlit as st

from gatviz.decks.file import lecture_fields, lecture_in
from gatviz.decks.model import Deck
from gatviz.explain.sentences import counted
from gatviz.exports.exported import Exported
from gatviz.exports.graph_picture import bare_graph
from gatviz.readers.graphs import Reading, understand
from gatviz.readers.graphs.draft import Layout
from gatviz.readers.graphs.plain_text import LAYOUTS, Ambiguous
from gatviz.readers.opening import PastedLink, link_in, scene_in, with_graph
from gatviz.scene.model import InputError, Scene
from gatviz.screens import screen_of
from gatviz.ui.dialogs import apply
from gatviz.ui.elements import literal, say
from gatviz.ui.files import upload
from gatviz.ui.lecture.stored import lecture_view
from gatviz.ui.navigation import PAGES, TITLES
from gatviz.ui.session import state_of
from gatviz.ui.state import Documents, open_on

_NAMES_SHOWN = 10
_ADDRESS_PARTS = ("lesson", "lecture", "play", "from", "view")


@st.dialog("Open a graph, a scene or a lecture", width="medium")
def open_dialog() -> None:
    st.caption(
        "Edges, neighbours or an adjacency matrix, typed or printed by Python; GML, GraphML, GEXF, "
        "Pajek, Matrix Market, DOT or JSON; up to 150 nodes. Or a file or link from Share."
    )
    file = upload("Choose a file", "open file")
    text = st.text_area(
        "Or paste it", placeholder="a - b\nb - c", height=110, disabled=file is not None
    )
    if file is None and not text.strip():
        st.button("Read it")  # leaving the text field is what sends it
        return
    data = file.data if file else text.encode(errors="replace")
    try:
        if lecture := lecture_in(data):
            _offer_lecture(lecture, filed=file is not None and not link_in(data))
        elif scene := scene_in(data):
            _offer_scene(scene, data)
        elif link := link_in(data):
            _offer_address(link)
        else:
            _offer_graph(data)
    except InputError as error:
        st.error(literal(str(error)))


def _offer_lecture(lecture: Deck, filed: bool) -> None:
    if not lecture.steps:
        raise InputError("This lecture has no slides.")
    st.success(literal(f"A gatviz lecture, “{lecture.title}”. Slides: {len(lecture.steps)}."))
    st.caption("Your own lecture and your drawing stay as they are.")
    lecture_view("opening", {"lecture": lecture_fields(lecture), "filed": filed})


def _offer_address(link: PastedLink) -> None:
    """A link that names something in the app, such as a lesson, opens this app's own."""
    if link.page not in TITLES:
        raise InputError(
            "This link holds no scene or lecture, and gatviz fetches nothing from other sites. "
            "If it leads to a graph, download the file and choose that."
        )
    title = TITLES[link.page]
    named = [link.query[name] for name in ("lesson", "lecture", "view") if name in link.query]
    st.success(literal(f"A link to {': '.join([title, *named])[:100]}."))
    if st.button("Go there", type="primary"):
        query = {name: value for name, value in link.query.items() if name in _ADDRESS_PARTS}
        st.switch_page(PAGES[title], query_params=query)


def _offer_scene(scene: Scene, data: bytes) -> None:
    screen_of(scene)  # it refuses a page that this version lacks
    drawing = scene.drawing
    st.success(
        f"A gatviz scene. Nodes: {len(drawing.nodes)}; edges: {len(drawing.edges)}. "
        "Its numbers and settings come with it."
    )
    if _confirmed(data):
        _open(scene.page, lambda _: scene)


def _offer_graph(data: bytes) -> None:
    chosen: dict[str, Any] = {}
    try:
        _understood(data)
    except Ambiguous as question:
        if not (chosen := _answer(question, data)):
            return
    with st.container(horizontal=True):
        words, picture = st.container(width=440), st.container(width=230)
    with words:
        summary = st.container(gap="xsmall")
        reading = _with_choices(data, chosen)
    with summary:
        (st.warning if reading.left_out else st.success)(literal(reading.summary))
        names = [name[:40] for name in reading.graph]
        say(f"Nodes: {', '.join(names[:_NAMES_SHOWN])}{', …' if len(names) > _NAMES_SHOWN else ''}")
    picture.html(_picture(data, "The graph as read", **chosen))
    with words:
        if _confirmed(data):
            _open("explore", lambda scene: with_graph(scene, reading.graph))


def _answer(question: Ambiguous, data: bytes) -> dict[str, Any]:
    """How the user says that the data is to be read. Until then, a picture of each way."""
    if question.doubt:
        st.info(literal(question.doubt))
    several = len(question.layouts) > 1
    layout = st.radio(
        "This can be read in more than one way. Read it as" if several else "Read it as",
        question.layouts,
        None if several or not question.columns else 0,
        LAYOUTS.__getitem__,
        key=f"open layout {hash(data)}",
    )
    if layout is None:
        with st.container(horizontal=True):
            for each in question.layouts:
                with st.container(width=215, gap="xsmall", border=True):
                    _show_reading(data, each)
        return {}
    if layout != "header" or not question.columns:
        return {"layout": layout}
    with st.container(horizontal=True):
        ends = [
            st.selectbox(label, question.columns, None, key=f"open {label} {hash(data)}")
            for label in ("Edges start in the column", "and end in the column")
        ]
    return {"ends": ends} if all(ends) else {}


def _show_reading(data: bytes, layout: Layout) -> None:
    try:
        graph = _understood(data, layout=layout).graph
        st.html(_picture(data, f"Read as {LAYOUTS[layout]}", layout=layout))
        outcome = f"{counted(len(graph), 'node')}, {counted(len(graph.edges), 'edge')}."
    except InputError as error:
        outcome = str(error)
    st.caption(literal(f"As {LAYOUTS[layout]}: {outcome}"))


@st.cache_data(scope="session", max_entries=4, ttl=300, show_spinner="Reading…")
def _understood(data: bytes, **chosen: Any) -> Reading:
    """A large file takes a second, and every switch in the dialog asks again."""
    return understand(data, **chosen)


@st.cache_data(scope="session", max_entries=4, ttl=300, show_spinner=False)
def _picture(data: bytes, alt: str, **chosen: Any) -> str:
    """The graph as it will be drawn. It is an image, so nothing in a name can reach the page."""
    scene = with_graph(Scene(), _understood(data, **chosen).graph)
    image = b64encode(bare_graph(Exported.of(scene)).encode()).decode()
    style = "display: block; margin: auto; max-width: 100%; max-height: 260px; border-radius: 8px"
    return f'<img alt="{alt}" style="{style}" src="data:image/svg+xml;base64,{image}">'


def _with_choices(data: bytes, chosen: dict[str, Any]) -> Reading:
    """Read the data, then again for each thing that the user switches, which joins `chosen`."""
    reading = _understood(data, **chosen)

    def offer(name: str, as_read: bool, label: str) -> None:
        nonlocal reading
        # The key starts each control afresh for new data, or when an earlier one changes.
        if st.checkbox(label, as_read, key=f"open {name} {hash(data)} {chosen}") != as_read:
            chosen[name] = not as_read
            reading = _understood(data, **chosen)

    offer("directed", reading.graph.is_directed(), "Directed")
    if reading.graph.is_directed():
        offer("flip", False, "Flip every arrow")
        if reading.layout == "matrix" and "flip" in chosen:
            st.caption(
                "Arrows now run from column to row, so the heatmap will look like your matrix."
            )
        elif reading.layout == "matrix":
            st.caption(
                "Arrows run from row to column. In the heatmaps a row reads its columns, so they "
                "will show the transpose of your matrix. Flip it if your rows are the receivers."
            )
    return reading


def _confirmed(data: bytes) -> bool:
    """The key keeps a press from confirming text that was changed after its preview."""
    with st.container(horizontal=True, vertical_alignment="center"):
        confirmed = st.button("Replace my drawing", type="primary", key=f"confirm {hash(data)}")
        st.caption("Undo brings yours back.")
    return confirmed


def _open(page: str, edit: Callable[[Scene], Scene]) -> None:
    """A scene opens on the page that it was saved from. Explore's, like a graph, can open here."""
    documents = state_of(Documents)
    here = documents.screen
    if here and (page == here.name or (page == "explore" and here.takes_any_graph)):
        apply(edit)
    else:
        open_on(page, edit(documents.own.scene))
        st.switch_page(PAGES[TITLES[page]])
