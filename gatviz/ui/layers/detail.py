"""The chosen step: its equation, shapes and numbers, and fields to type over its weights."""

import html

import streamlit as st

from gatviz.explain.headings import with_subscripts
from gatviz.readers.matrix import read_matrix, write_matrix
from gatviz.scene.model import Scene
from gatviz.scene.parameters import Parameters, scene_features
from gatviz.scene.typed import with_features, with_weight
from gatviz.topics.layers.run import with_published_rules
from gatviz.topics.layers.step import Focus, LayerStep
from gatviz.ui.dialogs import apply, matrix_field
from gatviz.ui.elements import say
from gatviz.ui.tables import number_table


def step_detail(scene: Scene, layer: str, step: LayerStep) -> None:
    focus = Focus.of(scene)
    where = html.escape(f"node {focus.name}, head {focus.head + 1}")
    with st.container(key="step", gap="xsmall"):
        st.html(f"<h3>{layer}: {with_subscripts(step.label)} <small>· {where}</small></h3>")
        st.latex(step.equation)
        say(step.text)
        for table in filter(None, (step.table, step.second_table)):
            number_table(table)
        st.html(f"<small>Shapes. {with_subscripts(step.shapes)}</small>")
        if step.typable:
            _type_over(scene, step.typable, focus.head)


def _type_over(scene: Scene, names: tuple[str, ...], head: int) -> None:
    labels = {name: name.rpartition(".")[2] for name in names}
    with st.expander(f"Type over or paste {', '.join(labels.values())}", key="type_over"):
        flipped = any(label.startswith("W") for label in labels.values()) and st.checkbox(
            "Write matrices out × in, as on a slide with W h", key="flip", persist_state="session"
        )
        shown, typed = {}, {}
        with st.form("type_over_form", border=False):
            for name, label in labels.items():
                flip = flipped and label.startswith("W")
                parameters = Parameters.of(scene)
                matrix = (
                    scene_features(scene) if name == "features" else parameters.matrix(name, head)
                )
                shown[name] = write_matrix((matrix.T if flip else matrix).tolist())
                typed[name] = matrix_field(_field_label(label, flip), shown[name], label)
            message = st.container()  # above the button, so that it is seen
            if not st.form_submit_button("Use these numbers", type="primary"):
                return

        def edit(scene: Scene) -> Scene:
            for name, label in labels.items():
                if name == "features":
                    rows = read_matrix(typed[name], "Features", scene.drawing.names)
                    scene = with_features(scene, rows)
                elif typed[name] != shown[name]:
                    rows = read_matrix(typed[name], label)
                    if flipped and label.startswith("W"):
                        rows = [list(column) for column in zip(*rows, strict=True)]
                    scene = with_weight(scene, name, head, rows)
            return with_published_rules(scene)

        with message:
            apply(edit)


def _field_label(label: str, flip: bool) -> str:
    if label.startswith("W"):
        return f"{label}: a row for each {'output' if flip else 'input'}"
    hints = {"features": ": a row for each node", "a": ": the receiver's half, then the sender's"}
    return label + hints.get(label, "")
