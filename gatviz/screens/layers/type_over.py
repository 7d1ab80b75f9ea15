"""The features or weights of the step on show, as text to type over."""

from collections.abc import Mapping
from dataclasses import dataclass

from gatviz.readers.matrix import read_matrix, write_matrix
from gatviz.scene.model import Scene
from gatviz.scene.parameters import Parameters, Rows, scene_features, slots
from gatviz.scene.typed import Place, with_typed
from gatviz.screens.layers.controls import Controls
from gatviz.screens.layers.flow import chosen_step
from gatviz.screens.layers.run import with_published_rules


@dataclass(frozen=True)
class Typable:
    """With `flipped`, a matrix is written out × in."""

    name: str  # "features", or one from `parameters.slots`

    @property
    def symbol(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def is_matrix(self) -> bool:
        return self.symbol.startswith("W")

    def is_per_head(self, scene: Scene) -> bool:
        return self.name != "features" and slots(scene.settings)[self.name].per_head

    def label(self, flipped: bool) -> str:
        if self.is_matrix:
            return f"{self.symbol}: a row for each {'output' if flipped else 'input'}"
        return "features: a row for each node" if self.name == "features" else self.symbol

    def text(self, scene: Scene, flipped: bool) -> str:
        if self.name == "features":
            return write_matrix(scene_features(scene).tolist())
        matrix = Parameters.of(scene).matrix(self.name, scene.shown_head)
        return write_matrix((matrix.T if flipped and self.is_matrix else matrix).tolist())


def typables(scene: Scene) -> list[Typable]:
    _, step = chosen_step(scene.settings, Controls.of(scene).step)
    return [Typable(name) for name in step.typable]


def typed_over(scene: Scene, texts: Mapping[Typable, str], flipped: bool) -> Scene:
    """A weight whose text is as it was stays drawn, and so follows the seed."""
    features = None
    weights: dict[Place, Rows] = {}
    for field, text in texts.items():
        if field.name == "features":
            features = read_matrix(text, "Features", scene.drawing.names)
        elif text != field.text(scene, flipped):
            rows = read_matrix(text, field.symbol)
            if flipped and field.is_matrix:
                rows = [list(column) for column in zip(*rows, strict=True)]
            weights[field.name, scene.shown_head] = rows
    return with_published_rules(with_typed(scene, weights, features))
