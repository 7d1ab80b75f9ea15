"""Explore's controls."""

from gatviz.scene import shared_controls as shared
from gatviz.scene.controls import KEYS, NEW_LINE, REROLL, SPACE, choice, menu, request
from gatviz.scene.figures import Control
from gatviz.scene.model import Scene


def toolbar(scene: Scene) -> list[Control]:
    settings = scene.settings
    weights = "Typed weights" if scene.drawing.has_typed_weights else "Random weights"
    sources = {"typed": "Scores", "vectors": "Vectors", "random": weights}
    return [
        request("Start here", "dialog", "story", primary=True),
        shared.EXAMPLES_MENU,
        choice("Where the scores come from", "settings.mode", sources, caption=False),
        _more(scene),
        *([shared.SCALING] if settings.mode == "vectors" else []),
        SPACE,
        shared.PICTURE,
        *(_weights_line(scene) if settings.uses_weights else []),
    ]


def _more(scene: Scene) -> Control:
    """The controls that are seldom needed."""
    weights = scene.settings.uses_weights
    return menu(
        "More",
        shared.SELF_LOOPS,
        shared.CAUSAL,
        shared.ARITHMETIC,
        *([shared.STAGE] if scene.view.picture == "matrix" else []),
        shared.SIDES,
        *([shared.SCALING, *shared.sizes(scene), shared.SLOPE] if weights else []),
        shared.QUIZ,
        request("Homework…", "dialog", "homework"),
        *([] if weights else [request("Paste numbers…", "dialog", "paste")]),
        KEYS,
    )


def _weights_line(scene: Scene) -> list[Control]:
    source = "these" if scene.settings.same_rule else "the GAT’s"
    edits = [
        request("Type h, W and a…", "dialog", "gat sheet"),
        request(f"Use {source} scores", "as typed"),
    ]
    if scene.settings.gat_rule == "dot":
        edits.append(request(f"Use {source} vectors", "as vectors"))
    rules = shared.GAT_RULE, shared.TRANSFORMER_RULE
    return [NEW_LINE, *rules, REROLL, menu("Edit by hand", *edits), *shared.head_choice(scene)]
