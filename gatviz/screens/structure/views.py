"""The four untrained views, each as a page. `page.py` adds what they have in common."""

import math
from collections.abc import Mapping

import torch
from torch import Tensor

from gatviz.attention import Trace, attend
from gatviz.explain.rounding import fixed
from gatviz.scene.comparison import Sides, compare_typed, scene_links
from gatviz.scene.controls import check, choice, request, slider
from gatviz.scene.figures import Bar, Bars, Figure, Graph, Matrix, NodeColours, Picture, Text
from gatviz.scene.model import Drawing, Scene
from gatviz.scene.page import Page
from gatviz.scene.source import Bias, Source
from gatviz.screens.encodings import TIE
from gatviz.screens.structure.distance_bias import bias_by_distance, describe_bias
from gatviz.screens.structure.positions import (
    COLUMNS,
    Encoding,
    caveats,
    describe_positions,
    feed_positions,
)
from gatviz.screens.structure.scenes import ENDLESS, Controls
from gatviz.screens.structure.set_model import describe_set_test, shuffle_and_rewire
from gatviz.screens.structure.two_branches import describe_branches, run_branches

LABELLED_UP_TO = 12  # nodes; beyond that only the selected one has its number
MATRICES_UP_TO = 48  # nodes; a figure travels with every reply, so beyond that it holds one row

_ENCODINGS = {"laplacian": "Laplacian", "random_walk": "Random walk", "sinusoidal": "Sinusoidal"}
_MEANINGS: dict[Encoding, str] = {
    "sinusoidal": "Sines and cosines of a node’s row number know the order, but not the edges.",
    "laplacian": "The Laplacian’s first eigenvectors are a graph’s slowest waves; their signs are "
    "a convention.",
    "random_walk": "Column t is the chance that a random walk is back at its start after t steps.",
}
_CHANGES = {"rewired": "Rewire the edges", "shuffled": "Shuffle the nodes"}
_EQUATIONS = (
    "local = LN(h + GAT(h))",
    "global = LN(h + attention(h))",
    "sum = local + global",
    "output = LN(sum + MLP(sum))",
)


def distance(scene: Scene, controls: Controls) -> Page:
    strength = controls.strength if controls.strength < ENDLESS else math.inf
    result = bias_by_distance(scene, strength)
    scores, values = result.transformer.scores[None], result.transformer.values[None]
    label = "λ, from Transformer (0) to GAT (∞)"
    return Page(
        panels=["graph", "heatmap0", "conclusion"],
        controls=[slider(label, "controls.strength", 0, ENDLESS, 0.05, endless=True)],
        titles=("With the bias", "Transformer"),
        source=Source(
            compare_typed(scene_links(scene), scores, values, causal=False),
            follows_edges=True,
            bias=Bias("strength", result.penalty, ENDLESS),
        ),
        note=("Slide a Transformer into a GAT", "Each hop past the first takes λ off a score."),
        conclusion=describe_bias(result),
        headings={
            "graph": ("Attention", f"of node {_selected_name(scene)}"),
            "heatmap0": ("Every row", "score − λ × extra hops"),
        },
    )


def positions(scene: Scene, controls: Controls) -> Page:
    encoding, field = controls.encoding, f"{controls.encoding}_column"
    fed, column = feed_positions(scene, encoding), getattr(controls, field)
    columns = {number: str(number) for number in range(1, COLUMNS[encoding] + 1)}
    own = ", ".join(fixed(x, 2) for x in fed.positions[scene.selected_row].tolist())
    attention = Figure(
        "The Transformer’s attention",
        _attention(scene, {"Without positions": fed.before, "With positions": fed.after}),
        hint=f"{COLUMNS[encoding]} columns join the features; similar positions score higher.",
        tone="transformer",
    )
    return Page(
        panels=["graph", "positioned", "conclusion"],
        controls=[
            choice("Encoding", "controls.encoding", _ENCODINGS),
            choice("Column", f"controls.{field}", columns),
        ],
        source=None,
        note=("Tell each node where it is", _MEANINGS[encoding]),
        conclusion=" ".join([describe_positions(fed), *caveats(fed)]),
        figures={"positioned": attention},
        headings={"graph": (f"Column {column}", f"node {_selected_name(scene)} is at ({own})")},
        colours={"graph": _coloured(scene, fed.positions[:, column - 1])},
    )


def set_model(scene: Scene, controls: Controls) -> Page:
    test = shuffle_and_rewire(
        scene, controls.row_positions, controls.graph_positions, controls.attempt
    )
    drawing, i, shuffled = scene.drawing, scene.selected_row, controls.change == "shuffled"
    changed = test.shuffled if shuffled else test.rewired
    given: Picture | Text
    if shuffled:
        order = ", ".join(drawing.names[node] for node in changed.order[:LABELLED_UP_TO].tolist())
        more = ", …" if len(changed.order) > LABELLED_UP_TO else ""
        given = Text(f"The rows now run: {order}{more}")
    else:
        given = Graph(edges_of(drawing, changed.adjacency), share=1.6)
    outputs = Matrix(
        torch.stack([test.original.output[i], changed.output[changed.order.argsort()[i]]]),
        ["before", "after"],
        _channels(changed.output),
        axes=("", "channel"),
        title="The selected node’s output",
    )
    moves = changed.moves_from(test.original)
    return Page(
        panels=["graph", "changed", "conclusion"],
        controls=[
            choice("Change", "controls.change", _CHANGES, caption=False),
            request("Another way", "again"),
            check("Add row positions (sinusoidal)", "controls.row_positions"),
            check("Add graph positions (random walk)", "controls.graph_positions"),
        ],
        source=None,
        note=("A Transformer sees a set", "A node takes on colour only if its output changes."),
        conclusion=describe_set_test(test),
        figures={"changed": Figure(controls.change.title(), [given, outputs], stacked=True)},
        headings={"graph": ("How far each output moves", "")},
        colours={"graph": _coloured(scene, moves.where(moves > TIE, 0))},
    )


def layer(scene: Scene, _: Controls) -> Page:
    trace, i, links = run_branches(scene), scene.selected_row, scene_links(scene)
    stages = {
        "local": trace.local_branch,
        "global": trace.global_branch,
        "sum": trace.merged,
        "MLP": trace.mlp_output,
        "output": trace.output,
    }
    numbers = torch.stack([states[i] for states in stages.values()])
    followed = Matrix(numbers, list(stages), _channels(numbers), axes=("stage", "channel"))
    # The GAT's own trace ends in the layer's output, and the board shows the head's.
    local = attend(trace.local_attention.scores, trace.local_attention.values, links.mask())
    equations = [Text(line, "formula") for line in _EQUATIONS]
    return Page(
        panels=["graph", "heatmap0", "heatmap1", "conclusion", "stages", "equations"],
        titles=("Local", "Global"),
        source=Source(Sides(local, trace.global_attention, links)),
        note=("Why choose?", "This layer adds a GAT along the edges to attention over all nodes."),
        conclusion=describe_branches(scene.drawing.names, i, trace),
        figures={
            "stages": Figure("Through the layer", [followed], f"node {_selected_name(scene)}"),
            "equations": Figure("The layer", equations, hint="LN is LayerNorm.", stacked=True),
        },
        headings={
            "graph": ("Both branches", f"of node {_selected_name(scene)}"),
            "heatmap0": ("Local branch", "along the edges"),
            "heatmap1": ("Global branch", "every pair"),
        },
    )


def edges_of(drawing: Drawing, adjacency: Tensor) -> list[tuple[int, int]]:
    """From sender to receiver, by id."""
    ids, cells = drawing.ids, adjacency if drawing.directed else adjacency.tril()
    return [(ids[j], ids[i]) for i, j in cells.nonzero().tolist()]


def _attention(scene: Scene, traces: Mapping[str, Trace]) -> list[Picture]:
    """One head's weights for each title, all on one scale."""
    ids, names = scene.drawing.ids, scene.drawing.names
    if len(ids) <= MATRICES_UP_TO:
        top, axes = max(float(t.weights.max()) for t in traces.values()), ("receiver", "sender")
        return [
            Matrix(trace.weights, names, names, axes, ids, ids, weights=True, top=top, title=title)
            for title, trace in traces.items()
        ]
    rows = {title: trace.weights[scene.selected_row].tolist() for title, trace in traces.items()}
    return [
        Bars(
            [Bar(name, x, fixed(x), node) for name, x, node in zip(names, row, ids, strict=True)],
            "transformer",
            max(map(max, rows.values())),
            title=f"{title}: the selected row",
            quantity="weight",
        )
        for title, row in rows.items()
    ]


def _coloured(scene: Scene, numbers: Tensor) -> NodeColours:
    ids = scene.drawing.ids
    by_id = dict(zip(ids, numbers.tolist(), strict=True))
    labelled = ids if len(ids) <= LABELLED_UP_TO else [ids[scene.selected_row]]
    top = max(0.01, float(numbers.abs().max()))  # so that what prints as 0.00 stays pale
    return NodeColours(by_id, top, tone="plain", labels={i: fixed(by_id[i], 2) for i in labelled})


def _channels(numbers: Tensor) -> list[str]:
    return [str(channel + 1) for channel in range(numbers.shape[-1])]


def _selected_name(scene: Scene) -> str:
    return scene.drawing.nodes[scene.selected_row].name
