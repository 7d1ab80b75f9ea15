"""Distance as a bias on the scores: a slider from the Transformer to the GAT."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor

from gatviz.attention import Trace, attend
from gatviz.explain.rounding import short
from gatviz.explain.sentences import percent
from gatviz.scene.comparison import scene_links
from gatviz.scene.model import Scene
from gatviz.screens.encodings import distances
from gatviz.screens.measures import share_on
from gatviz.screens.structure.untrained import UntrainedHead


@dataclass(frozen=True)
class Biased:
    strength: float
    mask: Tensor
    penalty: Tensor  # (receiver, sender): what λ multiplies
    transformer: Trace
    biased: Trace


def distance_bias(mask: Tensor, strength: float) -> Tensor:
    """−λ for each hop past the first. Added to scores, λ = 0 is no mask and λ = ∞ is `mask`."""
    return _bias(_extra_hops(mask), strength)


def _extra_hops(mask: Tensor) -> Tensor:
    # A node without a self-loop is outside its own mask, so it counts as one hop too far.
    return (distances(mask) - 1).clamp(min=1).masked_fill(mask, 0)


def _bias(hops: Tensor, strength: float) -> Tensor:
    return torch.where((hops > 0) & (strength > 0), -strength * hops, 0)  # 0 · ∞ is 0 here


def bias_by_distance(scene: Scene, strength: float) -> Biased:
    head, mask = UntrainedHead.of(scene), scene_links(scene).mask()
    transformer, hops = head.run(), _extra_hops(mask)
    biased = attend(transformer.scores + _bias(hops, strength), transformer.values)
    return Biased(strength, mask, hops, transformer, biased)


def describe_bias(result: Biased) -> str:
    outside = ~result.mask
    at = f"At λ = {'∞' if result.strength == math.inf else short(result.strength)}"
    if not outside.any():
        return "Every node may read every node, so the bias is 0 at any λ."
    if result.strength == math.inf:
        alone = " A node with nobody to read has no weights." if outside.all(dim=1).any() else ""
        return f"{at} every score outside the mask is −∞: this is exactly the GAT.{alone}"
    transformer = _share_outside(result.transformer, outside)
    biased = _share_outside(result.biased, outside)
    if result.strength == 0:
        return (
            f"{at} there is no bias: this is exactly the Transformer, and {transformer} of its "
            "attention falls outside the GAT’s mask."
        )
    sentence = (
        f"{at}, {biased} of the attention falls outside the GAT’s mask, against {transformer} in "
        "the Transformer."
    )
    if result.biased.masked.isneginf().any():
        sentence += " A sender with no path to the receiver is infinitely far, and masked already."
    return sentence


def _share_outside(trace: Trace, outside: Tensor) -> str:
    read = trace.masked.isfinite()
    if not (read & outside).any():
        return "none"
    return percent(share_on(trace.weights, outside)) if (read & ~outside).any() else "all"
