"""What the experiments share: their measures, and their words for small numbers and for a quiz."""

from torch import Tensor

from gatviz.explain.rounding import fixed
from gatviz.scene.comparison import scene_links
from gatviz.scene.figures import Figure, Text, Tone
from gatviz.scene.model import Scene
from gatviz.scene.shared_controls import QUIZ

TONES: dict[str, Tone] = {"GAT": "gat", "Transformer": "transformer"}
TINY = 1e-6  # smaller results are not told apart, in words or on a chart
QUIZ_NOTICE = Figure(
    "Quiz is on for this graph",
    [Text("The numbers here could give it away, so they are hidden.")],
    controls=[QUIZ],
)


def adjacency_of(scene: Scene) -> Tensor:
    """True where i reads j, without self-loops, drawn or added."""
    return scene_links(scene).mask().fill_diagonal_(False)


def share_on(weights: Tensor, cells: Tensor) -> float:
    """The share of all the attention that falls on these cells."""
    return float(weights[cells].sum() / weights.sum())


def up_to(change: float) -> str:
    """The largest of some changes, which must not print as none."""
    return f"up to {fixed(change)}" if change >= 0.0001 else "less than 0.0001"


def amount(number: float) -> str:
    """A spread or an influence, with enough decimals that a small one does not read as 0."""
    if 0 < number < TINY:
        return f"less than {fixed(TINY, 6)}"
    return fixed(number, 6 if 0 < number < 0.001 else 4)
