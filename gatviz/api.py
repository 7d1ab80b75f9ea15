"""`compare`, `from_transformers` and `read_scene`: both sides, for scripts and notebooks."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import networkx as nx
import numpy as np
import torch
from torch import Tensor

from gatviz.attention import Trace
from gatviz.charts.heatmaps import side_by_side
from gatviz.models.language_model import LanguageModel, Prediction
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


@dataclass(frozen=True)
class ModelComparison(Comparison):
    """One layer of a language model: `gat` is on the graph, and `transformer` as trained."""

    gat_prediction: Prediction | None
    transformer_prediction: Prediction | None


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
    both sides use them. A DataFrame's labels are matched to the nodes. Give neither, and `seed`
    draws the features and each rule's parameters.
    An edge u → v lets v read u. `causal` masks later nodes on the Transformer side.
    """
    if not isinstance(graph, nx.Graph):
        raise TypeError(f"expected a networkx graph, got {type(graph).__name__}")
    row = {node: i for i, node in enumerate(graph)}
    edges = [(row[source], row[target]) for source, target in graph.edges()]
    links = Links.of(len(row), edges, graph.is_directed(), self_loops)

    typed = Settings.checked({"self_loops": self_loops, "causal": causal})
    seeded = typed.but(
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

    if scores is None and values is None:
        settings, features = seeded, drawn_features(range(links.n), seeded)
        sides = compare_random(links, features, Parameters(seeded), range(seeded.heads))
    elif scores is None or values is None:
        raise ValueError("expected both scores and values, or neither; got only one of them")
    else:
        scores = _as_heads("scores", _by_label("scores", scores, list(row)), links.n, links.n)
        values = _as_heads("values", _by_label("values", values, list(row)), links.n)
        settings, sides = typed, compare_typed(links, scores, values, causal)

    # A copy of what a scene keeps: the caller may change their graph, or pickle the result.
    kept = nx.DiGraph() if graph.is_directed() else nx.Graph()
    kept.add_nodes_from((node, {"pos": pos}) for node, pos in graph.nodes(data="pos"))
    kept.add_edges_from(graph.edges())
    scene = partial(_scene_of, kept, settings, sides.gat)
    return Comparison(tuple(row), sides.gat, sides.transformer, scene)


def from_transformers(
    model: Any, tokenizer: Any, text: str, *, graph: nx.Graph | None = None, layer: int = 0
) -> ModelComparison:
    """Run a Hugging Face model twice: with a graph as the mask of every layer, and as trained.

    The graph's nodes are the token positions 0, 1, …, special tokens included. An edge u → v lets
    v read u, every token reads itself, and a causal model reads no later token.
    """
    language_model = LanguageModel(model, tokenizer)
    if layer not in range(language_model.layers):
        raise ValueError(f"expected a layer from 0 to {language_model.layers - 1}, got {layer!r}")
    tokens = language_model.tokenize(text)
    if language_model.predicts_words and not language_model.causal and len(tokens.gaps) > 1:
        raise ValueError(f"expected at most one {language_model.gap}, got {len(tokens.gaps)}")

    mask = None if graph is None else _mask_on_positions(graph, tokens.names)
    trained = language_model.run(tokens)
    masked = trained if mask is None else language_model.run(tokens, mask)
    traces = masked.trace(int(layer)), trained.trace(int(layer))
    return ModelComparison(tokens.names, *traces, _no_scene, masked.prediction, trained.prediction)


def _mask_on_positions(graph: nx.Graph, names: tuple[str, ...]) -> Tensor:
    if not isinstance(graph, nx.Graph):
        raise TypeError(f"expected a networkx graph, got {type(graph).__name__}")
    if set(graph) != set(range(len(names))):
        raise ValueError(
            f"expected a graph on the positions 0 to {len(names) - 1} of the tokens "
            f"{' '.join(names):.200}; got {len(graph)} nodes: {list(graph)!r:.60}"
        )
    return Links.of(len(names), list(graph.edges()), graph.is_directed(), self_loops=True).mask()


def _no_scene() -> Scene:
    raise ValueError(
        "cannot save a language model's comparison: a scene file cannot hold the model that its "
        "numbers follow from. Pickle the result, or use the app's Real model page"
    )


def read_scene(path: str | Path) -> Comparison:
    """Open a scene file and compute both sides, with every head. `nodes` are its names."""
    with Path(path).open("rb") as file:
        scene = parse_scene(file.read(MAX_FILE_BYTES + 1))
    sides = compare_scene(scene, every_head=True)
    return Comparison(tuple(scene.drawing.names), sides.gat, sides.transformer, scene.model_copy)


def _scene_of(graph: nx.Graph, settings: Settings, trace: Trace) -> Scene:
    drawing = drawing_of(graph)
    if settings.mode == "typed":
        if (count := len(trace.output)) != 1:
            raise ValueError(f"expected one head of scores and values to save, got {count}")
        drawing = drawing.but(scores=trace.scores[0].tolist(), values=trace.values[0].tolist())
    return Scene(drawing=drawing, settings=settings)


def _by_label(name: str, given: Any, nodes: list[Any]) -> Any:
    """A DataFrame, or one for each head, in the order of the nodes. Anything else is kept."""
    if isinstance(given, list | tuple) and any(hasattr(head, "iloc") for head in given):
        return [_by_label(name, head, nodes) for head in given]
    if not hasattr(given, "iloc") or (given.ndim == 1 and name == "values"):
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


def _as_heads(name: str, given: Any, rows: int, columns: int | None = None) -> Tensor:
    """A finite float64 matrix with a head axis in front."""
    expected = f"expected {name} of {rows} × {columns or 'd'} numbers, for {rows} nodes"
    try:
        matrix = given if isinstance(given, Tensor) else torch.tensor(np.array(given, dtype=float))
    except (TypeError, ValueError) as error:
        raise ValueError(f"{expected}; got uneven rows, or text: {error}") from None
    matrix = matrix.to_dense()
    if rows == 0 and matrix.ndim == 1:
        matrix = matrix.reshape(len(matrix), 0)
    shape = tuple(matrix.shape)
    if len(shape) not in (2, 3) or shape[-2] != rows or columns not in (None, shape[-1]):
        raise ValueError(f"{expected}; got shape {shape}")
    if not matrix.isfinite().all():
        cell = (~matrix.isfinite()).nonzero()[0].tolist()
        raise ValueError(f"expected finite {name}, got {matrix[tuple(cell)].item()} at {cell}")
    return matrix.double() if matrix.ndim == 3 else matrix.double()[None]
