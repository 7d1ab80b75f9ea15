"""Oversmoothing: layer after layer of averaging makes the nodes' states alike."""

from dataclasses import dataclass

import networkx as nx
import torch
from torch import Tensor

from gatviz.explain.sentences import counted
from gatviz.scene.comparison import scene_links
from gatviz.scene.model import Scene
from gatviz.topics.measures import TINY, amount
from gatviz.topics.untrained import UntrainedModel

DEEPEST = 32
_CLEARLY = 0.9  # one spread is called smaller than another below this share of it


@dataclass(frozen=True)
class Smoothing:
    """Both sides' states, as (layer, node, channel) from the input at layer 0."""

    gat: Tensor
    transformer: Tensor
    mask: Tensor
    residual: bool

    @property
    def sides(self) -> dict[str, Tensor]:
        return {"GAT": self.gat, "Transformer": self.transformer}


def measure_smoothing(scene: Scene, residual: bool) -> Smoothing:
    stack, mask = UntrainedModel.deep(scene, DEEPEST), scene_links(scene).mask()
    gat, transformer = (stack.states(stack.features, side, residual) for side in (mask, None))
    return Smoothing(gat, transformer, mask, residual)


def spread(states: Tensor) -> Tensor:
    """‖h − mean‖ / ‖h‖ of states (..., node, channel): 0 when all are alike, and at most 1."""
    return torch.linalg.matrix_norm(_deviations(states))


def flattened(states: Tensor) -> Tensor:
    """States (node, channel) as (node, 2): from their mean, along the two widest directions.

    The unit is the length of a typical state, so a cloud shrinks only as the spread does.
    """
    deviations = _deviations(states) * len(states) ** 0.5
    points = deviations @ torch.linalg.svd(deviations).Vh[:2].T
    return points * torch.where(points[0] > 0, -1, 1)  # the solver may flip either direction


def _deviations(states: Tensor) -> Tensor:
    size = torch.linalg.matrix_norm(states, keepdim=True)
    return (states - states.mean(dim=-2, keepdim=True)) / size.where(size > 0, 1)


def describe_smoothing(smoothing: Smoothing, layers: int) -> str:
    if len(smoothing.mask) == 1:
        return "One node has no other to grow like, so its spread is 0 at every depth."
    start = spread(smoothing.gat[0]).item()
    gat, transformer = (spread(states[layers]).item() for states in smoothing.sides.values())
    measured = (
        f"After {counted(layers, 'layer')} the spread has gone from {amount(start)} to "
        f"{amount(gat)} in the GAT, and to {amount(transformer)} in the Transformer."
    )
    if smoothing.mask.all():
        return f"{measured} This graph is complete, so the two are one model."
    if not smoothing.gat[layers].any():
        return (
            f"{measured} The GAT’s states are all 0, and not by smoothing: with self-loops off, "
            "every message has run out of edges."
        )
    return " ".join([measured, _ranking(start, gat, transformer), *_obstacles(smoothing)])


def _ranking(start: float, gat: float, transformer: float) -> str:
    if max(gat, transformer) < TINY:
        return "On both sides the nodes are all but identical."
    if min(gat, transformer) >= start:
        return "Neither side has smoothed."
    if transformer < _CLEARLY * gat:
        return "The Transformer, which averages over every node, has smoothed more."
    if gat < _CLEARLY * transformer:
        return "Here the GAT has smoothed more."
    return "There is little between the two."


def _obstacles(smoothing: Smoothing) -> list[str]:
    """What in the graph keeps the GAT's states from ever agreeing."""
    reads = nx.empty_graph(len(smoothing.mask), nx.DiGraph)
    reads.add_edges_from(smoothing.mask.nonzero().tolist())
    closed = [reads.subgraph(part) for part in nx.attracting_components(reads)]
    obstacles = []
    if len(closed) > 1:
        obstacles.append(
            f"The graph has {len(closed)} parts that read nothing from outside, so no message can "
            "pull them together."
        )
    periodic = (len(part) > 1 and not nx.is_aperiodic(part) for part in closed)
    if not smoothing.residual and any(periodic):
        obstacles.append(
            "With self-loops off, groups of nodes hand their states round in turn: they oscillate, "
            "and never mix."
        )
    return obstacles
