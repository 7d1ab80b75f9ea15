"""`from_pyg` and `from_transformers`: both sides of a trained model's attention."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import networkx as nx
import torch
from torch import Tensor

from gatviz.api.result import Comparison, ModelComparison
from gatviz.api.scenes import cut_note, is_from_mask, names_on_show, scene_maker
from gatviz.board.standalone import Given
from gatviz.explain.sentences import percent
from gatviz.models.geometric import AttentionLayer
from gatviz.models.language_model import LanguageModel, Prediction
from gatviz.models.neighbourhood import Neighbourhood
from gatviz.scene.comparison import Links, Sides, compare_typed
from gatviz.scene.model import Scene, Settings

_FORMULAS = {
    "gat": "s_ij = LeakyReLU(a · [W h_i ‖ W h_j])",
    "gatv2": "s_ij = a · LeakyReLU(W_r h_i + W_s h_j)",
    "dot": "s_ij = q_i · k_j / √d",
}


def from_pyg(
    conv: Any,
    x: Tensor,
    edge_index: Tensor,
    *,
    node: int | None = None,
    names: Sequence[object] | Mapping[int, object] | None = None,
) -> Comparison:
    """A `GATConv`, `GATv2Conv` or `TransformerConv` on its graph, and on the complete graph.

    `x` is the layer's own input. `node` picks one node's neighbourhood, and `names` has a name for
    each node of the whole graph. The layer is only read.
    """
    layer = AttentionLayer(conv)
    if isinstance(x, tuple | list):
        raise TypeError(
            "expected x as one tensor, nodes × features. Bipartite input, a pair of tensors, "
            "cannot be shown: the board has one set of nodes"
        )
    if not isinstance(x, Tensor) or x.ndim != 2:
        got = f"shape {tuple(x.shape)}" if isinstance(x, Tensor) else type(x).__name__
        raise TypeError(f"expected x as one tensor, nodes × features, got {got}")
    part = Neighbourhood.of(edge_index, len(x), node)
    _refuse_repeats(part, layer.self_loops)
    scores, values, scoring = layer.score(part.rows_of(x))
    if not (scores.isfinite().all() and values.isfinite().all()):
        raise ValueError("expected finite numbers, but x or the layer's weights hold NaN or ∞")

    links = Links.of(len(part.nodes), part.edges, directed=True, self_loops=layer.self_loops)
    traces = compare_typed(links, scores, values, causal=False)
    cut, formula = cut_note(part), _FORMULAS[layer.rule]
    given = Given(
        Sides(traces.gat, traces.transformer, links, (scoring, scoring) if scoring else None),
        note=(
            f"Your {layer.name}",
            "The GAT is its own attention, and the Transformer is the same parameters on the "
            f"complete graph. Outputs are one head’s, before any bias or skip connection.{cut}",
        ),
        edited=(
            "Edited",
            "This is no longer your layer’s attention on your graph: its scores are only masked "
            f"anew, and nothing before it has run again. Undo brings it back.{cut}",
        ),
        rules=(
            {"rule": formula, "remark": f"{layer.name}’s own"},
            {"rule": formula, "remark": "the same parameters"},
        ),
        lost=part.lost,
    )
    settings = Settings(self_loops=layer.self_loops)
    graph = part.graph()
    labels = names_on_show(names, graph, part)
    scene = scene_maker(graph, settings, part, labels)
    return Comparison(
        tuple(graph), traces.gat, traces.transformer, scene, _given=given, _names=labels
    )


def _refuse_repeats(part: Neighbourhood, self_loops: bool) -> None:
    """A layer that adds self-loops drops those that it is given."""
    counts = Counter((u, v) for u, v in part.edges if u != v or not self_loops)
    for (u, v), count in counts.items():
        if count > 1:
            raise ValueError(
                f"repeated edges cannot be shown: {part.nodes[u]} → {part.nodes[v]} occurs {count} "
                "times, and PyG counts each. torch_geometric.utils.coalesce(edge_index) drops the "
                "repeats, which changes those weights"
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
