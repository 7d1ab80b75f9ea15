"""A source gives scores and values before any mask."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from torch import Tensor

from gatviz.attention import Trace, attend
from gatviz.scene.comparison import Sides, compare_scene
from gatviz.scene.model import Part, Scene


@dataclass(frozen=True)
class Bias:
    """In place of the GAT, the complete graph with scores of s − λ × penalty, where 0 × ∞ is 0."""

    control: str  # the name of the one that holds λ; the browser follows it by itself
    penalty: Tensor  # (receiver, sender): whole numbers below 255, or ∞
    endless: float  # from this value up, λ is ∞

    def applied(self, transformer: Trace, controls: Part) -> Trace:
        strength = getattr(controls, self.control)
        costs = self.penalty * (strength if strength < self.endless else math.inf)
        masked = transformer.masked - costs.nan_to_num(0, math.inf)
        return attend(masked, transformer.values)


@dataclass(frozen=True)
class Source:
    """By default the scene's own: typed scores, typed vectors or seeded weights."""

    given: Sides | None = None  # a model's or a layer's numbers, in place of the scene's
    rules: Sequence[Mapping[str, str]] = ()  # each side's "rule" and "remark", if not the scene's
    follows_edges: bool = False  # whether the scores do too, so that an edit makes them old
    bias: Bias | None = None

    def sides(self, scene: Scene) -> Sides:
        return self.given or compare_scene(scene)

    def is_in_drawing(self, scene: Scene) -> bool:
        """Whether the browser has all that the scores are made from."""
        return self.given is None and not scene.settings.uses_weights
