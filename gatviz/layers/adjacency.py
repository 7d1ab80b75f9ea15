"""Adjacency matrices: `adj[i, j]` is non-zero where i reads j."""

import numpy as np
import torch
from numpy.typing import ArrayLike
from torch import Tensor

from gatviz.layers.checks import check_size


def adj_from_edgelist(
    sources: ArrayLike | Tensor,
    targets: ArrayLike | Tensor,
    n: int | None = None,
    symmetric: bool = True,
) -> Tensor:
    """A sparse n × n adjacency of ones, in which each target reads its source.

    Nodes count from 0, and `n` defaults to the highest one plus 1. With `symmetric`, the source
    reads the target too. A repeated edge counts once.
    """
    senders, receivers = _node_numbers("sources", sources), _node_numbers("targets", targets)
    if len(senders) != len(receivers):
        raise ValueError(
            f"expected as many targets as sources, got {len(receivers)} and {len(senders)}"
        )
    pairs = torch.stack([receivers, senders])
    needed = int(pairs.max()) + 1 if pairs.numel() else 0
    if n is not None:
        check_size("n", n, least=needed)
    size = needed if n is None else n

    if symmetric:
        pairs = torch.cat([pairs, pairs.flip(0)], dim=1)
    ones = torch.ones(pairs.shape[1], device=pairs.device)
    adj = torch.sparse_coo_tensor(pairs, ones, (size, size), check_invariants=False).coalesce()
    adj.values().fill_(1)  # coalescing added up the repeats
    return adj


def edges_of(adj: Tensor) -> tuple[Tensor, Tensor]:
    """The receivers and senders of a sparse adjacency's non-zero entries, row by row."""
    if adj.dense_dim():  # stored as whole rows
        adj = adj.to_dense().to_sparse()
    adj = adj.coalesce()
    pairs, present = adj.indices(), adj.values().bool()
    if not present.all():
        pairs = pairs[:, present]
    return pairs[0], pairs[1]


def _node_numbers(name: str, given: ArrayLike | Tensor) -> Tensor:
    expected = f"expected {name} to be a list of whole numbers from 0 up"
    try:
        # np.array copies: torch takes neither reversed nor read-only arrays as they are.
        numbers = given if isinstance(given, Tensor) else torch.from_numpy(np.array(given))
    except (TypeError, ValueError, RuntimeError):
        raise TypeError(f"{expected}, got {given!r:.60}") from None
    if numbers.ndim != 1:
        raise ValueError(f"{expected}, got shape {tuple(numbers.shape)}")
    if numbers.dtype == torch.bool or numbers.is_complex():
        raise TypeError(f"{expected}, got {numbers.dtype}")
    integers = numbers.long()
    wrong = numbers[(integers < 0) | (integers != numbers.double())]
    if len(wrong):
        raise ValueError(f"{expected}, got {wrong[0].item()}")
    return integers
