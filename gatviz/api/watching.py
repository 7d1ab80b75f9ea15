"""`watch`: every attention inside any torch model, on the heads board."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import pad

from gatviz.api.masks import mask_of
from gatviz.api.shown import Shown, names_list, numbered
from gatviz.board.faults import Layer, faults_in
from gatviz.board.heads import Heads, Side
from gatviz.models.recording import Attention
from gatviz.models.watching import record, record_both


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
    names = names_list("names", names)
    if graph is None:
        plain, masked = record(model, args, kwargs, item=item), None
    else:
        plain, masked = record_both(model, args, kwargs, mask_of(graph), item)
    if not plain.attentions:
        rule = (
            "Attention is a softmax whose result multiplies values, in a matrix product. If yours "
            "works edge by edge, put its weights in a (receiver, sender) matrix for gatviz.show."
        )
        raise ValueError(" ".join(["found no attention.", *(plain.unseen or [rule])]))
    lengths = {length for attention in plain.attentions for length in attention.weights.shape[1:]}
    if names is not None and len(names) not in lengths:
        expected = " or ".join(map(str, sorted(lengths)))
        if len(names) == plain.items > 1:
            raise ValueError(
                f"there are {len(names)} names, but the model took {len(names)} for the batch's "
                f"size and {expected} for the text's length. Is batch_first wrong?"
            )
        raise ValueError(f"expected {expected} names, one for each token; got {len(names)}")

    layers = board_layers(plain.attentions, names)
    sides, notes = [Side("", layers)], plain.notes
    faults = plain.unseen + faults_in(layers)
    if any(not layer.is_self and layer.receivers == layer.senders == names for layer in layers):
        notes = [*notes, "Two sequences have this length, so the names label both."]
    if masked:
        on_graph = board_layers(masked.attentions, names)
        sides = [Side("On your graph", on_graph, "gat"), Side("As it is", layers)]
        notes, faults = notes + masked.notes, faults + masked.unseen
        faults += [f"On your graph: {f}" for f in faults_in(on_graph) if f not in faults]
    notes, faults = list(dict.fromkeys(notes)), list(dict.fromkeys(faults))
    return Watched(
        [attention.weights for attention in plain.attentions],
        Heads(sides, notes, faults, view="Text" if names else "Matrix"),
        plain.output,
        [layer.name for layer in layers],
        masked.output if masked else None,
        [attention.weights for attention in masked.attentions] if masked else None,
    )


def board_layers(attentions: Sequence[Attention], names: Sequence[str] | None) -> list[Layer]:
    """What a row gives to the model's sinks is drawn as one more sender."""
    layers, calls = [], Counter[str]()
    for seen in attentions:
        calls[name := seen.place[0]] += 1
        title = name if calls[name] == 1 else f"{name} ({calls[name]})"
        weights, mask, is_self = seen.weights, seen.mask, seen.is_self
        receivers, senders = (
            names if names and len(names) == size else numbered(size) for size in weights.shape[1:]
        )
        if seen.has_sinks:
            weights = torch.cat([weights, (1 - weights.sum(-1, keepdim=True)).clamp(min=0)], -1)
            mask = None if mask is None else pad(mask, (0, 1), value=True)
            senders, is_self = [*senders, "(sink)"], False
        layers.append(Layer(title, weights, receivers, senders, mask, is_self))
    return layers
