"""Many untrained attention layers, one after another: what the depth experiments measure.

Both sides run the same features through the same weights, so only the mask differs.
"""

import math
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import layer_norm

from gatviz.attention import attend, dot_scores
from gatviz.draws import draw
from gatviz.parameters import drawn_features
from gatviz.rounding import fixed
from gatviz.scene import Scene

WIDTH = 8
TINY = 1e-6  # smaller results are not told apart, in words or on a chart


@dataclass(frozen=True)
class Stack:
    features: Tensor  # (node, channel)
    W_Q: Tensor  # (layer, in, out)
    W_K: Tensor
    W_V: Tensor

    @classmethod
    def of(cls, scene: Scene, layers: int, uniform: bool = False) -> "Stack":
        """`uniform` makes every score 0, so that a node averages those it reads."""
        settings = scene.settings.but(feature_size=WIDTH)
        W_Q, W_K, W_V = (
            draw(settings.seed, name, range(layers), WIDTH**2).view(-1, WIDTH, WIDTH) / WIDTH**0.5
            for name in ("stack.W_Q", "stack.W_K", "stack.W_V")
        )
        # An orthogonal W_V keeps every length, so whatever shrinks is attention's doing.
        left, _, right = torch.linalg.svd(W_V)
        features = drawn_features(scene.drawing.ids, settings)
        return cls(features, W_Q * (not uniform), W_K, left @ right)

    def states(self, features: Tensor, mask: Tensor | None, residual: bool = False) -> Tensor:
        """(layer, node, channel), from the input at layer 0. `residual` brings LayerNorm too."""
        states = [h := features]
        for W_Q, W_K, W_V in zip(self.W_Q, self.W_K, self.W_V, strict=True):
            mixed = attend(dot_scores(h @ W_Q, h @ W_K), h @ W_V, mask).output
            h = layer_norm(h + mixed, [WIDTH]) if residual else mixed
            states.append(h)
        return torch.stack(states)

    def influence(self, receiver: int, mask: Tensor | None) -> Tensor:
        """For each sender j, how far its input moves the receiver's output: ‖∂h_i/∂x_j‖ / √d."""
        jacobian = torch.autograd.functional.jacobian(
            lambda features: self.states(features, mask)[-1, receiver], self.features
        )  # (output channel, sender, input channel)
        return torch.linalg.vector_norm(jacobian, dim=(0, 2)) / math.sqrt(WIDTH)


def amount(number: float) -> str:
    """A spread or an influence, with enough decimals that a small one does not read as 0."""
    if 0 < number < TINY:
        return f"less than {fixed(TINY, 6)}"
    return fixed(number, 6 if 0 < number < 0.001 else 4)
