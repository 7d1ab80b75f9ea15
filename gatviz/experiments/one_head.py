"""The untrained attention head that the experiments on structure share."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor

from gatviz.attention import Trace, attend, dot_scores
from gatviz.comparison import scene_links
from gatviz.experiments.encodings import TIE
from gatviz.parameters import Weights, drawn_features
from gatviz.rounding import fixed
from gatviz.scene import Scene, Settings

WIDTH = 4  # of the features and the head
_LOUDNESS = 3  # a position's mean squared length: enough to be heard over the features


@dataclass(frozen=True)
class Head:
    """Scaled dot-product attention on seeded features. Typed numbers play no part."""

    features: Tensor
    weights: Weights

    @classmethod
    def of(cls, scene: Scene) -> "Head":
        settings = Settings(seed=scene.settings.seed, feature_size=WIDTH, head_size=WIDTH)
        return cls(drawn_features(scene.drawing.ids, settings), Weights(settings))

    def run(self, positions: Tensor | None = None, mask: Tensor | None = None) -> Trace:
        """Positions are appended to the features, and W_Q and W_K pass them straight through.

        So nodes with like positions score higher. Random weights would only scramble them.
        """
        extra = self.features[:, :0] if positions is None else _levelled(positions)
        inputs, through = torch.cat([self.features, extra], dim=1), torch.eye(extra.shape[1])
        w_q, w_k, w_v = (self.weights.matrix(f"dot.W_{part}") for part in "QKV")
        queries = inputs @ torch.block_diag(w_q / math.sqrt(WIDTH), through)
        keys = inputs @ torch.block_diag(w_k, through)
        return attend(dot_scores(queries, keys, scaled=False), self.features @ w_v, mask)


def _levelled(positions: Tensor) -> Tensor:
    """Centred, and brought to one size, so that the encodings can be compared."""
    centred = positions - positions.mean(dim=0)
    size = centred.square().sum(dim=1).mean().sqrt()
    return centred * (math.sqrt(_LOUDNESS) / size if size > TIE else 0)


def adjacency_of(scene: Scene) -> Tensor:
    """True where i reads j, without self-loops, drawn or added."""
    return scene_links(scene).mask().fill_diagonal_(False)


def share_on(weights: Tensor, cells: Tensor) -> float:
    """The share of all the attention that falls on these cells."""
    return float(weights[cells].sum() / weights.sum())


def up_to(change: float) -> str:
    """The largest of some changes, which must not print as none."""
    return f"up to {fixed(change)}" if change >= 0.0001 else "less than 0.0001"
