"""`check`: is this attention function right, and does this model read only what it may?"""

from collections.abc import Callable
from copy import deepcopy
from typing import Any

from torch import nn

from gatviz.api.shown import numbered
from gatviz.board.heads import Heads, Layer, Side
from gatviz.board.standalone import framed
from gatviz.models.checking.calling import MEANINGS
from gatviz.models.checking.dependence import check_module
from gatviz.models.checking.function import check_function
from gatviz.models.checking.report import Report


class ShownReport(Report):
    """A report that a notebook draws, with yours beside the expected."""

    def _repr_html_(self) -> str | None:
        if self.yours is None:
            return None  # The notebook prints it.
        names = numbered(len(self.yours))
        sides = [
            Side(title, [Layer("", weights[None], names, names, self.mask)], "gat")
            for title, weights in [("Yours", self.yours), ("Expected", self.expected)]
            if weights is not None
        ]
        notes = ["Passed.", *self.remarks] if self.passed else self.remarks
        start = 0, 0, -1
        if self.faults and self.expected is not None:  # Open the row that differs most.
            start = 0, 0, int((self.yours.float() - self.expected.float()).abs().sum(-1).argmax())
        board = Heads(sides, notes, self.faults, self.checks, view="matrix", start=start)
        return framed(board.html(), repr(self).rstrip("."))


def check(code: Callable[..., Any], /, *args: Any, mask: Any = None, **kwargs: Any) -> Report:
    """Check a function (q, k, v, mask) → output against torch, or a model against `mask`.

    A model needs an example input: it is called as `code(*args, **kwargs)`, without `mask`. For a
    function, `mask` says how its masks are meant: "allowed", "blocked", "additive" or "ones".
    """
    if not callable(code) or isinstance(code, type):
        raise TypeError(f"expected a function or a model, as in check(attention); got {code!r:.60}")
    if args or kwargs:
        return ShownReport(**vars(check_module(code, args, kwargs, mask)))
    is_model = isinstance(code, nn.Module) and any(True for _ in code.parameters())
    if is_model or not isinstance(mask, str | None):
        raise TypeError("expected an example input for a model, as in check(model, x, mask=causal)")
    if mask is not None and mask not in MEANINGS:
        raise ValueError(f"expected mask to be one of {', '.join(MEANINGS)}; got {mask!r}")
    function = deepcopy(code).eval() if isinstance(code, nn.Module) else code
    return ShownReport(**vars(check_function(function, mask or "allowed")))
