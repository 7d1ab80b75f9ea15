"""What surrounds the core, and what it costs."""

import math
from collections.abc import Sequence

import networkx as nx
import torch

from gatviz.explain.table import Table
from gatviz.scene.comparison import Links
from gatviz.scene.examples import open_example
from gatviz.scene.figures import Bar, Bars, Figure, Tone
from gatviz.scene.parameters import Parameters
from gatviz.scene.revealed import Revealed
from gatviz.screens.layers.counts import count_bars, describe_counts, parameter_counts
from gatviz.screens.layers.run import run_layers, transformer_layer, with_published_rules
from gatviz.teaching.lessons.model import Choice, Facts, Lesson, Number, Step, f4
from gatviz.teaching.lessons.scenes import CYCLE, PICTURES, TOKENS

_THREE_HEADS = with_published_rules(TOKENS).with_settings(heads=3)
_COUNTS = dict(parameter_counts(512, 2048))


def _heads(facts: Facts) -> Sequence[Table]:
    outputs = run_layers(facts.scene).gat.head_outputs[:, 0]
    return [Table("head", ["1", "2", "3"], {"node 0's output": outputs})]


def _residual(facts: Facts) -> Sequence[Table]:
    run = run_layers(facts.scene)
    columns = {"h": run.features[0], "attention": run.transformer.attended[0]}
    return [Table("entry", [str(at + 1) for at in range(run.features.shape[1])], columns)]


def _mlp_moves(facts: Facts) -> torch.Tensor:
    """How far each node's MLP output moves when node 2's input does."""
    layer, before = transformer_layer(Parameters.of(facts.scene)), run_layers(facts.scene).features
    after = before + (torch.arange(len(before)) == 2)[:, None]
    outputs = [layer.mlp_out(layer.mlp_in(x).relu()) for x in (before, after)]
    return (outputs[0] - outputs[1]).norm(dim=1)


SAME_CORE = Lesson(
    "same-core",
    "Same core, different layer",
    page="Layers",
    steps=[
        Step(
            _THREE_HEADS,
            "A real layer runs several attentions at once, each with matrices of its own. Each is "
            "a **head**. This scene has three; the board shows the first. A GAT **concatenates** "
            "their outputs, in all but its last layer: it lays them end to end.",
            Number(
                "How many numbers does each node have after that?",
                "Count the numbers in one output beside the heatmap. There are three such outputs.",
                lambda f: run_layers(f.scene).gat.output.shape[1],
            ),
            lambda f: (
                f"{f.scene.settings.heads} heads of {f.scene.settings.head_size}. A Transformer "
                "concatenates too, then mixes the heads with one more matrix, $W_O$."
            ),
            key=0,
            panels=["heatmaps"],
            sides="gat",
            shown=Revealed.OUTPUT,
            results=_heads,
        ),
        Step(
            _THREE_HEADS,
            "A Transformer does not replace a node's features h with the attention's result. It "
            "adds the two: a **residual** connection. Here are node 0's. $W_O$ has turned the "
            "heads' 6 numbers into 4, to match h.",
            Number(
                "What is the first entry of the sum?",
                "Add the two numbers in the first line.",
                lambda f: run_layers(f.scene).transformer.first_sum[0, 0],
            ),
            lambda f: (
                f"{f4(run_layers(f.scene).transformer.first_sum[0, 0])}. **LayerNorm** centres "
                "and rescales this sum, node by node. In a GAT the residual is optional, and "
                "PyG and DGL leave it off unless asked."
            ),
            key=1,
            panels=["graph"],
            sides="transformer",
            shown=Revealed.OUTPUT,
            exhibits=_residual,
        ),
        Step(
            _THREE_HEADS,
            "Next comes an **MLP**: a matrix, a ReLU that zeroes negative numbers, and a second "
            "matrix, applied to each node's row. A GAT layer has none. Suppose we add 1 to all "
            "that node 2 feeds into it.",
            Number(
                "For how many of the three nodes does the MLP's output change?",
                "Does anything in the MLP look at another row?",
                lambda f: _mlp_moves(f).count_nonzero(),
            ),
            lambda _: "Only node 2's. Attention is the one place where nodes talk to each other.",
            key=2,
            panels=["graph"],
            sides="transformer",
            results=lambda f: [Table("node", f.scene.drawing.names, {"moved by": _mlp_moves(f)})],
            shown=Revealed.OUTPUT,
        ),
        Step(
            _THREE_HEADS,
            "**Parameters** are the numbers that training sets. At width d, attention has four "
            "d × d matrices. The MLP's two lead to a wider layer and back. Take d = 512, and the "
            "usual 4d for that layer.",
            Choice(
                "Which part has more parameters?",
                "Compare 4 · d · d with 2 · d · 4d.",
                ["Attention", "The MLP"],
                lambda _: int(_COUNTS["MLP"] > _COUNTS["attention"]),
            ),
            lambda _: (
                f"{describe_counts(_COUNTS)} The MLP wins when it is wider than 2d. The two "
                "layers share a core, and little else."
            ),
            key=3,
            panels=["graph"],
            sides="transformer",
            shown=Revealed.OUTPUT,
            results=lambda _: [Figure("Where the parameters live", [count_bars(_COUNTS)])],
        ),
    ],
)

_RING_SIZES = (6, 60, 600, 6000)


def _scores_on_a_ring(n: int) -> int:
    return len(Links.of(n, list(nx.cycle_graph(n).edges), False, True).senders)


def _growth(_: Facts) -> Sequence[Figure]:
    counts = {n: (_scores_on_a_ring(n), n * n) for n in _RING_SIZES}
    sides: list[tuple[str, Tone]] = [("GAT", "gat"), ("Transformer", "transformer")]
    parts = [
        Bars(
            [
                Bar(f"{n:,} nodes", math.log10(both[side]), f"{both[side]:,}")
                for n, both in counts.items()
            ],
            tone,
            top=2 * math.log10(max(_RING_SIZES)),
            title=title,
        )
        for side, (title, tone) in enumerate(sides)
    ]
    return [Figure("Scores to compute", parts, "on a ring", "The bars are on a logarithmic scale.")]


COST = Lesson(
    "cost",
    "Same answer, different cost",
    steps=[
        Step(
            CYCLE,
            "Masking computes every score, then throws the masked ones away. Working neighbour by "
            "neighbour gives the same answer and computes only the scores that it needs.",
            Number(
                "How many scores does that take on this ring, self-loops included?",
                "Each of the six nodes reads itself and two neighbours.",
                lambda f: f.gat.mask.sum(),
            ),
            lambda f: (
                f"{int(f.gat.mask.sum())}: one for each direction of each edge, and one for each "
                f"self-loop. The full table has {f.transformer.mask.numel()}."
            ),
            key=0,
            panels=PICTURES,
            sides="gat",
        ),
        Step(
            CYCLE,
            "Now imagine a ring with ten times the nodes. Neighbour by neighbour, it takes ten "
            "times the scores.",
            Number(
                "How many times larger than now is the full table?",
                "It has ten times the rows, and ten times the columns.",
                lambda f: (10 * len(f.transformer.mask)) ** 2 / f.transformer.mask.numel(),
            ),
            lambda _: (
                f"The table grows as n². At {_RING_SIZES[-1]:,} nodes it has "
                f"{_RING_SIZES[-1] ** 2:,} scores, against {_scores_on_a_ring(_RING_SIZES[-1]):,}."
            ),
            key=1,
            panels=["heatmaps"],
            shown=Revealed.OUTPUT,
            results=_growth,
        ),
        Step(
            open_example(TOKENS, "karate"),
            "A real network: 34 members of a club, with 78 friendships.",
            Choice(
                "Roughly what share of the table does the GAT need?",
                "Count two cells for each friendship and one for each member, out of 34 × 34.",
                ["A sixth", "A third", "A half"],
                lambda f: int(
                    (torch.tensor([1 / 6, 1 / 3, 1 / 2]) - f.gat.mask.double().mean())
                    .abs()
                    .argmin()
                ),
            ),
            lambda f: (
                f"{int(f.gat.mask.sum())} of {f.gat.mask.numel():,}. So the standard GAT layers of "
                "the graph libraries PyG and DGL work edge by edge, though PyG's `DenseGATConv` "
                "does mask a table. This Transformer needs every cell, and gets them from one "
                "fast matrix product."
            ),
            key=2,
            panels=PICTURES,
            sides="gat",
        ),
    ],
)
