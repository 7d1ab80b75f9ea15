"""The board's dialogs. Each leaves the scene as it was until its input has been understood."""

import secrets
from collections.abc import Callable
from functools import partial

import streamlit as st

from gatviz.readers.matrix import with_pasted, write_matrix
from gatviz.readers.text import decoded
from gatviz.scene.examples import open_example
from gatviz.scene.model import MAX_HEADS, MAX_NODES, MAX_WIDTH, InputError, Scene
from gatviz.scene.vectors import with_vectors
from gatviz.screens.layers.gat_sheet import GATSheet
from gatviz.screens.layers.type_over import typables, typed_over
from gatviz.screens.masks.scenes import in_explore, on_real_model
from gatviz.screens.real_model.catalogue import listed
from gatviz.screens.real_model.scenes import for_pattern
from gatviz.ui.elements import literal
from gatviz.ui.files import upload
from gatviz.ui.homework import homework_dialog
from gatviz.ui.navigation import PAGES, TITLES, open_lesson
from gatviz.ui.session import set_widget_values, widget_value
from gatviz.ui.state import change, document, open_on


def apply(edit: Callable[[Scene], Scene]) -> None:
    """Make the edit and rerun, which closes a dialog; or say why not."""
    try:
        change(edit)
    except InputError as error:
        st.error(literal(str(error)))
    else:
        st.rerun()


def matrix_field(label: str, text: str, name: str, key: str) -> str:
    """A matrix to type or paste over. A file is read into the field: what is seen is used."""
    field = st.container()  # filled last, since a file sets its value
    with st.expander(f"Or take {name} from a CSV file", type="compact"):
        file = upload("Choose a file", f"{key} file")
    if file and file.is_new:
        set_widget_values({key: decoded(file.data)})
    elif widget_value(key) is None:
        set_widget_values({key: text})
    return field.text_area(label, key=key, height=min(65 + 22 * len(text.splitlines()), 200)) or ""


def _afresh(dialog: Callable[[str], None]) -> Callable[[], None]:
    """Each opening has keys of its own, so that no field keeps what an earlier one held."""
    return lambda: dialog(secrets.token_hex(4))


@st.dialog("Paste a matrix", width="medium")
def paste_matrices(opening: str) -> None:
    drawing = document().scene.drawing
    if not (n := len(drawing.nodes)):
        st.info("Draw a node first: the matrices have one row for each node.")
        return
    st.caption("Type rows, or paste cells, CSV, LaTeX, Markdown, or a printed tensor or frame.")
    rows = f"a row for each node, of 1 to {MAX_WIDTH} numbers"
    if document().scene.settings.mode == "vectors":
        drawing = with_vectors(drawing)
        labels = {"queries": f"Queries: {rows}", "keys": "Keys: as wide as the queries"}
    else:
        labels = {"scores": f"Scores, {n} × {n}: a row for each receiver, a column for each sender"}
    labels["values"] = f"Values: {rows}"
    texts = {
        name: matrix_field(label, write_matrix(getattr(drawing, name)), name, opening + name)
        for name, label in labels.items()
    }
    if st.button("Use these numbers", type="primary"):
        apply(lambda scene: with_pasted(scene, **texts))


@st.dialog("Type over or paste", width="medium")
def type_over(opening: str) -> None:
    scene = document().scene
    fields = typables(scene)

    def transpose_untouched() -> None:
        flipped = widget_value("flip")
        for field in fields:
            if widget_value(opening + field.name) == field.text(scene, not flipped):
                set_widget_values({opening + field.name: field.text(scene, flipped)})

    if any(field.is_per_head(scene) for field in fields):
        st.caption(
            f"For head {scene.shown_head + 1}. All heads of both layers share one size, so typed "
            "matrices that are narrower get columns of zeros."
        )
    flipped = any(field.is_matrix for field in fields) and st.checkbox(
        "Write matrices out × in, as on a slide with W h",
        key="flip",
        on_change=transpose_untouched,
        persist_state="session",
    )
    texts = {
        field: matrix_field(
            field.label(flipped), field.text(scene, flipped), field.symbol, opening + field.name
        )
        for field in fields
    }
    message = st.container()  # above the button, so that it is seen
    if st.button("Use these numbers", type="primary"):
        with message:
            apply(lambda scene: typed_over(scene, texts, flipped))


@st.dialog("Type h, W and a", width="medium")
def gat_sheet(opening: str) -> None:
    scene = document().scene
    if not scene.drawing.nodes:
        st.info("Draw a node first: h has one row for each node.")
        return

    def transpose_untouched() -> None:
        flipped = widget_value("flip")
        if widget_value(f"{opening}W") == GATSheet.of(scene, not flipped).W:
            set_widget_values({f"{opening}W": GATSheet.of(scene, flipped).W})

    flipped = st.checkbox(
        "Write W out × in, as on a slide with W h",
        key="flip",
        on_change=transpose_untouched,
        persist_state="session",
    )
    now, (left, right) = GATSheet.of(scene, flipped), st.columns(2)
    with left:
        h = matrix_field("h: a row for each node", now.h, "h", f"{opening}h")
        heads = st.number_input("Heads, which split W’s outputs equally", 1, MAX_HEADS, now.heads)
    with right:
        label = f"W: a row for each {'output' if flipped else 'input'}"
        W = matrix_field(label, now.W or "", "W", f"{opening}W")
        identity = st.checkbox("Use the identity in place of this W")
    label = "a: a row for each head, with the receiver's half first"
    a = matrix_field(label, now.a, "a", f"{opening}a")
    settings = scene.settings
    was_bare = not settings.bias and settings.activation == "none"
    bare = st.checkbox("No bias and no activation after the attention", was_bare)
    message = st.container()  # above the button, so that it is seen

    def edit(scene: Scene) -> Scene:
        scene = GATSheet(h, None if identity else W, a, heads, flipped).applied(scene)
        if bare == was_bare:
            return scene
        return scene.with_settings(bias=not bare, activation="none" if bare else "elu")

    if st.button("Use these numbers", type="primary"):
        with message:
            apply(edit)


def go_on_with(converted: Callable[[Scene], Scene]) -> None:
    """Open another page, on a scene that is made from this one."""
    scene = converted(document().scene)
    open_on(scene.page, scene)
    st.switch_page(PAGES[TITLES[scene.page]])


def _drawn_sentence() -> str:
    drawing = document().scene.drawing
    words = [name.rstrip("₀₁₂₃₄₅₆₇₈₉") for name in drawing.names]
    return " ".join(words) if drawing.example == "sentence" else "the cat sat on the mat"


@st.dialog("Your sentence")
def sentence() -> None:
    with st.form("sentence", border=False):
        text = st.text_input("Each word becomes a node", _drawn_sentence())
        st.caption("Drawn here, its scores are arbitrary: no language model makes them.")
        buttons = st.container(horizontal=True)
        if buttons.form_submit_button("Draw it", type="primary"):
            apply(lambda scene: open_example(scene, "sentence", text))
        if listed() and buttons.form_submit_button("See a real model’s scores"):
            try:
                go_on_with(lambda _: for_pattern("complete", {}, text))
            except InputError as error:
                st.error(literal(str(error)))


@st.dialog("Random graph")
def random_graph() -> None:
    with st.form("random_graph", border=False):
        n = st.slider("Nodes", 2, MAX_NODES, 12)
        degree = st.slider("Neighbours of a node, on average", 1, 10, 3)
        if st.form_submit_button("Draw it", type="primary"):
            apply(lambda scene: open_example(scene, "random", n, degree, secrets.randbits(32)))


# By the names under which the board asks for them.
DIALOGS: dict[str, Callable[[], None]] = {
    "paste": _afresh(paste_matrices),
    "type over": _afresh(type_over),
    "gat sheet": _afresh(gat_sheet),
    "mask in explore": partial(go_on_with, in_explore),
    "mask on model": partial(go_on_with, on_real_model),
    "sentence": sentence,
    "random": random_graph,
    "homework": homework_dialog,
    "story": partial(open_lesson, "story", start="0"),
    "real-model": partial(open_lesson, "real-model"),
}
