"""The Masks page. The browser draws the mask and its reach from the patterns' rules."""

from torch import Tensor

from gatviz.masks import PATTERNS, Parameter, costs_of
from gatviz.scene.controls import SPACE, choice, menu, request, slider, text_field
from gatviz.scene.figures import Control, Figure, Matrix
from gatviz.scene.model import Scene
from gatviz.scene.page import Page, SceneEdit, Screen
from gatviz.screens.masks import scenes
from gatviz.screens.masks.figures import code_figure, costs_figure
from gatviz.screens.real_model.catalogue import listed

_RULES = {
    key: {"title": each.title, "used_by": each.used_by, "tree": each.tree()}
    for key, each in PATTERNS.items()
}


def _control(parameter: Parameter) -> Control:
    """The browser shows it with the patterns that have this parameter."""
    label, field = parameter.label, f"controls.{parameter.name}"
    if parameter.name == "causal":
        control = choice(label, field, {0: "Both ways", 1: "Back only"}, caption=False)
    else:
        control = slider(label, field, parameter.least, parameter.most, 1)
    users = [key for key, pattern in PATTERNS.items() if parameter in pattern.parameters]
    return {**control, "patterns": users}


_SLIDERS = [
    *map(_control, scenes.PARAMETERS.values()),
    slider("Layers", "controls.layers", 1, scenes.MOST_LAYERS, 1),
]


def masks_page(given: Scene) -> Page:
    scene = scenes.fitted(given)
    controls, mask, names = scenes.controls_of(scene), scenes.mask_of(scene), scene.drawing.names
    costs = costs_of(mask)
    return Page(
        panels=["gallery", "mask", "reach", "costs", "conclusion", "code"],
        edits=["edges"],
        controls=[*_SLIDERS, SPACE, *_buttons(scene)],
        source=None,
        defaults=controls,
        patterns=_RULES,
        note=("Every attention mask is a graph", "Pick one, or edit its cells."),
        facts={
            "scores": costs.scores,
            "layers": "never" if costs.layers is None else costs.layers,
            "keys": "all" if costs.keys is None else costs.keys,
            "reached": int(reaching(mask, scene.selected_row, controls.layers).sum()),
        },
        figures={
            "cells": Figure("The mask", [Matrix(mask, names, names, ("receiver", "sender"))]),
            "costs": costs_figure(controls, len(mask), costs),
            "code": code_figure(controls, len(mask)),
        },
        completed=None if scene is given else scene,
    )


def reaching(mask: Tensor, receiver: int, layers: int) -> Tensor:
    """Whom a token has heard from, itself included. The residual connection keeps what it has."""
    heard = mask.new_zeros(len(mask))
    heard[receiver] = True
    for _ in range(layers):
        heard = heard | mask[heard].any(dim=0)
    return heard


def _buttons(scene: Scene) -> list[Control]:
    words = text_field(f"Up to {scenes.MAX_TOKENS} words", scenes.own_words(scene), "words")
    buttons = [menu("Your words", words)]
    if len(scene.drawing.nodes) < scenes.MAX_TOKENS:
        buttons.append(request("Next token", "next"))
    buttons.append(request("Open in Explore", "dialog", "mask in explore"))
    if listed():
        buttons.append(request("Try it on a real model", "dialog", "mask on model", primary=True))
    return buttons


def _start() -> Scene:
    return scenes.masks_scene("sink", selected=12)


_REQUESTS: dict[str, SceneEdit] = {"next": scenes.with_next_token, "words": scenes.with_words}
MASKS = Screen("masks", "Masks", masks_page, _start, _REQUESTS, takes_any_graph=False)
