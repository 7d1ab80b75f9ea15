"""Feed a positional encoding to the Transformer, and see where its attention goes."""

from dataclasses import dataclass
from typing import Literal

import torch
from scipy.sparse.csgraph import connected_components
from torch import Tensor

from gatviz.attention import Trace
from gatviz.explain.rounding import short
from gatviz.explain.sentences import percent
from gatviz.scene.model import Scene
from gatviz.screens.encodings import (
    TIE,
    laplacian_positions,
    laplacian_spectrum,
    random_walk_positions,
    sinusoidal_positions,
)
from gatviz.screens.measures import adjacency_of, share_on, up_to
from gatviz.screens.structure.untrained import UntrainedHead

Encoding = Literal["sinusoidal", "laplacian", "random_walk"]
# Later eigenvectors swing from a node to its neighbour, and on a small graph would hide the effect.
COLUMNS: dict[Encoding, int] = {"sinusoidal": 4, "laplacian": 2, "random_walk": 4}


@dataclass(frozen=True)
class Positioned:
    encoding: Encoding
    adjacency: Tensor
    positions: Tensor  # (node, column)
    before: Trace  # the attention without them
    after: Trace


def feed_positions(scene: Scene, encoding: Encoding) -> Positioned:
    """The scene needs a node."""
    head, adjacency, k = UntrainedHead.of(scene), adjacency_of(scene), COLUMNS[encoding]
    match encoding:
        case "sinusoidal":
            positions = sinusoidal_positions(len(adjacency), k)
        case "laplacian":
            positions = laplacian_positions(adjacency, k)
        case "random_walk":
            positions = random_walk_positions(adjacency, k)
    return Positioned(encoding, adjacency, positions, head.run(), head.run(positions))


def describe_positions(fed: Positioned) -> str:
    if len(fed.positions) == 1:
        return "A lone node gives itself all its attention, whatever its position."
    if (change := float((fed.after.weights - fed.before.weights).abs().max())) < TIE:
        return "Every node gets the same position, so the attention does not change."
    moved = f"The positions move the weights by {up_to(change)}."
    if not fed.adjacency.any():
        return f"{moved} No node has a neighbour, so they can say nothing about edges."
    before, after = (percent(share_on(t.weights, fed.adjacency)) for t in (fed.before, fed.after))
    shares = f"{after} of the attention with them, and {before} without"
    return f"{moved} Neighbours get {shares}. {_twins(fed.positions)}"


def _twins(positions: Tensor) -> str:
    alike = (positions[:, None] - positions).abs().amax(dim=2) < TIE
    if twins := int((alike.sum(dim=1) > 1).sum()):
        return f"Of the {len(positions)} nodes, {twins} share a position with another."
    return "Every node has a position of its own."


def caveats(fed: Positioned) -> list[str]:
    """What this graph does to this encoding, that its picture would not explain."""
    adjacency, notes = fed.adjacency, []
    one_way = not adjacency.equal(adjacency.T)
    if fed.encoding == "laplacian":
        if one_way:
            notes.append("Arrows count as plain edges here.")
        notes += _spectrum_caveats(adjacency)
    if fed.encoding == "random_walk":
        if one_way:
            notes.append("Walks follow the arrows, so only a cycle brings one back.")
        if not adjacency.any(dim=0).all():
            notes.append("A walk with no edge to take ends there, and does not count as back.")
    return notes


def _spectrum_caveats(adjacency: Tensor) -> list[str]:
    n, k, notes = len(adjacency), COLUMNS["laplacian"], []
    pieces, _ = connected_components(adjacency.numpy(), directed=False)
    if pieces > 1:
        notes.append(f"The graph is in {pieces} pieces, and each column is 0 on all but one.")
    values, _ = laplacian_spectrum(adjacency, 0)
    used = values[1 : k + 1]
    repeated = used[torch.isclose(used[:, None], values, rtol=0, atol=TIE).sum(dim=1) > 1]
    if len(repeated):
        notes.append(
            f"The eigenvalue {short(float(repeated[0]))} repeats, so its eigenvectors are not "
            "unique: the order of the nodes chose these."
        )
    if n <= k:
        notes.append(f"There are too few nodes for {k} columns: from column {n} on, all is 0.")
    return notes
