"""A Graph Transformer layer, after GraphGPS (Rampášek et al. 2022), without dropout."""

from dataclasses import dataclass

from torch import Generator, Tensor, nn

from gatviz.attention import Trace, attend, dot_scores
from gatviz.layers.checks import check_size
from gatviz.layers.gat import GATLayer, GATTrace
from gatviz.layers.transformer import Affine


@dataclass(frozen=True)
class GraphTransformerTrace:
    """Each branch's attention, with the head axis first, then the (node, width) stages."""

    local_attention: GATTrace
    global_attention: Trace
    local_branch: Tensor  # LayerNorm(x + GAT(x))
    global_branch: Tensor  # LayerNorm(x + W_O attention(x))
    merged: Tensor  # the sum of the branches
    mlp_output: Tensor
    output: Tensor


class GraphTransformerLayer(nn.Module):
    """A GAT along the edges beside attention over all nodes, then an MLP on their sum.

    `heads` must divide `d_model`, and `d_ff` defaults to 2 · d_model. It adds no self-loops.
    """

    def __init__(
        self,
        d_model: int,
        heads: int = 1,
        d_ff: int | None = None,
        *,
        generator: Generator | None = None,
    ) -> None:
        super().__init__()
        check_size("d_model", d_model)
        check_size("heads", heads)
        if d_model % heads:
            raise ValueError(f"expected heads to divide d_model, got {heads} and {d_model}")
        head_size, d_ff = d_model // heads, 2 * d_model if d_ff is None else d_ff
        check_size("d_ff", d_ff)

        self.gat = GATLayer(d_model, head_size, heads, generator=generator)
        self.query = Affine(heads, d_model, head_size, generator=generator)
        self.key = Affine(heads, d_model, head_size, generator=generator)
        self.value = Affine(heads, d_model, head_size, generator=generator)
        self.out = Affine(d_model, d_model, generator=generator)
        self.mlp_in = Affine(d_model, d_ff, generator=generator)
        self.mlp_out = Affine(d_ff, d_model, generator=generator)
        self.local_norm, self.global_norm = nn.LayerNorm(d_model), nn.LayerNorm(d_model)
        self.output_norm = nn.LayerNorm(d_model)

    def forward(self, x: Tensor, adj: Tensor) -> Tensor:
        """`x` is (node, d_model). In the local branch, i reads j where `adj[i, j]` is not 0."""
        return self.trace(x, adj).output

    def trace(self, x: Tensor, adj: Tensor) -> GraphTransformerTrace:
        """`forward` with every stage kept."""
        nearby = self.gat.trace(x, adj)
        local_branch = self.local_norm(x + nearby.output)

        everyone = attend(dot_scores(self.query(x), self.key(x)), self.value(x))
        global_branch = self.global_norm(x + self.out(everyone.output.transpose(0, 1).flatten(1)))

        merged = local_branch + global_branch
        mlp_output = self.mlp_out(self.mlp_in(merged).relu())
        output = self.output_norm(merged + mlp_output)
        return GraphTransformerTrace(
            nearby, everyone, local_branch, global_branch, merged, mlp_output, output
        )
