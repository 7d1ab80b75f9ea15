"""One step of a layer, and the steps that both layers share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from torch import Tensor

from gatviz.attention import Trace
from gatviz.explain.arithmetic import exponentials
from gatviz.explain.rounding import fixed
from gatviz.explain.table import Table
from gatviz.scene.model import Scene

Zone = Literal["before", "core", "after"]


@dataclass(frozen=True)
class LayerStep:
    key: str
    label: str
    zone: Zone
    equation: str  # LaTeX
    shapes: str
    text: str  # plain, and may hold users' names
    table: Table
    typable: tuple[str, ...] = ()  # "features", or names from `parameters.slots`
    off: bool = False  # the settings make it do nothing
    second_table: Table | None = None
    skips_from: str = ""  # for a residual sum: the step whose result it adds


@dataclass(frozen=True)
class Focus:
    """The node and the head whose numbers the steps show."""

    names: Sequence[str]
    i: int
    head: int

    @classmethod
    def of(cls, scene: Scene) -> "Focus":
        return cls(scene.drawing.names, scene.selected_row, scene.shown_head)

    @property
    def name(self) -> str:
        return self.names[self.i]

    def every_node(self, columns: dict[str, Tensor]) -> Table:
        return Table("node", self.names, columns, self.i)

    def senders(self, trace: Trace, columns: dict[str, Tensor]) -> Table:
        """These columns, for the senders that the node reads."""
        read = trace.masked[self.head, self.i].isfinite().nonzero().flatten().tolist()
        kept = {title: column[read] for title, column in columns.items()}
        return Table("sender j", [self.names[j] for j in read], kept)

    def entries(self, columns: dict[str, Tensor]) -> Table:
        """The node's own vectors (node, channel), side by side."""
        own = {title: column[self.i] for title, column in columns.items()}
        width = len(next(iter(own.values())))
        return Table("entry", [str(entry + 1) for entry in range(width)], own)


def shape(tensor: Tensor) -> str:
    return " × ".join(map(str, tensor.shape))


def features_step(focus: Focus, x: Tensor) -> LayerStep:
    return LayerStep(
        "features",
        "features h",
        "before",
        r"h_i",
        f"h: {shape(x)} (node × feature)",
        "Both layers start from the same features: one row for each node.",
        focus.every_node({"h": x}),
        typable=("features",),
    )


def mask_step(focus: Focus, trace: Trace, label: str, allowed: str) -> LayerStep:
    masked = trace.masked[focus.head, focus.i]
    return LayerStep(
        "mask",
        label,
        "core",
        rf"s_{{ij}} \leftarrow -\infty \quad \text{{unless }} {allowed}",
        f"scores: {shape(trace.scores)} (head × receiver × sender)",
        f"Node {focus.name} may read {int(masked.isfinite().sum())} of the {len(masked)} nodes. "
        "Within the core, and dropout aside, the mask is all that tells the two layers apart.",
        Table(
            "sender j", focus.names, {"s_ij": trace.scores[focus.head, focus.i], "masked": masked}
        ),
    )


def softmax_step(focus: Focus, trace: Trace) -> LayerStep:
    steps = exponentials(trace.masked[focus.head, [focus.i]])
    shifted, total = bool(steps.shifts[0]), steps.sums[0].item()
    text = f"Each exp is divided by their sum, {fixed(total)}, so the weights add to 1."
    if shifted:
        text += " The top score came off first, which changes no weight."
    columns = {
        "s_ij": trace.scores[focus.head, focus.i],
        "exp(s − max)" if shifted else "exp": steps.exps[0],
        "α_ij": trace.weights[focus.head, focus.i],
    }
    return LayerStep(
        "softmax",
        "softmax",
        "core",
        r"\alpha_{ij} = \frac{\exp s_{ij}}{\sum_k \exp s_{ik}}",
        f"α: {shape(trace.weights)} (head × receiver × sender)",
        text if total else f"Node {focus.name} has nobody to read, so all its weights are 0.",
        focus.senders(trace, columns),
    )


def mix_step(
    focus: Focus, trace: Trace, weights: Tensor, head_outputs: Tensor, value: str
) -> LayerStep:
    heads = [str(head + 1) for head in range(len(head_outputs))]
    return LayerStep(
        "mix",
        "each head: Σ α · value",
        "core",
        rf"o_i = \sum_j \alpha_{{ij}} \, {value}",
        f"o: {shape(head_outputs)} (head × node × channel)",
        f"Each head mixes the values that node {focus.name} reads, with weights of its own.",
        focus.senders(
            trace, {"α_ij": weights[focus.head, focus.i], "value": trace.values[focus.head]}
        ),
        second_table=Table("head", heads, {"o_i": head_outputs[:, focus.i]}, focus.head),
    )
