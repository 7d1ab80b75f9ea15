"""The Open dialog: it shows what was understood before anything is replaced."""

from typing import Any, Literal

import streamlit as st

from gatviz.readers.graphs import Reading, understand
from gatviz.readers.opening import scene_in, with_graph
from gatviz.scene.model import InputError, Scene
from gatviz.ui.dialogs import apply
from gatviz.ui.elements import literal, say
from gatviz.ui.state import work_on_own_scene

_LAYOUTS: dict[Literal["matrix", "edges"], str] = {"matrix": "Matrix", "edges": "Edge list"}
_NAMES_SHOWN = 10


@st.dialog("Open a graph or a scene", width="medium")
def open_dialog() -> None:
    st.caption(
        "An edge list or table, an adjacency matrix, GML, GraphML, GEXF, Pajek, Matrix Market, DOT "
        "or node-link JSON, of up to 150 nodes; or a scene file or link from Share."
    )
    file = st.file_uploader("A file")
    text = st.text_area(
        "Or paste it", placeholder="a - b\nb - c", height=110, disabled=file is not None
    )
    if file is None and not text.strip():
        st.button("Read it")  # leaving the text field is what sends it
        return
    data = file.getvalue() if file else text.encode(errors="replace")
    try:
        if scene := scene_in(data):
            _offer_scene(scene, data)
        else:
            _offer_graph(data)
    except InputError as error:
        st.error(literal(str(error)))


def _offer_scene(scene: Scene, data: bytes) -> None:
    drawing = scene.drawing
    st.success(
        f"A gatviz scene. Nodes: {len(drawing.nodes)}; edges: {len(drawing.edges)}. "
        "Its numbers and settings come with it."
    )
    if _confirmed(data):
        apply(lambda _: scene)


def _offer_graph(data: bytes) -> None:
    summary = st.container(gap="xsmall")
    reading = _with_choices(data)
    with summary:
        st.success(literal(reading.summary))
        names = list(reading.graph)
        say(
            "Nodes: "
            + ", ".join(n[:40] for n in names[:_NAMES_SHOWN])
            + ", …" * (len(names) > _NAMES_SHOWN)
        )
    if _confirmed(data):
        apply(lambda scene: with_graph(scene, reading.graph))


@st.cache_data(scope="session", max_entries=4, ttl=300, show_spinner="Reading…")
def _understood(data: bytes, **chosen: Any) -> Reading:
    """A large file takes seconds, and every switch in the dialog asks again."""
    return understand(data, **chosen)


def _with_choices(data: bytes) -> Reading:
    """Read the data, then again for each thing that the user switches."""
    chosen: dict[str, Any] = {}
    reading = _understood(data)

    def offer(name: str, as_read: Any, widget: Any, label: str, **options: Any) -> None:
        nonlocal reading
        # The key starts each control afresh for new data, or when an earlier one changes.
        choice = widget(label, key=f"open {name} {hash(data)} {chosen}", **options)
        if choice != as_read:
            chosen[name] = choice
            reading = _understood(data, **chosen)

    if reading.layout_is_ambiguous:
        offer(
            "layout",
            reading.layout,
            st.segmented_control,
            "It could be either. Read it as",
            options=_LAYOUTS,
            format_func=_LAYOUTS.get,
            default=reading.layout,
            required=True,
        )
    directed = reading.graph.is_directed()
    offer("directed", directed, st.checkbox, "Directed", value=directed)
    if reading.graph.is_directed():
        offer("flip", False, st.checkbox, "Flip every arrow")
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
        confirmed = st.button(
            "Replace my drawing",
            type="primary",
            key=f"confirm {hash(data)}",
            on_click=work_on_own_scene,
            args=(True,),
        )
        st.caption("Undo brings yours back.")
    return confirmed
