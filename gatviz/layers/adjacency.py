"""Adjacency matrices: `adj[i, j]` is non-zero where i reads j."""

from collections.abc import Sequence

import torch
from torch import Tensor

from gatviz.layers.checks import check_size


def adj_from_edgelist(
    sources: Sequence[int] | Tensor,
    targets: Sequence[int] | Tensor,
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
    adj = adj.coalesce()
    pairs, present = adj.indices(), adj.values() != 0
    receivers, senders = pairs if present.all() else pairs[:, present]
    return receivers, senders


def _node_numbers(name: str, given: Sequence[int] | Tensor) -> Tensor:
    expected = f"expected {name} to be a list of whole numbers from 0 up"
    try:
        numbers = torch.as_tensor(given)
    except (TypeError, ValueError, RuntimeError):
        raise TypeError(f"{expected}, got {given!r:.60}") from None
    if numbers.ndim != 1:
        raise ValueError(f"{expected}, got shape {tuple(numbers.shape)}")
    wrong = numbers[(numbers < 0) | (numbers != numbers.long())]
    if len(wrong):
        raise ValueError(f"{expected}, got {wrong[0].item()}")
    return numbers.long()
