"""Carry out a plan: one model for each condition and seed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from types import MappingProxyType

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from gatviz.jobs import Job, Report
from gatviz.screens.training.adam import Adam
from gatviz.screens.training.data import Task, draw_task
from gatviz.screens.training.model import classify, initial_parameters
from gatviz.screens.training.plan import Condition, Plan

STRONGEST = 3  # of each node's pairs are kept from a complete graph


@dataclass(frozen=True)
class Frames:
    """One layer of the first seed, from before the first step, small enough to keep and send."""

    pairs: np.ndarray  # (pair, 2): two different nodes
    levels: np.ndarray  # (step, pair, 2): in 255ths, the weight that each end gives the other
    own_class: np.ndarray  # (step,): see `own_class_share`


@dataclass(frozen=True)
class Outcome:
    """Of one condition. The arrays are read-only, because visitors share them."""

    curves: np.ndarray  # (step, seed): accuracy on the unlabelled nodes, from before the first step
    untrained: np.ndarray  # (layer, receiver, sender): the first seed's attention, NaN if masked
    learnt: np.ndarray
    frames: Sequence[Frames]  # the first seed's, for each layer
    guesses: np.ndarray  # (step, node): the first seed's, as bytes

    @property
    def accuracy(self) -> np.ndarray:
        """Each seed's, after the last step."""
        return self.curves[-1]


@dataclass(frozen=True)
class Result:
    plan: Plan
    outcomes: Mapping[Condition, Outcome]


@dataclass(frozen=True)
class Training(Job[Result]):
    plan: Plan

    def run(self, report: Report) -> Result:
        return train(self.plan, report)

    def arrays(self, result: Result) -> Iterator[np.ndarray]:
        for outcome in result.outcomes.values():
            yield from (outcome.curves, outcome.untrained, outcome.learnt, outcome.guesses)
            for frames in outcome.frames:
                yield from vars(frames).values()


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

    curves: list[Tensor] = []
    guesses: list[Tensor] = []
    weights: list[Tensor] = []

    def predict() -> Tensor:
        logits, attention = classify(plan, parameters, inputs, mask)
        right = (logits.argmax(dim=-1) == classes) & ~labelled
        curves.append(right.sum(dim=-1).double() / (~labelled).sum(dim=-1))
        guesses.append(logits[0].argmax(dim=-1).byte())
        weights.append(torch.stack([layer[0].detach() for layer in attention]))
        return logits

    parameters = initial_parameters(plan)
    adam, logits = Adam(parameters.values()), predict()
    for _ in range(plan.steps):
        # The sum of the seeds' mean losses gives each model the gradient it would have alone.
        adam.descend(cross_entropy(logits[labelled], classes[labelled]) * len(tasks))
        logits = predict()
        after_step()
    untrained, learnt = (_frozen(weights[at].masked_fill(~mask[0], torch.nan)) for at in (0, -1))
    frames = tuple(_frames(layer.numpy(), mask[0].numpy()) for layer in torch.stack(weights, 1))
    accuracies, guessed = _frozen(torch.stack(curves)), _frozen(torch.stack(guesses))
    return Outcome(accuracies, untrained, learnt, frames, guessed)


def _frames(weights: np.ndarray, mask: np.ndarray) -> Frames:
    """`weights` is (step, receiver, sender), and `mask` is symmetric."""
    drawn = mask
    if mask.all():
        peaks = weights.max(axis=0)
        np.fill_diagonal(peaks, 0)
        drawn = (-peaks).argsort(axis=1).argsort(axis=1) < STRONGEST
    pairs = np.argwhere(np.triu(drawn | drawn.T, 1))
    levels = np.rint(255 * weights[:, pairs, pairs[:, ::-1]]).astype(np.uint8)
    shares = np.array([own_class_share(step) for step in weights])
    return Frames(_frozen(pairs), _frozen(levels), _frozen(shares))


def own_class_share(weights: np.ndarray) -> float:
    """The mean share of a node's attention that goes to its own class, itself included."""
    half = len(weights) // 2
    return float(np.nansum(weights[:half, :half]) + np.nansum(weights[half:, half:])) / len(weights)


def _frozen(numbers: Tensor | np.ndarray) -> np.ndarray:
    array = np.asarray(numbers)
    array.flags.writeable = False
    return array
