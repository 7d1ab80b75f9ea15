"""From a seed to scores: draw the features and a rule's parameters, and apply the rule."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from gatviz.attention import dot_scores, gat_scores, gatv2_scores
from gatviz.draws import draw
from gatviz.scene import Rule, Settings

# The matrices (head, in, out) that each rule applies to the features. The last makes the values.
PROJECTIONS: dict[Rule, tuple[str, ...]] = {
    "dot": ("W_Q", "W_K", "W_V"),
    "gat": ("W",),
    "gatv2": ("W_r", "W_s"),
}


@dataclass(frozen=True)
class Scoring:
    """One rule's scores and values, with what they were made from."""

    rule: Rule
    features: Tensor  # (node, feature)
    parameters: dict[str, Tensor]  # head axis first
    projected: dict[str, Tensor]  # (head, node, channel), for each matrix in PROJECTIONS
    scores: Tensor  # (head, receiver, sender)

    @property
    def values(self) -> Tensor:
        return self.projected[PROJECTIONS[self.rule][-1]]


def random_features(ids: Sequence[int], settings: Settings) -> Tensor:
    return draw(settings.seed, "features", ids, settings.feature_size)


def random_parameters(rule: Rule, settings: Settings, heads: Sequence[int]) -> dict[str, Tensor]:
    """The draws depend on the rule and not on the side: two sides with one rule share them."""

    def per_head(name: str, rows: int, fan_in: int) -> Tensor:
        key, columns, scale = f"{rule}.{name}", settings.head_size, fan_in**-0.5
        return torch.stack(
            [draw(settings.seed, key, range(rows), columns, head=h, scale=scale) for h in heads]
        )

    size = settings.feature_size
    parameters = {name: per_head(name, size, fan_in=size) for name in PROJECTIONS[rule]}
    if rule != "dot":
        halves = 2 if rule == "gat" else 1  # the receiver's half first
        parameters["a"] = per_head("a", halves, fan_in=settings.head_size).flatten(1)
    return parameters


def score(
    rule: Rule, features: Tensor, parameters: dict[str, Tensor], settings: Settings
) -> Scoring:
    projected = {name: features @ parameters[name] for name in PROJECTIONS[rule]}
    match rule:
        case "dot":
            scores = dot_scores(projected["W_Q"], projected["W_K"], settings.scaled)
        case "gat":
            scores = gat_scores(projected["W"], parameters["a"], settings.slope)
        case "gatv2":
            receivers, senders = projected["W_r"], projected["W_s"]
            scores = gatv2_scores(receivers, senders, parameters["a"], settings.slope)
    return Scoring(rule, features, parameters, projected, scores)
