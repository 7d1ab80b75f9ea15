"""The untrained attention layers that the experiments on depth and structure measure.

Both sides run the same seeded features through the same parameters, so only the mask differs.
"""

import math
from dataclasses import dataclass
from typing import Self

import torch
from torch import Tensor
from torch.nn.functional import layer_norm

from gatviz.attention import Trace, attend, dot_scores
from gatviz.scene.draws import draw
from gatviz.scene.model import Scene, Settings
from gatviz.scene.parameters import Parameters, drawn_features
from gatviz.topics.encodings import TIE

SHALLOW_WIDTH = 4
DEEP_WIDTH = 8
_POSITION_SIZE = 3  # a position's mean squared length: enough to outweigh the features


@dataclass(frozen=True)
class UntrainedModel:
    """Layers of one scaled dot-product head. Typed numbers play no part."""

    features: Tensor  # (node, channel)
    W_Q: Tensor  # (layer, in, out)
    W_K: Tensor
    W_V: Tensor

    @classmethod
    def shallow(cls, scene: Scene) -> Self:
        """One layer, drawn as the explorer draws its `dot` rule."""
        width = SHALLOW_WIDTH
        settings = Settings(seed=scene.settings.seed, feature_size=width, head_size=width)
        matrices = (Parameters(settings).stacked(f"dot.W_{part}", [0]) for part in "QKV")
        return cls(drawn_features(scene.drawing.ids, settings), *matrices)

    @classmethod
    def deep(cls, scene: Scene, layers: int, uniform: bool = False) -> Self:
        """`uniform` makes every score 0, so that a node averages those it reads."""
        width = DEEP_WIDTH
        settings = scene.settings.but(feature_size=width)
        W_Q, W_K, W_V = (
            draw(settings.seed, name, range(layers), width**2).view(-1, width, width) / width**0.5
            for name in ("stack.W_Q", "stack.W_K", "stack.W_V")
        )
        # An orthogonal W_V keeps every length, so whatever shrinks is attention's doing.
        left, _, right = torch.linalg.svd(W_V)
        features = drawn_features(scene.drawing.ids, settings)
        return cls(features, W_Q * (not uniform), W_K, left @ right)

    def run(self, positions: Tensor | None = None, mask: Tensor | None = None) -> Trace:
        """The first layer. Positions are extra features that W_Q and W_K pass straight through.

        So nodes with like positions score higher. Random parameters would only scramble them.
        """
        scores, values = self._scores_and_values(self.features, 0)
        if positions is not None:
            positions = _normalised(positions)
            scores = scores + dot_scores(positions, positions, scaled=False)
        return attend(scores, values, mask)

    def states(self, features: Tensor, mask: Tensor | None, residual: bool = False) -> Tensor:
        """(layer, node, channel), from the input at layer 0. `residual` brings LayerNorm too."""
        states = [h := features]
        for layer in range(len(self.W_Q)):
            mixed = attend(*self._scores_and_values(h, layer), mask).output
            h = layer_norm(h + mixed, h.shape[-1:]) if residual else mixed
            states.append(h)
        return torch.stack(states)

    def influence(self, receiver: int, mask: Tensor | None) -> Tensor:
        """For each sender j, how far its input moves the receiver's output: ‖∂h_i/∂x_j‖ / √d."""
        jacobian = torch.autograd.functional.jacobian(
            lambda features: self.states(features, mask)[-1, receiver], self.features
        )  # (output channel, sender, input channel)
        return torch.linalg.vector_norm(jacobian, dim=(0, 2)) / math.sqrt(len(jacobian))

    def _scores_and_values(self, h: Tensor, layer: int) -> tuple[Tensor, Tensor]:
        return dot_scores(h @ self.W_Q[layer], h @ self.W_K[layer]), h @ self.W_V[layer]


def _normalised(positions: Tensor) -> Tensor:
    """Centred, and brought to one size, so that the encodings can be compared."""
    centred = positions - positions.mean(dim=0)
    size = centred.square().sum(dim=1).mean().sqrt()
    return centred * (math.sqrt(_POSITION_SIZE) / size if size > TIE else 0)
