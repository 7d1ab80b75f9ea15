"""A scene's features and weights: seeded draws, with whatever was typed laid over them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import torch
from torch import Tensor

from gatviz.draws import draw
from gatviz.scene import MAX_D_FF, MAX_WIDTH, InputError, Matrix, Scene, Settings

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
class Weights:
    settings: Settings
    typed: Mapping[str, Matrix] = field(default_factory=dict)

    @classmethod
    def of(cls, scene: Scene) -> "Weights":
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


def with_features(scene: Scene, rows: Rows) -> Scene:
    """Typed features. Their width becomes the feature size."""
    nodes, width = scene.drawing.nodes, len(rows[0])
    if len(rows) != len(nodes) or width > MAX_WIDTH:
        raise InputError(
            f"Features: the graph has {len(nodes)} nodes, so expected {len(nodes)} rows of 1 to "
            f"{MAX_WIDTH} numbers, but found {len(rows)} of {width}."
        )
    typed = [node.but(features=row) for node, row in zip(nodes, rows, strict=True)]
    return scene.with_drawing(nodes=typed).with_settings(feature_size=width)


def with_weight(scene: Scene, name: str, head: int, rows: Rows) -> Scene:
    """A typed matrix, in × out. A vector may come as a row or a column."""
    slot, found = slots(scene.settings)[name], (len(rows), len(rows[0]))
    typed = scene.drawing.parameters
    beside_typed_queries = name in ("dot.W_K", "dot.W_V") and f"dot.W_Q.{head}" in typed
    if beside_typed_queries and name == "dot.W_V" and found[1] < slot.columns:
        # Heads have one size here. Columns of zeros widen the values and change no other number.
        rows = [[*row, *[0.0] * (slot.columns - found[1])] for row in rows]
        found = found[0], slot.columns
    elif slot.columns_set and found[0] == slot.rows and not beside_typed_queries:
        limit = MAX_D_FF if slot.columns_set == "d_ff" else MAX_WIDTH
        scene = scene.with_settings(**{slot.columns_set: min(found[1], limit)})
        slot = slots(scene.settings)[name]
    label, wanted = name.partition(".")[2], (slot.rows, slot.columns)

    if not label.startswith("W") and 1 in found:
        flat = [number for row in rows for number in row]
        if len(flat) != slot.rows * slot.columns:
            expected = slot.rows * slot.columns
            raise InputError(f"{label}: expected {expected} numbers, but found {len(flat)}.")
        rows = [flat[at : at + slot.columns] for at in range(0, len(flat), slot.columns)]
    elif found != wanted:
        raise InputError(
            f"{label}: expected {wanted[0]} in × {wanted[1]} out, but found "
            f"{found[0]} × {found[1]}. Set the features first, and check which way round it is."
        )
    key = f"{name}.{head * slot.per_head}"
    return scene.with_drawing(parameters={**typed, key: rows})


def all_drawn(scene: Scene) -> Scene:
    """The scene without its typed features and weights."""
    nodes = [node.but(features=()) for node in scene.drawing.nodes]
    return scene.with_drawing(nodes=nodes, parameters={})
