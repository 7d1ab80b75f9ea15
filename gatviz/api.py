"""`compare` and `read_scene`: the explorer's two sides, for scripts and notebooks."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

import networkx as nx
import numpy as np
import torch
from torch import Tensor

from gatviz.attention import Trace
from gatviz.charts.heatmaps import side_by_side
from gatviz.scene.comparison import Links, compare_random, compare_scene, compare_typed
from gatviz.scene.drawings import drawing_of
from gatviz.scene.file import MAX_FILE_BYTES, parse_scene, write_scene
from gatviz.scene.model import Rule, Scene, Settings
from gatviz.scene.parameters import Parameters, drawn_features

if TYPE_CHECKING:
    from plotly.graph_objects import Figure


@dataclass(frozen=True)
class Comparison:
    """Both traces, in float64 with the head axis first. Rows and columns follow `nodes`."""

    nodes: tuple[Any, ...]
    gat: Trace
    transformer: Trace
    _scene: Callable[[], Scene] = field(repr=False)  # made on request: it has limits, and a layout

    def save(self, path: str | Path) -> None:
        """Write a scene file, which the app opens with these numbers."""
        Path(path).write_text(write_scene(self._scene()), encoding="utf-8")

    def figure(self, head: int = 0) -> Figure:
        """One head's attention weights, as two plotly heatmaps on one scale."""
        heads = len(self.gat.weights)
        if not 0 <= head < heads:
            raise ValueError(f"expected a head from 0 to {heads - 1}, got {head}")
        return side_by_side([str(node) for node in self.nodes], self.gat, self.transformer, head)


def compare(
    graph: nx.Graph,
    *,
    scores: Any = None,
    values: Any = None,
    self_loops: bool = True,
    causal: bool = False,
    seed: int = 0,
    gat_rule: Rule = "gat",
    transformer_rule: Rule = "dot",
    heads: int = 1,
    feature_size: int = 4,
    head_size: int = 2,
    scaled: bool = True,
    slope: float = 0.2,
) -> Comparison:
    """Run attention on a networkx graph twice: under its adjacency, and on the complete graph.

    Give `scores` (receiver × sender) and `values` (node × channel) as lists, arrays or tensors, and
    both sides use them. Give neither, and `seed` draws the features and each rule's parameters.
    An edge u → v lets v read u. `causal` masks later nodes on the Transformer side.
    """
    if not isinstance(graph, nx.Graph):
        raise TypeError(f"expected a networkx graph, got {type(graph).__name__}")
    row = {node: i for i, node in enumerate(graph)}
    edges = [(row[source], row[target]) for source, target in graph.edges()]
    links = Links.of(len(row), edges, graph.is_directed(), self_loops)

    settings = Settings(self_loops=self_loops, causal=causal)

    if scores is None and values is None:
        settings = settings.but(
            mode="random",
            seed=seed,
            gat_rule=gat_rule,
            transformer_rule=transformer_rule,
            heads=heads,
            feature_size=feature_size,
            head_size=head_size,
            scaled=scaled,
            slope=slope,
        )
        features = drawn_features(range(links.n), settings)
        sides = compare_random(links, features, Parameters(settings), range(settings.heads))
    elif scores is None or values is None:
        raise ValueError("expected both scores and values, or neither; got only one of them")
    else:
        scores = _as_heads("scores", scores, links.n, columns=links.n)
        sides = compare_typed(links, scores, _as_heads("values", values, links.n), causal)
    graph = graph.copy()  # the caller may go on to change theirs

    def scene() -> Scene:
        drawing = drawing_of(graph)
        if settings.mode == "typed":
            if (count := len(sides.gat.output)) != 1:
                raise ValueError(f"expected one head of scores and values to save, got {count}")
            trace = sides.gat
            drawing = drawing.but(scores=trace.scores[0].tolist(), values=trace.values[0].tolist())
        return Scene(drawing=drawing, settings=settings)

    return Comparison(tuple(row), sides.gat, sides.transformer, scene)


def read_scene(path: str | Path) -> Comparison:
    """Open a scene file and compute both sides, with every head. `nodes` are its names."""
    with Path(path).open("rb") as file:
        scene = parse_scene(file.read(MAX_FILE_BYTES + 1))
    sides = compare_scene(scene, every_head=True)
    return Comparison(tuple(scene.drawing.names), sides.gat, sides.transformer, lambda: scene)


def _as_heads(name: str, given: Any, rows: int, columns: int | None = None) -> Tensor:
    """A finite float64 matrix with a head axis in front."""
    expected = f"expected {name} of {rows} × {columns or 'd'} numbers, for {rows} nodes"
    try:
        matrix = given if isinstance(given, Tensor) else torch.tensor(np.array(given, dtype=float))
    except (TypeError, ValueError) as error:
        raise ValueError(f"{expected}; got uneven rows, or text: {error}") from None
    if rows == 0 and matrix.ndim == 1:
        matrix = matrix.reshape(len(matrix), 0)
    shape = tuple(matrix.shape)
    if len(shape) not in (2, 3) or shape[-2] != rows or columns not in (None, shape[-1]):
        raise ValueError(f"{expected}; got shape {shape}")
    if not matrix.isfinite().all():
        cell = (~matrix.isfinite()).nonzero()[0].tolist()
        raise ValueError(f"expected finite {name}, got {matrix[tuple(cell)].item()} at {cell}")
    return matrix.double() if matrix.ndim == 3 else matrix.double()[None]
