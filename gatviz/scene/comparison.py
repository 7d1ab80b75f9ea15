"""A scene in, two traces out: one `attend` under the graph's mask, and one under none."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from gatviz.attention import Trace, attend, dot_scores
from gatviz.layers.message_passing import edge_softmax, sum_messages
from gatviz.scene.model import Matrix, Scene
from gatviz.scene.parameters import Parameters, scene_features
from gatviz.scene.scoring import Scoring, rule_parameters, score
from gatviz.scene.vectors import with_vectors


@dataclass(frozen=True)
class Links:
    """Who reads whom: `receivers[e]` reads `senders[e]`, and no pair repeats."""

    n: int
    receivers: Tensor
    senders: Tensor

    @classmethod
    def of(
        cls, n: int, edges: Sequence[tuple[int, int]], directed: bool, self_loops: bool
    ) -> "Links":
        """An edge (u, v) carries a message from u to v, so v reads u."""
        sources, targets = np.array(edges, dtype=np.int64).reshape(-1, 2).T
        cells = [targets * n + sources]
        if not directed:
            cells.append(sources * n + targets)
        if self_loops:
            cells.append(np.arange(n) * (n + 1))
        receivers, senders = np.divmod(np.unique(np.concatenate(cells)), max(n, 1))
        return cls(n, torch.from_numpy(receivers), torch.from_numpy(senders))

    def mask(self) -> Tensor:
        mask = torch.zeros(self.n, self.n, dtype=torch.bool)
        mask[self.receivers, self.senders] = True
        return mask


@dataclass(frozen=True)
class Sides:
    """The two traces, in float64 with the head axis first."""

    gat: Trace
    transformer: Trace
    links: Links
    scorings: tuple[Scoring, Scoring] | None = None  # with random weights

    def local_gap(self) -> float:
        """The largest gap, in any weight or output, between the masked GAT and message passing."""
        if self.links.n == 0:
            return 0.0
        receivers, senders = self.links.receivers, self.links.senders
        weights = edge_softmax(self.gat.scores[:, receivers, senders].T, receivers, self.links.n)
        output = sum_messages(weights, self.gat.values.transpose(0, 1), receivers, senders)

        weight_gaps = self.gat.weights.clone()
        weight_gaps[:, receivers, senders] -= weights.T
        output_gaps = self.gat.output - output.transpose(0, 1)
        return max(weight_gaps.abs().max().item(), output_gaps.abs().max().item())


def transformer_mask(n: int, causal: bool) -> Tensor | None:
    return torch.ones(n, n, dtype=torch.bool).tril() if causal else None


def compare_typed(links: Links, scores: Tensor, values: Tensor, causal: bool) -> Sides:
    gat = attend(scores, values, links.mask())
    transformer = attend(scores, values, transformer_mask(links.n, causal))
    return Sides(gat, transformer, links)


def compare_random(
    links: Links, features: Tensor, parameters: Parameters, heads: Sequence[int]
) -> Sides:
    settings = parameters.settings
    scorings = {
        rule: score(rule, features, rule_parameters(rule, parameters, heads), settings)
        for rule in {settings.gat_rule, settings.transformer_rule}
    }
    left, right = scorings[settings.gat_rule], scorings[settings.transformer_rule]
    gat = attend(left.scores, left.values, links.mask())
    transformer = attend(right.scores, right.values, transformer_mask(links.n, settings.causal))
    return Sides(gat, transformer, links, (left, right))


def scene_links(scene: Scene) -> Links:
    drawing = scene.drawing
    return Links.of(
        len(drawing.nodes), drawing.edge_rows, drawing.directed, scene.settings.self_loops
    )


def compare_scene(scene: Scene, every_head: bool = False) -> Sides:
    """Both sides of the head on show."""
    drawing, settings, links = scene.drawing, scene.settings, scene_links(scene)
    if settings.uses_weights:
        heads = range(settings.heads) if every_head else [scene.shown_head]
        return compare_random(links, scene_features(scene), Parameters.of(scene), heads)
    if settings.mode == "vectors" and drawing.nodes:
        drawing = with_vectors(drawing)
        scores = dot_scores(_one_head(drawing.queries), _one_head(drawing.keys), settings.scaled)
    else:
        scores = _one_head(drawing.scores)
    return compare_typed(links, scores, _one_head(drawing.values), settings.causal)


def _one_head(rows: Matrix) -> Tensor:
    return torch.from_numpy(np.array(rows).reshape(1, len(rows), -1 if rows else 0))
