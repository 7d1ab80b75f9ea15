"""The explorer's toolbar, and the controls that other pages share with it."""

import secrets
from collections.abc import Callable
from typing import Any, Literal, get_args

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from gatviz.board.requests import as_typed
from gatviz.scene.examples import EXAMPLES, open_example
from gatviz.scene.model import (
    MAX_HEADS,
    MAX_MAGNITUDE,
    MAX_SEED,
    MAX_WIDTH,
    InputError,
    Rule,
    Settings,
)
from gatviz.scene.typed import all_drawn
from gatviz.ui import dialogs
from gatviz.ui.state import change, change_settings, document, tied_to

MODES = {"typed": "Typed scores", "random": "Random weights"}
STAGES = {
    "scores": "Scores",
    "masked": "Masked",
    "weights": "Attention",
    "difference": "Difference",
}
RULES = {rule: rule for rule in get_args(Rule)}

_EXAMPLE_DIALOGS = {"random": dialogs.random_graph, "sentence": dialogs.sentence}


def toolbar() -> None:
    with st.container(gap="xsmall"):
        with row():
            examples_menu()
            settings = document().scene.settings
            switch("Where the scores come from", "mode", MODES)
            if settings.mode == "typed" and st.button("Paste a matrix", size="small"):
                dialogs.paste_matrices()
            st.checkbox("Self-loops", **tied_to("self_loops"))
            options("More", more)
            st.toggle("Quiz", **tied_to("quiz"))
            st.space("stretch")
            switch("Show", "stage", STAGES, captioned=True)
        if settings.mode == "random":
            _random_row(settings)


def row(gap: Literal["xsmall", "medium"] = "xsmall") -> DeltaGenerator:
    return st.container(horizontal=True, vertical_alignment="center", gap=gap)


def switch(label: str, setting: str, choices: dict[Any, str], captioned: bool = False) -> None:
    """A row of buttons, one of which is on."""
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", width="content"):
        if captioned:
            st.text(label)
        st.segmented_control(
            label,
            choices,
            format_func=choices.__getitem__,
            required=True,
            label_visibility="collapsed",
            size="small",
            **tied_to(setting),
        )


def examples_menu() -> None:
    def title(key: str) -> str:
        return EXAMPLES[key].title + "…" * (key in _EXAMPLE_DIALOGS)

    def open_chosen() -> None:
        if (key := st.session_state["example"]) not in _EXAMPLE_DIALOGS:
            change(lambda scene: open_example(scene, key))

    chosen = st.menu_button(
        "Examples", EXAMPLES, format_func=title, key="example", on_click=open_chosen, size="small"
    )
    if chosen in _EXAMPLE_DIALOGS:
        _EXAMPLE_DIALOGS[chosen]()


def options(label: str, widgets: Callable[[], None]) -> None:
    """A popover. Its widgets exist only while it is open: hidden, they would miss changes."""
    popover = st.popover(label, size="small", key=f"options_{label}", on_change="rerun")
    if popover.open:
        with popover:
            widgets()


def causal_control() -> None:
    st.checkbox("Causal mask: the Transformer reads no later node", **tied_to("causal"))


def scaling_control() -> None:
    st.checkbox("Divide `dot` scores by √d", **tied_to("scaled"))


def slope_control() -> None:
    st.slider("LeakyReLU slope", 0.0, 1.0, **tied_to("slope"))


def size_controls() -> None:
    with st.container(horizontal=True):
        st.number_input("Feature size", 1, MAX_WIDTH, width=140, **tied_to("feature_size"))
        st.number_input("Head size d", 1, MAX_WIDTH, width=140, **tied_to("head_size"))
    with st.container(horizontal=True):
        tied: dict[str, Any] = tied_to("heads") | {"on_change": _change_heads}
        st.number_input("Heads", 1, MAX_HEADS, width=140, **tied)
        st.number_input("Seed", 0, MAX_SEED, width=140, **tied_to("seed"))
    if document().scene.drawing.has_typed_weights:
        st.button("Forget typed features and weights", on_click=lambda: change(all_drawn))


def head_switch(settings: Settings) -> None:
    if settings.heads > 1:
        switch("Head", "head", {h: str(h + 1) for h in range(settings.heads)}, captioned=True)


def reroll_button() -> None:
    st.button("Reroll", on_click=_reroll, size="small")


def more() -> None:
    causal_control()
    if document().scene.settings.mode == "random":
        scaling_control()
        size_controls()
        slope_control()


def _change_heads() -> None:
    heads = st.session_state["setting_heads"]
    change_settings(heads=heads, head=min(document().scene.settings.head, heads - 1))


def _random_row(settings: Settings) -> None:
    with row():
        switch("GAT rule", "gat_rule", RULES | {"gat": "gat (published)"}, captioned=True)
        switch("Transformer rule", "transformer_rule", RULES, captioned=True)
        head_switch(settings)
        reroll_button()
        st.button(
            "Use as typed scores" if settings.same_rule else "Use the GAT side as typed scores",
            on_click=_use_as_typed,
            size="small",
        )


def _use_as_typed() -> None:
    try:
        change(as_typed)
    except InputError:  # typed features and weights can multiply to more than may be typed
        st.toast(f"These numbers go beyond ±{MAX_MAGNITUDE:,.0f}, the limit for typed scores.")


def _reroll() -> None:
    # A short seed is easy to read out to a room; the step keeps it from landing where it was.
    change_settings(seed=(document().scene.settings.seed + 1 + secrets.randbelow(9999)) % 10_000)
