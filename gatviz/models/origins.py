"""What each tensor of a running model was computed from.

Shapes cannot tell self-attention from cross-attention between texts of one length, nor attention's
softmax from a classifier's. Where the tensors came from can.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.utils.weak import WeakIdKeyDictionary

from gatviz.models.recording import Place

PRODUCTS = {"matmul", "mm", "bmm", "baddbmm", "einsum"}
_PROJECTIONS = {"linear", "addmm", "conv1d", "conv2d", "embedding"}
_READS_ONLY_FIRST = re.compile(r"to|\w+_as|masked_fill")
_KEEPS_WEIGHTS = re.compile(
    r"to|type|\w+_as|float|double|half|bfloat16|clone|detach|contiguous|view|reshape|(un)?flatten"
    r"|(un)?squeeze|transpose|permute|t|get|getitem|dropout|masked_fill|where|tril|triu|nan_to_num"
    r"|clamp|i?mul|multiply|i?add|i?(true)?div|divide|exp"
)


@dataclass(frozen=True)
class Softmax:
    """One call that may turn out to be attention's."""

    place: Place
    scores: Tensor
    origin: "Origin"  # of the scores


class Origin(NamedTuple):
    sources: int = 0  # a bit for each input, and each earlier attention, that it depends on
    pair: tuple[int, int] | None = None  # of scores: the sources of the queries and of the keys
    unmasked: Tensor | None = None  # of scores, when asked for: as they were before a mask
    softmax: Softmax | None = None  # of weights
    lacks: str = ""  # the step still missing from a softmax that is written out: "div" or "exp"


class Origins:
    def __init__(self, inputs: list[Tensor]) -> None:
        self._known = WeakIdKeyDictionary()
        self._count = 0
        for given in inputs:
            self[given] = Origin(self.new_source())

    def __getitem__(self, tensor: Tensor) -> Origin:
        return self._known.get(tensor, Origin())

    def __setitem__(self, tensor: Tensor, origin: Origin) -> None:
        self._known[tensor] = origin

    def new_source(self) -> int:
        self._count += 1
        return 1 << self._count

    def follow(self, name: str, operands: list[Tensor], results: list[Tensor]) -> None:
        """Pass the origins of an operation's operands on to its results."""
        if _READS_ONLY_FIRST.fullmatch(name):
            operands = operands[:1]
        elif name == "where":
            operands = [operand for operand in operands if operand.is_floating_point()]
        origins, sources = [self[operand] for operand in operands], 0
        for origin in origins:
            sources |= origin.sources
        # A product that is then broadcast, as a GAT's terms are, was not the scores.
        size = 0 if name in ("cat", "pad") else results[0].numel()
        scores = (o for o, t in zip(origins, operands, strict=True) if o.pair and t.numel() >= size)
        pair, unmasked = next(((o.pair, o.unmasked) for o in scores), (None, None))
        if name in _PROJECTIONS:
            pair = unmasked = None
        elif name in PRODUCTS and len(origins) > 1:
            queries, keys = origins[-2].sources, origins[-1].sources
            # Keys that ignore the input are a layer's parameters.
            pair, unmasked = (queries, keys) if keys or not queries else None, None

        weights = next((origin for origin in origins if origin.softmax), Origin())
        lacks = "" if weights.lacks in name else weights.lacks
        for result in results:
            softmax = weights.softmax
            if softmax and not (
                _KEEPS_WEIGHTS.fullmatch(name) and result.numel() <= softmax.scores.numel()
            ):
                softmax = None
            self[result] = Origin(sources, pair, unmasked, softmax, lacks)
        if name == "copy" and (cache := results[0]._base) is not None:
            self[cache] = Origin(self[cache].sources | sources)


def tensors_in(values: Iterable[Any]) -> list[Tensor]:
    found = []
    for value in values:
        if isinstance(value, Tensor):
            found.append(value)
        elif isinstance(value, list | tuple):
            found += tensors_in(value)
        elif isinstance(value, Mapping):
            found += tensors_in(value.values())
    return found


def mixing(
    equation: str | None, operands: list[Tensor], at: int
) -> tuple[tuple[int, int], Tensor] | None:
    """Read a matrix product or an einsum as `operands[at]` mixing the other operand.

    Returns the weights' axes of receivers and senders, and the values as (…, sender, channel).
    """
    shape, values = operands[at].shape, operands[1 - at]
    if min(len(shape), values.ndim) < 2:
        return None
    if equation is None:
        return ((-2, -1), values) if at == 0 else ((-1, -2), values.mT)
    given, _, output = equation.replace(" ", "").replace("...", ".").partition("->")
    own, other = given.split(",")[at], given.split(",")[1 - at]
    letters = own.replace(".", "." * (len(shape) - len(own) + 1))
    axes = {letter: i - len(letters) for i, letter in enumerate(letters) if letter != "."}
    senders = [letter for letter in axes if letter in other and letter not in output]
    receivers = [i for letter, i in axes.items() if letter not in other]
    if len(senders) != 1 or not receivers:  # as when a router mixes each token's own experts
        return None
    sender = senders[0]
    # Heads that share their values are missing from the other operand too.
    receiver = max(receivers, key=lambda i: (shape[i] == shape[axes[sender]], i))
    channel = next((c for c in reversed(other) if c not in own and c != "."), "")
    lead = "".join(c for c in own if c in other and c != sender)
    values = torch.einsum(f"{other}->{lead}{sender}{channel}".replace(".", "..."), values)
    return (receiver, axes[sender]), values
