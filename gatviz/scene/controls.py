"""The controls that a page can put on the board. The board draws them.

A `field` is a place in the scene, such as "settings.seed". The browser changes it at once.
"""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

from gatviz.scene.examples import EXAMPLES
from gatviz.scene.figures import Control
from gatviz.scene.model import MAX_HEADS, MAX_SEED, MAX_WIDTH, Rule, Scene


def choice(label: str, field: str, options: Mapping[Any, str], caption: bool = True) -> Control:
    pairs = list(options.items())
    return {"kind": "choice", "label": label, "field": field, "options": pairs, "caption": caption}


def tabs(label: str, current: str, options: Mapping[str, str], request: str) -> Control:
    """A choice that Python makes: the key of the option pressed is the text of this request."""
    pairs = list(options.items())
    return {"kind": "tabs", "label": label, "value": current, "options": pairs, "request": request}


def stepper(label: str, field: str, values: Sequence[Any]) -> Control:
    """Back and Next, through these values."""
    return {"kind": "stepper", "label": label, "field": field, "values": values}


def check(label: str, field: str) -> Control:
    return {"kind": "check", "label": label, "field": field}


def number(label: str, field: str, least: int, most: int) -> Control:
    return {"kind": "number", "label": label, "field": field, "range": (least, most, 1)}


def slider(
    label: str, field: str, least: float, most: float, step: float, endless: bool = False
) -> Control:
    """If it is `endless`, its far end reads ∞."""
    span = least, most, step
    return {"kind": "slider", "label": label, "field": field, "range": span, "endless": endless}


def request(label: str, name: str, text: str = "", primary: bool = False) -> Control:
    """A button for one of the screen's requests or `board/requests.py`'s, or for a "dialog"."""
    asked = {"name": name, "text": text}
    return {"kind": "request", "label": label, "request": asked, "primary": primary}


def text_field(label: str, text: str, request: str) -> Control:
    """A line to type in, which is sent with this request."""
    return {"kind": "text", "label": label, "text": text, "request": request}


def menu(label: str, *items: Control) -> Control:
    return {"kind": "menu", "label": label, "items": items}


REROLL: Control = {"kind": "reroll"}
OWN_GRAPH: Control = {"kind": "own"}  # copies the drawing from Explore
KEYS: Control = {"kind": "keys"}
SPACE: Control = {"kind": "space"}
NEW_LINE: Control = {"kind": "line"}

_RULES = {rule: rule for rule in get_args(Rule)}
_ASK_FIRST = ("random", "sentence")

_EXAMPLES = {
    key: request(f"{example.title}…", "dialog", key)
    if key in _ASK_FIRST
    else request(example.title, "example", key)
    for key, example in EXAMPLES.items()
}

EXAMPLES_MENU = menu("Examples", *_EXAMPLES.values())
# For a page that uses no typed vectors, without which Raschka's example would not be his.
GRAPH_EXAMPLES = [item for key, item in _EXAMPLES.items() if key != "raschka"]
STAGE = choice(
    "Heatmaps",
    "view.stage",
    {
        "scores": "Raw scores",
        "masked": "Masked",
        "weights": "Attention",
        "difference": "Difference",
    },
)
PICTURE = choice(
    "See as", "view.picture", {"matrix": "Matrix", "graphs": "Graphs", "geometry": "Geometry"}
)
SIDES = choice("Sides", "view.sides", {"both": "Both", "gat": "GAT", "transformer": "Transformer"})
GAT_RULE = choice("GAT rule", "settings.gat_rule", _RULES | {"gat": "gat (published)"})
TRANSFORMER_RULE = choice("Transformer rule", "settings.transformer_rule", _RULES)
SELF_LOOPS = check("Self-loops", "settings.self_loops")
CAUSAL = check("Causal mask: the Transformer reads no later node", "settings.causal")
SCALING = check("Divide dot scores by √d", "settings.scaled")
SLOPE = slider("LeakyReLU slope", "settings.slope", 0, 1, 0.01)


def source_choice(scene: Scene) -> Control:
    weights = "Typed weights" if scene.drawing.has_typed_weights else "Random weights"
    sources = {"typed": "Scores", "vectors": "Vectors", "random": weights}
    return choice("Where the scores come from", "settings.mode", sources, caption=False)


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


def more(scene: Scene, *last: Control) -> Control:
    """The controls that are seldom needed."""
    mode, heatmaps = scene.settings.mode, scene.view.picture == "matrix"
    return menu(
        "More",
        SELF_LOOPS,
        CAUSAL,
        check("Formulas and checks", "view.arithmetic"),
        *[STAGE] * heatmaps,
        SIDES,
        *[SCALING, *sizes(scene), SLOPE] * (mode == "random"),
        *last,
    )


def explorer(scene: Scene) -> list[Control]:
    settings = scene.settings
    paste = [request("Paste numbers…", "dialog", "paste")] * (settings.mode != "random")
    first = [
        request("Start here", "dialog", "story", primary=True),
        EXAMPLES_MENU,
        source_choice(scene),
        more(
            scene,
            check("Quiz", "quiz.on"),
            request("Homework…", "dialog", "homework"),
            *paste,
            KEYS,
        ),
        *[SCALING] * (settings.mode == "vectors"),
        SPACE,
        PICTURE,
    ]
    if settings.mode != "random":
        return first
    source = "these" if settings.same_rule else "the GAT’s"
    edit = menu(
        "Edit by hand",
        request("Type h, W and a…", "dialog", "gat sheet"),
        request(f"Use {source} scores", "as typed"),
        *[request(f"Use {source} vectors", "as vectors")] * (settings.gat_rule == "dot"),
    )
    return [*first, NEW_LINE, GAT_RULE, TRANSFORMER_RULE, REROLL, edit, *head_choice(scene)]
