"""What the board says of one node: its class, its senders' weights, and what each edge changes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from torch import Tensor

from gatviz.attention import Trace
from gatviz.explain.rounding import fixed
from gatviz.explain.sentences import counted

LISTED = 10  # the heaviest senders of a layer; the rest are summed
NEARLY_MEAN = 0.05  # the share of a head's weight that may lie elsewhere than in a plain mean
_LAST_DIGIT = 5e-4  # a smaller change prints as 0.0%


@dataclass(frozen=True)
class Nodes:
    """The nodes on show. Everything here goes by their rows."""

    names: Sequence[str]
    classes: Sequence[str] = ()
    labels: Sequence[int] | None = None  # negative where unknown
    probabilities: Tensor | None = None

    def class_of(self, i: int) -> int:
        """The true class if labels were given, or else the predicted one. Negative for none."""
        if self.labels is not None:
            return self.labels[i]
        return -1 if self.probabilities is None else int(self.probabilities[i].argmax())


def account(
    nodes: Nodes, i: int, layers: Sequence[Trace], without: Mapping[int, Tensor]
) -> dict[str, Any]:
    """Its shape is `Account` in `web/heads/heads.d.ts`."""
    sentences, outcomes, most = [], {}, None
    if nodes.probabilities is not None:
        before = nodes.probabilities[i]
        predicted = int(before.argmax())
        outcomes = {j: _outcome(nodes, before, after) for j, after in without.items()}
        changes = {j: abs(float((after - before)[predicted])) for j, after in without.items()}
        noticed = [j for j in without if outcomes[j]["flips"] or changes[j] >= _LAST_DIGIT]
        most = max(noticed, key=lambda j: (outcomes[j]["flips"], changes[j]), default=None)
        sentences = [_verdict(nodes, i, before), _strongest_edge(nodes, before, most, without)]
        sentences += _company(nodes, [j for j in without if j != i])
    return {
        "sentences": sentences,
        "most": most,
        "outcomes": outcomes,
        "layers": [_weights(trace, i, most) for trace in layers],
    }


def _percent(probability: Tensor) -> str:
    return f"{fixed(100 * float(probability), 1)}%"


def _likeliest(nodes: Nodes, probabilities: Tensor) -> str:
    return f"{nodes.classes[int(probabilities.argmax())]} ({_percent(probabilities.max())})"


def _verdict(nodes: Nodes, i: int, probabilities: Tensor) -> str:
    said = f"Node {nodes.names[i]} is predicted as {_likeliest(nodes, probabilities)}"
    if nodes.labels is None or (label := nodes.labels[i]) < 0:
        return f"{said}."
    if label == probabilities.argmax():
        return f"{said}, which is its true class."
    return (
        f"{said}, but its true class is {nodes.classes[label]} ({_percent(probabilities[label])})."
    )


def _outcome(nodes: Nodes, before: Tensor, after: Tensor) -> dict[str, Any]:
    return {"words": _likeliest(nodes, after), "flips": bool(after.argmax() != before.argmax())}


def _strongest_edge(
    nodes: Nodes, before: Tensor, j: int | None, without: Mapping[int, Tensor]
) -> str:
    if not without:
        return "No edge of the graph leads into it."
    if j is None:
        return "No single edge matters: without any one, that moves by less than 0.1 points."
    after, predicted = without[j], int(before.argmax())
    change = (
        f"{nodes.classes[predicted]} goes from {_percent(before[predicted])} "
        f"to {_percent(after[predicted])}"
    )
    if after.argmax() != predicted:
        change += f", and the prediction becomes {_likeliest(nodes, after)}"
    return f"The edge from {nodes.names[j]} matters most: without it, {change}."


def _company(nodes: Nodes, senders: list[int]) -> list[str]:
    counts = Counter(nodes.class_of(j) for j in senders if nodes.class_of(j) >= 0)
    if not counts:
        return []
    kind = "Predicted" if nodes.labels is None else "True"
    parts = [f"{count} in {nodes.classes[at]}" for at, count in counts.most_common(3)]
    if rest := len(senders) - sum(count for _, count in counts.most_common(3)):
        parts.append(counted(rest, "other"))
    return [f"{kind} classes of its {counted(len(senders), 'neighbour')}: {', '.join(parts)}."]


def _weights(trace: Trace, i: int, most: int | None) -> dict[str, Any]:
    """Each weight is printed for every head, and then for the mean of the heads."""

    def printed(by_head: Tensor) -> list[str]:
        return [fixed(weight) for weight in (*by_head.tolist(), by_head.mean().item())]

    row, reads = trace.weights[:, i], trace.masked[0, i].isfinite().nonzero()[:, 0]
    ranked = reads[row[:, reads].mean(0).argsort(descending=True, stable=True)].tolist()
    listed = [j for at, j in enumerate(ranked) if at < LISTED or j in (i, most)]
    rest = [j for j in ranked if j not in listed]
    if len(rest) == 1:
        listed, rest = ranked, []
    return {
        "senders": [{"row": j, "weights": printed(row[:, j])} for j in listed],
        "rest": {"count": len(rest), "weights": printed(row[:, rest].sum(1))} if rest else None,
        "remark": _plain_mean(row[:, reads]),
    }


def _plain_mean(weights: Tensor) -> str:
    count = weights.shape[1]
    if count < 2 or (weights - 1 / count).clamp(min=0).sum(1).max() > NEARLY_MEAN:
        return ""
    low, high = (fixed(end.item()) for end in weights.aminmax())
    return (
        f"Here this layer’s attention is close to a plain mean: all its weights lie from {low} to "
        f"{high}, and a mean gives each {fixed(1 / count)}."
    )
