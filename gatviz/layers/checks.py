"""Argument checks that say what was expected and what came."""

from numbers import Integral

from torch import Tensor


def check_size(name: str, size: int, least: int = 1) -> None:
    if isinstance(size, bool) or not isinstance(size, Integral):
        raise TypeError(f"expected {name} to be a whole number, got {size!r}")
    if size < least:
        raise ValueError(f"expected {name} to be at least {least}, got {size}")


def check_features(x: Tensor, width: int, like: Tensor, batched: bool = False) -> None:
    """`like` is one of the layer's parameters."""
    if not isinstance(x, Tensor):
        raise TypeError(f"expected x to be a tensor, got {type(x).__name__}")
    if x.ndim < 2 or (x.ndim > 2 and not batched) or x.shape[-1] != width:
        raise ValueError(f"expected x of shape (nodes, {width}), got {tuple(x.shape)}")
    if x.dtype != like.dtype:
        raise TypeError(f"expected x of the layer's dtype, {like.dtype}, got {x.dtype}")
