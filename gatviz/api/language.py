"""`from_transformers`: a language model as trained, and with a graph as a further mask."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from plotly.graph_objects import Figure
from torch import Tensor

from gatviz.api.masks import mask_of
from gatviz.api.shown import Shown
from gatviz.api.watching import board_layers
from gatviz.attention import Trace
from gatviz.board.heads import Heads, Side
from gatviz.charts.heatmaps import side_by_side
from gatviz.explain.sentences import percent
from gatviz.models.language_model import LanguageModel, Prediction, Run


@dataclass(frozen=True, repr=False, eq=False)
class ModelComparison(Shown):
    """`gat` is one layer on the graph, and `transformer` as trained. Each is made on first use."""

    nodes: tuple[str, ...]
    graph_weights: list[Tensor] | None
    gat_prediction: Prediction | None
    transformer_prediction: Prediction | None
    _on_graph: Run | None
    _trained: Run
    _layer: int
    cut: tuple[()] = ()  # as in `compare`'s result: no token is left out

    @cached_property
    def gat(self) -> Trace:
        return self._on_graph.trace(self._layer) if self._on_graph else self.transformer

    @cached_property
    def transformer(self) -> Trace:
        return self._trained.trace(self._layer)

    def figure(self, head: int = 0) -> Figure:
        """One head of the chosen layer, as two plotly heatmaps on one scale."""
        return side_by_side(self.nodes, self.gat, self.transformer, head)

    def save(self, path: str | Path, head: int | None = None) -> None:
        raise ValueError(
            "cannot save a language model's comparison: a scene file cannot hold the model that "
            "its numbers follow from. Keep html(), pickle the result, or use the app's Real model "
            "page"
        )


def from_transformers(
    model: Any, tokenizer: Any, text: Any, *, graph: Any = None, layer: int = 0
) -> ModelComparison:
    """Run a Hugging Face model as trained, and with a graph on top of every layer's own mask.

    `text` is a string, a pair of them, chat messages or the tokenizer's output. The graph's nodes
    are the token positions 0, 1, …, special tokens included, and an edge u → v lets v read u.
    Every token reads itself, unless the graph is from `graph_from_mask`, whose diagonal is kept.
    """
    language_model = LanguageModel(model, tokenizer)
    if layer not in range(-(count := language_model.layers), count):
        raise ValueError(f"expected a layer from 0 to {count - 1}, got {layer!r}")
    layer, tokens = int(layer) % count, language_model.tokenize(text)
    if language_model.predicts_words and not language_model.causal and len(tokens.gaps) > 1:
        raise ValueError(f"expected at most one {language_model.gap}, got {len(tokens.gaps)}")
    mask = None if graph is None else mask_of(graph, tokens.names)

    trained = language_model.run(tokens, trace=[layer])
    masked = None if mask is None else language_model.run(tokens, mask, trace=[layer])
    runs = {"On your graph": masked, "As trained": trained} if masked else {"": trained}
    sides = [
        Side(
            title,
            board_layers(run.attentions, tokens.pieces),
            "gat" if run is masked else "transformer",
        )
        for title, run in runs.items()
    ]
    notes = [
        f"{f'{title}, it' if title else language_model.name} predicts {_likeliest(run.prediction)}."
        for title, run in runs.items()
        if run.prediction
    ]
    if language_model.is_encoder:
        notes.append(f"This is {language_model.name}’s encoder. gatviz.watch shows a decoder too.")
    if model.dtype.itemsize <= 2:
        notes.append("The model rounds these weights to half precision.")
    predicting = -1 if language_model.causal else tokens.gaps[0] if tokens.gaps else 0
    return ModelComparison(
        [attention.weights for attention in trained.attentions],
        Heads(sides, notes, start=(layer, 0, predicting)),
        tokens.names,
        [attention.weights for attention in masked.attentions] if masked else None,
        (masked or trained).prediction,
        trained.prediction,
        masked,
        trained,
        layer,
    )


def _likeliest(prediction: Prediction) -> str:
    return ", ".join(f"“{word}” ({percent(chance)})" for word, chance in prediction.top[:3])
