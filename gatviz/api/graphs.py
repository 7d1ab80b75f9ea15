"""`compare` and `read_scene`: both sides on a graph, with given or seeded numbers."""

import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import networkx as nx
import numpy as np
from torch import Tensor

from gatviz.api.masks import is_from_mask
from gatviz.api.matrices import as_heads, by_label
from gatviz.api.result import Comparison
from gatviz.api.scenes import cut_note, fits_a_scene, names_on_show, scene_maker
from gatviz.board.standalone import Given
from gatviz.models.neighbourhood import Neighbourhood
from gatviz.scene.comparison import Links, Sides, compare_random, compare_scene, compare_typed
from gatviz.scene.file import MAX_FILE_BYTES, parse_scene
from gatviz.scene.model import Rule, Settings
from gatviz.scene.parameters import Parameters, drawn_features


def compare(
    graph: Any,
    *,
    scores: Any = None,
    values: Any = None,
    features: Any = None,
    node: int | None = None,
    names: Sequence[object] | Mapping[Any, object] | None = None,
    self_loops: bool | None = None,
    causal: bool = False,
    seed: int = 0,
    gat_rule: Rule = "gat",
    transformer_rule: Rule = "dot",
    heads: int = 1,
    feature_size: int = 4,
    head_size: int = 2,
    scaled: bool = True,
    slope: float = 0.2,
) -> Comparison:
    """Run attention twice: under a graph's adjacency, and on the complete graph.

    `graph` is a networkx graph, or a PyTorch Geometric `Data`, of which `node` picks one node's
    neighbourhood. Give `scores` (receiver × sender) and `values` (node × channel) as lists, arrays
    or tensors, and both sides use them. A DataFrame's labels are matched to the nodes. Give
    neither, and `seed` draws each rule's parameters, and the features unless there are `features`
    or an `x`.
    An edge u → v lets v read u. `causal` masks later nodes on the Transformer side.
    `self_loops` is on by default, except for a graph from `graph_from_mask`. `names` label the
    board and the figure, and may repeat.
    """
    if self_loops is None:
        self_loops = not is_from_mask(graph)
    typed = Settings.checked({"self_loops": self_loops, "causal": causal})
    seeded = typed.but(
        mode="random",
        seed=seed,
        gat_rule=gat_rule,
        transformer_rule=transformer_rule,
        heads=heads,
        feature_size=feature_size,
        head_size=head_size,
        scaled=scaled,
        slope=slope,
    )
    if (scores is None) != (values is None):
        raise ValueError("expected both scores and values, or neither; got only one of them")
    if scores is not None and (features is not None or node is not None):
        raise ValueError("expected no features and no node with scores, which are for all nodes")

    part = None
    if _is_data(graph):
        graph, part, features = _from_data(graph, features, node, scores is None)
    elif not isinstance(graph, nx.Graph):
        raise TypeError(_no_graph(graph))
    elif node is not None:
        raise TypeError("node= is for a Data; of a networkx graph, pass nx.ego_graph(graph, node)")
    elif scores is None:
        features = _features_of(graph, features)

    labels = names_on_show(names, graph, part)
    if scores is None:
        return _with_seeded_weights(graph, seeded, features, part, labels)
    return _with_scores(graph, typed, scores, values, labels)


def read_scene(path: str | Path) -> Comparison:
    """Open a scene file and compute both sides, with every head. `nodes` are its names."""
    with Path(path).open("rb") as file:
        scene = parse_scene(file.read(MAX_FILE_BYTES + 1))
    sides = compare_scene(scene, every_head=True)
    names = list(scene.drawing.names)
    return Comparison(tuple(names), sides.gat, sides.transformer, scene.model_copy, names, None)


def _with_scores(
    graph: nx.Graph, settings: Settings, scores: Any, values: Any, names: list[str]
) -> Comparison:
    nodes, links = list(graph), _links(graph, settings)
    scores = as_heads("scores", by_label("scores", scores, nodes), links.n, links.n)
    values = as_heads("values", by_label("values", values, nodes), links.n)
    sides = compare_typed(links, scores, values, settings.causal)
    if len(sides.gat.output) == 1 and fits_a_scene(values, scores):
        given, numbers = None, {"scores": scores[0], "values": values[0]}
    else:
        note = "Your numbers", "Both sides use your scores and values, so only the mask differs."
        given, numbers = Given(sides, note), {}
    scene = scene_maker(graph, settings, None, names, **numbers)
    return Comparison(tuple(nodes), sides.gat, sides.transformer, scene, names, given)


def _with_seeded_weights(
    graph: nx.Graph,
    settings: Settings,
    features: Tensor | None,
    part: Neighbourhood | None,
    names: list[str],
) -> Comparison:
    links, own = _links(graph, settings), features is not None
    if features is None:
        features = drawn_features(part.nodes if part else range(links.n), settings)
    # Unchecked, since only a scene has a limit on the features' width.
    sized = settings.model_copy(update={"feature_size": features.shape[1]})
    sides = compare_random(links, features, Parameters(sized), range(settings.heads))
    _refuse_overflow(sides, features)

    cut = cut_note(part)
    note = (
        "Your features" if own else "Random features",
        f"The weights are drawn from seed {settings.seed}, and are not trained.{cut}",
    )
    given = Given(sides, note, lost=part.lost if part else {}) if own or cut else None
    if given and fits_a_scene(features):
        scene = scene_maker(graph, sized, part, names, features=features)
    else:
        scene = scene_maker(graph, settings, part, names)
    return Comparison(tuple(graph), sides.gat, sides.transformer, scene, names, given)


def _refuse_overflow(sides: Sides, features: Tensor) -> None:
    """A score that overflowed to −∞ would pass for a masked one."""
    for trace in sides.gat, sides.transformer:
        if not all(head.isfinite().all() for head in (*trace.scores, *trace.values)):
            raise ValueError(
                f"expected smaller features: these reach {features.abs().max():.3g}, and their "
                "scores or values overflow float64. Scale them down"
            )


def _links(graph: nx.Graph, settings: Settings) -> Links:
    row = {node: i for i, node in enumerate(graph)}
    edges = [(row[source], row[target]) for source, target in graph.edges()]
    return Links.of(len(row), edges, graph.is_directed(), settings.self_loops)


def _features_of(graph: nx.Graph, features: Any) -> Tensor | None:
    """A matrix, or the name of the node attribute that holds its rows."""
    if features is None:
        if len(graph) and all(np.ndim(x) == 1 for _, x in graph.nodes(data="x")):
            advice = (
                'the nodes\' "x" is unused, and features are drawn; to use it, pass features="x"'
            )
            warnings.warn(advice, stacklevel=3)
        return None
    if isinstance(features, str):
        if bare := [node for node, held in graph.nodes(data=True) if features not in held]:
            raise ValueError(f"expected the attribute {features!r} on node {bare[0]!r:.40} too")
        features = [np.atleast_1d(x) for _, x in graph.nodes(data=features)]
    return _as_features(features, list(graph))


def _as_features(features: Any, nodes: list[Any]) -> Tensor:
    matrix = as_heads("features", by_label("features", features, nodes), len(nodes))
    if len(matrix) != 1 or matrix.shape[-1] == 0:
        raise ValueError(f"expected features of {len(nodes)} × d, got {tuple(matrix.shape)}")
    return matrix[0].detach().cpu()


def _is_data(graph: Any) -> bool:
    """Told by name, so that PyTorch Geometric is never imported."""
    kinds = {(kind.__module__.partition(".")[0], kind.__name__) for kind in type(graph).__mro__}
    return ("torch_geometric", "Data") in kinds


def _from_data(
    data: Any, features: Any, node: int | None, wants_features: bool
) -> tuple[nx.Graph, Neighbourhood, Tensor | None]:
    if data.edge_index is None:
        raise ValueError("expected a Data with an edge_index; this one has none")
    if node is None and getattr(data, "num_graphs", 1) > 1:  # a neighbourhood is within one
        raise ValueError(
            f"expected one graph, got a Batch of {data.num_graphs}, in which the Transformer would "
            "read across graphs. Pass one, such as `batch[0]`, or join them on purpose with "
            "`Data(batch.x, batch.edge_index, num_nodes=batch.num_nodes)`"
        )
    part = Neighbourhood.of(data.edge_index, data.num_nodes, node)
    graph = part.graph()
    if data.pos is not None:
        nx.set_node_attributes(
            graph, dict(zip(graph, part.rows_of(data.pos).tolist(), strict=True)), "pos"
        )
    if isinstance(features, str) and features not in data:
        raise ValueError(f"expected the attribute {features!r} in this Data")
    x = data[features] if isinstance(features, str) else data.x if features is None else features
    if x is None or not wants_features:
        return graph, part, None
    if not isinstance(x, Tensor) or x.ndim != 2 or len(x) != part.total:
        x = _as_features(x, list(range(part.total)))
    return graph, part, _as_features(part.rows_of(x), part.nodes)


def _no_graph(given: Any) -> str:
    """A bare matrix does not say which way its edges run, so the caller has to."""
    problem = f"expected a networkx graph or a PyTorch Geometric Data, got {type(given).__name__}"
    if hasattr(given, "to_homogeneous"):
        return f"{problem}; pass data.to_homogeneous()"
    if callable(given):
        return f"{problem}; of a mask_mod, pass gatviz.graph_from_mask(mask_mod, n)"
    try:
        rows, columns = np.shape(given)
    except ValueError:
        return problem
    array = "A.to_dense().numpy(force=True)" if isinstance(given, Tensor) else "np.array(A)"
    matrix = "A" if hasattr(given, "iloc") or hasattr(given, "tocsr") else array
    advice = [problem]
    if rows == columns:
        advice.append(
            "If a non-zero A[u, v] is an edge u → v, so that v reads u, call "
            f"`compare(nx.DiGraph({matrix}), self_loops=False)`; if it is a mask that lets u read "
            "v, call `compare(gatviz.graph_from_mask(A))`"
        )
    if rows == 2:
        advice.append(
            "If it is an edge_index, senders above receivers, pass "
            "`torch_geometric.data.Data(edge_index=torch.as_tensor(edge_index), num_nodes=n)`"
        )
    if columns == 2:
        advice.append(
            "If it lists edges as (sender, receiver), pass `nx.DiGraph(np.array(edges).tolist())`"
        )
    return ". ".join(advice)
