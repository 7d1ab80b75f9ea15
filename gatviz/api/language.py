"""`from_transformers`: a language model as trained, and with a graph as its mask."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import networkx as nx
import torch
from torch import Tensor

from gatviz.api.result import Comparison
from gatviz.api.scenes import is_from_mask, scene_maker
from gatviz.board.standalone import Given
from gatviz.explain.sentences import percent
from gatviz.models.language_model import LanguageModel, Prediction
from gatviz.models.neighbourhood import Neighbourhood
from gatviz.scene.comparison import Links, Sides
from gatviz.scene.model import Scene, Settings


@dataclass(frozen=True, repr=False, eq=False)
class ModelComparison(Comparison):
    """One layer of a language model: `gat` is on the graph, and `transformer` as trained."""

    gat_prediction: Prediction | None
    transformer_prediction: Prediction | None

    def save(self, path: str | Path, head: int | None = None) -> None:
        raise ValueError(
            "cannot save a language model's comparison: a scene file cannot hold the model that "
            "its numbers follow from. Keep html(), pickle the result, or use the app's Real model "
            "page"
        )


def from_transformers(
    model: Any, tokenizer: Any, text: str, *, graph: nx.Graph | None = None, layer: int = 0
) -> ModelComparison:
    """Run a Hugging Face model twice: with a graph as the mask of every layer, and as trained.

    The graph's nodes are the token positions 0, 1, …, special tokens included. An edge u → v lets
    v read u, and a causal model reads no later token. Every token reads itself, unless the graph
    is from `graph_from_mask`, whose diagonal is kept.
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
    predictions = masked.prediction, trained.prediction

    n, self_loops = len(tokens.names), not is_from_mask(graph)
    drawn = masked.mask & ~torch.eye(n, dtype=torch.bool) if self_loops else masked.mask
    predicting = n - 1 if language_model.causal else tokens.gaps[0] if tokens.gaps else 0
    part = Neighbourhood(list(range(n)), drawn.T.nonzero().tolist(), {}, n, predicting)
    title = f"{type(model).__name__}, layer {int(layer) + 1} of {language_model.layers}"
    given = Given(
        Sides(*traces, Links.of(n, part.edges, directed=True, self_loops=self_loops)),
        note=(title, _about_the_runs(graph is not None, *predictions, model.dtype.itemsize)),
        edited=(
            "Edited",
            "These are no longer the model’s own numbers: this layer’s scores are only masked "
            "anew, and no layer has run again. To run the model on a graph, pass graph= in Python"
            f"{', which drops edges from later tokens' * language_model.causal}. "
            "Undo brings them back.",
        ),
        rules=tuple(
            {"rule": language_model.rule, "remark": remark}
            for remark in ("from the run on the graph given", "the model as trained")
        ),
    )
    settings = Settings(causal=language_model.causal, self_loops=self_loops)
    scene = partial(_in_reading_order, scene_maker(part.graph(), settings, part, tokens.names))
    return ModelComparison(tokens.names, *traces, scene, *predictions, _given=given)


def _about_the_runs(
    has_graph: bool, on_graph: Prediction | None, trained: Prediction | None, itemsize: int
) -> str:
    def likeliest(prediction: Prediction) -> str:
        word, probability = prediction.top[0]
        return f"“{word}” ({percent(probability)})"

    if has_graph:
        text = "The GAT is the model with your graph in every layer; the Transformer is as trained."
        if on_graph and trained:
            text += f" They predict {likeliest(on_graph)} and {likeliest(trained)}."
    else:
        text = "With no graph given, both sides are the model as trained."
        if trained:
            text += f" It predicts {likeliest(trained)}."
    return text + " The model rounds these weights to half precision." * (itemsize <= 2)


def _in_reading_order(make: Callable[[], Scene]) -> Scene:
    return make().with_drawing(reading_order=True)


def _mask_on_positions(graph: nx.Graph, names: tuple[str, ...]) -> Tensor:
    if not isinstance(graph, nx.Graph):
        raise TypeError(
            f"expected a networkx graph, got {type(graph).__name__}; "
            "of a mask, pass gatviz.graph_from_mask(mask)"
        )
    if set(graph) != set(range(len(names))):
        raise ValueError(
            f"expected a graph on the positions 0 to {len(names) - 1} of the tokens "
            f"{' '.join(names):.200}; got {len(graph)} nodes: {list(graph)!r:.60}"
        )
    self_loops = not is_from_mask(graph)
    return Links.of(len(names), list(graph.edges()), graph.is_directed(), self_loops).mask()
