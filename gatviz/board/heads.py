"""The heads board: finished weights, drawn as they are, in one page with no server."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from torch import Tensor

from gatviz.board.heads_page import heads_page


@dataclass(frozen=True, eq=False)
class Layer:
    name: str
    weights: Tensor  # (head, receiver, sender), on the CPU, exactly as given
    receivers: Sequence[str]  # names, which may repeat
    senders: Sequence[str]
    mask: Tensor | None = None  # (receiver, sender), true where reading is allowed
    is_self: bool = True  # receivers and senders are the same tokens


@dataclass(frozen=True)
class Side:
    title: str
    layers: Sequence[Layer]
    tone: Literal["gat", "transformer"] = "transformer"


@dataclass(frozen=True)
class Heads:
    sides: Sequence[Side]  # one, or two with the same shapes
    notes: Sequence[str] = ()
    faults: Sequence[str] = ()
    checks: Sequence[tuple[str, bool | None]] = ()  # None is a remark
    view: Literal["text", "matrix", "graph"] = "text"
    start: tuple[int, int, int] = (0, 0, -1)  # layer, head, receiver

    def html(self, layers: Iterable[int] | None = None, heads: Iterable[int] | None = None) -> str:
        """One page. Every head has its picture, and those chosen have their numbers if they fit."""
        return heads_page(self, layers, heads)
