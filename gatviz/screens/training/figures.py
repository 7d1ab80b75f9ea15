"""The task, the attention as it is learnt, and the accuracy."""

import base64
import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
import torch

from gatviz.explain.rounding import whole_percent
from gatviz.scene.controls import choice
from gatviz.scene.figures import (
    Bar,
    Bars,
    Control,
    Figure,
    Lines,
    Matrix,
    Picture,
    Series,
    Text,
    Tone,
)
from gatviz.scene.model import CANVAS
from gatviz.screens.training.data import FEATURES, LABELS_PER_CLASS, draw_task
from gatviz.screens.training.model import LAYERS
from gatviz.screens.training.plan import Condition, Plan
from gatviz.screens.training.run import STRONGEST, Outcome, Result
from gatviz.screens.training.scenes import TrainingControls

_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
# A tone, and whether the curve is dashed.
_LOOKS: dict[Condition, tuple[Tone, bool]] = {
    Condition.TRUE: ("gat", False),
    Condition.REWIRED: ("gat", True),
    Condition.WRONG: ("muted", True),
    Condition.NO_EDGES: ("muted", False),
    Condition.COMPLETE: ("transformer", True),
    Condition.POSITIONS: ("transformer", False),
}
READS = {
    Condition.TRUE: "its neighbours, who are mostly of its class",
    Condition.REWIRED: "its neighbours, part of the way from true to wrong",
    Condition.WRONG: "its neighbours in the same graph with the nodes shuffled",
    Condition.NO_EDGES: "nobody else",
    Condition.COMPLETE: "everybody, as in a Transformer",
    Condition.POSITIONS: "everybody, with the true graph’s Laplacian eigenvectors as features",
}


@dataclass(frozen=True)
class Replay(Picture):
    """Two classes of nodes. With `levels`, the browser plays the steps of their training."""

    places: Sequence[Sequence[int]]  # on the canvas; a node's id is its place in this list
    classes: Sequence[int]
    labelled: Sequence[bool]
    pairs: Sequence[Sequence[int]]
    captions: Sequence[str]  # one for each step
    tone: Tone = "muted"
    levels: str = ""  # `Frames.levels`, as bytes in base 64
    guesses: str = ""  # (step, node), likewise
    step: str = "controls.step"  # the field that holds the one on show


def task_figure(controls: TrainingControls) -> Figure:
    hint = f"Each node has {FEATURES} noisy features. Guess the hollow nodes from the filled ones."
    plan, condition = controls.plan, controls.shown
    caption = f"the first seed: {condition.title(plan).lower()}"
    return Figure("The task", [_task(plan, condition)], caption, hint, controls=[_conditions(plan)])


def _conditions(plan: Plan) -> Control:
    titles = {condition.name.lower(): condition.title(plan) for condition in Condition}
    return choice("Condition", "controls.condition", titles, caption=False)


def introduction(plan: Plan, status: str) -> Figure:
    lines = [Text(f"{condition.title(plan)}: {whom}.") for condition, whom in READS.items()]
    lead = Text("The same model is trained six times. Each node reads itself, and:")
    return Figure(status, [lead, *lines], stacked=True)


def attention_figure(result: Result, controls: TrainingControls) -> Figure:
    plan, condition = result.plan, controls.shown
    outcome, frames = result.outcomes[condition], result.outcomes[condition].frames[controls.layer]
    parts: list[Picture | Text]
    if controls.learnt_as == "matrix":
        parts = [*_matrices(outcome, controls.layer)]
        before, after = map(whole_percent, frames.own_class[[0, -1]])
        hint = f"A node’s own class gets {before} of its attention untrained, and {after} learnt."
    else:
        parts = [_replay(plan, condition, outcome, controls.layer)]
        hint = "A wedge runs from sender to receiver, and is as wide as its weight."
        if _LOOKS[condition][0] == "transformer":
            hint += f" Only each node’s {STRONGEST} strongest are drawn."
    layers = {layer: str(layer + 1) for layer in range(LAYERS)}
    return Figure(
        "Learnt attention",
        parts,
        f"first seed; a node reads itself and {READS[condition]}",
        hint,
        controls=[
            _conditions(plan),
            choice("Layer", "controls.layer", layers),
            choice("See as", "controls.learnt_as", {"graph": "Graph", "matrix": "Matrix"}, False),
        ],
    )


def attention_table(result: Result, controls: TrainingControls) -> dict[str, Figure]:
    """For the CSV, when the graph is on show: its wedges hold the weights only to 1/255."""
    if controls.learnt_as == "matrix":
        return {}
    plan, condition = result.plan, controls.shown
    title = f"Attention, {condition.title(plan)}, layer {controls.layer + 1}, first seed"
    return {"weights": Figure(title, _matrices(result.outcomes[condition], controls.layer))}


def accuracy_figure(result: Result, controls: TrainingControls) -> Figure:
    plan, bars, curves = result.plan, [], []
    for condition, outcome in result.outcomes.items():
        (tone, dashed), seeds, title = _LOOKS[condition], outcome.accuracy, condition.title(plan)
        text = f"{whole_percent(seeds.mean())} ± {whole_percent(seeds.std(ddof=1))}"
        dots, strong = seeds.tolist(), condition is controls.shown
        bars.append(Bar(title, float(seeds.mean()), text, tone=tone, strong=strong, dots=dots))
        means = (100 * outcome.curves.mean(axis=1)).tolist()
        curves.append(Series(title, means, tone, dashed))
    axes, step = ("training step", "mean accuracy, %"), min(controls.step, plan.steps)
    span = min(45, *(min(curve.y) for curve in curves)), 100
    lines = Lines(range(plan.steps + 1), curves, axes, range=span, mark=step)
    hint = "Mean ± deviation. A dot is a seed; 50% is guessing."
    final = Bars(bars, top=1, quantity="mean accuracy")
    return Figure("Accuracy", [final, lines], "on unlabelled nodes", hint, stacked=True)


@lru_cache(maxsize=64)  # all who wait for a run draw it
def _task(plan: Plan, condition: Condition) -> Replay:
    task = draw_task(plan, plan.first_seed)
    pairs = task.mask(condition, plan.rewired).triu(1).nonzero()
    across = int((task.classes[pairs[:, 0]] != task.classes[pairs[:, 1]]).sum())
    caption = (
        f"{len(pairs) - across} edges within a class, and {across} across (dashed). "
        f"{2 * LABELS_PER_CLASS} nodes are labelled."
    )
    places = _places(len(task.classes) // 2)
    return Replay(places, task.classes.tolist(), task.labelled.tolist(), pairs.tolist(), [caption])


def _places(half: int) -> list[tuple[int, int]]:
    """Each class fills a disc, as a sunflower's seeds do, so the edges between them stand out."""
    disc = [cmath.rect(math.sqrt((k + 0.5) / half), k * _GOLDEN_ANGLE) for k in range(half)]
    return [
        (round(CANVAS[0] * (centre + 0.22 * point.real)), round(CANVAS[1] * (1 + point.imag) / 2))
        for centre in (0.22, 0.78)
        for point in disc
    ]


def _replay(plan: Plan, condition: Condition, outcome: Outcome, layer: int) -> Replay:
    task, frames = _task(plan, condition), outcome.frames[layer]
    asked = task.labelled.count(False)
    captions = [
        f"{round(right * asked)} of {asked} right. Own class gets {whole_percent(share)} of the "
        "attention."
        for right, share in zip(outcome.curves[:, 0].tolist(), frames.own_class, strict=True)
    ]
    return replace(
        task,
        pairs=frames.pairs.tolist(),
        captions=captions,
        tone="transformer" if _LOOKS[condition][0] == "transformer" else "gat",
        levels=_packed(frames.levels),
        guesses=_packed(outcome.guesses),
    )


def _matrices(outcome: Outcome, layer: int) -> list[Matrix]:
    both = {"Untrained": outcome.untrained[layer], "Learnt": outcome.learnt[layer]}
    half, axes = len(both["Learnt"]) // 2, ("receiver", "sender")
    names = [f"{group}{rank + 1}" for group in "AB" for rank in range(half)]
    top = max(float(np.nanmax(cells)) for cells in both.values())
    return [
        Matrix(torch.tensor(cells), names, names, axes, weights=True, top=top, title=title)
        for title, cells in both.items()
    ]


def _packed(array: np.ndarray) -> str:
    return base64.b64encode(array.tobytes()).decode()
