"""Masks as callers give them: a matrix, a `mask_mod` or a graph, and each as the other."""

from collections.abc import Callable, Sequence
from typing import Any

import networkx as nx
import torch
from torch import Tensor
from torch.nn.attention.flex_attention import BlockMask, create_mask

from gatviz.api.matrices import as_tensor
from gatviz.layers.checks import check_size

FROM_MASK = "from_mask"  # A graph attribute, so that copies and subgraphs keep it.
MAX_TOKENS = 2048  # networkx keeps every edge as Python objects


def graph_from_mask(mask: Any, n: int | None = None) -> nx.DiGraph:
    """The graph on the positions 0, 1, …, with an edge j → i wherever i may read j.

    `mask` is a boolean matrix in which row i may read column j, or a FlexAttention `mask_mod`,
    which needs the number of tokens `n`. The diagonal is kept as it is: no self-loop is added.
    """
    if n is not None:
        check_size("n", n)
    matrix = mask_matrix(mask, n)
    if n not in (None, len(matrix)):
        raise ValueError(f"expected a mask of {n} × {n}, got {tuple(matrix.shape)}; leave n out")
    graph = nx.DiGraph(**{FROM_MASK: True})
    graph.add_nodes_from(range(len(matrix)))
    graph.add_edges_from(matrix.T.nonzero().tolist())
    return graph


def is_from_mask(graph: object) -> bool:
    """Such a graph holds its own self-loops, and its nodes are tokens in reading order."""
    return isinstance(graph, nx.Graph) and bool(graph.graph.get(FROM_MASK))


def mask_of(graph: Any, tokens: Sequence[str] = ()) -> Tensor:
    """Of a graph on positions, which are those of the `tokens` if they are known."""
    if not isinstance(graph, nx.Graph):
        graph = graph_from_mask(graph)
    if not graph or set(graph) != set(range(len(tokens) or len(graph))):
        span = f"0 to {len(tokens) - 1} of the tokens {' '.join(tokens):.200}"
        raise ValueError(
            f"expected a graph on the positions {span if tokens else '0, 1, …'}; "
            f"got {len(graph)} nodes: {list(graph)!r:.60}"
        )
    return adjacency(graph) if is_from_mask(graph) else adjacency(graph).fill_diagonal_(True)


def adjacency(graph: nx.Graph) -> Tensor:
    """The nodes 0 to n − 1 are those rows. Any others count in the graph's order."""
    order = range(len(graph)) if set(graph) == set(range(len(graph))) else list(graph)
    return torch.from_numpy(nx.to_numpy_array(graph, order, dtype=bool, weight=None).T.copy())


def mask_matrix(mask: Any, n: int | None = None) -> Tensor:
    return as_boolean(_evaluated(mask, n) if callable(mask) else _square(mask))


def as_boolean(mask: Tensor) -> Tensor:
    if mask.is_floating_point() or ((mask != 0) & (mask != 1)).any():
        raise TypeError(
            f"expected a boolean mask, got {mask.dtype}. If it is added to the scores, so that "
            "0 means “may read”, pass `mask == 0`; if 0 means “may not”, pass `mask != 0`"
        )
    return mask.bool()


def _evaluated(mask_mod: Callable[..., Tensor], n: int | None) -> Tensor:
    if n is None:
        raise TypeError("expected the number of tokens with a mask_mod, as in n=16")
    _check_length(n)
    try:
        return create_mask(mask_mod, 1, 1, int(n), int(n), device="cpu").reshape(n, n)
    except Exception as error:  # It is the caller's code, and may raise anything.
        raise ValueError(
            "expected mask_mod(b, h, q_idx, kv_idx) to take tensors on the CPU and return a "
            f"boolean one, using &, | and ~ in place of and, or, not and if. It raised: {error}"
        ) from error


def _square(mask: Any) -> Tensor:
    """One dense n × n tensor, without the batch and head axes of length 1."""
    if isinstance(mask, BlockMask):
        raise TypeError("expected no BlockMask: pass its `mask_mod`, and the number of tokens as n")
    if hasattr(mask, "columns") and list(mask.index) != list(mask.columns):
        raise ValueError("expected rows and columns labelled alike, or else pass mask.to_numpy()")
    is_pairs = isinstance(mask, Tensor) and mask.dtype == torch.long and mask.shape[:-1] == (2,)
    if is_pairs and (mask.to_dense() > 1).any():
        raise ValueError(
            "expected a graph, got an edge_index. Pass torch_geometric.utils.to_networkx(data), "
            "or a boolean matrix that is true at [receiver, sender]"
        )
    _check_length(max(getattr(mask, "shape", ()), default=0))  # before a sparse one is filled in
    matrix = as_tensor(mask, "a boolean matrix with rows of one length, or a mask_mod")
    shape = tuple(matrix.shape)
    if len(shape) < 2 or shape[-1] != shape[-2]:
        raise ValueError(
            f"expected a mask of n × n, got shape {shape}. If it has one entry a token, as for "
            "padding, pass one text's as `torch.as_tensor(mask).reshape(1, n).expand(n, n)`"
        )
    if any(length != 1 for length in shape[:-2]):
        first = ", ".join("0" for _ in shape[:-2])
        raise ValueError(f"expected one mask, got shape {shape}: pass one, such as `mask[{first}]`")
    _check_length(shape[-1])
    return matrix.reshape(shape[-2:])


def _check_length(n: int) -> None:
    if n > MAX_TOKENS:
        raise ValueError(f"expected at most {MAX_TOKENS:,} tokens, got {n:,}: pass fewer of them")
