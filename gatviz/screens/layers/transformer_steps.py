"""The Transformer layer, step by step."""

from functools import partial

from torch import Tensor

from gatviz.explain.rounding import fixed
from gatviz.scene.model import Settings
from gatviz.screens.layers import step
from gatviz.screens.layers.focus import Focus
from gatviz.screens.layers.step import Detail, LayerStep, Zone, pair_shape, shape


def transformer_steps(settings: Settings) -> list[LayerStep]:
    mask, allowed = ("causal", "j ≤ i") if settings.causal else ("none", "j ∈ all")
    dropout = LayerStep("dropout", "dropout", "core", _dropout, off=True)
    attention = [
        LayerStep("qkv", "Q, K, V", "before", _qkv, ("dot.W_Q", "dot.W_K", "dot.W_V")),
        LayerStep("dot", "q · k / √d" if settings.scaled else "q · k", "before", _dot),
        *step.core_steps(mask, allowed, dropout, "v"),
        LayerStep("out", "concatenate, project", "after", _out, ("block.W_O", "block.b_O")),
        _residual_step(1, "features"),
    ]
    weights = ("block.W_1", "block.b_1", "block.W_2", "block.b_2")
    mlp = LayerStep("mlp", "MLP", "after", _mlp, weights)
    if settings.norm_first:
        rest = [_norm_step(2, "after"), mlp, _residual_step(2, "residual1")]
        return [step.FEATURES, _norm_step(1, "before"), *attention, *rest]
    rest = [_norm_step(1, "after"), mlp, _residual_step(2, "norm1"), _norm_step(2, "after")]
    return [step.FEATURES, *attention, *rest]


def _residual_step(index: int, source: str) -> LayerStep:
    detail = partial(_residual, index)
    return LayerStep(f"residual{index}", "+ residual", "after", detail, skips_from=source)


def _norm_step(index: int, zone: Zone) -> LayerStep:
    typable = f"block.gain_{index}", f"block.shift_{index}"
    return LayerStep(f"norm{index}", "LayerNorm", zone, partial(_norm, index), typable)


def _qkv(focus: Focus) -> Detail:
    trace, settings = focus.run.transformer, focus.run.scene.settings
    sizes = f"{settings.heads} × {settings.feature_size} × {trace.queries.shape[-1]}"
    shapes = f"each W: {sizes} (head × in × out); q, k, v: {shape(trace.queries)}"
    if trace.values.shape != trace.queries.shape:
        shapes = (
            f"W_Q, W_K: {sizes} (head × in × out); q, k: {shape(trace.queries)}; "
            f"v: {shape(trace.values)}"
        )
    vectors = {"queries q": trace.queries, "keys k": trace.keys, "values v": trace.values}
    return Detail(
        "q_i = W_Q h_i,\u2003k_i = W_K h_i,\u2003v_i = W_V h_i",
        [focus.nodes(title, tensor[focus.head]) for title, tensor in vectors.items()],
        "Three matrices where the GAT has one: to ask, to be found, and to be sent."
        + (" Here h has been through LayerNorm." if settings.norm_first else ""),
        shapes,
    )


def _dot(focus: Focus) -> Detail:
    trace, settings = focus.run.transformer, focus.run.scene.settings
    queries, keys = trace.queries[focus.head], trace.keys[focus.head]
    return Detail(
        "s_ij = q_i · k_j" + (f" / √{keys.shape[-1]}" if settings.scaled else ""),
        [focus.pairs("q_i · k_j", queries @ keys.T), focus.pairs("s", trace.scores[focus.head])],
        "A product of two nodes’ vectors, so each receiver can rank the senders its own way.",
        pair_shape("scores", trace.scores),
    )


def _dropout(focus: Focus) -> Detail:
    trace = focus.trace
    return Detail(
        "α_ij ← 0 with chance p, else α_ij / (1 − p)",
        [focus.read("α, with p = 0", trace.weights, weights=True)],
        "In practice a Transformer has dropout too, while it trains: on these weights, and on the "
        "results of attention and the MLP before each residual sum. This page leaves it out.",
        pair_shape("α", trace.weights),
    )


def _out(focus: Focus) -> Detail:
    trace = focus.run.transformer
    heads, _, d = trace.head_outputs.shape
    return Detail(
        "u_i = W_O [o_i¹ ‖ … ‖ o_iᴴ] + b_O",
        [step.every_heads_output(focus), focus.nodes("u", trace.attended, "feature")],
        "A matrix mixes the heads and brings them back to the width of the features.",
        f"W: {heads * d} × {trace.attended.shape[1]} (in × out); u: {shape(trace.attended)}",
    )


def _residual(index: int, focus: Focus) -> Detail:
    trace = focus.run.transformer
    if index == 1:
        sublayer, x, new, total = "attention", focus.run.features, trace.attended, trace.first_sum
    else:
        x = trace.first_sum if focus.run.scene.settings.norm_first else trace.mlp_input
        sublayer, new, total = "MLP", trace.mlp_output, trace.second_sum
    terms = {"x": x, sublayer: new, "sum": total}
    return Detail(
        f"x_i + {sublayer}_i",
        [focus.nodes(title, tensor, "feature") for title, tensor in terms.items()],
        f"The {sublayer}’s result is added to what the node had. A Transformer always does this.",
        f"{shape(total)} (node × feature)",
    )


def _around_norm(index: int, focus: Focus) -> tuple[Tensor, Tensor]:
    trace = focus.run.transformer
    before_mlp = trace.first_sum, trace.mlp_input
    if focus.run.scene.settings.norm_first:
        return (focus.run.features, trace.attention_input) if index == 1 else before_mlp
    return before_mlp if index == 1 else (trace.second_sum, trace.output)


def _norm(index: int, focus: Focus) -> Detail:
    before, after = _around_norm(index, focus)
    means, variances = before.mean(dim=1), before.var(dim=1, correction=0)
    width = before.shape[1]
    narrow = " At a width under 3 almost nothing of the input is left." if width < 3 else ""
    return Detail(
        "gain ⊙ (x_i − mean) / √(variance + 10⁻⁵) + shift",
        [
            focus.nodes("x", before, "feature"),
            focus.each("mean", "μ", means),
            focus.each("variance", "σ²", variances),
            focus.nodes("LayerNorm", after, "feature"),
        ],
        f"The vector of node {focus.name} has mean {fixed(means[focus.i].item())} and variance "
        f"{fixed(variances[focus.i].item())}. It is centred and rescaled by itself: no other node "
        f"takes part.{narrow}",
        f"{shape(after)} (node × feature)",
    )


def _mlp(focus: Focus) -> Detail:
    trace = focus.run.transformer
    active, d_ff = int((trace.hidden[focus.i] > 0).sum()), trace.hidden.shape[1]
    return Detail(
        "W_2 ReLU(W_1 x_i + b_1) + b_2",
        [
            focus.nodes("x", trace.mlp_input, "feature"),
            focus.nodes("hidden units", trace.hidden, "unit"),
            focus.nodes("MLP", trace.mlp_output, "feature"),
        ],
        "The same small network runs on each node alone; a GAT layer has nothing like it. "
        f"For node {focus.name}, {active} of the {d_ff} hidden units are above 0.",
        f"{shape(trace.mlp_input)} → {shape(trace.hidden)} → {shape(trace.mlp_output)}",
    )
