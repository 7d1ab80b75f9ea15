"""The published GAT layer (Veličković et al. 2018)."""

import math
from dataclasses import dataclass

import torch
from torch import Generator, Tensor, nn
from torch.nn.functional import leaky_relu

from gatviz.attention import Trace, attend, gat_scores
from gatviz.layers.adjacency import edges_of
from gatviz.layers.checks import (
    check_features,
    check_flag,
    check_not_additive,
    check_size,
    is_number,
)
from gatviz.layers.message_passing import edge_softmax, sum_messages
from gatviz.layers.non_finite import without_non_finite


@dataclass(frozen=True)
class GATTrace(Trace):
    """The attention stages of every head, and what the layer does after them.

    `values` holds W h. `weights` are from before dropout, and `output` is the layer's.
    """

    kept: Tensor  # (head, receiver, sender): the weights after dropout
    head_outputs: Tensor  # (head, node, channel)


class GATLayer(nn.Module):
    """Multi-head graph attention. It adds no self-loops and applies no activation.

    `W` is (head, in, out), and `a` is (head, 2 · out) with the receiver's half first.
    """

    def __init__(
        self,
        in_features: int,
        out_features: int,
        heads: int = 1,
        concat: bool = True,
        dropout: float = 0.0,
        negative_slope: float = 0.2,
        bias: bool = True,
        *,
        generator: Generator | None = None,
    ) -> None:
        super().__init__()
        check_size("in_features", in_features)
        check_size("out_features", out_features)
        check_size("heads", heads)
        check_flag("concat", concat)
        check_flag("bias", bias)
        if not (is_number(dropout) and 0 <= dropout <= 1):
            raise ValueError(f"expected dropout from 0 to 1, got {dropout!r}")
        if not is_number(negative_slope):
            raise ValueError(f"expected negative_slope to be a number, got {negative_slope!r}")
        self.in_features, self.out_features, self.heads = in_features, out_features, heads
        self.concat, self.dropout, self.negative_slope = concat, dropout, negative_slope

        self.W = nn.Parameter(torch.empty(heads, in_features, out_features))
        self.a = nn.Parameter(torch.empty(heads, 2 * out_features))
        width = heads * out_features if concat else out_features
        self.bias: nn.Parameter | None
        self.register_parameter("bias", nn.Parameter(torch.empty(width)) if bias else None)
        self.reset_parameters(generator)

    def reset_parameters(self, generator: Generator | None = None) -> None:
        """Glorot's uniform draw for each head, as in the paper, and a bias of 0."""
        fans = (self.W, self.in_features + self.out_features), (self.a, 2 * self.out_features + 1)
        for parameter, fan in fans:
            nn.init.uniform_(parameter, -math.sqrt(6 / fan), math.sqrt(6 / fan), generator)
        if self.bias is not None:
            nn.init.zeros_(self.bias)

    def forward(self, x: Tensor, adj: Tensor, *, generator: Generator | None = None) -> Tensor:
        """`x` is (node, in), and i reads j where `adj[i, j]` is not 0. Sparse goes edge by edge."""
        self._check(x, adj)
        if not adj.is_sparse:
            return self.trace(x, adj, generator=generator).output
        receivers, senders = edges_of(adj)
        values = self._project(x).to(self.W.dtype)  # under autocast, sum in full precision
        a_receiver, a_sender = self.a.chunk(2, dim=1)
        receiver_terms, sender_terms = (values * a_receiver).sum(2), (values * a_sender).sum(2)

        # s_ij = LeakyReLU(a · [W h_i ‖ W h_j]), for the edges alone
        sums = receiver_terms.index_select(0, receivers) + sender_terms.index_select(0, senders)
        weights = edge_softmax(leaky_relu(sums, self.negative_slope), receivers, len(x))
        if self._dropping:
            weights = weights * self._dropout_factors(len(receivers), generator)
        return self._merge(sum_messages(weights, values, receivers, senders))

    def trace(self, x: Tensor, adj: Tensor, *, generator: Generator | None = None) -> GATTrace:
        """`forward` with every stage kept. The stages are n × n, however sparse `adj` is."""
        self._check(x, adj)
        mask = adj.to_dense() != 0
        factors = None
        if self._dropping:  # drawn for the edges in the same order as on the sparse path
            factors = self.W.new_zeros(self.heads, *mask.shape)
            factors[:, mask] = self._dropout_factors(int(mask.sum()), generator).T
        return self._stages(x, mask, factors)

    def extra_repr(self) -> str:
        return f"{self.in_features}, {self.out_features}, heads={self.heads}, concat={self.concat}"

    def _stages(self, x: Tensor, mask: Tensor, dropout_factors: Tensor | None) -> GATTrace:
        projected = self._project(x).transpose(0, 1)
        finite, spoilt = without_non_finite(projected, mask)
        core = attend(gat_scores(projected, self.a, self.negative_slope), finite, mask)
        kept, mixed = core.weights, core.output
        if dropout_factors is not None:
            kept = core.weights * dropout_factors
            mixed = kept @ finite
        mixed = mixed.masked_fill(spoilt, math.nan)
        output = self._merge(mixed.transpose(0, 1))
        return GATTrace(core.scores, core.masked, core.weights, projected, output, kept, mixed)

    def _project(self, x: Tensor) -> Tensor:
        """W h as (node, head, channel). With the heads' matrices side by side it is one product."""
        side_by_side = self.W.transpose(0, 1).flatten(1)
        return (x @ side_by_side).view(-1, self.heads, self.out_features)

    def _merge(self, mixed: Tensor) -> Tensor:
        """Concatenate or average the heads of (node, head, channel), then add the bias once."""
        merged = mixed.flatten(1) if self.concat else mixed.mean(dim=1)
        return merged if self.bias is None else merged + self.bias

    @property
    def _dropping(self) -> bool:
        return self.training and self.dropout > 0

    def _dropout_factors(self, edges: int, generator: Generator | None) -> Tensor:
        """(edge, head): 0 for a weight that is dropped, and 1 / (1 − p) for one that stays."""
        stays = self.W.new_empty(edges, self.heads).bernoulli_(
            1 - self.dropout, generator=generator
        )
        return stays if self.dropout == 1 else stays / (1 - self.dropout)

    def _check(self, x: Tensor, adj: Tensor) -> None:
        check_features(x, self.in_features, like=self.W)
        if not isinstance(adj, Tensor) or adj.layout not in (torch.strided, torch.sparse_coo):
            came = adj.layout if isinstance(adj, Tensor) else type(adj).__name__
            raise TypeError(f"expected adj to be a dense or sparse COO tensor, got {came}")
        if adj.shape != (len(x), len(x)):
            raise ValueError(f"expected adj of shape {(len(x), len(x))}, got {tuple(adj.shape)}")
        check_not_additive(adj)
