"""One step of a layer, and the steps that both layers share."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from torch import Tensor

from gatviz.attention import Trace
from gatviz.explain.arithmetic import exponentials
from gatviz.explain.rounding import fixed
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


def mask_detail(focus: Focus, trace: Trace, equation: str) -> Detail:
    row = trace.masked[focus.head, focus.i]
    return Detail(
        equation,
        [focus.pairs("s", trace.scores[focus.head]), focus.read("masked", trace, trace.scores)],
        f"Node {focus.name} may read {int(row.isfinite().sum())} of the {len(row)} nodes. "
        "Within the core, and dropout aside, the mask is all that tells the two layers apart.",
        pair_shape("scores", trace.scores),
    )


def softmax_detail(focus: Focus, trace: Trace) -> Detail:
    masked = trace.masked[focus.head]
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
    return Detail(
        "α_ij = exp s_ij / Σ_k exp s_ik",
        [
            # With more nodes, a third matrix would leave no room for digits.
            *[focus.read("s", trace, trace.scores)] * (len(focus.rows) <= 4),
            focus.pairs(
                "exp(s − max)" if shifted else "exp s", exps.masked_fill(masked.isinf(), math.nan)
            ),
            focus.read("α", trace, trace.weights, weights=True),
        ],
        text + " Each row’s top score came off first, which changes no weight." * shifted,
        pair_shape("α", trace.weights),
    )


def mix_detail(focus: Focus, trace: Trace, weights: Tensor, outputs: Tensor, value: str) -> Detail:
    return Detail(
        f"o_i = Σ_j α_ij {value}_j",
        [
            focus.read("α", trace, weights, weights=True),
            focus.nodes(f"values {value}", trace.values[focus.head]),
            focus.nodes("o", outputs[focus.head]),
        ],
        f"Each head mixes the values that node {focus.name} reads, with weights of its own.",
        f"o: {shape(outputs)} (head × node × channel)",
    )


def every_heads_output(focus: Focus, outputs: Tensor) -> Matrix:
    return numbered("o_i of each head", outputs[:, focus.i], ("head", "channel"))
