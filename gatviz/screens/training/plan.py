"""What to train. Equal plans give equal results, so a plan is also the key to the cache."""

from enum import Enum
from typing import Literal

from pydantic import Field

from gatviz.scene.model import Part

Dataset = Literal["communities", "karate"]
Weighting = Literal["dot", "gat", "mean"]

DATASETS: dict[Dataset, str] = {"communities": "Two communities", "karate": "Karate club"}
MAX_SIGNAL = 3.0
MAX_STEPS = 100


class Plan(Part):
    dataset: Dataset = "communities"
    rewired: int = Field(default=50, ge=0, le=100)  # per cent of the edges
    signal: float = Field(default=1.0, ge=0, le=MAX_SIGNAL)  # the class means are ±signal
    weighting: Weighting = "dot"
    residual: bool = True
    # No control sets these three, but a stored scene may.
    steps: int = Field(default=50, ge=10, le=MAX_STEPS)
    seed_count: int = Field(default=20, ge=5, le=20)
    first_seed: int = Field(default=0, ge=0, le=9999)

    @property
    def seeds(self) -> range:
        return range(self.first_seed, self.first_seed + self.seed_count)


class Condition(Enum):
    """Whom a node may read, besides itself."""

    TRUE = "True graph"
    REWIRED = "Rewired"
    WRONG = "Wrong graph"
    NO_EDGES = "No edges"
    COMPLETE = "Complete"
    POSITIONS = "Complete + positions"

    def title(self, plan: Plan) -> str:
        return f"{plan.rewired}% rewired" if self is Condition.REWIRED else self.value
