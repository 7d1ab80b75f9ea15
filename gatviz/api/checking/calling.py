"""Seeded cases for an attention function, and the forms of input in which it takes them."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from math import inf
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention

from gatviz.api.checking.running import Fault, Refusal, called
from gatviz.models.unchanged import Snapshot

Shape = tuple[int, ...]

# The axes in front of q, and those to try in front of the mask. No two sizes are alike, and the
# batch is longer than the text, so code that is written for other shapes raises.
LEADS: dict[Shape, list[Shape]] = {
    (): [()],
    (7,): [(7,), ()],
    (7, 3): [(7, 1), (7, 3), (7,), ()],
}
MEANINGS: dict[str, tuple[str, Callable[[Tensor], Tensor]]] = {
    "allowed": ("true where row i may read column j", lambda mask: mask),
    "ones": ("1.0 where row i may read column j, else 0.0", Tensor.float),
    "blocked": ("true where row i may not read column j", Tensor.logical_not),
    "additive": ("0 where row i may read column j, else −∞", lambda m: torch.where(m, 0.0, -inf)),
}


class Case(NamedTuple):
    q: Tensor
    k: Tensor
    v: Tensor
    mask: Tensor  # boolean, true where i may read j; it broadcasts against the scores

    def expected(self) -> Tensor:
        return scaled_dot_product_attention(*self)

    def first(self) -> "Case":
        return Case(*map(first, self))


def first(stack: Tensor) -> Tensor:
    """The matrix of the first item's first head."""
    return stack.reshape(-1, *stack.shape[-2:])[0]


@dataclass(frozen=True, eq=False)
class Caller:
    """A function, with one form of input."""

    function: Callable[..., Any]
    lead: Shape
    mask_lead: Shape
    meaning: str
    as_numpy: bool

    def case(self, n: int = 6, senders: int = 6, d: int = 8, value_size: int = 8) -> Case:
        """Short random numbers, under a random graph in which every row has somebody to read."""
        generator = torch.Generator().manual_seed(0)
        sizes = (n, d), (senders, d), (senders, value_size)
        q, k, v = (torch.randn(*self.lead, *size, generator=generator) for size in sizes)
        mask_lead = (*self.mask_lead, 1, 1)[: len(self.lead)]
        mask = torch.rand(*mask_lead, n, senders, generator=generator) < 0.4
        mask[..., torch.arange(n), torch.arange(1, n + 1) % senders] = True
        return Case(q.round(decimals=1), k.round(decimals=1), v.round(decimals=1), mask)

    def inputs(self, case: Case) -> list[Tensor]:
        mask = case.mask.reshape(*self.mask_lead, *case.mask.shape[-2:])
        return [*case[:3], MEANINGS[self.meaning][1](mask)]

    def __str__(self) -> str:
        q, *_, mask = self.inputs(self.case())
        kind = "NumPy arrays " if self.as_numpy else ""
        return f"{kind}q, k, v of {tuple(q.shape)} with a mask of {tuple(mask.shape)}"

    def __call__(self, case: Case, omit_mask: bool = False) -> Tensor:
        return self.returns(case, omit_mask)[0]

    def returns(self, case: Case, omit_mask: bool = False) -> list[Tensor]:
        """The output first. With `omit_mask`, a mask that has a default is left out."""
        inputs = self.inputs(case)
        copies = [tensor.clone() for tensor in inputs]
        args: list[Any] = [copy.numpy() if self.as_numpy else copy for copy in copies]
        kwargs = {}
        if parameter := _mask_parameter(self.function):
            mask = args.pop()
            if not omit_mask or parameter.default is parameter.empty:
                kwargs[parameter.name] = mask
        with Snapshot(self.function):
            returned = called(self.function, args, kwargs)
        arrays = _arrays(returned, (*case.q.shape[:-1], case.v.shape[-1]))
        for name, before, after in zip(Case._fields, inputs, copies, strict=True):
            if not before.equal(after):
                raise Fault(f"Your code changes {name} in place. Make a new tensor instead.")
        return arrays


def callers(function: Callable[..., Any], meanings: list[str]) -> list[Caller]:
    """For each shape that the function takes, the first form of input that it runs on.

    If it takes none, the form that got furthest, which it was most likely written for.
    """
    found: dict[Shape, Caller] = {}
    reached: dict[Caller, list[float]] = {}
    for as_numpy, meaning, lead in product([False, True], meanings, LEADS):
        for mask_lead in LEADS[lead]:
            caller = Caller(function, lead, mask_lead, meaning, as_numpy)
            try:
                caller(caller.case())
                found[lead] = caller
                break
            except Refusal as refusal:
                reached[caller] = [*refusal.reached]
        if found and len(lead) == 2:
            return [*found.values()]
    return [max(reached, key=reached.__getitem__)]


def _mask_parameter(function: Callable[..., Any]) -> inspect.Parameter | None:
    with suppress(ValueError):  # torch's built-in functions have no signature
        parameters = inspect.signature(getattr(function, "forward", function)).parameters
        for parameter in [*parameters.values()][3:]:
            if "mask" in parameter.name and parameter.kind != parameter.POSITIONAL_ONLY:
                return parameter
    return None


def _arrays(returned: object, shape: Shape) -> list[Tensor]:
    """The output, which has this shape, and then whatever comes in a tuple with it."""
    parts = returned if isinstance(returned, tuple | list) else [returned]
    arrays = [torch.as_tensor(part) for part in parts if isinstance(part, Tensor | np.ndarray)]
    arrays.sort(key=lambda array: array.shape != shape)
    if arrays and arrays[0].shape == shape:
        return [array.detach().cpu().float() for array in arrays]
    got = f"shape {tuple(arrays[0].shape)}" if arrays else f"{returned!r:.40}"
    raise Refusal(f"Your code returned {got}, but weights @ v has shape {shape}.")
