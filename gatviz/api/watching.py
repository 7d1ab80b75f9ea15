"""`watch`: every attention inside any torch model, on the heads board."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import networkx as nx
import torch
from torch import Tensor
from torch.nn.functional import pad

from gatviz.api.masks import graph_from_mask
from gatviz.api.scenes import is_from_mask
from gatviz.api.shown import Shown, _names, numbered
from gatviz.board.faults import faults_in
from gatviz.board.heads import Heads, Layer, Side
from gatviz.models.attention_log import Attention
from gatviz.models.watching import Recording, record
from gatviz.scene.comparison import Links


@dataclass(frozen=True, repr=False, eq=False)
class Watched(Shown):
    """What a model returned and the weights it used, and the same for its run on a graph."""

    output: Any
    modules: list[str]
    graph_output: Any = None
    graph_weights: list[Tensor] | None = None


def watch(
    model: Callable[..., Any],
    *args: Any,
    names: Any = None,
    graph: Any = None,
    item: int = 0,
    **kwargs: Any,
) -> Watched:
    """Call `model(*args, **kwargs)`, and record each attention for one `item` of the batch.

    `names` label the tokens. With `graph`, a networkx graph on the positions or a boolean matrix,
    a copy of the model runs too, with that graph also masking every self-attention.
    """
    if not isinstance(item, int) or item < 0:
        raise ValueError(f"expected item as a place in the batch, from 0; got {item!r:.60}")
    names, mask = _names("names", names), None if graph is None else mask_of(graph)
    plain = record(model, args, kwargs, graph=mask, item=item)
    if not plain.attentions:
        rule = "Attention is a softmax whose result multiplies values, in a matrix product."
        raise ValueError(" ".join(["found no attention.", *(plain.unseen or [rule])]))
    lengths = {length for attention in plain.attentions for length in attention.shape[1:]}
    if names is not None and len(names) not in lengths:
        expected = " or ".join(map(str, sorted(lengths)))
        raise ValueError(f"expected {expected} names, one for each token; got {len(names)}")

    layers, masked = _layers(plain, names), plain.on_graph
    sides, notes = [Side("", layers)], plain.notes
    faults = plain.unseen + _faults(layers)
    if names and any(not a.is_self and a.shape[1:] == (len(names),) * 2 for a in plain.attentions):
        notes = [*notes, "Two sequences have this length, so the names label both."]
    if masked:
        sides = [Side("On your graph", _layers(masked, names), "gat"), Side("As it is", layers)]
        notes, faults = notes + masked.notes, faults + masked.unseen
        faults += [f"On your graph: {f}" for f in _faults(sides[0].layers) if f not in faults]
    view: Any = "text" if names else "matrix"
    return Watched(
        weights_of(plain.attentions),
        Heads(sides, list(dict.fromkeys(notes)), list(dict.fromkeys(faults)), view=view),
        plain.output,
        [layer.name for layer in layers],
        masked.output if masked else None,
        weights_of(masked.attentions) if masked else None,
    )


def _faults(layers: Sequence[Layer]) -> list[str]:
    return [] if all(map(_is_sound, layers)) else faults_in(layers)


def _is_sound(layer: Layer) -> bool:
    """Quicker than looking for each kind of fault, in the usual case that there is none."""
    weights = layer.weights
    if layer.mask is not None and (weights.amax(0) * ~layer.mask).any():
        return False
    return bool(weights.amin() >= 0 and (weights.sum(-1) - 1).abs().max() < 1e-5)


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
    self_loops = not is_from_mask(graph)
    return Links.of(len(graph), list(graph.edges()), graph.is_directed(), self_loops).mask()


def _layers(recording: Recording, names: list[str] | None) -> list[Layer]:
    layers, calls = [], Counter[str]()
    for attention in recording.attentions:
        calls[name := attention.name] += 1
        title = name if calls[name] == 1 else f"{name} ({calls[name]})"
        layers.append(board_layer(title, attention, names, attention.is_self))
    return layers


def weights_of(attentions: Sequence[Attention]) -> list[Tensor]:
    return [attention.weights for attention in attentions if attention.weights is not None]


def board_layer(title: str, seen: Attention, names: Sequence[str] | None, is_self: bool) -> Layer:
    """What a row gives to the model's sinks is drawn as one more sender."""
    weights, mask = seen.weights, seen.mask
    assert weights is not None  # all are kept
    receivers, senders = (
        names if names and len(names) == length else numbered(length) for length in seen.shape[1:]
    )
    if seen.has_sinks:
        weights = torch.cat([weights, (1 - weights.sum(-1, keepdim=True)).clamp(min=0)], -1)
        mask = None if mask is None else pad(mask, (0, 1), value=True)
        senders, is_self = [*senders, "(sink)"], False
    return Layer(title, weights, receivers, senders, mask, is_self)
