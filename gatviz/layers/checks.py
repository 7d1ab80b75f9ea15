"""Argument checks that say what was expected and what came."""

import math
from numbers import Integral, Real

import torch
from torch import Tensor


def is_number(given: object) -> bool:
    return isinstance(given, Real) and math.isfinite(given)


def check_size(name: str, size: object, least: int = 1) -> None:
    if isinstance(size, bool) or not isinstance(size, Integral):
        raise TypeError(f"expected {name} to be a whole number, got {size!r}")
    if int(size) < least:
        raise ValueError(f"expected {name} to be at least {least}, got {size}")


def check_flag(name: str, flag: bool) -> None:
    """Catches a dropout rate given in a flag's position, which would pass for True."""
    if flag not in (True, False):
        raise TypeError(f"expected {name} to be True or False, got {flag!r}")


def check_features(x: Tensor, width: int, like: Tensor, batched: bool = False) -> None:
    """`like` is one of the layer's parameters."""
    if not isinstance(x, Tensor):
        raise TypeError(f"expected x to be a tensor, got {type(x).__name__}")
    if x.ndim < 2 or (x.ndim > 2 and not batched) or x.shape[-1] != width:
        expected = f"(..., nodes, {width})" if batched else f"(nodes, {width})"
        raise ValueError(f"expected x of shape {expected}, got {tuple(x.shape)}")
    if x.dtype != like.dtype and not _autocast_gives(x):
        raise TypeError(f"expected x of the layer's dtype, {like.dtype}, got {x.dtype}")


def check_not_additive(adj: Tensor) -> None:
    """torch's masks add 0 where i may read j, and −∞ or about −10,000 or less elsewhere."""
    entries = adj._values() if adj.is_sparse else adj
    if not entries.numel() or entries.dtype == torch.bool or entries.is_complex():
        return
    if not entries.is_signed() or entries.min() >= 0:
        return
    if entries.isneginf().any() or entries[entries != 0].max().item() < -9900:
        raise ValueError(
            "expected adj to be non-zero where i reads j, got an additive mask, which is 0 there "
            "and would give the complement graph; pass `mask == 0`"
        )


def _autocast_gives(x: Tensor) -> bool:
    device = x.device.type
    return torch.is_autocast_enabled(device) and x.dtype == torch.get_autocast_dtype(device)
