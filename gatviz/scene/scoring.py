"""From features to scores: gather a rule's parameters, and apply the rule."""

from collections.abc import Sequence
from dataclasses import dataclass

from torch import Tensor

from gatviz.attention import dot_scores, gat_scores, gatv2_scores
from gatviz.scene.model import Rule, Settings
from gatviz.scene.parameters import Parameters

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


def rule_parameters(rule: Rule, parameters: Parameters, heads: Sequence[int]) -> dict[str, Tensor]:
    """They belong to the rule and not to the side: two sides with one rule share them."""
    own = {name: parameters.stacked(f"{rule}.{name}", heads) for name in PROJECTIONS[rule]}
    if rule != "dot":
        own["a"] = parameters.stacked(f"{rule}.a", heads).flatten(1)
    return own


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
