"""The one palette and the one colour scale, for the board and for every figure."""

import math
from dataclasses import dataclass

from torch import Tensor


@dataclass(frozen=True)
class Palette:
    zero: str  # scales run from here to `positive`, and to `negative` below zero
    positive: str
    negative: str
    accent: str  # the GAT
    transformer: str
    selected: str
    muted: str


LIGHT = Palette("#f5f2fd", "#3d14a6", "#9f1239", "#5536b0", "#0f766e", "#c2410c", "#5f5d6b")
DARK = Palette("#201d2d", "#bfa8ff", "#fda4af", "#a78bfa", "#4fd1c5", "#fb923c", "#a9a6b8")


@dataclass(frozen=True)
class Scale:
    """A number x gets the colour (|x| / top) ** gamma of the way along the palette."""

    top: float
    gamma: float = 1.0


def weight_scale(weights: Tensor) -> Scale:
    """0 to 1 on small graphs. On larger ones it bends, so that an even share 1/n stays visible."""
    n = weights.shape[-1]
    if n <= 8:
        return Scale(1.0)
    top = math.ceil(weights.nan_to_num().max().item() * 100) / 100 or 1.0
    even_share, visible = 1 / n / top, 0.22
    return Scale(top, math.log(visible) / math.log(even_share) if even_share < visible else 1.0)
