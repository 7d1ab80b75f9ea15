"""Load a scene's numbers into the real layers, and run them."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import elu, relu

from gatviz.attention import attend
from gatviz.layers.gat import GATLayer, GATTrace
from gatviz.layers.transformer import TransformerLayer, TransformerTrace
from gatviz.scene.comparison import Sides, scene_links, transformer_mask
from gatviz.scene.draws import chances
from gatviz.scene.model import Scene
from gatviz.scene.parameters import Parameters, scene_features
from gatviz.scene.scoring import rule_parameters

PUBLISHED_RULES = {"mode": "random", "gat_rule": "gat", "transformer_rule": "dot"}


@dataclass(frozen=True)
class LayerRun:
    scene: Scene
    features: Tensor
    gat_layer: GATLayer
    gat: GATTrace
    dropped: Tensor  # (head, receiver, sender): true where dropout took a weight
    shortcut: Tensor  # what the GAT's residual adds, when it is on
    gat_sum: Tensor  # what σ acts on
    gat_output: Tensor
    transformer: TransformerTrace

    def sides(self) -> Sides:
        """The attention of the head on show, before any dropout."""
        head = [self.scene.shown_head]
        gat, transformer = (
            attend(trace.scores[head], trace.values[head], trace.masked[0].isfinite())
            for trace in (self.gat, self.transformer)
        )
        return Sides(gat, transformer, scene_links(self.scene))


def with_published_rules(scene: Scene) -> Scene:
    """The settings under which the explorer shows the layers' attention."""
    return scene.with_settings(**PUBLISHED_RULES)


@torch.no_grad()
def run_layers(scene: Scene) -> LayerRun:
    settings, parameters, x = scene.settings, Parameters.of(scene), scene_features(scene)
    mask = scene_links(scene).mask()

    # The seed decides which weights are dropped, so that a link shows the same ones for ever.
    dropped, factors = torch.zeros(settings.heads, *mask.shape, dtype=torch.bool), None
    if settings.dropout:
        ids, heads = scene.drawing.ids, range(settings.heads)
        rolls = torch.stack([chances(settings.seed, "dropout", ids, head) for head in heads])
        dropped = mask & (rolls < settings.dropout)
        factors = (~dropped).double() / (1 - settings.dropout)
    layer = gat_layer(parameters)
    gat = layer._stages(x, mask, factors)

    shortcut = x if x.shape == gat.output.shape else x @ parameters.matrix("gat.W_res")
    total = gat.output + shortcut if settings.residual else gat.output
    output = {"none": total, "elu": elu(total), "relu": relu(total)}[settings.activation]
    transformer = transformer_layer(parameters).trace(x, transformer_mask(len(x), settings.causal))
    return LayerRun(scene, x, layer, gat, dropped, shortcut, total, output, transformer)


def gat_layer(parameters: Parameters) -> GATLayer:
    settings = parameters.settings
    layer = GATLayer(
        in_features=settings.feature_size,
        out_features=settings.head_size,
        heads=settings.heads,
        concat=settings.concat,
        dropout=settings.dropout,
        negative_slope=settings.slope,
        bias=settings.bias,
        generator=torch.Generator(),  # its draws are replaced, but must not be the global ones
    ).double()
    state = rule_parameters("gat", parameters, range(settings.heads))
    layer.load_state_dict(
        state | ({"bias": parameters.matrix("gat.bias")[0]} if settings.bias else {})
    )
    return layer.requires_grad_(False)


def transformer_layer(parameters: Parameters) -> TransformerLayer:
    """The biases of Q, K and V stay 0, so that its attention is the explorer's."""
    settings = parameters.settings
    layer = TransformerLayer(
        d_model=settings.feature_size,
        heads=settings.heads,
        d_ff=settings.d_ff,
        norm_first=settings.norm_first,
        head_size=settings.head_size,
        scaled=settings.scaled,
        generator=torch.Generator(),
    ).double()
    dot = rule_parameters("dot", parameters, range(settings.heads))
    state = {"query.W": dot["W_Q"], "key.W": dot["W_K"], "value.W": dot["W_V"]}
    for part, index in (("out", "O"), ("mlp_in", "1"), ("mlp_out", "2")):
        state[f"{part}.W"] = parameters.matrix(f"block.W_{index}")
        state[f"{part}.b"] = parameters.matrix(f"block.b_{index}")[0]
    for index in "12":
        state[f"norm{index}.weight"] = parameters.matrix(f"block.gain_{index}")[0]
        state[f"norm{index}.bias"] = parameters.matrix(f"block.shift_{index}")[0]
    layer.load_state_dict(layer.state_dict() | state)
    return layer.requires_grad_(False)
