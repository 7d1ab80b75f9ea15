"""Both layers' steps in order, and their map."""

from dataclasses import dataclass

from gatviz.scene.figures import Flow, FlowStep, Lane, Tone
from gatviz.scene.model import Settings
from gatviz.screens.layers.gat_steps import gat_steps
from gatviz.screens.layers.step import LayerStep
from gatviz.screens.layers.transformer_steps import transformer_steps

FIELD = "controls.step"
FIRST = "GAT/features"
TONES: dict[str, Tone] = {"GAT": "gat", "Transformer": "transformer"}


@dataclass(frozen=True)
class Outline:
    layers: dict[str, list[LayerStep]]

    @classmethod
    def of(cls, settings: Settings) -> "Outline":
        return cls({"GAT": gat_steps(settings), "Transformer": transformer_steps(settings)})

    @property
    def steps(self) -> dict[str, tuple[str, LayerStep]]:
        """Each with its layer's name, by the value that chooses it."""
        layers = self.layers.items()
        return {f"{name}/{step.key}": (name, step) for name, steps in layers for step in steps}

    def chosen(self, value: str) -> tuple[str, LayerStep]:
        steps = self.steps
        return steps.get(value, steps[FIRST])

    def flow(self) -> Flow:
        """A layer with fewer steps before the core leaves a gap, so that the cores line up."""
        cores = {
            name: [at for at, step in enumerate(steps) if step.zone == "core"]
            for name, steps in self.layers.items()
        }
        longest = max(cores.values())
        lanes = [self._lane(name, longest[0] - core[0]) for name, core in cores.items()]
        return Flow(FIELD, lanes, shared=(longest[0], longest[-1]), shared_title="shared core")

    def _lane(self, name: str, gap: int) -> Lane:
        steps = self.layers[name]
        places = {step.key: at + gap * (step.zone != "before") for at, step in enumerate(steps)}
        boxes = [
            FlowStep(
                f"{name}/{step.key}",
                step.label,
                places[step.key],
                step.off,
                places.get(step.skips_from),
            )
            for step in steps
        ]
        return Lane(f"{name} layer", TONES[name], boxes)
