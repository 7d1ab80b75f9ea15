"""`show`: any attention weights on the heads board, exactly as they are given."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

import torch
from torch import Tensor

from gatviz.api.masks import as_boolean
from gatviz.api.matrices import as_tensor
from gatviz.board.faults import Layer, faults_in
from gatviz.board.heads import Heads, Side, View, chosen_heads, heads_page
from gatviz.board.standalone import framed
from gatviz.explain.sentences import counted

_NUMBERS = "as a tensor, an array or lists of numbers, with rows of one length"


@dataclass(frozen=True, repr=False, eq=False)
class Shown:
    """Attention weights, with one (head, receiver, sender) tensor a layer, and their board."""

    weights: list[Tensor]
    board: Heads
    _chosen: list[tuple[int, int]] | None = field(default=None, kw_only=True)

    @property
    def faults(self) -> list[str]:
        return list(self.board.faults)

    def html(self) -> str:
        """The board as one page, which needs no server."""
        return heads_page(self.board, self._chosen)

    def only(self, layers: Iterable[int] | None = None, heads: Iterable[int] | None = None) -> Self:
        """The same result, whose page spends its room on these layers and heads, counted from 0."""
        return replace(self, _chosen=chosen_heads(self.board, layers, heads))

    def __repr__(self) -> str:
        return "\n  ".join([f"<{self._summary}", *self.board.faults, *self.board.notes]) + ">"

    def _repr_html_(self) -> str:
        return framed(self.html(), self._summary)

    @property
    def _summary(self) -> str:
        shapes = dict.fromkeys(
            f"{counted(len(layer), 'head')} of {layer.shape[1]} × {layer.shape[2]}"
            for layer in self.weights
        )
        return ", ".join([f"Attention in {counted(len(self.weights), 'layer')}", *shapes])


def show(weights: Any, *, names: Any = None, senders: Any = None, mask: Any = None) -> Shown:
    """Draw weights of (receiver, sender), with heads and layers in front, and mark what is wrong.

    `names` label the rows, and the columns too unless `senders` does. `mask` is true where a row
    may read a column. Nothing is normalised or repaired.
    """
    if hasattr(weights, "columns") and names is None and senders is None:  # a DataFrame
        names, senders = weights.index, weights.columns
    tensors, notes = _layers(weights)
    names, senders = names_list("names", names), names_list("senders", senders)
    allowed = None if mask is None else as_boolean(as_tensor(mask, f"mask {_NUMBERS}"))
    layers = [_layer(tensor, names, senders, allowed) for tensor in tensors]
    faults = faults_in(layers)
    view: View = "Text" if names and not faults else "Matrix"
    return Shown(tensors, Heads([Side("", layers)], notes, faults, view=view))


def _depth(given: Any) -> int:
    if isinstance(given, list | tuple):
        return 1 + _depth(given[0]) if given else 1
    return getattr(given, "ndim", 0)


def _layers(weights: Any) -> tuple[list[Tensor], list[str]]:
    """The layers, and a note on how any axes that have two readings were read."""
    is_list = isinstance(weights, list | tuple)
    if weights is None or (is_list and all(layer is None for layer in weights)):
        raise ValueError(
            "expected weights, got none. A Hugging Face model gives them as `.attentions`, with "
            'attn_implementation="eager" and output_attentions=True'
        )
    notes = []
    if is_list and _depth(weights) > 3:
        layers = [as_tensor(layer, f"weights {_NUMBERS}") for layer in weights]
        if len(layers) == 2 and layers[0].shape != layers[1].shape and (layers[0] < 0).any():
            notes.append("This is read as two layers. If it is (output, weights), pass the second.")
    else:
        stacked = as_tensor(weights, f"weights {_NUMBERS}")
        layers = list(stacked) if stacked.ndim > 3 else [stacked]
        if stacked.ndim > 2 and len(stacked) > 1:
            axis = "heads" if stacked.ndim == 3 else "layers"
            notes.append(
                f"The first axis of {tuple(stacked.shape)} is read as {axis}. "
                "If it is a batch, pass one item, such as weights[0]."
            )
    if not layers or any(layer.is_complex() or not layer.numel() for layer in layers):
        raise ValueError(f"expected some real numbers as weights, got {weights!r:.60}")
    for layer in layers:
        if not 2 <= layer.ndim <= 4:
            raise ValueError(
                "expected weights of (receiver, sender), with heads and layers in front; got "
                f"shape {tuple(layer.shape)}. For a single row, pass weights[None]"
            )
    if batch := max(len(layer) if layer.ndim == 4 else 1 for layer in layers) - 1:
        notes.append(
            f"This is the first of a batch of {batch + 1}. "
            "For the second, pass [layer[1] for layer in weights]."
        )
    layers = [layer[0] if layer.ndim == 4 else layer for layer in layers]
    return [layer[None] if layer.ndim == 2 else layer for layer in layers], notes


def names_list(name: str, given: Any) -> list[str] | None:
    if given is None:
        return None
    if isinstance(given, str | dict | set) or not isinstance(given, Iterable):
        raise TypeError(f"expected {name} as a list, such as text.split(); got {given!r:.60}")
    return [str(each) for each in (given.tolist() if hasattr(given, "tolist") else given)]


def _layer(
    weights: Tensor, names: list[str] | None, senders: list[str] | None, mask: Tensor | None
) -> Layer:
    _, rows, columns = weights.shape
    is_self = rows == columns and senders in (None, names)
    for name, given, count in ("names", names, rows), ("senders", senders, columns):
        if given is not None and len(given) != count:
            raise ValueError(
                f"expected {count} {name} for weights of {rows} × {columns}, got {len(given)}. "
                "`names` label the rows, and `senders` the columns where those differ"
            )
    receivers = names or numbered(rows)
    labels = receivers if is_self else senders or numbered(columns)
    allowed = None if mask is None else _mask(mask, rows, columns)
    return Layer("", weights, receivers, labels, allowed, is_self)


def numbered(count: int) -> Sequence[str]:
    return [str(at) for at in range(count)]


def _mask(mask: Tensor, rows: int, columns: int) -> Tensor:
    *front, height, width = torch.atleast_2d(mask).shape
    if any(length != 1 for length in front) or height not in (1, rows) or width != columns:
        raise ValueError(
            f"expected one mask of {rows} × {columns}, or one row of {columns} for padding; "
            f"got shape {tuple(mask.shape)}"
        )
    return mask.reshape(height, width).expand(rows, columns)
