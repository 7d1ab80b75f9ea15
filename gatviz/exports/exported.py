"""The numbers and words on show for a scene, which every export writes in its own way."""

import re
from dataclasses import dataclass

import torch
from torch import Tensor

from gatviz.explain.headings import headings
from gatviz.explain.rounding import fixed, short
from gatviz.scene.comparison import Sides, compare_scene
from gatviz.scene.model import InputError, Scene, Stage

# What one cell holds, and what they all do.
_WORDS: dict[Stage, tuple[str, str]] = {
    "scores": ("score", "Scores, before any mask"),
    "masked": ("score", "Scores after the mask"),
    "weights": ("weight", "Attention weights"),
    "difference": ("difference", "Each side’s weights minus the other’s"),
}
# Controls, line breaks, marks that reverse the text after them, and what XML forbids.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufffe\uffff]")


def printable(name: str) -> str:
    r"""The name, with each control character spelt out as Python would: a newline is `\n`."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], name)


@dataclass(frozen=True)
class Exported:
    """The head and stage on show. A tensor's first axis is the side: GAT, then Transformer."""

    scene: Scene
    names: list[str]
    sides: Sides
    cells: Tensor  # (side, receiver, sender)
    hatched: Tensor  # (side, receiver, sender): masked, at a stage that shows the mask
    outputs: Tensor  # (side, receiver, channel)

    @classmethod
    def of(cls, scene: Scene) -> "Exported":
        if not scene.drawing.nodes:
            raise InputError("The scene has no nodes, so there is nothing to export.")
        if scene.view.picture != "matrix":  # the others show weights, whatever Matrix last showed
            scene = scene.with_view(stage="weights")
        sides, stage = compare_scene(scene), scene.view.stage
        scores, masked, weights, outputs = (
            torch.cat([getattr(sides.gat, part), getattr(sides.transformer, part)])
            for part in ("scores", "masked", "weights", "output")
        )
        cells = scores if stage in ("scores", "masked") else weights
        if stage == "difference":
            cells, outputs = cells - cells.flip(0), outputs - outputs.flip(0)
        hatched = masked.isneginf() & (stage in ("masked", "weights"))
        names = [printable(name) for name in scene.drawing.names]
        return cls(scene, names, sides, cells, hatched, outputs)

    @property
    def stage(self) -> Stage:
        return self.scene.view.stage

    @property
    def headings(self) -> list[dict[str, str]]:
        return headings(self.scene)

    @property
    def noun(self) -> str:
        return _WORDS[self.stage][0]

    @property
    def output_noun(self) -> str:
        return "Δ output" if self.stage == "difference" else "output"

    @property
    def caption(self) -> str:
        settings, what = self.scene.settings, _WORDS[self.stage][1]
        if settings.uses_weights and settings.heads > 1:
            return f"{what}, head {self.scene.shown_head + 1} of {settings.heads}"
        return what

    def printed(self, number: float, decimals: int = 4) -> str:
        """A cell as the page prints it: scores lose their trailing zeros."""
        return short(number, decimals) if self.noun == "score" else fixed(number, decimals)
