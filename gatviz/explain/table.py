"""A table of numbers, as a page or a lesson shows it."""

from collections.abc import Sequence
from dataclasses import dataclass

from torch import Tensor


@dataclass(frozen=True)
class Table:
    """Labelled rows of numbers. A column may hold a vector in each row."""

    corner: str
    labels: Sequence[str]
    columns: dict[str, Tensor]  # (row) or (row, channel); `_x` in a title is a subscript
    marked: int | None = None
