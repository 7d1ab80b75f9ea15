"""Graphs on a text's tokens. A node's id is its token's position."""

from collections.abc import Callable, Sequence

import networkx as nx
from torch import Tensor

from gatviz.masks import PATTERNS
from gatviz.models.language_model import Run
from gatviz.scene.drawings import drawing_of
from gatviz.scene.layout import fit_to_canvas
from gatviz.scene.model import Drawing

Preset = Callable[[Drawing], Drawing]


def tokens_drawing(names: Sequence[str]) -> Drawing:
    """In reading order, with no edges."""
    places = fit_to_canvas([(at % 7, at // 7) for at in range(len(names))])
    return drawing_of(nx.empty_graph(names), places).but(reading_order=True)


def masked(drawing: Drawing, mask: Tensor) -> Drawing:
    """The mask's graph, with arrows only if it needs them. Self-loops go without saying."""
    directed = not mask.equal(mask.T)
    pairs = mask.T.nonzero().tolist()
    edges = [(u, v) for u, v in pairs if u < v or (directed and u > v)]
    return drawing.but(edges=edges, directed=directed)


def window(drawing: Drawing, width: int) -> Drawing:
    mask = PATTERNS["window"].mask(len(drawing.nodes), {"width": width, "causal": 0})
    return masked(drawing, mask)


def strongest(drawing: Drawing, trained: Run, count: int) -> Drawing:
    """Each token reads the `count` others that it weighs most, on average over all heads."""

    weights = trained.weights().mean(dim=(0, 1))
    ranked = weights.argsort(dim=-1, descending=True, stable=True).tolist()
    edges = [
        (sender, receiver)
        for receiver, senders in enumerate(ranked)
        for sender in [j for j in senders if j != receiver and trained.mask[receiver, j]][:count]
    ]
    return drawing.but(edges=edges, directed=True)


def forwards(drawing: Drawing) -> Drawing:
    """What a causal model can use: arrows from earlier tokens to later ones."""
    edges = drawing.edges if drawing.directed else [sorted(edge) for edge in drawing.edges]
    return drawing.but(edges=[(u, v) for u, v in edges if u < v], directed=True)


def cut_off(drawing: Drawing, token: int) -> Drawing:
    return drawing.but(edges=[edge for edge in drawing.edges if token not in edge])


def without_edge(drawing: Drawing, ends: set[int]) -> Drawing:
    return drawing.but(edges=[edge for edge in drawing.edges if set(edge) != ends])
