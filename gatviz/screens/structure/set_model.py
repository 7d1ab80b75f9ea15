"""A Transformer is a set model: it sees neither the order of the nodes nor their edges."""

from dataclasses import dataclass, replace

import torch
from torch import Tensor

from gatviz.scene.draws import chances, draw
from gatviz.scene.model import Scene
from gatviz.screens.encodings import TIE, random_walk_positions, sinusoidal_positions
from gatviz.screens.measures import adjacency_of, up_to
from gatviz.screens.structure.untrained import WIDTH, UntrainedHead


@dataclass(frozen=True)
class Arrangement:
    """The same nodes, handed to the Transformer in one order and with one set of edges."""

    order: Tensor  # the node in each row
    adjacency: Tensor  # by node
    output: Tensor  # by row

    def moves_from(self, original: "Arrangement") -> Tensor:
        """For each node, the largest change in any channel of its output."""
        return (self.output[self.order.argsort()] - original.output).abs().amax(dim=1)


@dataclass(frozen=True)
class SetTest:
    original: Arrangement
    shuffled: Arrangement
    rewired: Arrangement
    row_positions: bool
    graph_positions: bool


def shuffle_and_rewire(
    scene: Scene, row_positions: bool = False, graph_positions: bool = False, attempt: int = 0
) -> SetTest:
    """The scene needs a node. Each `attempt` shuffles and rewires afresh."""
    head, adjacency = UntrainedHead.of(scene), adjacency_of(scene)
    n = len(adjacency)

    def arranged(order: Tensor, edges: Tensor) -> Arrangement:
        none = torch.zeros(n, WIDTH, dtype=torch.float64)
        by_row = sinusoidal_positions(n, WIDTH) if row_positions else none
        by_graph = random_walk_positions(edges[order][:, order], WIDTH) if graph_positions else none
        trace = replace(head, features=head.features[order]).run(torch.cat([by_row, by_graph], 1))
        return Arrangement(order, edges, trace.output)

    rows, moved = torch.arange(n), rewired(adjacency, scene.drawing.directed, attempt)
    order = draw(attempt, "shuffle", [0], n)[0].argsort(stable=True)
    if order.equal(rows):  # a shuffle must move something, if it can
        order = order.roll(1)
    arrangements = arranged(rows, adjacency), arranged(order, adjacency), arranged(rows, moved)
    return SetTest(*arrangements, row_positions, graph_positions)


def rewired(adjacency: Tensor, directed: bool, attempt: int) -> Tensor:
    """As many edges, of which as many as can be are in new places."""
    others = ~torch.eye(len(adjacency), dtype=torch.bool)
    places = others if directed else others.triu()
    luck = chances(attempt, "rewire", range(len(adjacency)), head=0)
    ranks = (luck + adjacency)[places].argsort().argsort()  # places in use come last
    moved = torch.zeros_like(adjacency)
    moved[places] = ranks < adjacency[places].sum()
    return moved if directed else moved | moved.T


def describe_set_test(test: SetTest) -> str:
    if len(test.original.order) == 1:
        return "One node cannot be shuffled or rewired. Add another."
    return f"{_shuffling(test)} {_rewiring(test)}"


def _shuffling(test: SetTest) -> str:
    if (move := float(test.shuffled.moves_from(test.original).max())) > TIE:
        return f"Shuffling changes the outputs by {up_to(move)}: a node’s row is now in its input."
    same = "Shuffling only shuffles the outputs: every node keeps its own"
    if test.row_positions:
        return f"{same}, since this order leaves every pair of positions as alike as before."
    return f"{same}."


def _rewiring(test: SetTest) -> str:
    if test.rewired.adjacency.equal(test.original.adjacency):
        reason = "every pair is linked" if test.original.adjacency.any() else "no pair is linked"
        return f"There is nothing to rewire, since {reason}."
    if (move := float(test.rewired.moves_from(test.original).max())) > TIE:
        return f"Rewiring changes them by {up_to(move)}: the positions carry the edges in."
    if test.graph_positions:
        return "Rewiring changes nothing: as fed in, the walks do not tell these two graphs apart."
    return "Rewiring changes nothing: the Transformer never sees the edges."
