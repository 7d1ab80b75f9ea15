"""A whole GAT on one sheet, as a textbook gives it: h, one W for all the heads, and a."""

from dataclasses import dataclass
from typing import Self

import torch

from gatviz.readers.matrix import read_matrix, write_matrix
from gatviz.scene.model import MAX_WIDTH, InputError, Scene
from gatviz.scene.parameters import Parameters, Rows, scene_features
from gatviz.scene.typed import Place, with_typed
from gatviz.screens.layers.run import with_published_rules


@dataclass(frozen=True)
class GATSheet:
    h: str
    W: str | None  # the heads side by side; None is the identity
    a: str  # a row for each head
    heads: int
    flipped: bool = False  # W is written out × in

    @classmethod
    def of(cls, scene: Scene, flipped: bool = False) -> Self:
        parameters, heads = Parameters.of(scene), range(scene.settings.heads)
        W = torch.cat([parameters.matrix("gat.W", head) for head in heads], dim=1)
        matrices = (
            scene_features(scene),
            W.T if flipped else W,
            parameters.stacked("gat.a", heads).flatten(1),
        )
        h_text, W_text, a_text = (write_matrix(matrix.tolist()) for matrix in matrices)
        return cls(h_text, W_text, a_text, len(heads), flipped)

    def applied(self, scene: Scene) -> Scene:
        """All three are typed, and set the sizes, so no random number is left among them."""
        h = read_matrix(self.h, "Features", scene.drawing.names)
        W = self._projection(len(h[0]))
        size = W.shape[1] // self.heads
        weights: dict[Place, Rows] = {
            ("gat.W", head): own.tolist() for head, own in enumerate(W.split(size, dim=1))
        }
        weights |= {("gat.a", head): [a] for head, a in enumerate(self._a(size))}
        others = {
            key: matrix
            for key, matrix in scene.drawing.parameters.items()
            if not key.startswith(("gat.W.", "gat.a."))
        }
        scene = with_typed(scene.with_drawing(parameters=others), weights, h, self.heads)
        return with_published_rules(scene.with_view(head=scene.shown_head))

    def _projection(self, width: int) -> torch.Tensor:
        """In × out."""
        if self.W is None:
            W = torch.eye(width, dtype=torch.float64)
        else:
            W = torch.tensor(read_matrix(self.W, "W"), dtype=torch.float64)
            W = W.T if self.flipped else W
        inputs, outputs = W.shape
        if inputs != width:
            lines = "columns" if self.flipped else "rows"
            raise InputError(
                f"W: h has {width} features, so expected {width} {lines}, but found {inputs}. "
                "Check which way round it is."
            )
        if outputs % self.heads or outputs > self.heads * MAX_WIDTH:
            raise InputError(
                f"W has {outputs} outputs. The heads, {self.heads} here, need equal shares, "
                f"of at most {MAX_WIDTH}."
            )
        return W

    def _a(self, size: int) -> list[list[float]]:
        rows = read_matrix(self.a, "a")
        if self.heads == 1 and len(rows[0]) == 1:  # a column
            rows = [[number for row in rows for number in row]]
        if len(rows) != self.heads:
            raise InputError(
                f"a: expected a row for each head, so {self.heads}, but found {len(rows)}. "
                "Change Heads, or write both halves of a head’s a on one line."
            )
        if len(rows[0]) != 2 * size:
            raise InputError(
                f"a: expected {2 * size} numbers, but found {len(rows[0])}. A head has {size} of "
                "W’s outputs, and weighs those of the receiver and of the sender."
            )
        return rows
