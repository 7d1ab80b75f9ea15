"""Load a scene's numbers into the real layers, and run them."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import torch
from torch import Tensor
from torch.nn.functional import elu, relu

from gatviz.attention import attend
from gatviz.layers.gat import GATLayer, GATTrace
from gatviz.layers.transformer import Affine, TransformerLayer, TransformerTrace
from gatviz.scene.comparison import Links, Sides, scene_links, transformer_mask
from gatviz.scene.draws import chances
from gatviz.scene.model import Scene
from gatviz.scene.parameters import Parameters, scene_features
from gatviz.scene.scoring import rule_parameters

PUBLISHED_RULES = {"mode": "random", "gat_rule": "gat", "transformer_rule": "dot"}


@dataclass(frozen=True)
class LayerRun:
    """Each layer runs when it is first asked about, since a step needs only one."""

    scene: Scene
    parameters: Parameters
    features: Tensor
    links: Links

    @cached_property
    def mask(self) -> Tensor:
        return self.links.mask()

    @cached_property
    def dropped(self) -> Tensor:
        """(head, receiver, sender). The seed decides, so a link always shows the same ones."""
        settings, ids = self.scene.settings, tuple(self.scene.drawing.ids)
        if not settings.dropout:
            return torch.zeros(settings.heads, *self.mask.shape, dtype=torch.bool)
        return self.mask & _pairs_to_drop(settings.seed, ids, settings.heads, settings.dropout)

    @cached_property
    def gat_layer(self) -> GATLayer:
        parameters, settings = self.parameters, self.scene.settings
        layer = GATLayer(
            in_features=settings.feature_size,
            out_features=settings.head_size,
            heads=settings.heads,
            concat=settings.concat,
            dropout=settings.dropout,
            negative_slope=settings.slope,
            bias=settings.bias,
            generator=torch.Generator(),  # the draws are replaced, but must not be global ones
        ).double()
        state = rule_parameters("gat", parameters, range(settings.heads))
        if settings.bias:
            state["bias"] = parameters.matrix("gat.bias")[0]
        layer.load_state_dict(state)
        return layer.requires_grad_(False)

    @cached_property
    def gat(self) -> GATTrace:
        p = self.scene.settings.dropout
        factors = (~self.dropped).double() / (1 - p) if p else None
        return self.gat_layer._stages(self.features, self.mask, factors)

    @cached_property
    def shortcut(self) -> Tensor:
        """What the GAT's residual adds, when it is on."""
        x = self.features
        return x if x.shape == self.gat.output.shape else x @ self.parameters.matrix("gat.W_res")

    @property
    def gat_sum(self) -> Tensor:
        """What σ acts on."""
        return self.gat.output + self.shortcut if self.scene.settings.residual else self.gat.output

    @property
    def gat_output(self) -> Tensor:
        total, activation = self.gat_sum, self.scene.settings.activation
        return {"none": total, "elu": elu(total), "relu": relu(total)}[activation]

    @cached_property
    def transformer(self) -> TransformerTrace:
        mask = transformer_mask(len(self.features), self.scene.settings.causal)
        return transformer_layer(self.parameters).trace(self.features, mask)

    def trace(self, layer: str) -> GATTrace | TransformerTrace:
        return self.gat if layer == "GAT" else self.transformer

    def sides(self) -> Sides:
        """The attention of the head on show, before any dropout."""
        head = [self.scene.shown_head]
        gat, transformer = (
            attend(trace.scores[head], trace.values[head], trace.masked[0].isfinite())
            for trace in (self.gat, self.transformer)
        )
        return Sides(gat, transformer, self.links)


def with_published_rules(scene: Scene) -> Scene:
    """The settings under which the explorer shows the layers' attention."""
    return scene.with_settings(**PUBLISHED_RULES)


def run_layers(scene: Scene) -> LayerRun:
    return LayerRun(scene, Parameters.of(scene), scene_features(scene), scene_links(scene))


@lru_cache(maxsize=32)  # the draws cost more than the layer, and most edits leave them alone
def _pairs_to_drop(seed: int, ids: tuple[int, ...], heads: int, p: float) -> Tensor:
    return torch.stack([chances(seed, "dropout", ids, head) for head in range(heads)]) < p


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
    if parameters.key_size != settings.head_size:
        shape = settings.heads, settings.feature_size, parameters.key_size
        layer.query, layer.key = (
            Affine(*shape, generator=torch.Generator()).double() for _ in "qk"
        )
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
