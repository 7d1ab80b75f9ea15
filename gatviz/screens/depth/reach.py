"""Reach: whose input can have moved one node's state, after so many layers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import torch
from torch import Tensor

from gatviz.explain.sentences import counted, listed
from gatviz.scene.comparison import scene_links, transformer_mask
from gatviz.scene.controls import slider
from gatviz.scene.figures import NodeColours
from gatviz.scene.model import Drawing, Scene
from gatviz.scene.page import Page
from gatviz.screens.depth.scenes import LEFT_OUT, MOST_HOPS, PANELS, Controls
from gatviz.screens.depth.stack import Stack
from gatviz.screens.measures import TONES, amount

LABELLED_UP_TO = 16  # nodes; with more, the numbers would overprint
_ROUNDING = 1e-12  # of the largest influence; autograd leaves less where the true value is 0


@dataclass(frozen=True)
class Reach:
    """Each tensor has one entry for each sender."""

    receiver: int
    layers: int
    hops: Tensor  # the fewest edges to the receiver, or ∞
    arrives: Tensor  # whether a walk of exactly `layers` edges leads to the receiver
    gat: Tensor  # influence on the receiver
    transformer: Tensor
    causal: bool


def measure_reach(
    scene: Scene, layers: int, uniform: bool = True, mask: Tensor | None = None
) -> Reach:
    """For the selected node, so the scene must have one. A `mask` stands in for the scene's."""
    stack, i, causal = Stack.of(scene), scene.selected_row, scene.settings.causal
    mask = scene_links(scene).mask() if mask is None else mask
    full = transformer_mask(len(mask), causal)
    (hops, arrives, gat), (_, _, transformer) = (
        _under_mask(stack, i, layers, uniform, np.packbits(own.numpy()).tobytes())
        for own in (mask, torch.ones_like(mask) if full is None else full)
    )
    return Reach(i, layers, hops, arrives, gat, transformer, causal)


@lru_cache(maxsize=512)  # an edit changes neither the Transformer's mask nor the previous edges
def _under_mask(
    stack: Stack, i: int, layers: int, uniform: bool, mask_bits: bytes
) -> tuple[Tensor, Tensor, Tensor]:
    """Each sender's hops, whether its message arrives, and its influence."""
    n = len(stack.ids)
    cells = np.unpackbits(np.frombuffer(mask_bits, np.uint8), count=n * n)
    mask = torch.from_numpy(cells).view(n, n).bool()
    influence = _uniform_influence(i, layers, mask)
    arrives = influence > 0  # sums of positive numbers, so rounding cannot change this
    if not uniform:
        influence = stack.influence(i, layers, mask)
        influence = influence.where(arrives | (influence > _ROUNDING * influence.max()), 0)
    return _hops(i, mask), arrives, influence


def _uniform_influence(i: int, layers: int, mask: Tensor) -> Tensor:
    """When every score is 0, influence is row i of P^L, where P averages what a node reads."""
    P = mask.double() / mask.sum(dim=1, keepdim=True).clamp(min=1)
    row = (torch.arange(len(mask)) == i).double()
    for _ in range(layers):
        row = row @ P
    return row


def _hops(i: int, mask: Tensor) -> Tensor:
    hops = torch.full((len(mask),), math.inf, dtype=torch.float64)
    farthest, distance = torch.arange(len(mask)) == i, 0
    while farthest.any():
        hops.masked_fill_(farthest, distance)
        farthest, distance = mask[farthest].any(dim=0) & hops.isinf(), distance + 1
    return hops


def describe_reach(reach: Reach, names: Sequence[str]) -> str:
    name, n, hops = names[reach.receiver], len(names), reach.hops
    if reach.layers == 0:
        return f"Before the first layer, node {name} holds only its own input, on both sides."

    heard = _rows(reach.arrives)
    whom = "every node" if len(heard) == n else listed(names, heard) if heard else "no node"
    theirs = "itself and every earlier node" if reach.causal else "every node"
    parts = [
        f"After {counted(reach.layers, 'layer')} of the GAT, node {name} depends on {whom}.",
        f"In the Transformer it depends on {theirs} from the first layer.",
    ]
    if too_far := _rows(hops.isfinite() & (hops > reach.layers)):
        farthest = max(hops[j].item() for j in too_far)
        parts.append(
            f"The GAT needs {counted(farthest, 'layer')} for the farthest node it can reach."
        )
    if missed := _rows(hops <= reach.layers) - heard:
        parts.append(
            f"With self-loops off a message cannot wait, and no walk of exactly "
            f"{counted(reach.layers, 'edge')} leads here from {listed(names, missed)}."
        )
    if cut_off := _rows(hops.isinf()):
        parts.append(f"No path leads here from {listed(names, cut_off)}, so no depth is enough.")
    return " ".join(parts)


def _rows(chosen: Tensor) -> set[int]:
    return set(chosen.nonzero().flatten().tolist())


def reach_view(scene: Scene, controls: Controls) -> Page:
    drawing, reach = scene.drawing, measure_reach(scene, controls.reach_layers)
    sides, n = {"GAT": reach.gat, "Transformer": reach.transformer}, len(drawing.nodes)
    return Page(
        panels=["graph", "complete", "conclusion"],
        controls=[slider("Layers", "controls.reach_layers", 0, MOST_HOPS, 1)],
        note=(
            "Each layer carries a message along one edge",
            "Coloured nodes have influenced the selected one. "
            f"{LEFT_OUT}: each node averages those it reads.",
        ),
        headings={
            PANELS[side]: (side, f"{influence.count_nonzero()} of {n} have influence")
            for side, influence in sides.items()
        },
        colours={PANELS[side]: _colours(drawing, side, sides[side]) for side in sides},
        conclusion=describe_reach(reach, drawing.names),
        defaults=controls,
    )


def _colours(drawing: Drawing, side: str, influence: Tensor) -> NodeColours:
    """Any influence at all gives the full colour."""
    numbers, few = above_zero(drawing, influence), len(drawing.nodes) <= LABELLED_UP_TO
    labels = {node: brief(number) for node, number in numbers.items() if few}
    return NodeColours(numbers, 1, gamma=0, tone=TONES[side], labels=labels, quantity="influence")


def above_zero(drawing: Drawing, influence: Tensor) -> dict[int, float]:
    pairs = zip(drawing.ids, influence.tolist(), strict=True)
    return {node: number for node, number in pairs if number > 0}


def brief(number: float) -> str:
    return amount(number).replace("less than ", "<")
