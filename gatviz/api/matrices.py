"""Callers' matrices as tensors: lists, arrays, tensors and DataFrames, with a row a node."""

from typing import Any

import numpy as np
import torch
from torch import Tensor


def as_tensor(given: Any, expected: str) -> Tensor:
    """A dense copy on the CPU, since the caller may go on changing theirs."""
    try:
        if isinstance(given, Tensor):
            return given.detach().to("cpu", copy=True).to_dense()
        if isinstance(given, list | tuple) and given and not np.isscalar(given[0]):
            return torch.stack([as_tensor(part, expected) for part in given])
        return torch.from_numpy(np.array(given.toarray() if hasattr(given, "toarray") else given))
    except (TypeError, ValueError, RuntimeError):
        raise TypeError(f"expected {expected}; got {given!r:.60}") from None


def by_label(name: str, given: Any, nodes: list[Any]) -> Any:
    """A DataFrame, or one for each head, in the order of the nodes. Anything else is kept."""
    if isinstance(given, list | tuple) and any(hasattr(head, "iloc") for head in given):
        return [by_label(name, head, nodes) for head in given]
    if not hasattr(given, "iloc") or (given.ndim == 1 and name != "scores"):
        return given
    for axis, labels in enumerate(given.axes if name == "scores" else given.axes[:1]):
        given = given.take(_places(name, labels, nodes), axis=axis)
    return given


def _places(name: str, labels: Any, nodes: list[Any]) -> list[int]:
    """Where each node is along an axis. Labels read from a file are text, so text matches too."""
    in_order = list(range(len(labels)))
    unlabelled = type(labels).__name__ == "RangeIndex" and list(labels) == in_order
    for key in (lambda label: label), str:
        place = {key(label): at for at, label in enumerate(labels)}
        if len(labels) == len(place) == len(nodes) and place.keys() == set(map(key, nodes)):
            places = [place[key(node)] for node in nodes]
            if unlabelled and places != in_order:
                raise ValueError(
                    f"the labels 0, 1, … of {name} may be nodes or positions, and the graph's "
                    f"order is {nodes!r:.60}; reindex it in that order, or pass {name}.to_numpy()"
                )
            return places
    if not unlabelled:
        raise ValueError(
            f"expected {name} labelled with the nodes {nodes!r:.60}, got {list(labels)!r:.60}; "
            f"to go by position, pass {name}.to_numpy()"
        )
    return in_order


def as_heads(name: str, given: Any, rows: int, columns: int | None = None) -> Tensor:
    """A finite float64 matrix with a head axis in front."""
    expected = f"expected {name} of {rows} × {columns or 'd'} numbers, for {rows} nodes"
    try:
        matrix = given if isinstance(given, Tensor) else torch.tensor(np.array(given, dtype=float))
    except (TypeError, ValueError) as error:
        raise ValueError(f"{expected}; got uneven rows, or text: {error}") from None
    except OverflowError:
        raise ValueError(f"{expected}; got one too large for float64") from None
    matrix = matrix.to_dense()
    if rows == 0 and matrix.ndim == 1:
        matrix = matrix.reshape(len(matrix), 0)
    shape = tuple(matrix.shape)
    if len(shape) not in (2, 3) or shape[-2] != rows or columns not in (None, shape[-1]):
        raise ValueError(f"{expected}; got shape {shape}")
    if not matrix.isfinite().all():
        cell = (~matrix.isfinite()).nonzero()[0].tolist()
        raise ValueError(f"expected finite {name}, got {matrix[tuple(cell)].item()} at {cell}")
    copy = matrix.to(torch.float64, copy=True)  # the caller may go on changing theirs
    return copy if copy.ndim == 3 else copy[None]
