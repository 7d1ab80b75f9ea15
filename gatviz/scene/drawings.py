"""Drawings made from a networkx graph, a sentence or a seed."""

from collections import Counter
from collections.abc import Sequence

import networkx as nx
import numpy as np

from gatviz.scene.layout import fit_to_canvas, given_positions, tidy_positions
from gatviz.scene.model import MAX_NAME, MAX_NODES, Drawing, InputError, Node

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def drawing_of(graph: nx.Graph, positions: Sequence[tuple[int, int]] | None = None) -> Drawing:
    """A networkx graph as a drawing, with small whole numbers to start typing over."""
    if len(graph) > MAX_NODES:
        raise InputError(f"A scene can have {MAX_NODES} nodes at most; this has {len(graph)}.")
    row = {node: i for i, node in enumerate(graph)}
    n, edges = len(row), [(row[source], row[target]) for source, target in graph.edges()]
    positions = positions or given_positions(graph) or tidy_positions(n, edges)
    places = zip(distinct_names(graph), positions, strict=True)
    stream = np.random.RandomState(n)
    return Drawing().but(
        nodes=[Node(id=i, name=name, x=x, y=y) for i, (name, (x, y)) in enumerate(places)],
        edges=list(dict.fromkeys(edges)),
        directed=graph.is_directed(),
        scores=stream.randint(0, 3, (n, n)).tolist(),
        values=stream.randint(0, 3, (n, 2)).tolist(),
    )


def distinct_names(labels: Sequence[object]) -> list[str]:
    """Shorten the labels to fit, and number the repeats: the, the₂."""
    names: dict[str, None] = {}
    uses: Counter[str] = Counter()
    for label in labels:
        name = stem = str(label)[:MAX_NAME] or "?"
        while name in names:
            uses[stem] += 1
            name = stem[: MAX_NAME - 3] + str(uses[stem] + 1).translate(_SUBSCRIPTS)
        names[name] = None
    return list(names)


def sentence(text: str = "the cat sat on the mat") -> Drawing:
    """A node for each word, linked to the next, in reading order."""
    words = text.split()
    if not 1 <= len(words) <= MAX_NODES:
        raise InputError(f"A sentence needs 1 to {MAX_NODES} words; this has {len(words)}.")
    per_line = max(3, round(len(words) ** 0.5))
    places = [(i % per_line, i // per_line * 0.7) for i in range(len(words))]
    drawing = drawing_of(nx.path_graph(distinct_names(words)), fit_to_canvas(places))
    return drawing.but(reading_order=True)


def random_graph(n: int = 12, degree: float = 3, seed: int = 0) -> Drawing:
    return drawing_of(nx.gnm_random_graph(n, round(n * degree / 2), seed=seed))
