"""The GAT layer, step by step."""

from dataclasses import replace

import torch
from torch import Tensor

from gatviz.attention import gat_terms
from gatviz.explain.rounding import fixed, short
from gatviz.explain.sentences import listed
from gatviz.scene.model import Settings
from gatviz.scene.parameters import slots
from gatviz.screens.layers import step
from gatviz.screens.layers.focus import Focus, numbered
from gatviz.screens.layers.step import Detail, LayerStep, pair_shape, shape

ACTIVATIONS = {"none": "none", "elu": "ELU", "relu": "ReLU"}


def gat_steps(settings: Settings) -> list[LayerStep]:
    p, residual = settings.dropout, settings.residual
    projecting = slots(settings)["gat.W_res"].columns != settings.feature_size
    bias = ("gat.bias",) if settings.bias else ()
    shortcut = ("gat.W_res",) if residual and projecting else ()
    merge = "concatenate heads" if settings.concat else "average heads"
    activation = f"σ: {ACTIVATIONS[settings.activation]}"
    rate = f"dropout {short(p)}" if p else "dropout"
    dropout = LayerStep("dropout", rate, "core", _dropout, off=not p)
    return [
        step.FEATURES,
        LayerStep("project", "W h", "before", _project, ("gat.W",)),
        LayerStep("terms", "two terms", "before", _terms, ("gat.a",)),
        LayerStep("leaky", "LeakyReLU", "before", _leaky),
        *step.core_steps("graph", "j ∈ N(i)", dropout, "z"),
        LayerStep("merge", merge, "after", _merge),
        LayerStep("bias", "+ bias", "after", _bias, bias, off=not bias),
        LayerStep("residual", "+ residual", "after", _residual, shortcut, not residual, "features"),
        LayerStep("activation", activation, "after", _activate, off=settings.activation == "none"),
    ]


def _project(focus: Focus) -> Detail:
    run = focus.run
    return Detail(
        "z_i = W h_i",
        [
            focus.nodes("h", run.features, "feature"),
            numbered("W", run.gat_layer.W[focus.head], ("in", "out")),
            focus.nodes("z", run.gat.values[focus.head]),
        ],
        "One matrix for each head. Its result is both what gets scored and what gets sent.",
        f"W: {shape(run.gat_layer.W)} (head × in × out); z: {shape(run.gat.values)}",
    )


def _two_terms(focus: Focus) -> tuple[Tensor, Tensor]:
    return gat_terms(focus.run.gat.values[focus.head], focus.run.gat_layer.a[focus.head])


def _terms(focus: Focus) -> Detail:
    a, (receiver, sender) = focus.run.gat_layer.a, _two_terms(focus)
    halves = numbered("a", a[focus.head].view(2, -1), ("half for", "channel"))
    return Detail(
        "a · [z_i ‖ z_j] = a_receiver · z_i + a_sender · z_j",
        [
            focus.nodes("z", focus.run.gat.values[focus.head]),
            replace(halves, rows=["i", "j"]),
            focus.each("as receiver", "term", receiver),
            focus.each("as sender", "term", sender),
        ],
        "Each node gets two numbers. No product of two nodes’ features appears, so within a "
        "head every receiver ranks the senders alike.",
        f"a: {shape(a)} (head × 2·out)",
    )


def _leaky(focus: Focus) -> Detail:
    scores, (receiver, sender) = focus.run.gat.scores, _two_terms(focus)
    slope = short(focus.run.scene.settings.slope)
    return Detail(
        "s_ij = LeakyReLU(receiver_i + sender_j)",
        [
            focus.pairs("receiver_i + sender_j", receiver[:, None] + sender),
            focus.pairs("s", scores[focus.head]),
        ],
        f"A positive sum stays as it is, and a negative one is multiplied by {slope}.",
        pair_shape("scores", scores),
    )


def _dropout(focus: Focus) -> Detail:
    run, row = focus.run, (focus.head, focus.i)
    p, dropped = run.scene.settings.dropout, set(run.dropped[row].nonzero().flatten().tolist())
    if not p:
        text = "Dropout is 0, as it always is outside training. Raise it under GAT settings."
    elif not run.gat.masked[row].isfinite().any():
        text = f"Node {focus.name} has nobody to read, so it has no weight to lose."
    else:
        names = run.scene.drawing.names
        lost = f"its weight on {listed(names, dropped)}" if dropped else "no weight"
        text = (
            f"Node {focus.name} lost {lost}. Any weight that stays is multiplied by "
            f"1 / (1 − {short(p)}) = {short(1 / (1 - p))}, and nothing renormalises the row: it "
            f"adds to {fixed(run.gat.kept[row].sum().item())}. Only the average over many draws is "
            "sure to be 1. The seed decides which are dropped."
        )
    return Detail(
        "α_ij ← 0 with chance p, else α_ij / (1 − p)",
        [
            focus.read("α", run.gat.weights, weights=True),
            focus.read("after dropout", run.gat.kept, weights=True),
        ],
        text,
        pair_shape("α", run.gat.kept),
    )


def _merged(focus: Focus) -> Tensor:
    heads = focus.run.gat.head_outputs
    return heads.transpose(0, 1).flatten(1) if focus.run.gat_layer.concat else heads.mean(dim=0)


def _merge(focus: Focus) -> Detail:
    heads, merged = focus.run.gat.head_outputs, _merged(focus)
    concat = focus.run.gat_layer.concat
    return Detail(
        "m_i = [o_i¹ ‖ … ‖ o_iᴴ]" if concat else "m_i = (o_i¹ + … + o_iᴴ) / H",
        [step.every_heads_output(focus), focus.nodes("m", merged)],
        "The paper concatenates in hidden layers, and averages in the last. No matrix follows.",
        f"{shape(heads)} → {shape(merged)} (node × channel)",
    )


def _bias(focus: Focus) -> Detail:
    merged, bias = _merged(focus), focus.run.gat_layer.bias
    b = torch.zeros_like(merged[0]) if bias is None else bias
    return Detail(
        "y_i = m_i + b",
        [
            focus.nodes("m", merged),
            replace(numbered("b", b[None], ("", "channel")), rows=["b"]),
            focus.nodes("y", focus.run.gat.output),
        ],
        "One bias, added once after the heads are merged. This is what GATLayer returns.",
        f"{shape(merged)} (node × channel)",
    )


def _residual(focus: Focus) -> Detail:
    run = focus.run
    on, shortcut = run.scene.settings.residual, "h" if run.shortcut is run.features else "W_res h"
    return Detail(
        "r_i = y_i" + (f" + {shortcut}_i" if on else ""),
        [
            focus.nodes("y", run.gat.output),
            *([focus.nodes(shortcut, run.shortcut)] if on else []),
            focus.nodes("r", run.gat_sum),
        ],
        "Optional in a GAT, and off by default in PyG and DGL. They add it before σ, as the "
        "paper’s code does. Here h goes through a matrix only where the width changes; PyG "
        "always learns one.",
        f"{shape(run.gat_sum)} (node × channel)",
    )


def _activate(focus: Focus) -> Detail:
    run = focus.run
    return Detail(
        "h′_i = σ(r_i)",
        [focus.nodes("r", run.gat_sum), focus.nodes("output h′", run.gat_output)],
        "The paper uses ELU. It acts on each entry alone: a GAT layer has no MLP.",
        f"{shape(run.gat_output)} (node × channel)",
    )
