"""Graphs on a text's tokens. A node's id is its token's position."""

from collections.abc import Callable, Sequence
from itertools import combinations

import networkx as nx

from gatviz.models.language_model import Run
from gatviz.scene.drawings import drawing_of
from gatviz.scene.layout import fit_to_canvas
from gatviz.scene.model import Drawing

Preset = Callable[[Drawing], Drawing]


def tokens_drawing(names: Sequence[str]) -> Drawing:
    """The complete graph, in reading order."""
    places = fit_to_canvas([(at % 7, at // 7) for at in range(len(names))])
    return complete(drawing_of(nx.empty_graph(names), places).but(reading_order=True))


def complete(drawing: Drawing) -> Drawing:
    return drawing.but(edges=list(combinations(drawing.ids, 2)), directed=False)


def window(drawing: Drawing, width: int, first: bool = False) -> Drawing:
    """Link tokens up to `width` apart and, if asked, the first token to all."""
    pairs = combinations(drawing.ids, 2)
    edges = [(u, v) for u, v in pairs if v - u <= width or (first and u == 0)]
    return drawing.but(edges=edges, directed=False)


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
