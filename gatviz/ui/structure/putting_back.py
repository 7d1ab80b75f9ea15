"""Putting structure back: positions as features, or distance as a bias on the scores."""

import streamlit as st

from gatviz.charts.palette import straight_scale
from gatviz.scene.controls import SELF_LOOPS
from gatviz.scene.model import Scene
from gatviz.topics.structure.charts import positions_figure
from gatviz.topics.structure.distance_bias import (
    STRENGTHS,
    bias_by_distance,
    describe_bias,
    strength_text,
)
from gatviz.topics.structure.positions import (
    COLUMNS,
    Encoding,
    caveats,
    describe_positions,
    feed_positions,
)
from gatviz.ui.charts import palette
from gatviz.ui.elements import row
from gatviz.ui.experiments import conclusion
from gatviz.ui.structure.stage import attention_panels, pictures, stage

_ENCODINGS: dict[str, Encoding] = {
    "Sinusoidal": "sinusoidal",
    "Laplacian": "laplacian",
    "Random walk": "random_walk",
}
_INTRODUCTIONS: dict[Encoding, str] = {
    "sinusoidal": "Sines and cosines of a node’s row number know the order, but not the edges.",
    "laplacian": "The Laplacian’s first eigenvectors are a graph’s slowest waves; their signs are "
    "a convention.",
    "random_walk": "Column t is the chance that a random walk is back at its start after t steps.",
}
_OPENING_COLUMN: dict[Encoding, int] = {"random_walk": 3}  # three steps find the triangles


def view() -> None:
    stage(_experiment, SELF_LOOPS)


def _experiment(scene: Scene) -> None:
    with row():
        way = st.segmented_control(
            "How to put it back",
            [*_ENCODINGS, "Distance bias"],
            default="Laplacian",
            required=True,
            label_visibility="collapsed",
            size="small",
        )
    if way in _ENCODINGS:
        _positions(scene, _ENCODINGS[way])
    else:
        _distance(scene)


def _positions(scene: Scene, encoding: Encoding) -> None:
    st.write(
        f"{_INTRODUCTIONS[encoding]} We append {COLUMNS[encoding]} such columns to the features, "
        "with weights that give similar positions a higher score."
    )
    with row():
        st.text("Draw column")
        column = st.segmented_control(
            "Draw column",
            range(1, COLUMNS[encoding] + 1),
            default=_OPENING_COLUMN.get(encoding, 1),
            required=True,
            key=f"column_{encoding}",
            label_visibility="collapsed",
            size="small",
        )
    fed = feed_positions(scene, encoding)
    numbers = fed.positions[:, column - 1]
    graph = positions_figure(scene.drawing, numbers, straight_scale(numbers), palette())
    traces = {"Attention without positions": fed.before, "Attention with positions": fed.after}
    pictures({f"Column {column}": {"each node’s number": graph}} | attention_panels(scene, traces))
    if notes := caveats(fed):
        st.text(" ".join(notes))
    conclusion(describe_positions(fed))


def _distance(scene: Scene) -> None:
    st.write(
        "Distance belongs to a pair of nodes, so it goes into the score: each hop past the first "
        "costs λ. A blank cell is masked."
    )
    with row(gap="medium"):
        strength = st.select_slider(
            "λ, from the Transformer (0) to the GAT (∞)", STRENGTHS, 1, strength_text, width=480
        )
    result = bias_by_distance(scene, strength)
    traces = {
        "Transformer": result.transformer,
        f"With the bias, λ = {strength_text(strength)}": result.biased,
        "GAT, on the same scores": result.gat,
    }
    pictures(attention_panels(scene, traces))
    conclusion(describe_bias(result))
