"""The page's own controls, and its toolbar."""

from typing import Literal

from pydantic import Field

from gatviz.scene import shared_controls as shared
from gatviz.scene.controls import NEW_LINE, REROLL, check, choice, menu, number, slider
from gatviz.scene.figures import Control
from gatviz.scene.model import MAX_D_FF, MAX_NODES, Scene
from gatviz.scene.page import PageControls
from gatviz.screens.layers.flow import FIRST
from gatviz.screens.layers.gat_steps import ACTIVATIONS

_WIDTHS = (8, 16, 32, 64, 128, 256, 512, 768, 1024, 2048, 3072, 4096)


class Controls(PageControls):
    view: Literal["steps", "heads", "counts", "source"] = "steps"
    step: str = FIRST
    group: int = Field(default=1, ge=1, le=MAX_NODES)  # of the nodes on show in a step
    after_dropout: bool = False  # in Every head
    count_width: int = Field(default=64, ge=1, le=_WIDTHS[-1])
    count_d_ff: int = Field(default=256, ge=1, le=_WIDTHS[-1])


_TABS = {"steps": "Step by step", "heads": "Every head", "counts": "Parameters", "source": "Source"}
VIEWS = choice("View", "controls.view", _TABS, caption=False)
_GAT = menu(
    "GAT settings",
    shared.SELF_LOOPS,
    choice("Heads", "settings.concat", {True: "Concatenate", False: "Average"}),
    slider("Dropout", "settings.dropout", 0, 0.9, 0.05),
    shared.SLOPE,
    check("Bias", "settings.bias"),
    choice("Activation σ", "settings.activation", ACTIVATIONS),
    check("Residual", "settings.residual"),
)
_TRANSFORMER = menu(
    "Transformer settings",
    choice("LayerNorm", "settings.norm_first", {False: "After", True: "Before"}),
    number("MLP width", "settings.d_ff", 1, MAX_D_FF),
    shared.SCALING,
    shared.CAUSAL,
)
COUNTS_TOOLBAR = [
    VIEWS,
    NEW_LINE,
    choice("Width", "controls.count_width", {width: str(width) for width in _WIDTHS}),
    NEW_LINE,
    choice("MLP width", "controls.count_d_ff", {width: str(width) for width in _WIDTHS}),
]


def toolbar(scene: Scene) -> list[Control]:
    examples = menu("Examples", *shared.GRAPH_EXAMPLES)
    sizes = menu("Sizes and heads", *shared.sizes(scene))
    return [VIEWS, examples, sizes, _GAT, _TRANSFORMER, REROLL, *shared.head_choice(scene)]
