"""The Layers page's toolbar, and its sections below the diagrams."""

import inspect

import streamlit as st

from gatviz.attention import attend
from gatviz.scene import controls
from gatviz.scene.controls import check, choice, menu, number, slider
from gatviz.scene.model import MAX_D_FF, Scene
from gatviz.scene.page import Page
from gatviz.topics.layers.charts import counts_figure, heads_figures
from gatviz.topics.layers.counts import describe_counts, parameter_counts
from gatviz.topics.layers.run import PUBLISHED_RULES, LayerRun, with_published_rules
from gatviz.ui.charts import chart, palette
from gatviz.ui.navigation import PAGES
from gatviz.ui.session import set_widget_values, widget_value
from gatviz.ui.state import change

BERT_BASE = {"count_width": 768, "count_d_ff": 3072}
_SIZES = [8, 16, 32, 64, 128, 256, 512, 768, 1024, 1536, 2048, 3072, 4096]


def for_export(scene: Scene) -> Scene:
    """The scene that the Export dialog writes. The dialog is told where that is not this page."""
    if scene.settings.norm_first:
        st.warning(
            "These files have no LayerNorm before attention, so their Transformer differs from "
            "the one on this page. Set LayerNorm to After to make them agree."
        )
    return with_published_rules(scene)


def graph_page(scene: Scene, run: LayerRun | None) -> Page:
    activations = {"none": "None", "elu": "ELU", "relu": "ReLU"}
    gat = menu(
        "GAT settings",
        controls.SELF_LOOPS,
        choice("Heads", "settings.concat", {True: "Concatenate", False: "Average"}),
        slider("Dropout", "settings.dropout", 0, 0.9, 0.05),
        controls.SLOPE,
        check("Bias", "settings.bias"),
        choice("Activation σ", "settings.activation", activations),
        check("Residual", "settings.residual"),
    )
    transformer = menu(
        "Transformer settings",
        choice("LayerNorm", "settings.norm_first", {False: "After", True: "Before"}),
        number("MLP width d_ff", "settings.d_ff", 1, MAX_D_FF),
        controls.SCALING,
        controls.CAUSAL,
    )
    sizes = menu("Sizes and heads", *controls.sizes(scene))
    toolbar = [controls.EXAMPLES_MENU, sizes, controls.REROLL, gat, transformer]
    return Page(
        ["graph"],
        controls=toolbar + controls.head_choice(scene),
        imposed=PUBLISHED_RULES,
        sides=run.sides() if run else None,
    )


def every_head(run: LayerRun) -> None:
    settings = run.scene.settings
    st.space("small")
    st.header("Every head", anchor=False)
    notes = ["Rows are receivers and columns are senders. A blank cell is masked."]
    if settings.heads == 1:
        notes.append("Add heads under Sizes and heads.")
    if settings.dropout:
        notes.append(
            "Colours are the weights before dropout, and a cross marks each that is dropped."
        )
    st.caption(" ".join(notes))
    figures = heads_figures(run, palette())
    for column, title, figure in zip(st.columns(2), ("GAT", "Transformer"), figures, strict=True):
        with column:
            st.subheader(title, anchor=False)
            chart(figure, f"heads_{title}", f"The attention weights of each {title} head")
    if st.button("See this attention in the explorer"):
        change(with_published_rules)
        st.switch_page(PAGES["Explore"])
    if settings.norm_first:
        st.caption(
            "The explorer has no LayerNorm before attention, so its Transformer will differ."
        )


@st.fragment
def parameter_chart() -> None:
    st.space("small")
    st.header("Where the parameters live", anchor=False)
    if widget_value("count_width") is None:
        set_widget_values({"count_width": 64, "count_d_ff": 256})
    sizes, picture = st.columns([1, 2], gap="large")
    with sizes:
        width = st.select_slider("Width", _SIZES, key="count_width")
        d_ff = st.select_slider("MLP width d_ff", _SIZES, key="count_d_ff")
        st.button("Use BERT-base’s sizes", on_click=set_widget_values, args=(BERT_BASE,))
    with picture:
        counts = dict(parameter_counts(width, d_ff))
        chart(counts_figure(counts, palette()), "counts", "The parameters of each part")
        st.write(describe_counts(counts))


def core_source() -> None:
    st.header("The shared core, in full", anchor=False)
    st.caption("Both layers above call this function. It is read from `gatviz/attention.py`.")
    st.code(inspect.getsource(attend), language="python", wrap_lines=True)
