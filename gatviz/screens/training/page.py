"""The training view: the task until there is a result, and then what was learnt."""

from dataclasses import replace
from typing import get_args

from gatviz.explain.rounding import short
from gatviz.jobs import JOBS, JobFailed
from gatviz.scene.controls import check, choice, menu, request, slider
from gatviz.scene.model import Scene
from gatviz.scene.page import Page
from gatviz.screens.training import figures
from gatviz.screens.training.plan import DATASETS, MAX_SIGNAL, MAX_STEPS, Plan, Weighting
from gatviz.screens.training.run import Training
from gatviz.screens.training.scenes import TrainingControls, key_of
from gatviz.screens.training.verdict import verdict

_RULES = {rule: rule for rule in get_args(Weighting)}
_CONTROLS = [
    choice("Data", "controls.dataset", DATASETS, caption=False),
    slider("Edges rewired, %", "controls.rewired", 0, 100, 10),
    slider("Class signal", "controls.signal", 0, MAX_SIGNAL, 0.25),
    menu(
        "Model",
        choice("Scoring rule", "controls.weighting", _RULES | {"mean": "plain mean"}),
        check("Residual connections", "controls.residual"),
    ),
]


def start(scene: Scene, _: str = "") -> Scene:
    """The scene records the press, so a reload or a link trains the same plan."""
    plan = TrainingControls.of(scene).plan
    JOBS.forget_failure(Training(plan))
    return scene.with_controls(trained=key_of(plan), step=MAX_STEPS)


def page_of(scene: Scene) -> Page:
    controls = TrainingControls.of(scene)
    note = "A graph is an inductive bias: a guess at who matters", _described(controls)
    page = Page(edits=[], controls=_CONTROLS, source=None, note=note, uses_drawing=False)
    page = replace(page, defaults=controls)
    if controls.trained != key_of(controls.plan):
        why = "The settings have changed. " if controls.trained else ""
        return _without_result(page, controls, f"{why}Press Train.")
    job = Training(controls.plan)
    try:
        result = JOBS.result(job)
    except JobFailed:
        return _without_result(page, controls, "Training failed. Press Train to try again.")
    if result is None:
        return _without_result(replace(page, waits_for=job), controls, f"Training: {job.status()}")
    shown = {
        "learning": figures.attention_figure(result, controls),
        "accuracy": figures.accuracy_figure(result, controls),
    }
    both = shown | figures.attention_table(result, controls)
    return replace(page, panels=[*shown, "conclusion"], figures=both, conclusion=verdict(result))


def _without_result(page: Page, controls: TrainingControls, status: str) -> Page:
    task = figures.task_figure(controls)
    if page.waits_for is None:
        task = replace(task, controls=[request("Train", "train", primary=True), *task.controls])
    shown = {"learning": task, "conditions": figures.introduction(controls, status)}
    return replace(page, panels=list(shown), figures=shown)


def _described(plan: Plan) -> str:
    return (
        f"{DATASETS[plan.dataset]}, signal {short(plan.signal)}; {plan.weighting} rule "
        f"{'with' if plan.residual else 'without'} residual; {plan.steps} steps; "
        f"seeds {plan.seeds[0]} to {plan.seeds[-1]}. The scene’s own settings are left out."
    )
