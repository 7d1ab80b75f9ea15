"""Training in a scene: the plan is in its controls. The task's graph is no part of it."""

from typing import Literal

from pydantic import Field

from gatviz.scene.page import PageControls
from gatviz.screens.training.model import LAYERS
from gatviz.screens.training.plan import MAX_STEPS, Condition, Plan


class TrainingControls(PageControls, Plan):
    trained: str = ""  # the key of the plan for which Train was last pressed
    # Open where there is something to learn: on the true graph, a plain mean is good enough.
    condition: Literal["true", "rewired", "wrong", "no_edges", "complete", "positions"] = "rewired"
    layer: int = Field(default=LAYERS - 1, ge=0, lt=LAYERS)
    step: int = Field(default=MAX_STEPS, ge=0, le=MAX_STEPS)  # past the plan's last, the last
    learnt_as: Literal["graph", "matrix"] = "graph"

    @property
    def plan(self) -> Plan:
        return Plan(**{name: getattr(self, name) for name in Plan.model_fields})

    @property
    def shown(self) -> Condition:
        return Condition[self.condition.upper()]


def key_of(plan: Plan) -> str:
    return " ".join(map(str, vars(plan).values()))
