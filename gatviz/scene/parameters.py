"""A scene's features and weights: seeded draws, with whatever was typed laid over them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import torch
from torch import Tensor

from gatviz.scene.draws import draw
from gatviz.scene.model import Matrix, Scene, Settings

Rows = Sequence[Sequence[float]]


@dataclass(frozen=True)
class Slot:
    """The place of one matrix (in × out), or of one vector (a single row)."""

    rows: int
    columns: int
    per_head: bool = False
    fan_in: int | None = None  # draws are divided by its root; it defaults to `rows`
    fill: float | None = None  # a constant in place of draws
    columns_set: str = ""  # the setting that follows a pasted matrix's width


def slots(settings: Settings) -> dict[str, Slot]:
    width, d, d_ff = settings.feature_size, settings.head_size, settings.d_ff
    merged = settings.heads * d if settings.concat else d
    projection = Slot(width, d, per_head=True, columns_set="head_size")
    zeros, ones = Slot(1, width, fill=0), Slot(1, width, fill=1)
    return {
        **dict.fromkeys(["dot.W_Q", "dot.W_K", "dot.W_V"], projection),
        **dict.fromkeys(["gat.W", "gatv2.W_r", "gatv2.W_s"], projection),
        "gat.a": Slot(2, d, per_head=True, fan_in=d),  # the receiver's half, then the sender's
        "gatv2.a": Slot(1, d, per_head=True, fan_in=d),
        "gat.bias": Slot(1, merged, fan_in=25),
        "gat.W_res": Slot(width, merged),
        "block.W_O": Slot(settings.heads * d, width),
        "block.W_1": Slot(width, d_ff, columns_set="d_ff"),
        "block.b_1": Slot(1, d_ff, fill=0),
        "block.W_2": Slot(d_ff, width),
        **dict.fromkeys(["block.b_O", "block.b_2", "block.shift_1", "block.shift_2"], zeros),
        **dict.fromkeys(["block.gain_1", "block.gain_2"], ones),
    }


@dataclass(frozen=True)
class Parameters:
    settings: Settings
    typed: Mapping[str, Matrix] = field(default_factory=dict)

    @classmethod
    def of(cls, scene: Scene) -> "Parameters":
        return cls(scene.settings, scene.drawing.parameters)

    @cached_property
    def slots(self) -> dict[str, Slot]:
        return slots(self.settings)

    def matrix(self, name: str, head: int = 0) -> Tensor:
        slot = self.slots[name]
        head *= slot.per_head
        if slot.fill is None:
            scale, rows = (slot.fan_in or slot.rows) ** -0.5, range(slot.rows)
            matrix = draw(self.settings.seed, name, rows, slot.columns, head=head, scale=scale)
        else:
            matrix = torch.full((slot.rows, slot.columns), slot.fill, dtype=torch.float64)
        return _laid_over(matrix, self.typed.get(f"{name}.{head}", ()))

    def stacked(self, name: str, heads: Sequence[int]) -> Tensor:
        return torch.stack([self.matrix(name, head) for head in heads])


def drawn_features(ids: Sequence[int], settings: Settings) -> Tensor:
    return draw(settings.seed, "features", ids, settings.feature_size)


def scene_features(scene: Scene) -> Tensor:
    drawn = drawn_features(scene.drawing.ids, scene.settings)
    return _laid_over(drawn, [node.features for node in scene.drawing.nodes])


def _laid_over(matrix: Tensor, typed: Rows) -> Tensor:
    """From the top left, so that typed numbers survive a change of size."""
    for i, row in enumerate(typed[: len(matrix)]):
        if fitting := row[: matrix.shape[1]]:
            matrix[i, : len(fitting)] = torch.tensor(fitting, dtype=torch.float64)
    return matrix
