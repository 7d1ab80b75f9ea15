"""The GAT layer, step by step."""

import torch

from gatviz.attention import gat_terms
from gatviz.explain.rounding import fixed, short
from gatviz.explain.sentences import listed
from gatviz.topics.layers.run import LayerRun
from gatviz.topics.layers.step import (
    Focus,
    LayerStep,
    features_step,
    mask_step,
    mix_step,
    shape,
    softmax_step,
)

_ACTIVATIONS = {"none": "none", "elu": "ELU", "relu": "ReLU"}


def gat_steps(run: LayerRun) -> list[LayerStep]:
    focus = Focus.of(run.scene)
    return [
        features_step(focus, run.features),
        *_scoring(run, focus),
        mask_step(focus, run.gat, "mask: the graph", r"j \in N(i)"),
        softmax_step(focus, run.gat),
        _dropout(run, focus),
        mix_step(focus, run.gat, run.gat.kept, run.gat.head_outputs, "W h_j"),
        *_after_the_core(run, focus),
    ]


def _scoring(run: LayerRun, focus: Focus) -> list[LayerStep]:
    trace, layer, slope = run.gat, run.gat_layer, short(run.scene.settings.slope)
    projected = trace.values[focus.head]
    receiver, sender = gat_terms(projected, layer.a[focus.head])
    return [
        LayerStep(
            "project",
            "W h",
            "before",
            r"z_i = W h_i",
            f"W: {shape(layer.W)} (head × in × out); z: {shape(trace.values)}",
            "One matrix for each head. Its result is both what gets scored and what gets sent.",
            focus.every_node({"W h": projected}),
            typable=("gat.W",),
        ),
        LayerStep(
            "terms",
            "receiver + sender terms",
            "before",
            r"a \cdot [z_i \,\|\, z_j]"
            r" = a_{\text{receiver}} \cdot z_i + a_{\text{sender}} \cdot z_j",
            f"a: {shape(layer.a)} (head × 2·out)",
            "Each node gets two numbers. No product of two nodes' features appears, so within a "
            "head every receiver ranks the senders alike.",
            focus.every_node({"as receiver": receiver, "as sender": sender}),
            typable=("gat.a",),
        ),
        LayerStep(
            "leaky",
            "LeakyReLU",
            "before",
            r"s_{ij} = \text{LeakyReLU}(\text{receiver}_i + \text{sender}_j)",
            f"scores: {shape(trace.scores)} (head × receiver × sender)",
            f"A positive sum stays as it is, and a negative one is multiplied by {slope}.",
            focus.senders(
                trace,
                {
                    "receiver term": receiver[focus.i].expand_as(sender),
                    "sender term": sender,
                    "sum": receiver[focus.i] + sender,
                    "s_ij": trace.scores[focus.head, focus.i],
                },
            ),
        ),
    ]


def _dropout(run: LayerRun, focus: Focus) -> LayerStep:
    p, row = run.scene.settings.dropout, (focus.head, focus.i)
    dropped = set(run.dropped[row].nonzero().flatten().tolist())
    if not p:
        text = "Dropout is 0, as it always is outside training. Raise it under GAT settings."
    elif not run.gat.masked[row].isfinite().any():
        text = f"Node {focus.name} has nobody to read, so it has no weight to lose."
    else:
        lost = f"its weight on {listed(focus.names, dropped)}" if dropped else "no weight"
        text = (
            f"Node {focus.name} lost {lost}. Any weight that stays is multiplied by "
            f"1 / (1 − {short(p)}) = {short(1 / (1 - p))}, and nothing renormalises the row: it "
            f"adds to {fixed(run.gat.kept[row].sum().item())}. Only the average over many draws is "
            "sure to be 1. The seed decides which are dropped."
        )
    return LayerStep(
        "dropout",
        f"dropout {short(p)}",
        "core",
        r"\alpha_{ij} \leftarrow 0 \text{ with chance } p, \text{ else } \alpha_{ij} / (1 - p)",
        f"α: {shape(run.gat.kept)} (head × receiver × sender)",
        text,
        focus.senders(run.gat, {"α_ij": run.gat.weights[row], "after dropout": run.gat.kept[row]}),
        off=not p,
    )


def _after_the_core(run: LayerRun, focus: Focus) -> list[LayerStep]:
    settings, trace = run.scene.settings, run.gat
    heads = trace.head_outputs
    merged = heads.transpose(0, 1).flatten(1) if settings.concat else heads.mean(dim=0)
    bias = run.gat_layer.bias if run.gat_layer.bias is not None else torch.zeros(merged.shape[1])
    shapes = f"{shape(merged)} (node × channel)"
    projecting = run.shortcut is not run.features
    shortcut = "W_res h" if projecting else "h"
    return [
        LayerStep(
            "merge",
            "concatenate heads" if settings.concat else "average heads",
            "after",
            r"m_i = [o_i^1 \,\|\, \dots \,\|\, o_i^H]"
            if settings.concat
            else r"m_i = \tfrac{1}{H} (o_i^1 + \dots + o_i^H)",
            f"{shape(heads)} → {shapes}",
            "The paper concatenates in hidden layers, and averages in the last. No matrix follows.",
            focus.entries({"m_i": merged}),
        ),
        LayerStep(
            "bias",
            "+ bias",
            "after",
            r"y_i = m_i + b",
            shapes,
            "One bias, added once after the heads are merged. This is what GATLayer returns.",
            focus.entries({"m_i": merged, "b": bias.expand_as(merged), "y_i": trace.output}),
            typable=("gat.bias",) * settings.bias,
            off=not settings.bias,
        ),
        LayerStep(
            "residual",
            "+ residual",
            "after",
            "r_i = y_i"
            + settings.residual * (r" + W_{\text{res}} h_i" if projecting else " + h_i"),
            shapes,
            "Optional in a GAT, and off by default in PyG and DGL. They add it before σ, as the "
            "paper's code does. Here h goes through a matrix only where the width changes; PyG "
            "always learns one.",
            focus.entries(
                {"y_i": trace.output}
                | ({shortcut: run.shortcut} if settings.residual else {})
                | {"r_i": run.gat_sum}
            ),
            typable=("gat.W_res",) * (settings.residual and projecting),
            off=not settings.residual,
            skips_from="features",
        ),
        LayerStep(
            "activation",
            f"σ: {_ACTIVATIONS[settings.activation]}",
            "after",
            r"h'_i = \sigma(r_i)",
            shapes,
            "The paper uses ELU. It acts on each entry alone: a GAT layer has no MLP.",
            focus.entries({"r_i": run.gat_sum, "output": run.gat_output}),
            off=settings.activation == "none",
        ),
    ]
