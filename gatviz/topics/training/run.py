"""Carry out a plan: one model for each condition and seed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from types import MappingProxyType

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from gatviz.topics.training.adam import Adam
from gatviz.topics.training.data import Task, draw_task
from gatviz.topics.training.model import classify, initial_parameters
from gatviz.topics.training.plan import Condition, Plan

Report = Callable[[float], None]  # is told the share of the work that is done


@dataclass(frozen=True)
class Outcome:
    """Of one condition. The arrays are read-only, because visitors share them."""

    curves: np.ndarray  # (step, seed): accuracy on the unlabelled nodes, from before the first step
    untrained: np.ndarray  # (layer, receiver, sender): the first seed's attention, NaN if masked
    learnt: np.ndarray

    @property
    def accuracy(self) -> np.ndarray:
        """Each seed's, after the last step."""
        return self.curves[-1]


@dataclass(frozen=True)
class Result:
    plan: Plan
    outcomes: Mapping[Condition, Outcome]


def train(plan: Plan, report: Report = lambda share: None) -> Result:
    tasks = [draw_task(plan, seed) for seed in plan.seeds]
    steps_done = count(1)

    def after_step() -> None:
        report(next(steps_done) / (len(Condition) * plan.steps))

    outcomes = {condition: fit(plan, tasks, condition, after_step) for condition in Condition}
    return Result(plan, MappingProxyType(outcomes))


def fit(
    plan: Plan, tasks: Sequence[Task], condition: Condition, after_step: Callable[[], None]
) -> Outcome:
    inputs = torch.stack([task.inputs(condition) for task in tasks])
    mask = torch.stack([task.mask(condition, plan.rewired) for task in tasks])
    classes = torch.stack([task.classes for task in tasks])
    labelled = torch.stack([task.labelled for task in tasks])

    def accuracy(logits: Tensor) -> Tensor:
        right = (logits.argmax(dim=-1) == classes) & ~labelled
        return right.sum(dim=-1).double() / (~labelled).sum(dim=-1)

    def first_seed(attention: list[Tensor]) -> np.ndarray:
        return _frozen(torch.stack(attention)[:, 0].masked_fill(~mask[0], torch.nan))

    parameters = initial_parameters(plan)
    adam = Adam(parameters.values())
    logits, attention = classify(plan, parameters, inputs, mask)
    curves, untrained = [accuracy(logits)], first_seed(attention)
    for _ in range(plan.steps):
        # The sum of the seeds' mean losses gives each model the gradient it would have alone.
        adam.descend(cross_entropy(logits[labelled], classes[labelled]) * len(tasks))
        logits, attention = classify(plan, parameters, inputs, mask)
        curves.append(accuracy(logits))
        after_step()
    return Outcome(_frozen(torch.stack(curves)), untrained, first_seed(attention))


def _frozen(tensor: Tensor) -> np.ndarray:
    array = tensor.detach().numpy()
    array.flags.writeable = False
    return array
