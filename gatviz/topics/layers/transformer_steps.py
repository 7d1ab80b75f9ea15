"""The Transformer layer, step by step."""

from torch import Tensor

from gatviz.explain.table import Table
from gatviz.topics.layers.run import LayerRun
from gatviz.topics.layers.step import (
    Focus,
    LayerStep,
    Zone,
    features_step,
    mask_step,
    mix_step,
    shape,
    softmax_step,
)


def transformer_steps(run: LayerRun) -> list[LayerStep]:
    focus, trace, settings = Focus.of(run.scene), run.transformer, run.scene.settings
    start = features_step(focus, run.features)
    mask = ("mask: causal", r"j \le i") if settings.causal else ("mask: none", r"j \in \text{all}")
    attention = [
        *_scoring(run, focus),
        mask_step(focus, trace, *mask),
        softmax_step(focus, trace),
        mix_step(focus, trace, trace.weights, trace.head_outputs, "v_j"),
        _output_matrix(run, focus),
        _residual(focus, 1, "features", run.features, trace.attended, trace.first_sum),
    ]
    if settings.norm_first:
        return [
            start,
            _norm(focus, 1, "before", run.features, trace.attention_input),
            *attention,
            _norm(focus, 2, "after", trace.first_sum, trace.mlp_input),
            _mlp(run, focus),
            _residual(focus, 2, "residual1", trace.first_sum, trace.mlp_output, trace.output),
        ]
    return [
        start,
        *attention,
        _norm(focus, 1, "after", trace.first_sum, trace.mlp_input),
        _mlp(run, focus),
        _residual(focus, 2, "norm1", trace.mlp_input, trace.mlp_output, trace.second_sum),
        _norm(focus, 2, "after", trace.second_sum, trace.output),
    ]


def _scoring(run: LayerRun, focus: Focus) -> list[LayerStep]:
    trace, settings, head = run.transformer, run.scene.settings, focus.head
    queries, keys = trace.queries[head], trace.keys[head]
    sizes = f"{settings.heads} × {settings.feature_size} × {settings.head_size}"
    return [
        LayerStep(
            "qkv",
            "Q, K, V",
            "before",
            r"q_i = W_Q h_i \qquad k_i = W_K h_i \qquad v_i = W_V h_i",
            f"each W: {sizes} (head × in × out); q, k, v: {shape(trace.queries)}",
            "Three matrices where the GAT has one: to ask, to be found, and to be sent."
            + " Here h has been through LayerNorm." * settings.norm_first,
            focus.every_node({"q": queries, "k": keys, "v": trace.values[head]}),
            typable=("dot.W_Q", "dot.W_K", "dot.W_V"),
        ),
        LayerStep(
            "dot",
            "q · k / √d" if settings.scaled else "q · k",
            "before",
            r"s_{ij} = q_i \cdot k_j" + rf" \,/\, \sqrt{{{settings.head_size}}}" * settings.scaled,
            f"scores: {shape(trace.scores)} (head × receiver × sender)",
            "A product of two nodes' vectors, so each receiver can rank the senders its own way.",
            focus.senders(
                trace,
                {
                    "k_j": keys,
                    "q_i · k_j": keys @ queries[focus.i],
                    "s_ij": trace.scores[head, focus.i],
                },
            ),
        ),
    ]


def _output_matrix(run: LayerRun, focus: Focus) -> LayerStep:
    trace = run.transformer
    heads, _, d = trace.head_outputs.shape
    return LayerStep(
        "out",
        "concatenate, W_O",
        "after",
        r"u_i = W_O \, [o_i^1 \,\|\, \dots \,\|\, o_i^H] + b_O",
        f"W_O: {heads * d} × {trace.attended.shape[1]} (in × out); u: {shape(trace.attended)}",
        "A matrix mixes the heads and brings them back to the width of the features.",
        focus.entries({"u_i": trace.attended}),
        typable=("block.W_O", "block.b_O"),
    )


def _residual(
    focus: Focus, index: int, source: str, x: Tensor, new: Tensor, total: Tensor
) -> LayerStep:
    sublayer = "attention" if index == 1 else "MLP"
    return LayerStep(
        f"residual{index}",
        "+ residual",
        "after",
        rf"x_i + \text{{{sublayer}}}_i",
        f"{shape(total)} (node × feature)",
        f"The {sublayer}'s result is added to what the node had. A Transformer always does this.",
        focus.entries({"x_i": x, sublayer: new, "sum": total}),
        skips_from=source,
    )


def _norm(focus: Focus, index: int, zone: Zone, before: Tensor, after: Tensor) -> LayerStep:
    narrow = " At a width under 3 almost nothing of the input is left." * (before.shape[1] < 3)
    return LayerStep(
        f"norm{index}",
        "LayerNorm",
        zone,
        r"\text{gain} \odot \frac{x_i - \text{mean}}{\sqrt{\text{variance} + 10^{-5}}}"
        r" + \text{shift}",
        f"{shape(after)} (node × feature)",
        "Each node's vector is centred and rescaled by itself. No other node takes part." + narrow,
        focus.entries({"x_i": before, "LayerNorm": after}),
        typable=(f"block.gain_{index}", f"block.shift_{index}"),
    )


def _mlp(run: LayerRun, focus: Focus) -> LayerStep:
    trace = run.transformer
    active, d_ff = int((trace.hidden[focus.i] > 0).sum()), trace.hidden.shape[1]
    return LayerStep(
        "mlp",
        "MLP",
        "after",
        r"W_2 \, \text{ReLU}(W_1 x_i + b_1) + b_2",
        f"{shape(trace.mlp_input)} → {shape(trace.hidden)} → {shape(trace.mlp_output)}",
        "The same small network runs on each node alone; a GAT layer has nothing like it. "
        f"For node {focus.name}, {active} of the {d_ff} hidden units are above 0.",
        focus.entries({"x_i": trace.mlp_input, "MLP": trace.mlp_output}),
        second_table=Table("node", [focus.name], {"hidden units": trace.hidden[[focus.i]]}),
        typable=("block.W_1", "block.b_1", "block.W_2", "block.b_2"),
    )
