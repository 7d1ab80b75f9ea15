"""A scene's features and weights: seeded draws, with whatever was typed laid over them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import torch
from torch import Tensor

from gatviz.scene.draws import draw
from gatviz.scene.model import MAX_WIDTH, Matrix, Scene, Settings

Rows = Sequence[Sequence[float]]

# Among the typed weights, a 1 × 1 matrix: the width of W_Q and W_K, if it is not the head size.
KEY_SIZE = "dot.d_k.0"


@dataclass(frozen=True)
class Slot:
    """The place of one matrix (in × out), or of one vector (a single row)."""

    rows: int
    columns: int
    per_head: bool = False
    fan_in: int | None = None  # draws are divided by its root; it defaults to `rows`
    fill: float | None = None  # a constant in place of draws
    columns_set: str = ""  # the setting that follows a pasted matrix's width
    head_axis: int | None = None  # the axis whose length follows the head size
    heads_along: int = 1  # how many heads lie side by side along it

    @property
    def head_size(self) -> int:
        return (self.columns if self.head_axis == 1 else self.rows) // self.heads_along


def slots(settings: Settings, key_size: int | None = None) -> dict[str, Slot]:
    width, d, d_ff = settings.feature_size, settings.head_size, settings.d_ff
    heads, merged = settings.heads, settings.heads if settings.concat else 1
    projection = Slot(width, d, per_head=True, columns_set="head_size", head_axis=1)
    zeros, ones = Slot(1, width, fill=0), Slot(1, width, fill=1)
    return {
        **dict.fromkeys(["dot.W_Q", "dot.W_K"], replace(projection, columns=key_size or d)),
        **dict.fromkeys(["dot.W_V", "gat.W", "gatv2.W_r", "gatv2.W_s"], projection),
        # The receiver's half, then the sender's.
        "gat.a": Slot(2, d, per_head=True, fan_in=d, head_axis=1),
        "gatv2.a": Slot(1, d, per_head=True, fan_in=d, head_axis=1),
        "gat.bias": Slot(1, merged * d, fan_in=25, head_axis=1, heads_along=merged),
        "gat.W_res": Slot(width, merged * d, head_axis=1, heads_along=merged),
        "block.W_O": Slot(heads * d, width, head_axis=0, heads_along=heads),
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

    @property
    def key_size(self) -> int:
        match self.typed.get(KEY_SIZE):
            case [[size]] if size in range(1, MAX_WIDTH + 1):
                return int(size)
        return self.settings.head_size

    @cached_property
    def slots(self) -> dict[str, Slot]:
        return slots(self.settings, self.key_size)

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
