"""The task: guess every node's class from noisy features, a few labels and perhaps a graph."""

import math
from dataclasses import dataclass
from functools import cache

import networkx as nx
import numpy as np
import torch
from torch import Tensor

from gatviz.screens.encodings import laplacian_positions
from gatviz.screens.training.plan import Condition, Plan

FEATURES = 4
POSITIONS = 2
LABELS_PER_CLASS = 5

_COMMUNITY = 30  # nodes in each
_CHANCE_WITHIN, _CHANCE_ACROSS = 0.2, 0.015  # of an edge


@dataclass(frozen=True)
class Task:
    """What one seed draws. Class 0 holds the first half of the nodes."""

    classes: Tensor  # (node,): 0 or 1
    features: Tensor  # (node, feature)
    labelled: Tensor  # (node,): true where training may see the class
    edges: Tensor  # (edge, 2), in the order in which they are rewired
    shuffle: Tensor  # (node,): who takes each node's place in the wrong graph

    def adjacency(self, rewired: int = 0) -> Tensor:
        """The graph with this per cent of its edges moved to their places in the wrong graph."""
        moved = round(len(self.edges) * rewired / 100)
        u, v = torch.cat([self.shuffle[self.edges[:moved]], self.edges[moved:]]).T
        n = len(self.classes)
        adjacency = torch.zeros(n, n, dtype=torch.bool)
        adjacency[u, v] = adjacency[v, u] = True
        return adjacency

    def mask(self, condition: Condition, rewired: int) -> Tensor:
        self_loops = torch.eye(len(self.classes), dtype=torch.bool)
        if condition in (Condition.COMPLETE, Condition.POSITIONS):
            return torch.ones_like(self_loops)
        if condition is Condition.NO_EDGES:
            return self_loops
        moved = {Condition.TRUE: 0, Condition.REWIRED: rewired, Condition.WRONG: 100}[condition]
        return self_loops | self.adjacency(moved)

    def inputs(self, condition: Condition) -> Tensor:
        """Features, then positions or zeros: so every condition can start from the same weights."""
        n = len(self.classes)
        positions = torch.zeros(n, POSITIONS)
        if condition is Condition.POSITIONS:
            # Times √n, a unit vector's entries are about as large as the features.
            positions = laplacian_positions(self.adjacency(), POSITIONS).float() * math.sqrt(n)
        return torch.cat([self.features, positions], dim=1)


def draw_task(plan: Plan, seed: int) -> Task:
    random = np.random.RandomState([seed, 0])
    adjacency = _karate_club() if plan.dataset == "karate" else _two_communities(random)
    n, half = len(adjacency), len(adjacency) // 2
    classes = np.arange(n) // half

    features = random.standard_normal((n, FEATURES))
    features[:, 0] += np.where(classes, plan.signal, -plan.signal)
    labelled = np.concatenate([random.permutation(half) < LABELS_PER_CLASS for _ in range(2)])
    return Task(
        classes=torch.from_numpy(classes),
        features=torch.from_numpy(features).float(),
        labelled=torch.from_numpy(labelled),
        edges=torch.from_numpy(random.permutation(np.argwhere(np.triu(adjacency, 1)))),
        shuffle=torch.from_numpy(random.permutation(n)),
    )


def _two_communities(random: np.random.RandomState) -> np.ndarray:
    community = np.arange(2 * _COMMUNITY) // _COMMUNITY
    chances = np.where(community[:, None] == community, _CHANCE_WITHIN, _CHANCE_ACROSS)
    return random.random_sample(chances.shape) < chances


@cache
def _karate_club() -> np.ndarray:
    """Zachary's club split 17 to 17. Those who went with the instructor come first."""
    club = nx.karate_club_graph()
    members = sorted(club, key=lambda member: club.nodes[member]["club"])
    return nx.to_numpy_array(club, members, weight=None)
