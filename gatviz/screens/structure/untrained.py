"""The untrained attention head that the experiments on structure measure."""

import math
from dataclasses import dataclass
from typing import Self

from torch import Tensor

from gatviz.attention import Trace, attend, dot_scores
from gatviz.scene.model import Scene, Settings
from gatviz.scene.parameters import Parameters, drawn_features
from gatviz.screens.encodings import TIE

WIDTH = 4
_POSITION_SIZE = 3  # a position's mean squared length: enough to outweigh the features


@dataclass(frozen=True)
class UntrainedHead:
    """One scaled dot-product head. Typed numbers play no part."""

    features: Tensor  # (node, channel)
    W_Q: Tensor  # (in, out)
    W_K: Tensor
    W_V: Tensor

    @classmethod
    def of(cls, scene: Scene) -> Self:
        """Drawn as the explorer draws its `dot` rule."""
        settings = Settings(seed=scene.settings.seed, feature_size=WIDTH, head_size=WIDTH)
        matrices = (Parameters(settings).stacked(f"dot.W_{part}", [0])[0] for part in "QKV")
        return cls(drawn_features(scene.drawing.ids, settings), *matrices)

    def run(self, positions: Tensor | None = None) -> Trace:
        """Positions are extra features that W_Q and W_K pass straight through.

        So nodes with like positions score higher. Random parameters would only scramble them.
        """
        scores = dot_scores(self.features @ self.W_Q, self.features @ self.W_K)
        if positions is not None:
            positions = _normalised(positions)
            scores = scores + dot_scores(positions, positions, scaled=False)
        return attend(scores, self.features @ self.W_V)


def _normalised(positions: Tensor) -> Tensor:
    """Centred, and brought to one size, so that the encodings can be compared."""
    centred = positions - positions.mean(dim=0)
    size = centred.square().sum(dim=1).mean().sqrt()
    return centred * (math.sqrt(_POSITION_SIZE) / size if size > TIE else 0)
