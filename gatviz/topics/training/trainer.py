"""One visitor's training: their place in the shared queue, and the page that tells of it."""

import secrets
from dataclasses import dataclass, field, replace
from typing import get_args

from gatviz.explain.rounding import short, whole_percent
from gatviz.explain.sentences import counted
from gatviz.scene.controls import check, choice, menu, number, request, slider
from gatviz.scene.model import Scene
from gatviz.scene.page import Page
from gatviz.topics.training import figures
from gatviz.topics.training import plan as limits
from gatviz.topics.training.plan import DATASETS, Plan, Weighting
from gatviz.topics.training.queue import QueueFull, Run, TrainingQueue
from gatviz.topics.training.run import Result
from gatviz.topics.training.scenes import TrainingControls, key_of
from gatviz.topics.training.verdict import verdict

QUEUE = TrainingQueue()  # one for the whole server

# Every look costs the server a few milliseconds, so those who wait in line look less often.
POLL_MS, POLL_IN_LINE_MS = 400, 1500

_RULES = {rule: rule for rule in get_args(Weighting)}
_CONTROLS = [
    choice("Data", "controls.dataset", DATASETS, caption=False),
    slider("Edges rewired, %", "controls.rewired", 0, 100, 10),
    slider("Class signal", "controls.signal", 0, limits.MAX_SIGNAL, 0.25),
    menu(
        "Model",
        choice("Scoring rule", "controls.weighting", _RULES | {"mean": "plain mean"}),
        check("Residual connections", "controls.residual"),
        slider("Steps", "controls.steps", limits.MIN_STEPS, limits.MAX_STEPS, 10),
        slider("Seeds", "controls.seed_count", limits.MIN_SEEDS, limits.MAX_SEEDS, 1),
        number("First seed", "controls.first_seed", 0, limits.MAX_FIRST_SEED),
    ),
]


@dataclass
class Trainer:
    key: str = field(default_factory=secrets.token_hex)
    run: Run | None = None  # kept, so that a full cache costs no second run

    def start(self, scene: Scene, _: str = "") -> Scene:
        """The scene records the press, so a reload or a link trains the same plan."""
        if self.run and self.run.failed:
            self.run = None
        trained = key_of(TrainingControls.of(scene).plan)
        return scene.but(controls=scene.controls | {"trained": trained, "step": limits.MAX_STEPS})

    def page(self, scene: Scene) -> Page:
        controls = TrainingControls.of(scene)
        plan = controls.plan
        if controls.trained != key_of(plan):
            changed = "The settings have changed. " * bool(controls.trained)
            return _without_result(controls, f"{changed}Press Train.")
        try:
            run = self._ask(plan)
        except QueueFull:
            return _without_result(controls, "The queue is full. Waiting…", POLL_IN_LINE_MS)
        if run.failed:
            return _without_result(controls, "Training failed. Press Train to try again.")
        if run.finished:
            return _with_result(controls, run.future.result())
        if ahead := QUEUE.ahead_of(run):
            status = f"In the queue: {counted(ahead, 'run')} ahead of yours."
            return _without_result(controls, status, POLL_IN_LINE_MS)
        return _without_result(controls, f"Training: {whole_percent(run.progress)}", POLL_MS)

    def _ask(self, plan: Plan) -> Run:
        """Asking again is what keeps a run in the queue."""
        run = self.run
        if not (run and run.plan == plan and (run.finished or run.failed)):
            run = self.run = QUEUE.submit(plan, self.key)
        return run


def _without_result(controls: TrainingControls, status: str, poll: int = 0) -> Page:
    task = figures.task_figure(controls)
    if not poll:
        task = replace(task, controls=[request("Train", "train", primary=True)])
    words = figures.introduction(controls, status)
    return Page(
        panels=["learning", "conditions"],
        spans={"learning": 2},
        edits=[],
        controls=_CONTROLS,
        attention=False,
        note=("A graph is an inductive bias: a guess at who matters", _described(controls)),
        figures={"learning": task, "conditions": words},
        defaults=controls,
        poll=poll,
    )


def _with_result(controls: TrainingControls, result: Result) -> Page:
    return replace(
        _without_result(controls, ""),
        panels=["learning", "accuracy", "conclusion"],
        figures={
            "learning": figures.attention_figure(result, controls),
            "accuracy": figures.accuracy_figure(result, controls),
        },
        conclusion=verdict(result),
    )


def _described(plan: Plan) -> str:
    return (
        f"{DATASETS[plan.dataset]}, signal {short(plan.signal)}; {plan.weighting} rule "
        f"{'with' if plan.residual else 'without'} residual; {plan.steps} steps; "
        f"seeds {plan.seeds[0]} to {plan.seeds[-1]}. The scene’s own settings are left out."
    )
