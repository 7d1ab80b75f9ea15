"""Both layers' steps in order, and their map."""

from gatviz.scene.figures import Flow, FlowStep, Lane
from gatviz.scene.model import Settings
from gatviz.screens.layers.gat_steps import gat_steps
from gatviz.screens.layers.step import LayerStep
from gatviz.screens.layers.transformer_steps import transformer_steps
from gatviz.screens.measures import TONES

FIELD = "controls.step"
FIRST = "GAT/features"


def _layers(settings: Settings) -> dict[str, list[LayerStep]]:
    return {"GAT": gat_steps(settings), "Transformer": transformer_steps(settings)}


def steps_of(settings: Settings) -> dict[str, tuple[str, LayerStep]]:
    """Each with its layer's name, by the value that chooses it."""
    layers = _layers(settings).items()
    return {f"{name}/{step.key}": (name, step) for name, steps in layers for step in steps}


def chosen_step(settings: Settings, value: str) -> tuple[str, LayerStep]:
    steps = steps_of(settings)
    return steps.get(value, steps[FIRST])


def flow(settings: Settings) -> Flow:
    """A layer with fewer steps before the core leaves a gap, so that the cores line up."""
    layers = _layers(settings).items()
    core = max([at for at, step in enumerate(steps) if step.zone == "core"] for _, steps in layers)
    lanes = [
        Lane(f"{name} layer", TONES[name], _boxes(name, steps, core[0])) for name, steps in layers
    ]
    return Flow(FIELD, lanes, shared=(core[0], core[-1]), shared_title="shared core")


def _boxes(layer: str, steps: list[LayerStep], core_at: int) -> list[FlowStep]:
    gap = core_at - sum(step.zone == "before" for step in steps)
    at = {step.key: k if step.zone == "before" else k + gap for k, step in enumerate(steps)}
    return [
        FlowStep(f"{layer}/{step.key}", step.label, at[step.key], step.off, at.get(step.skips_from))
        for step in steps
    ]
