"""Attention, in the order it runs: score, mask, softmax, mix.

Row i is the receiver (the query) and column j the sender (the key). A GAT and a Transformer both
end in `attend`. They differ in the mask they pass, and they may differ in how they score.
"""

import math
from dataclasses import dataclass
from itertools import zip_longest

import torch
from torch import Tensor
from torch.nn.functional import leaky_relu


@dataclass(frozen=True)
class Trace:
    """Every stage of one attention step. Any leading axes are heads."""

    scores: Tensor  # (..., receiver, sender)
    masked: Tensor  # (..., receiver, sender): −∞ where the receiver may not read the sender
    weights: Tensor  # (..., receiver, sender): a row adds to 1, or to 0 with nobody to read
    values: Tensor  # (..., sender, channel)
    output: Tensor  # (..., receiver, channel)


def dot_scores(queries: Tensor, keys: Tensor, scaled: bool = True) -> Tensor:
    """The Transformer's rule (Vaswani et al. 2017). Both inputs are (..., node, channel)."""
    # s_ij = q_i · k_j / √d
    # q · k can overflow float16, so √d's power of 2 is divided out first. That changes no digit.
    rest, power = math.frexp(math.sqrt(keys.shape[-1])) if scaled else (1, 0)
    return (queries / 2**power) @ keys.mT / rest


def gat_terms(projected: Tensor, a: Tensor) -> tuple[Tensor, Tensor]:
    """Split a · [W h_i ‖ W h_j] into its receiver term and its sender term, each (..., node)."""
    terms = a.unflatten(-1, (2, -1)) @ projected.mT
    return terms[..., 0, :], terms[..., 1, :]


def gat_scores(projected: Tensor, a: Tensor, slope: float = 0.2) -> Tensor:
    """The published GAT's rule (Veličković et al. 2018). `projected` holds W h for each node."""
    # s_ij = LeakyReLU(a · [W h_i ‖ W h_j])
    receiver, sender = gat_terms(projected, a)
    return leaky_relu(receiver[..., :, None] + sender[..., None, :], slope)


def gatv2_scores(receivers: Tensor, senders: Tensor, a: Tensor, slope: float = 0.2) -> Tensor:
    """GATv2's rule (Brody, Alon and Yahav 2022): the LeakyReLU moves inside the dot product."""
    # s_ij = a · LeakyReLU(W_r h_i + W_s h_j)
    # Every pair has a vector of its own, so 16 receivers at a time saves memory.
    sums = (few[..., :, None, :] + senders[..., None, :, :] for few in receivers.split(16, -2))
    rows = [leaky_relu(pairs, slope) @ a[..., None, :, None] for pairs in sums]
    return torch.cat(rows, dim=-3).squeeze(-1)


def attend(scores: Tensor, values: Tensor, mask: Tensor | None = None) -> Trace:
    """Let each receiver mix the values of the senders it may read.

    `scores` is (..., receiver, sender) and `values` is (..., sender, channel). `mask[i, j]` is
    true where i may read j: a graph's adjacency for a GAT, and no mask at all for a Transformer.
    """
    _check_inputs(scores, values, mask)

    # s_ij = −∞ unless i may read j
    masked = scores if mask is None else scores.masked_fill(~mask.to_dense(), -math.inf)

    # α_ij = exp(s_ij) / Σ_k exp(s_ik)
    # The papers leave out the row with nobody to read. It would be 0/0; here its weights are 0.
    unread = masked.isneginf()
    nobody = unread.all(dim=-1, keepdim=True)
    weights = masked.masked_fill(nobody, 0).softmax(dim=-1).masked_fill(unread, 0)

    # output_i = Σ_j α_ij v_j
    return Trace(scores, masked, weights, values, weights @ values)


def _check_inputs(scores: Tensor, values: Tensor, mask: Tensor | None) -> None:
    for name, given in (("scores", scores), ("values", values), ("mask", mask)):
        if given is not None and not isinstance(given, Tensor):
            raise TypeError(f"expected {name} to be a tensor, got {type(given).__name__}")
    if scores.layout != torch.strided or values.layout != torch.strided:
        raise TypeError(f"expected dense scores and values, got {scores.layout}, {values.layout}")
    if not scores.is_floating_point() or values.dtype != scores.dtype:
        raise TypeError(
            "expected scores and values of one floating-point dtype, "
            f"got {scores.dtype} and {values.dtype}"
        )
    if min(scores.ndim, values.ndim) < 2 or scores.shape[-1] != values.shape[-2]:
        raise ValueError(
            "expected scores (..., receiver, sender) and values (..., sender, channel), "
            f"got {tuple(scores.shape)} and {tuple(values.shape)}"
        )
    if mask is not None and mask.dtype != torch.bool:
        raise TypeError(f"expected a boolean mask (true: may read), got {mask.dtype}")
    if mask is not None and mask.shape[-2:] != scores.shape[-2:]:
        raise ValueError(
            f"expected a mask ending in {tuple(scores.shape[-2:])}, got {tuple(mask.shape)}"
        )
    heads = [tuple(given.shape[:-2]) for given in (scores, values, mask) if given is not None]
    if any(len({*sizes} - {1}) > 1 for sizes in zip_longest(*map(reversed, heads), fillvalue=1)):
        raise ValueError(f"expected the same heads in scores, values and any mask, got {heads}")
