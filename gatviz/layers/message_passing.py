"""The same attention, neighbour by neighbour: one message for each edge, no matrix and no mask.

This is how graph libraries run a GAT. It shares no code with `attention.attend`, so each checks
the other.
"""

import math
from collections.abc import Iterable

from torch import Tensor

BATCH_EDGES = 4096


def edge_softmax(scores: Tensor, receivers: Tensor, n: int) -> Tensor:
    """Normalise the scores (edge, head) over the edges that enter each of the n nodes."""
    per_node = (n, scores.shape[1])

    # Taking each neighbourhood's top score off changes no weight, and exp cannot overflow.
    top = scores.new_full(per_node, -math.inf).scatter_reduce_(
        0, receivers.unsqueeze(1).expand_as(scores), scores.detach(), "amax"
    )
    exps = (scores - top.index_select(0, receivers)).exp()

    # α_ij = exp(s_ij) / Σ_{k ∈ N(i)} exp(s_ik)
    sums = scores.new_zeros(per_node).index_add_(0, receivers, exps)
    return exps / sums.index_select(0, receivers)


def sum_messages(weights: Tensor, values: Tensor, receivers: Tensor, senders: Tensor) -> Tensor:
    """Send the values (node, head, channel) along edges with these weights (edge, head)."""
    output = values.new_zeros(values.shape)

    # output_i = Σ_{j ∈ N(i)} α_ij v_j
    for alpha, i, j in _in_batches(len(values), weights, receivers, senders):
        output.index_add_(0, i, alpha.unsqueeze(-1) * values.index_select(0, j))
    return output


def _in_batches(n: int, *per_edge: Tensor) -> Iterable[tuple[Tensor, ...]]:
    """Reusing the memory of one batch of messages is faster than getting enough for them all."""
    size = max(BATCH_EDGES, n)  # each batch's backward pass visits all n nodes
    if len(per_edge[0]) <= size:
        return [per_edge]
    return zip(*(column.split(size) for column in per_edge), strict=True)
