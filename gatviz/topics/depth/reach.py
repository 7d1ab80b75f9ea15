"""Reach: whose input can have moved one node's state, after so many layers."""

from collections.abc import Sequence
from dataclasses import dataclass

from torch import Tensor

from gatviz.explain.sentences import counted, listed
from gatviz.scene.comparison import scene_links
from gatviz.scene.model import Scene
from gatviz.topics.encodings import distances
from gatviz.topics.untrained import UntrainedModel


@dataclass(frozen=True)
class Reach:
    """Each tensor has one entry for each sender."""

    receiver: int
    layers: int
    hops: Tensor  # the fewest edges to the receiver, or ∞
    gat: Tensor  # influence on the receiver
    transformer: Tensor


def measure_reach(scene: Scene, layers: int, uniform: bool = True) -> Reach:
    """For the selected node, so the scene must have one."""
    stack, mask = UntrainedModel.deep(scene, layers, uniform), scene_links(scene).mask()
    i = scene.selected_row
    return Reach(i, layers, distances(mask)[i], stack.influence(i, mask), stack.influence(i, None))


def describe_reach(reach: Reach, names: Sequence[str]) -> str:
    name, n, hops = names[reach.receiver], len(names), reach.hops
    if reach.layers == 0:
        return f"Before the first layer, node {name} holds only its own input, on both sides."

    heard = _rows(reach.gat > 0)
    whom = "every node" if len(heard) == n else listed(names, heard) if heard else "no node"
    parts = [
        f"After {counted(reach.layers, 'layer')} of the GAT, node {name} depends on {whom}.",
        "In the Transformer it depends on every node from the first layer.",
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
