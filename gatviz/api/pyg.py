"""`from_pyg`: a PyTorch Geometric model's attention, and why it classed a node as it did."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from gatviz.api.result import Comparison
from gatviz.api.scenes import CUT_MARK, cut_note, names_on_show, scene_maker
from gatviz.api.shown import Shown
from gatviz.board.faults import Layer
from gatviz.board.heads import Heads, Side
from gatviz.board.standalone import Given
from gatviz.explain.prediction import Nodes, account
from gatviz.models.classifier import Classifier, LayerCall, Without, evaluating
from gatviz.models.geometric import attention_layers, scores_and_values
from gatviz.models.neighbourhood import Neighbourhood, checked_edges
from gatviz.scene.comparison import Links, Sides, compare_typed
from gatviz.scene.model import Settings

MAX_AROUND = 1000  # nodes; the complete graph takes their square
EVERY_NODE_UP_TO = 500  # edges, each of which takes a run of the model


@dataclass(frozen=True, repr=False, eq=False)
class GraphResult(Shown, Comparison):
    """`gat` and `transformer` are the last of `layers`. The probabilities are those of `node`."""

    layers: tuple[Sides, ...]
    node: int | None
    probabilities: Tensor | None
    without: Without

    def __repr__(self) -> str:
        accounts = self.board.graph["accounts"] if self.board.graph else {}
        said = accounts[self.board.start[2]]["sentences"][:2] if accounts else []
        return "\n  ".join([f"<{self._summary}", *said]) + ">"


def from_pyg(
    model: Any = None,
    x: Any = None,
    edge_index: Any = None,
    *,
    node: int | None = None,
    names: Sequence[object] | Mapping[int, object] | None = None,
    labels: Any = None,
    classes: Sequence[object] | None = None,
    conv: Any = None,
) -> GraphResult:
    """A node classifier's attention, and what it predicts without each edge into `node`.

    `model` holds `GATConv`, `GATv2Conv` or `TransformerConv` layers, or is one, which may be passed
    as `conv`. `names` and `labels` have a name and a class index for each node of the whole graph,
    and `classes` a name for each class. The model runs without dropout, and is left as it was.
    """
    model = conv if model is None else model
    is_layer = model in attention_layers(model).values()
    n = len(_checked_features(x))
    part = Neighbourhood.of(edge_index, n, node, MAX_AROUND)
    if is_layer and labels is None and classes is None:  # its output need not be class scores
        call = LayerCall(type(model).__name__, model, x, edge_index)
        return _result([call], [part], Nodes(names_on_show(names, part.graph(), part)), {})

    with evaluating(model):
        classifier = Classifier(model, x, edge_index)
        calls, probabilities = classifier.calls, classifier.probabilities
        class_names = _class_names(classes, probabilities.shape[1])
        truth = _checked_labels(labels, n, len(class_names))
        for call in calls:
            if len(_checked_features(call.x)) != n:
                raise ValueError(f"cannot show {call.name}: it gets {len(call.x)} of {n} nodes")
            checked_edges(call.edge_index, n)
        # A model may change the edges before a layer gets them.
        if changed := [c.edge_index for c in calls if not torch.equal(c.edge_index, edge_index)]:
            part = Neighbourhood.of(torch.cat([edge_index, *changed], 1), n, node, MAX_AROUND)
        centre = _most_doubtful(probabilities, truth) if node is None else part.centre
        is_small = node is None and edge_index.shape[1] <= EVERY_NODE_UP_TO
        rows = range(n) if is_small else [centre]
        reruns = {i: classifier.without_each_edge(part.nodes[i]) for i in rows}

    parts = [Neighbourhood.on(part.nodes, call.edge_index, n, centre) for call in calls]
    shown_names = names_on_show(names, part.graph(), part)
    shown_truth = None if truth is None else truth[part.nodes].tolist()
    nodes = Nodes(shown_names, class_names, shown_truth, probabilities[part.nodes])
    return _result(calls, parts, nodes, reruns)


def _result(
    calls: list[LayerCall], parts: list[Neighbourhood], nodes: Nodes, reruns: dict[int, Without]
) -> GraphResult:
    layers = tuple(map(_both_sides, calls, parts))
    part, last, names = parts[-1], layers[-1], list(nodes.names)
    return GraphResult(
        nodes=tuple(part.nodes),
        gat=last.gat,
        transformer=last.transformer,
        weights=[layer.gat.weights for layer in layers],
        board=_board(calls, parts, layers, nodes, reruns),
        layers=layers,
        node=part.nodes[part.centre] if part.nodes else None,
        probabilities=None if nodes.probabilities is None else nodes.probabilities[part.centre],
        without=reruns.get(part.centre, {}),
        _scene=scene_maker(part.graph(), Settings(self_loops=calls[-1].self_loops), part, names),
        _given=Given(last, lost=part.lost),
        _names=names,
    )


def _board(
    calls: list[LayerCall],
    parts: list[Neighbourhood],
    layers: Sequence[Sides],
    nodes: Nodes,
    reruns: dict[int, Without],
) -> Heads:
    if not nodes.names:
        return Heads([], ["This graph has no nodes."])
    on_graph, complete = [], []
    for call, part, sides in zip(calls, parts, layers, strict=True):
        names = [name + CUT_MARK if i in part.lost else name for i, name in enumerate(nodes.names)]
        on_graph.append(Layer(call.name, sides.gat.weights, names, names, sides.links.mask()))
        complete.append(Layer(call.name, sides.transformer.weights, names, names))

    row_of = {node: i for i, node in enumerate(part.nodes)}
    traces, accounts = [sides.gat for sides in layers], {}
    for i in reruns or (i for i in row_of.values() if i not in part.lost):
        without = {row_of[sender]: after for sender, after in reruns.get(i, {}).items()}
        accounts[i] = account(nodes, i, traces, without)
    graph = {
        "names": nodes.names,
        "classes": nodes.classes,
        "classOf": [nodes.class_of(i) for i in row_of.values()],
        "isLabelled": nodes.labels is not None,
        "accounts": accounts,
        "note": f"The complete graph has each layer’s own input and parameters.{cut_note(part)}",
    }
    both = [Side("On the graph", on_graph, "gat"), Side("On the complete graph", complete)]
    return Heads(both, view="Node", start=(len(layers) - 1, 0, part.centre), graph=graph)


def _both_sides(call: LayerCall, part: Neighbourhood) -> Sides:
    # A layer that adds self-loops drops those that it is given.
    counts = Counter((u, v) for u, v in part.edges if u != v or not call.self_loops)
    for (u, v), count in counts.items():
        if count > 1:
            raise ValueError(
                f"repeated edges cannot be shown: {part.nodes[u]} → {part.nodes[v]} occurs {count} "
                "times, and PyG counts each. torch_geometric.utils.coalesce(edge_index) drops the "
                "repeats, which changes those weights"
            )
    scores, values = scores_and_values(call.conv, part.rows_of(call.x))
    if not (scores.isfinite().all() and values.isfinite().all()):
        raise ValueError("expected finite numbers, but x or the layer's weights hold NaN or ∞")
    links = Links.of(len(part.nodes), part.edges, directed=True, self_loops=call.self_loops)
    return compare_typed(links, scores, values, causal=False)


def _most_doubtful(probabilities: Tensor, labels: Tensor | None) -> int:
    """The node that is wrong most confidently, or else the one with the least certain class."""
    confidence, predicted = probabilities.max(1)
    if labels is not None and (wrong := (labels >= 0) & (labels != predicted)).any():
        return int(confidence.masked_fill(~wrong, 0).argmax())
    return int(confidence.argmin())


def _class_names(classes: Any, count: int) -> list[str]:
    if classes is None:
        return [f"class {at}" for at in range(count)]
    if isinstance(classes, str | Mapping | set) or len(classes) != count:
        raise ValueError(
            f"expected classes as a list of {count} names, one for each of the model's outputs; "
            f"got {classes!r:.60}"
        )
    return [str(name) for name in classes]


def _checked_labels(labels: Any, n: int, count: int) -> Tensor | None:
    if labels is None:
        return None
    problem = f"expected labels as {n:,} class indices below {count}, one a node, such as data.y"
    try:
        given = torch.tensor(labels.tolist() if hasattr(labels, "tolist") else labels)
    except (TypeError, ValueError, RuntimeError):
        raise TypeError(f"{problem}. The classes' names go in classes=") from None
    if given.is_floating_point() or given.shape not in ((n,), (n, 1)) or (given >= count).any():
        raise ValueError(f"{problem}; got {labels!r:.60}")
    return given.flatten().long()


def _checked_features(x: Any) -> Tensor:
    if isinstance(x, tuple | list):
        raise TypeError(
            "expected x as one tensor, nodes × features. Bipartite input, a pair of tensors, "
            "cannot be shown: the board has one set of nodes"
        )
    if not isinstance(x, Tensor) or x.ndim != 2:
        got = f"shape {tuple(x.shape)}" if isinstance(x, Tensor) else type(x).__name__
        raise TypeError(f"expected x as one tensor, nodes × features, got {got}")
    return x
