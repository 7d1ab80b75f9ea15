"""Keeps a NaN or ∞ from the nodes that may not read it.

A weight of 0 does not: 0 · NaN is NaN, so `weights @ values` would spread it to every node.
"""

from torch import Tensor


def without_non_finite(values: Tensor, mask: Tensor | None) -> tuple[Tensor, Tensor]:
    """The values with 0 for each NaN or ∞, and which outputs read one and so must be NaN."""
    non_finite = ~values.isfinite()
    if mask is None:
        spoilt = non_finite.any(dim=-2, keepdim=True)
    else:
        spoilt = mask.to(values.dtype) @ non_finite.to(values.dtype) > 0
    return values.masked_fill(non_finite, 0), spoilt
