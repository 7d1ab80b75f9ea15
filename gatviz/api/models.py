"""`from_pyg`: both sides of a trained model's attention."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from torch import Tensor

from gatviz.api.result import Comparison
from gatviz.api.scenes import cut_note, names_on_show, scene_maker
from gatviz.board.standalone import Given
from gatviz.models.geometric import AttentionLayer
from gatviz.models.neighbourhood import Neighbourhood
from gatviz.scene.comparison import Links, Sides, compare_typed
from gatviz.scene.model import Settings

_FORMULAS = {
    "gat": "s_ij = LeakyReLU(a · [W h_i ‖ W h_j])",
    "gatv2": "s_ij = a · LeakyReLU(W_r h_i + W_s h_j)",
    "dot": "s_ij = q_i · k_j / √d",
}


def from_pyg(
    conv: Any,
    x: Tensor,
    edge_index: Tensor,
    *,
    node: int | None = None,
    names: Sequence[object] | Mapping[int, object] | None = None,
) -> Comparison:
    """A `GATConv`, `GATv2Conv` or `TransformerConv` on its graph, and on the complete graph.

    `x` is the layer's own input. `node` picks one node's neighbourhood, and `names` has a name for
    each node of the whole graph. The layer is only read.
    """
    layer = AttentionLayer(conv)
    if isinstance(x, tuple | list):
        raise TypeError(
            "expected x as one tensor, nodes × features. Bipartite input, a pair of tensors, "
            "cannot be shown: the board has one set of nodes"
        )
    if not isinstance(x, Tensor) or x.ndim != 2:
        got = f"shape {tuple(x.shape)}" if isinstance(x, Tensor) else type(x).__name__
        raise TypeError(f"expected x as one tensor, nodes × features, got {got}")
    part = Neighbourhood.of(edge_index, len(x), node)
    _refuse_repeats(part, layer.self_loops)
    scores, values, scoring = layer.score(part.rows_of(x))
    if not (scores.isfinite().all() and values.isfinite().all()):
        raise ValueError("expected finite numbers, but x or the layer's weights hold NaN or ∞")

    links = Links.of(len(part.nodes), part.edges, directed=True, self_loops=layer.self_loops)
    traces = compare_typed(links, scores, values, causal=False)
    cut, formula = cut_note(part), _FORMULAS[layer.rule]
    given = Given(
        Sides(traces.gat, traces.transformer, links, (scoring, scoring) if scoring else None),
        note=(
            f"Your {layer.name}",
            "The GAT is its own attention, and the Transformer is the same parameters on the "
            f"complete graph. Outputs are one head’s, before any bias or skip connection.{cut}",
        ),
        edited=(
            "Edited",
            "This is no longer your layer’s attention on your graph: its scores are only masked "
            f"anew, and nothing before it has run again. Undo brings it back.{cut}",
        ),
        rules=(
            {"rule": formula, "remark": f"{layer.name}’s own"},
            {"rule": formula, "remark": "the same parameters"},
        ),
        lost=part.lost,
    )
    settings = Settings(self_loops=layer.self_loops)
    graph = part.graph()
    labels = names_on_show(names, graph, part)
    scene = scene_maker(graph, settings, part, labels)
    return Comparison(
        tuple(graph), traces.gat, traces.transformer, scene, _given=given, _names=labels
    )


def _refuse_repeats(part: Neighbourhood, self_loops: bool) -> None:
    """A layer that adds self-loops drops those that it is given."""
    counts = Counter((u, v) for u, v in part.edges if u != v or not self_loops)
    for (u, v), count in counts.items():
        if count > 1:
            raise ValueError(
                f"repeated edges cannot be shown: {part.nodes[u]} → {part.nodes[v]} occurs {count} "
                "times, and PyG counts each. torch_geometric.utils.coalesce(edge_index) drops the "
                "repeats, which changes those weights"
            )
