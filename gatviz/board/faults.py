"""What is wrong with finished weights: the cells and rows to mark, and the same in words."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from gatviz.explain.rounding import fixed
from gatviz.explain.sentences import counted


@dataclass(frozen=True, eq=False)
class Layer:
    name: str
    weights: Tensor  # (head, receiver, sender), on the CPU, exactly as given
    receivers: Sequence[str]  # names, which may repeat
    senders: Sequence[str]
    mask: Tensor | None = None  # (receiver, sender), true where reading is allowed
    is_self: bool = True  # receivers and senders are the same tokens


def leaks(weights: Tensor, mask: Tensor | None) -> Tensor:
    """Where a forbidden pair has weight, however little. NaN and −∞ are faults of their own."""
    if mask is None:
        return torch.zeros_like(weights, dtype=torch.bool)
    return ~mask & (weights != 0) & (weights > -math.inf)


def stray_sums(weights: Tensor, mask: Tensor | None = None) -> Tensor:
    """Each row's sum, or exactly 1 where that is right to within its dtype's rounding."""
    if weights.dtype == torch.bool:  # a pattern, whose rows may hold any number of pairs
        return torch.ones(weights.shape[:-1])
    sums = weights.sum(-1, dtype=torch.float64)
    precision = torch.finfo(weights.dtype).eps if weights.is_floating_point() else 0
    right = (sums - 1).abs() <= max(1e-4, precision)
    if mask is not None:
        right |= ~mask.any(-1) & (sums == 0)  # it has nobody to read
    return sums.masked_fill(right, 1)


def printed(number: float) -> str:
    if not math.isfinite(number):
        return {math.inf: "∞", -math.inf: "−∞"}.get(number, "NaN")
    plain = number == 0 or 1e-4 <= abs(number) < 1e6
    return fixed(number) if plain else f"{number:.2e}".replace("-", "−")


def faults_in(layers: Sequence[Layer]) -> list[str]:
    """One line for each kind of fault, with its count and the first place where it is."""
    if all(map(_is_sound, layers)):
        return []

    def cells(what: str, test: Callable[[Layer], Tensor], advice: str = "") -> str:
        count, place = _found(layers, [test(layer) for layer in layers])
        return f"{what} in {counted(count, 'cell')}. {place}{advice}" if count else ""

    lines = [
        cells("NaN", lambda layer: layer.weights.isnan()),
        cells(
            "Infinity",
            lambda layer: layer.weights.isinf(),
            " Scores hold −∞ before the softmax, but weights never do.",
        ),
        cells("Negative weight", lambda layer: (layer.weights < 0) & layer.weights.isfinite()),
        cells("Weight that the mask forbids", lambda layer: leaks(layer.weights, layer.mask)),
        _rows(layers),
    ]
    return [line for line in lines if line]


def _is_sound(layer: Layer) -> bool:
    """Quicker than looking for each kind of fault, in the usual case that there is none."""
    weights = layer.weights
    if layer.mask is not None and (weights.amax(0) * ~layer.mask).any():
        return False
    return bool(weights.amin() >= 0 and (weights.sum(-1) - 1).abs().max() < 1e-5)


def _rows(layers: Sequence[Layer]) -> str:
    sums = [stray_sums(layer.weights, layer.mask) for layer in layers]
    wrong = [(total != 1) & total.isfinite() for total in sums]
    count, place = _found(layers, wrong, sums)
    if not count:
        return ""
    line = f"{counted(count, 'row')} {'does' if count == 1 else 'do'} not add to 1. {place}"
    heads = [layer.weights[rows.any(-1)] for layer, rows in zip(layers, wrong, strict=True)]
    if all((stray_sums(weights.mT) == 1).all() for weights in heads):
        line += " The columns do: the softmax may be over the wrong axis, or the matrix transposed."
    return line


def _found(
    layers: Sequence[Layer], marks: list[Tensor], sums: list[Tensor] | None = None
) -> tuple[int, str]:
    """How many cells or rows are marked, and a sentence about the first. Tokens count from 0."""
    count = sum(int(marked.count_nonzero()) for marked in marks)
    if not count:
        return 0, ""
    at = next(at for at, marked in enumerate(marks) if marked.any())
    first = torch.unravel_index(marks[at].byte().argmax(), marks[at].shape)
    head, *cell = (int(index) for index in first)
    parts = [f"layer {at + 1}"] if len(layers) > 1 else []
    if len(marks[at]) > 1:
        parts.append(f"head {head + 1}")
    parts += [f"{axis} {index}" for axis, index in zip(("row", "column"), cell, strict=False)]
    if sums:
        parts.append(f"which adds to {printed(sums[at][head, cell[0]].item())}")
    return count, f"{'It' if count == 1 else 'The first'} is at {', '.join(parts)}."
