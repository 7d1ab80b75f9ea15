"""`graph_from_mask`: an attention mask, as a matrix or a `mask_mod`, read as a graph."""

from typing import Any

import networkx as nx

from gatviz.api.scenes import FROM_MASK
from gatviz.layers.checks import check_size
from gatviz.models.masks import mask_matrix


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
