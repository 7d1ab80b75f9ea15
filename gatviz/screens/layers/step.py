"""One step of a layer, and the steps that both layers share."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from torch import Tensor

from gatviz.explain.arithmetic import exponentials
from gatviz.explain.rounding import fixed
from gatviz.layers.gat import GATTrace
from gatviz.scene.figures import Matrix
from gatviz.screens.layers.focus import Focus, numbered

Zone = Literal["before", "core", "after"]


@dataclass(frozen=True)
class Detail:
    """What a step shows when it is chosen."""

    equation: str  # `_x` is a subscript
    tensors: Sequence[Matrix]
    text: str  # plain, and may hold users' names
    shapes: str


@dataclass(frozen=True)
class LayerStep:
    """A step's place in its layer. The settings decide that; only `detail` needs any numbers."""

    key: str
    label: str
    zone: Zone
    detail: Callable[[Focus], Detail]
    typable: tuple[str, ...] = ()  # "features", or names from `parameters.slots`
    off: bool = False  # it does nothing here
    skips_from: str = ""  # for a residual sum: the step whose result it adds


def shape(tensor: Tensor) -> str:
    return " × ".join(map(str, tensor.shape))


def pair_shape(name: str, tensor: Tensor) -> str:
    return f"{name}: {shape(tensor)} (head × receiver × sender)"


def _features(focus: Focus) -> Detail:
    h = focus.run.features
    return Detail(
        "h_i",
        [focus.nodes("h", h, "feature")],
        "Both layers start from the same features: one row for each node.",
        f"h: {shape(h)} (node × feature)",
    )


FEATURES = LayerStep("features", "features h", "before", _features, typable=("features",))


def core_steps(mask: str, allowed: str, dropout: LayerStep, value: str) -> list[LayerStep]:
    """`allowed` says which senders the mask leaves, and `value` is the symbol of what they send."""
    return [
        LayerStep("mask", f"mask: {mask}", "core", partial(_mask, allowed)),
        LayerStep("softmax", "softmax", "core", _softmax),
        dropout,
        LayerStep("mix", "mix values", "core", partial(_mix, value)),
    ]


def _mask(allowed: str, focus: Focus) -> Detail:
    scores, row = focus.trace.scores, focus.trace.masked[focus.head, focus.i]
    return Detail(
        f"s_ij ← −∞ unless {allowed}",
        [focus.pairs("s", scores[focus.head]), focus.read("masked", scores)],
        f"Node {focus.name} may read {int(row.isfinite().sum())} of the {len(row)} nodes. "
        "Within the core, and dropout aside, the mask is all that tells the two layers apart.",
        pair_shape("scores", scores),
    )


def _softmax(focus: Focus) -> Detail:
    trace, masked = focus.trace, focus.trace.masked[focus.head]
    shifted = bool(exponentials(masked[focus.rows]).shifts.any())
    if shifted:
        masked = masked - masked.amax(dim=1, keepdim=True).nan_to_num(neginf=0)
    exps = masked.exp()
    sums = exps.sum(dim=1)
    text = (
        f"Each exp in the row of node {focus.name} is divided by their sum, "
        f"{fixed(sums[focus.i].item())}, so the weights add to 1."
        if sums[focus.i]
        else f"Node {focus.name} has nobody to read, so all its weights are 0."
    )
    if shifted:
        text += " Each row’s top score came off first, which changes no weight."
    return Detail(
        "α_ij = exp s_ij / Σ_k exp s_ik",
        [
            # With more nodes, a third matrix would leave no room for digits.
            *([focus.read("s", trace.scores)] if len(focus.rows) <= 4 else []),
            focus.pairs(
                "exp(s − max)" if shifted else "exp s", exps.masked_fill(masked.isinf(), math.nan)
            ),
            focus.read("α", trace.weights, weights=True),
        ],
        text,
        pair_shape("α", trace.weights),
    )


def _mix(value: str, focus: Focus) -> Detail:
    trace, outputs = focus.trace, focus.trace.head_outputs
    weights = trace.kept if isinstance(trace, GATTrace) else trace.weights
    return Detail(
        f"o_i = Σ_j α_ij {value}_j",
        [
            focus.read("α", weights, weights=True),
            focus.nodes(f"values {value}", trace.values[focus.head]),
            focus.nodes("o", outputs[focus.head]),
        ],
        f"Each head mixes the values that node {focus.name} reads, with weights of its own.",
        f"o: {shape(outputs)} (head × node × channel)",
    )


def every_heads_output(focus: Focus) -> Matrix:
    return numbered("o_i of each head", focus.trace.head_outputs[:, focus.i], ("head", "channel"))
