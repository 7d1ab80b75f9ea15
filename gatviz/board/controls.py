"""The controls that a page can put on the board. `web/panels/toolbar.js` draws them.

A `field` is a place in the scene, such as "settings.seed". The browser changes it at once.
"""

from collections.abc import Mapping
from typing import Any, get_args

from gatviz.scene.examples import EXAMPLES
from gatviz.scene.model import MAX_HEADS, MAX_SEED, MAX_WIDTH, Rule, Scene
from gatviz.scene.page import Control


def choice(label: str, field: str, options: Mapping[Any, str], caption: bool = True) -> Control:
    pairs = list(options.items())
    return {"kind": "choice", "label": label, "field": field, "options": pairs, "caption": caption}


def check(label: str, field: str) -> Control:
    return {"kind": "check", "label": label, "field": field}


def number(label: str, field: str, least: int, most: int) -> Control:
    return {"kind": "number", "label": label, "field": field, "range": (least, most, 1)}


def slider(label: str, field: str, least: float, most: float, step: float) -> Control:
    return {"kind": "slider", "label": label, "field": field, "range": (least, most, step)}


def request(label: str, name: str, text: str = "") -> Control:
    """A button for one of `requests.EDITS`, or for a "dialog"."""
    return {"kind": "request", "label": label, "request": {"name": name, "text": text}}


def menu(label: str, *items: Control) -> Control:
    return {"kind": "menu", "label": label, "items": items}


REROLL: Control = {"kind": "reroll"}
SPACE: Control = {"kind": "space"}
NEW_LINE: Control = {"kind": "line"}

_RULES = {rule: rule for rule in get_args(Rule)}
_ASK_FIRST = ("random", "sentence")

EXAMPLES_MENU = menu(
    "Examples",
    *(
        request(f"{example.title}…", "dialog", key)
        if key in _ASK_FIRST
        else request(example.title, "example", key)
        for key, example in EXAMPLES.items()
    ),
)
MODE = choice(
    "Where the scores come from",
    "settings.mode",
    {"typed": "Typed scores", "random": "Random weights"},
    caption=False,
)
STAGE = choice(
    "Show",
    "view.stage",
    {"scores": "Scores", "masked": "Masked", "weights": "Attention", "difference": "Difference"},
)
GAT_RULE = choice("GAT rule", "settings.gat_rule", _RULES | {"gat": "gat (published)"})
TRANSFORMER_RULE = choice("Transformer rule", "settings.transformer_rule", _RULES)
SELF_LOOPS = check("Self-loops", "settings.self_loops")
CAUSAL = check("Causal mask: the Transformer reads no later node", "settings.causal")
SCALING = check("Divide dot scores by √d", "settings.scaled")
SLOPE = slider("LeakyReLU slope", "settings.slope", 0, 1, 0.01)


def sizes(scene: Scene) -> list[Control]:
    forget = request("Forget typed features and weights", "all drawn")
    return [
        number("Feature size", "settings.feature_size", 1, MAX_WIDTH),
        number("Head size d", "settings.head_size", 1, MAX_WIDTH),
        number("Heads", "settings.heads", 1, MAX_HEADS),
        number("Seed", "settings.seed", 0, MAX_SEED),
        *[forget] * scene.drawing.has_typed_weights,
    ]


def head_choice(scene: Scene) -> list[Control]:
    heads = {head: str(head + 1) for head in range(scene.settings.heads)}
    return [choice("Head", "view.head", heads)] * (len(heads) > 1)


def more(scene: Scene) -> Control:
    random = scene.settings.mode == "random"
    return menu("More", CAUSAL, *[SCALING, *sizes(scene), SLOPE] * random)


def explorer(scene: Scene) -> list[Control]:
    settings = scene.settings
    first = [EXAMPLES_MENU, MODE, SELF_LOOPS, more(scene), check("Quiz", "quiz.on")]
    if settings.mode == "typed":
        return [*first, request("Paste a matrix", "dialog", "paste"), SPACE, STAGE]
    use = "Use as typed scores" if settings.same_rule else "Use the GAT side as typed scores"
    second = [GAT_RULE, TRANSFORMER_RULE, REROLL, request(use, "as typed"), *head_choice(scene)]
    return [*first, SPACE, STAGE, NEW_LINE, *second]
