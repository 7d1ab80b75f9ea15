"""A Graph Transformer layer run on a scene."""

from collections.abc import Sequence
from functools import lru_cache

import torch

from gatviz.explain.sentences import AttentionRow, listed, percent
from gatviz.layers.graph_transformer import GraphTransformerLayer, GraphTransformerTrace
from gatviz.scene.comparison import scene_links
from gatviz.scene.model import Scene
from gatviz.screens.structure.untrained import WIDTH, UntrainedHead


@torch.no_grad()
def run_branches(scene: Scene) -> GraphTransformerTrace:
    layer = _layer(scene.settings.seed)
    return layer.trace(UntrainedHead.of(scene).features, scene_links(scene).mask())


@lru_cache(maxsize=64)  # it is never trained, so visitors can share it
def _layer(seed: int) -> GraphTransformerLayer:
    generator = torch.Generator().manual_seed(seed)
    return GraphTransformerLayer(WIDTH, generator=generator).double()


def describe_branches(names: Sequence[str], i: int, trace: GraphTransformerTrace) -> str:
    nearby = AttentionRow.of(trace.local_attention, i)
    everyone = AttentionRow.of(trace.global_attention, i)
    if not nearby.reads:
        return (
            f"Node {names[i]} has nobody to read in the local branch, which passes on only its "
            "own features. The global branch still reads every node."
        )
    if nearby.reads == everyone.reads:
        return (
            f"Node {names[i]} reads every node in both branches, so the global one reaches "
            "nobody new."
        )
    beyond = everyone.reads - nearby.reads
    return (
        f"In the local branch, node {names[i]} reads {listed(names, nearby.reads)}. The global "
        f"branch also reaches {listed(names, beyond)}, and spends "
        f"{percent(everyone.share(beyond))} of its attention there."
    )
