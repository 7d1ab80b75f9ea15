"""The untrained layers that every view measures: one scaled dot-product head each.

Both sides run the same seeded features through the same parameters, so only the mask differs.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import torch
from torch import Tensor
from torch.nn.functional import layer_norm, scaled_dot_product_attention

from gatviz.scene.draws import draw
from gatviz.scene.model import Scene, Settings
from gatviz.scene.parameters import drawn_features

WIDTH = 8
DEEPEST = 32


@dataclass(frozen=True)
class Stack:
    """All that the layers follow from besides a mask, so it can be the key of a cache."""

    seed: int
    ids: tuple[int, ...]

    @classmethod
    def of(cls, scene: Scene) -> Self:
        return cls(scene.settings.seed, tuple(scene.drawing.ids))

    def features(self) -> Tensor:
        return drawn_features(self.ids, Settings(seed=self.seed, feature_size=WIDTH))

    def mixed(self, h: Tensor, layer: int, bias: Tensor | None) -> Tensor:
        """One layer's attention, for states (batch, 1, node, channel).

        torch's fused attention gives `attend`'s numbers in far fewer calls, and keeps no
        (node, node) matrix for the backward pass.
        """
        queries, keys, values = (h @ _parameters(self.seed)[layer]).chunk(3, dim=-1)
        return scaled_dot_product_attention(queries, keys, values, bias)

    @torch.inference_mode()
    def states(self, mask: Tensor | None) -> Tensor:
        """(2, layer, node, channel) from the input at layer 0: plain, then with a residual."""
        states, bias = [h := self.features().expand(2, 1, -1, -1)], _as_bias(mask)
        for layer in range(DEEPEST):
            mixed = self.mixed(h, layer, bias)
            mixed[1] = layer_norm(h[1] + mixed[1], [WIDTH])
            states.append(h := mixed)
        return torch.cat(states, dim=1)

    def influence(self, receiver: int, layers: int, mask: Tensor | None) -> Tensor:
        """For each sender j, how far its input moves the receiver's output: ‖∂h_i/∂x_j‖ / √d."""
        # A copy of the input for each output channel, so that one backward pass is enough.
        h = inputs = self.features().repeat(WIDTH, 1, 1, 1).requires_grad_()
        bias = _as_bias(mask)
        for layer in range(layers):
            h = self.mixed(h, layer, bias)
        (jacobian,) = torch.autograd.grad(h[:, 0, receiver].trace(), inputs)
        return torch.linalg.vector_norm(jacobian, dim=(0, 1, 3)) / WIDTH**0.5


def _as_bias(mask: Tensor | None) -> Tensor | None:
    return None if mask is None else mask.double().log()  # 0 or −∞


@lru_cache(maxsize=64)
@torch.inference_mode(False)  # autograd uses them too
def _parameters(seed: int) -> tuple[Tensor, ...]:
    """Each layer's W_Q, W_K and W_V, side by side."""
    W_Q, W_K, W_V = (
        draw(seed, name, range(DEEPEST), WIDTH**2).view(-1, WIDTH, WIDTH) / WIDTH**0.5
        for name in ("stack.W_Q", "stack.W_K", "stack.W_V")
    )
    # An orthogonal W_V keeps every length, so whatever shrinks is attention's doing.
    left, _, right = torch.linalg.svd(W_V)
    return torch.cat([W_Q, W_K, left @ right], dim=-1).unbind()
