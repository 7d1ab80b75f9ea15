"""The controls for a scene's own settings and view, which several pages offer."""

from typing import get_args

from gatviz.scene.controls import check, choice, menu, number, request, slider
from gatviz.scene.examples import EXAMPLES
from gatviz.scene.figures import Control
from gatviz.scene.model import MAX_HEADS, MAX_SEED, MAX_WIDTH, Rule, Scene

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
QUIZ = check("Quiz", "quiz.on")
ARITHMETIC = check("Formulas and checks", "view.arithmetic")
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
        *([forget] if scene.drawing.has_typed_weights else []),
    ]


def head_choice(scene: Scene) -> list[Control]:
    heads = {head: str(head + 1) for head in range(scene.settings.heads)}
    return [choice("Head", "view.head", heads)] if len(heads) > 1 else []
