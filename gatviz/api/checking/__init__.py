"""`check`: is this attention function right, and does this model read only what it may?"""

from collections.abc import Callable
from typing import Any

import networkx as nx
from torch import Tensor, nn

from gatviz.api.checking.calling import MEANINGS
from gatviz.api.checking.dependence import check_module
from gatviz.api.checking.function import check_function
from gatviz.api.checking.report import Report
from gatviz.api.checking.running import Runner
from gatviz.api.masks import adjacency, mask_matrix
from gatviz.models.unchanged import copied

MAX_POSITIONS = 256  # the model runs once a position in each trial


def check(code: Callable[..., Any], /, *args: Any, mask: Any = None, **kwargs: Any) -> Report:
    """Check a function (q, k, v, mask) → output against torch, or a model against `mask`.

    A model needs an example input: it is called as `code(*args, **kwargs)`, without `mask`. For a
    function, `mask` says how its masks are meant: "allowed", "blocked", "additive" or "ones".
    """
    if not callable(code) or isinstance(code, type):
        raise TypeError(f"expected a function or a model, as in check(attention); got {code!r:.60}")
    if args or kwargs:
        axis, allowed = _positions(args[0] if args else None, mask)
        return check_module(Runner(code, args, kwargs, axis), allowed)
    is_model = isinstance(code, nn.Module) and any(True for _ in code.parameters())
    if is_model or not isinstance(mask, str | None):
        raise TypeError("expected an example input for a model, as in check(model, x, mask=causal)")
    if mask is not None and mask not in MEANINGS:
        raise ValueError(f"expected mask to be one of {', '.join(MEANINGS)}; got {mask!r}")
    function = copied(code, sharing=()).eval() if isinstance(code, nn.Module) else code
    return check_function(function, mask or "allowed")


def _positions(x: Any, mask: Any) -> tuple[int, Tensor | None]:
    """The axis of `x` that holds the positions, and the mask as (receiver, sender)."""
    if not isinstance(x, Tensor) or not 1 <= x.ndim <= 2 + x.is_floating_point() or not x.numel():
        raise TypeError(
            "expected the example input first: a tensor of floats, (n, d), (batch, n, d) or "
            f"(n, batch, d), or of token ids without the d; got {getattr(x, 'shape', x)!r:.60}"
        )
    if isinstance(mask, nx.Graph):
        if len(mask) > MAX_POSITIONS:
            raise ValueError(f"expected at most {MAX_POSITIONS} positions, got {len(mask):,} nodes")
        mask = adjacency(mask)
    elif mask is not None and not callable(mask):
        mask = mask_matrix(mask)
    sizes = x.shape[: max(1, x.ndim - x.is_floating_point())]
    axes = [axis for axis, size in enumerate(sizes) if size > 1]
    if isinstance(mask, Tensor):
        axes = [axis for axis in axes if sizes[axis] == len(mask)]
    if not axes:
        wanted = f"the mask's {len(mask)}" if isinstance(mask, Tensor) else "2 or more"
        raise ValueError(f"expected an input with {wanted} positions, got {tuple(x.shape)}")
    if len(axes) > 1:
        raise ValueError(
            f"either of the first two axes of {tuple(x.shape)} could hold the positions. Pass a "
            "batch of one, or the mask as a matrix and a batch of another size"
        )
    n = sizes[axes[0]]
    if n > MAX_POSITIONS:
        raise ValueError(f"expected at most {MAX_POSITIONS} positions, got {n:,}: pass fewer")
    return axes[0], mask_matrix(mask, n) if callable(mask) else mask
