"""PyTorch Geometric's attention layers as scores and values, for every pair of nodes."""

from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import leaky_relu, linear

from gatviz.attention import dot_scores, gat_terms, gatv2_scores

KINDS = "GATConv", "GATv2Conv", "TransformerConv"


def scores_and_values(conv: Any, x: Tensor) -> tuple[Tensor, Tensor]:
    """(head, receiver, sender) and (head, sender, channel), in float64 and with no dropout."""
    kind = _kind(conv).__name__

    def project(lin: Any) -> Tensor:
        """(head, node, channel)."""
        weight, bias = _read(lin.weight), None if lin.bias is None else _read(lin.bias)
        if weight.shape[1] != x.shape[1]:
            raise ValueError(
                f"expected x with the {weight.shape[1]} features that this {kind} takes, got "
                f"{x.shape[1]}. A later layer takes the output of the one before, as x"
            )
        return linear(x, weight, bias).unflatten(1, (conv.heads, -1)).transpose(0, 1)

    if kind == "TransformerConv":
        return dot_scores(project(conv.lin_query), project(conv.lin_key)), project(conv.lin_value)

    if kind == "GATv2Conv":
        receivers, senders = project(conv.lin_r), project(conv.lin_l)
        # One head at a time: each needs nodes² × channels numbers.
        heads = zip(receivers, senders, _read(conv.att)[0], strict=True)
        return torch.stack([gatv2_scores(*head, conv.negative_slope) for head in heads]), senders

    # Built with a pair of input sizes, the layer has one W for receivers and one for senders.
    one_w = conv.lin is not None
    receivers = project(conv.lin if one_w else conv.lin_dst)
    senders = receivers if one_w else project(conv.lin_src)
    a = torch.cat([_read(conv.att_dst)[0], _read(conv.att_src)[0]], dim=-1)
    sums = gat_terms(receivers, a)[0][:, :, None] + gat_terms(senders, a)[1][:, None, :]
    return leaky_relu(sums, conv.negative_slope), senders


def attention_layers(model: Any) -> dict[str, Any]:
    """By name. The model may be one itself."""
    own = type(model).__name__
    inside = model.named_modules() if isinstance(model, torch.nn.Module) else ()
    layers = {name or own: module for name, module in inside if _kind(module).__name__ in KINDS}
    if not layers:
        raise TypeError(
            f"expected a GATConv, GATv2Conv or TransformerConv, or a model with one, got {own}"
        )
    if any(map(torch.nn.parameter.is_lazy, model.parameters())):
        raise ValueError(f"this {own} has no weights yet (in_channels=-1): run it once first")
    for conv in layers.values():
        _check_formula(conv)
    return layers


def _kind(module: Any) -> type:
    """The nearest of its classes that is PyTorch Geometric's."""
    kinds = type(module).__mro__
    return next((kind for kind in kinds if kind.__module__.startswith("torch_geometric.")), object)


def _read(parameter: Tensor) -> Tensor:
    return parameter.detach().to("cpu", copy=True).double()


def _check_formula(conv: Any) -> None:
    """The layer's attention must be nothing but its kind's usual formula."""
    own, kind = type(conv).__name__, _kind(conv)
    for method in ("forward", "edge_update", "message", "aggregate", "update"):
        if getattr(type(conv), method) is not getattr(kind, method):
            raise TypeError(f"cannot show {own}: it replaces the {method} of {kind.__name__}")
    if conv.edge_dim is not None:
        raise ValueError(
            f"cannot show a layer with edge features (edge_dim={conv.edge_dim}): its scores need "
            "an edge_attr, and a pair with no edge has none"
        )
    if conv.flow != "source_to_target":
        raise ValueError(f'expected a layer with flow="source_to_target", got "{conv.flow}"')
    if conv.aggr not in ("add", "sum"):
        raise ValueError(f'expected a layer that adds its messages, got aggr="{conv.aggr}"')
