"""Gradient descent on the selected node's query, to bring its output to the drawing's target."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

import torch
from torch import Tensor

from gatviz.attention import attend, dot_scores
from gatviz.scene.comparison import compare_scene
from gatviz.scene.model import MAX_MAGNITUDE, Matrix, Scene
from gatviz.scene.vectors import with_vectors

MOST_STEPS = 20  # with the target out of reach, the query would grow without end
REACHED, CLOSE = 0.01, 0.07  # distances, as shares of the values' spread


@dataclass(frozen=True)
class Task:
    """All that a run follows from, besides its first query. The board finds a run by this."""

    keys: Matrix
    values: Matrix
    reads: tuple[bool, ...]
    scaled: bool
    target: tuple[float, ...]


@dataclass(frozen=True)
class Run:
    task: Task
    queries: list[list[float]]  # before the first step, and after each; no two are alike
    ending: str  # why it stopped


def runs_of(scene: Scene) -> list[Run]:
    """The GAT's and the Transformer's, if the scene has vectors and a target in their plane."""
    drawing, i = scene.drawing, scene.selected_row
    planar = drawing.nodes and len(drawing.target) == len(drawing.values[0]) == 2
    if not planar or scene.settings.mode != "vectors":
        return []
    drawing, sides, runs = with_vectors(drawing), compare_scene(scene), []
    for trace in sides.gat, sides.transformer:
        reads = tuple(trace.masked[0, i].isfinite().tolist())
        task = Task(drawing.keys, drawing.values, reads, scene.settings.scaled, drawing.target)
        runs.append(_run(task, drawing.queries[i]))
    return runs


def descent(task: Task, start: tuple[float, ...]) -> Iterator[tuple[Tensor, float]]:
    """Each query with its loss, for ever."""
    query, keys, values, target = (
        torch.tensor(numbers, dtype=torch.float64)
        for numbers in ([start], task.keys, task.values, task.target)
    )
    mask = torch.tensor([task.reads])
    while True:
        # loss = ‖output − target‖²
        scores = dot_scores(query.requires_grad_(), keys, task.scaled)
        loss = (attend(scores, values, mask).output - target).square().sum()
        yield query.detach()[0], loss.item()
        # q ← q − ∂loss/∂q, which is a learning rate of 1
        (gradient,) = torch.autograd.grad(loss, query)
        query = (query.detach() - gradient).clamp(-MAX_MAGNITUDE, MAX_MAGNITUDE)


@lru_cache(maxsize=64)  # every answer holds the runs, and most edits change neither
def _run(task: Task, start: tuple[float, ...]) -> Run:
    spread = max(max(channel) - min(channel) for channel in zip(*task.values, strict=True))
    queries, distances = list[list[float]](), list[float]()
    for query, loss in islice(descent(task, start), MOST_STEPS + 1):
        typed = [round(entry, 4) + 0.0 for entry in query.tolist()] if queries else list(start)
        if typed in queries:
            break
        queries.append(typed)
        distances.append(math.sqrt(loss))
        if distances[-1] <= REACHED * spread:
            return Run(task, queries, "The output has reached the target.")
    return Run(task, queries, _why_short(task, distances, spread))


def _why_short(task: Task, distances: list[float], spread: float) -> str:
    if not any(task.reads):
        return "With nobody to read, there is nothing to learn."
    if _outside_hull(task):
        return "No query can reach a target outside the hull of the values read."
    if distances[-1] > 1.01 * min(distances):
        return "The steps overshoot: they are too long for these vectors."
    if distances[-1] <= CLOSE * spread:
        return f"The output has come close: {distances[-1]:.2g} from the target."
    if len(distances) > MOST_STEPS and distances[-1] < 0.995 * distances[-2]:
        return "Not there yet, but still getting nearer."
    return "Stalled inside the hull: a query may not reach every mix."


def _outside_hull(task: Task) -> bool:
    """Seen from outside, the values leave more than half a turn empty."""
    x, y = task.target
    read = [value for value, reads in zip(task.values, task.reads, strict=True) if reads]
    angles = sorted(math.atan2(up - y, across - x) for across, up in read)
    gaps = (b - a for a, b in zip(angles, [*angles[1:], angles[0] + math.tau], strict=True))
    return task.target not in read and max(gaps) > math.pi + 1e-9
