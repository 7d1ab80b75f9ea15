"""Training in a scene: the plan is in its controls. The task's graph is no part of it."""

import math
from functools import lru_cache
from typing import Literal

import networkx as nx
from pydantic import Field

from gatviz.scene.drawings import drawing_of
from gatviz.scene.model import CANVAS, Drawing
from gatviz.scene.page import PageControls
from gatviz.screens.training.data import draw_task
from gatviz.screens.training.model import LAYERS
from gatviz.screens.training.plan import MAX_STEPS, Condition, Dataset, Plan

_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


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


def task_drawing(plan: Plan) -> Drawing:
    """The first seed's true graph. Each node is named after its class."""
    return _drawing(plan.dataset, plan.first_seed)


@lru_cache(maxsize=16)
def _drawing(dataset: Dataset, seed: int) -> Drawing:
    adjacency = draw_task(Plan(dataset=dataset), seed).adjacency()
    half = len(adjacency) // 2
    names = [f"{name}{rank + 1}" for name in "AB" for rank in range(half)]
    graph = nx.from_numpy_array(adjacency.numpy(), nodelist=names)
    places = [_place(side, rank, half) for side in (0, 1) for rank in range(half)]
    return drawing_of(graph, places)


def _place(side: int, rank: int, count: int) -> tuple[int, int]:
    """Each class fills a disc, as a sunflower's seeds do, so the edges between them stand out."""
    radius, angle = math.sqrt((rank + 0.5) / count), rank * _GOLDEN_ANGLE
    x = 0.22 + 0.56 * side + 0.22 * radius * math.cos(angle)
    return round(CANVAS[0] * x), round(CANVAS[1] * (1 + radius * math.sin(angle)) / 2)
