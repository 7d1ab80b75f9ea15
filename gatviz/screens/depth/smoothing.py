"""Oversmoothing: layer after layer of averaging makes the nodes' states alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import networkx as nx
import torch
from torch import Tensor

from gatviz.explain.sentences import counted
from gatviz.scene.comparison import scene_links, transformer_mask
from gatviz.scene.controls import REROLL, check, slider
from gatviz.scene.figures import Figure, Lines, NodeColours, Series
from gatviz.scene.model import Drawing, Scene
from gatviz.scene.page import Page
from gatviz.screens.depth.scenes import LEFT_OUT, PANELS, Controls
from gatviz.screens.depth.stack import DEEPEST, Stack
from gatviz.screens.measures import TINY, TONES, amount

_CLEARLY = 0.9  # one spread is called smaller than another below this share of it


@dataclass(frozen=True)
class Smoothing:
    """Both sides' states, as (layer, node, channel) from the input at layer 0."""

    gat: Tensor
    transformer: Tensor
    mask: Tensor
    residual: bool
    causal: bool

    @property
    def sides(self) -> dict[str, Tensor]:
        return {"GAT": self.gat, "Transformer": self.transformer}


def measure_smoothing(scene: Scene, residual: bool) -> Smoothing:
    return plain_and_residual(scene)[residual]


def plain_and_residual(scene: Scene) -> list[Smoothing]:
    stack, mask, causal = Stack.of(scene), scene_links(scene).mask(), scene.settings.causal
    runs = zip(stack.states(mask), _in_transformer(stack, causal), (False, True), strict=True)
    return [Smoothing(gat, full, mask, residual, causal) for gat, full, residual in runs]


@lru_cache(maxsize=32)  # no edge changes it
def _in_transformer(stack: Stack, causal: bool) -> Tensor:
    return stack.states(transformer_mask(len(stack.ids), causal))


def spread(states: Tensor) -> Tensor:
    """‖h − mean‖ / ‖h‖ of states (..., node, channel): 0 when all are alike, and at most 1."""
    return torch.linalg.matrix_norm(_deviations(states))


def flattened(states: Tensor) -> Tensor:
    """States (node, channel) as a number each: from their mean, along the widest direction.

    The unit is the length of a typical state, so the numbers shrink only as the spread does.
    """
    deviations = _deviations(states) * len(states) ** 0.5
    places = deviations @ torch.linalg.svd(deviations, full_matrices=False).Vh[0]
    return -places if places[0] < 0 else places  # the solver may flip the direction


def _deviations(states: Tensor) -> Tensor:
    size = torch.linalg.matrix_norm(states, keepdim=True)
    return (states - states.mean(dim=-2, keepdim=True)) / size.where(size > 0, 1)


def describe_smoothing(smoothing: Smoothing, layers: int) -> str:
    if len(smoothing.mask) == 1:
        return "One node has no other to grow like, so its spread is 0 at every depth."
    start = spread(smoothing.gat[0]).item()
    if layers == 0:
        return f"Before the first layer the spread is {amount(start)}, on both sides."
    gat, transformer = (spread(states[layers]).item() for states in smoothing.sides.values())
    measured = (
        f"After {counted(layers, 'layer')} the spread has gone from {amount(start)} to "
        f"{amount(gat)} in the GAT, and to {amount(transformer)} in the Transformer."
    )
    complete = torch.ones_like(smoothing.mask)
    if smoothing.mask.equal(complete.tril() if smoothing.causal else complete):
        graph = "the causal mask" if smoothing.causal else "complete"
        return f"{measured} This graph is {graph}, so the two are one model."
    if not smoothing.gat[layers].any():
        return (
            f"{measured} The GAT’s states are all 0, and not by smoothing: with self-loops off, "
            "every message has run out of edges."
        )
    ranking = _ranking(start, gat, transformer, smoothing.causal)
    return " ".join([measured, ranking, *_obstacles(smoothing)])


def _ranking(start: float, gat: float, transformer: float, causal: bool) -> str:
    if max(gat, transformer) < TINY:
        return "On both sides the nodes are all but identical."
    if min(gat, transformer) >= start:
        return "Neither side has smoothed."
    if transformer < _CLEARLY * gat:
        whom = "every earlier node" if causal else "every node"
        return f"The Transformer, which averages over {whom}, has smoothed more."
    if gat < _CLEARLY * transformer:
        return "Here the GAT has smoothed more."
    return "There is little between the two."


def _obstacles(smoothing: Smoothing) -> list[str]:
    """What in the graph keeps the GAT's states from ever agreeing."""
    mask, closed = smoothing.mask, _closed_parts(smoothing.mask)
    obstacles = []
    if len(closed) > 1:
        obstacles.append(
            f"The graph has {len(closed)} parts that read nothing from outside, so no message can "
            "pull them together."
        )
    parts = (nx.DiGraph(mask[rows][:, rows].numpy()) for rows in closed if len(rows) > 1)
    can_wait = smoothing.residual or mask.diagonal().all()
    if not can_wait and not all(map(nx.is_aperiodic, parts)):
        obstacles.append(
            "With self-loops off, groups of nodes hand their states round in turn: they oscillate, "
            "and never mix."
        )
    return obstacles


def _closed_parts(mask: Tensor) -> list[Tensor]:
    """The rows of each group whose nodes all hear one another, and nobody else."""
    hears = mask.float().fill_diagonal_(1)
    for _ in range(len(mask).bit_length()):  # each squaring doubles the length of the paths
        hears = (hears @ hears).clamp(max=1)
    closed = (hears <= hears.T).all(dim=1)
    first_of_its_part = hears.argmax(dim=1) == torch.arange(len(mask))
    return [row.nonzero().flatten() for row in hears[closed & first_of_its_part]]


def smoothing_view(scene: Scene, controls: Controls) -> Page:
    runs, layers = plain_and_residual(scene), controls.smoothing_layers
    shown = runs[controls.residual]
    sides = {side: states[layers] for side, states in shown.sides.items()}
    return Page(
        panels=["graph", "complete", "spread", "conclusion"],
        controls=[
            slider("Layers", "controls.smoothing_layers", 0, DEEPEST, 1),
            check("Residual and LayerNorm", "controls.residual"),
            REROLL,
        ],
        note=(
            "Attention averages, so the nodes grow alike",
            "A node’s colour fades as its state nears the mean. "
            f"{LEFT_OUT}: inputs and weights are random.",
        ),
        headings={
            PANELS[side]: (side, f"spread {amount(spread(states).item())}")
            for side, states in sides.items()
        },
        colours={PANELS[side]: _colours(scene.drawing, side, sides[side]) for side in sides},
        figures={"spread": _spread_figure(runs)},
        conclusion=describe_smoothing(shown, layers),
        defaults=controls,
    )


def _colours(drawing: Drawing, side: str, states: Tensor) -> NodeColours:
    numbers = dict(zip(drawing.ids, flattened(states).tolist(), strict=True))
    return NodeColours(numbers, 1, gamma=0.5, tone=TONES[side], quantity="state, as one number")


def _spread_figure(runs: Sequence[Smoothing]) -> Figure:
    series = [
        Series(
            side + (" + residual" if run.residual else ""),
            spread(states).clamp(min=TINY).tolist(),
            TONES[side],
            dashed=run.residual,
        )
        for run in runs
        for side, states in run.sides.items()
    ]
    axes, mark = ("layers", "spread"), "controls.smoothing_layers"
    lines = Lines(range(DEEPEST + 1), series, axes, log=True, range=(TINY, 1), mark=mark)
    return Figure("Spread", [lines], "0 if all are alike", f"Drawn no lower than {amount(TINY)}")
