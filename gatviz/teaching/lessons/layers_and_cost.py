"""What surrounds the core, and what it costs."""

import math

import networkx as nx
import torch

from gatviz.decks.model import Chart
from gatviz.decks.playing import Link
from gatviz.scene.comparison import Links
from gatviz.scene.examples import open_example
from gatviz.scene.figures import Bar, Bars, Tone
from gatviz.scene.model import Scene
from gatviz.scene.parameters import Parameters
from gatviz.scene.revealed import Revealed
from gatviz.screens.layers.counts import parameter_counts
from gatviz.screens.layers.run import run_layers, transformer_layer, with_published_rules
from gatviz.teaching.authoring import Draft, Facts, Lesson, choice, number, table
from gatviz.teaching.lessons.scenes import CYCLE, PICTURES, TOKENS, on_gat, on_page

_THREE_HEADS = with_published_rules(TOKENS).with_settings(heads=3)
_COUNTS = on_page("layers", TOKENS, view="counts", count_width=512, count_d_ff=2048)


def _at(step: str) -> Scene:
    return on_page("layers", _THREE_HEADS, step=f"Transformer/{step}")


def _counts() -> dict[str, int]:
    return dict(parameter_counts(512, 2048))


def _residual(facts: Facts) -> str:
    run = run_layers(facts.scene)
    columns = {"h": run.features[0], "attention": run.transformer.attended[0]}
    return table("entry", [str(at + 1) for at in range(run.features.shape[1])], columns)


def _mlp_moves(facts: Facts) -> torch.Tensor:
    """How far each node's MLP output moves when node 2's input does."""
    layer, before = transformer_layer(Parameters.of(facts.scene)), run_layers(facts.scene).features
    after = before + (torch.arange(len(before)) == 2)[:, None]
    outputs = [layer.mlp_out(layer.mlp_in(x).relu()) for x in (before, after)]
    return (outputs[0] - outputs[1]).norm(dim=1)


SAME_CORE = Lesson(
    "same-core",
    "Same core, different layer",
    further=Link("Try it on your own graph: Layers", "layers"),
    drafts=[
        on_gat(
            _THREE_HEADS,
            "A real layer runs several attentions at once, each with matrices of its own. Each is "
            "a **head**. This scene has three; the board shows the first. A GAT **concatenates** "
            "their outputs, in all but its last layer: it lays them end to end.",
            number(
                "How many numbers does each node have after that?",
                "Count the numbers in one output beside the heatmap. There are three such outputs.",
                lambda f: run_layers(f.scene).gat.output.shape[1],
            ),
            lambda f: (
                f"{f.scene.settings.heads} heads of {f.scene.settings.head_size}. A Transformer "
                "concatenates too, then mixes the heads with one more matrix, $W_O$."
                + table(
                    "head", "123", {"node 0's output": run_layers(f.scene).gat.head_outputs[:, 0]}
                )
            ),
            panels=["heatmaps"],
        ),
        Draft(
            _at("out"),
            lambda f: (
                "A Transformer does not replace a node's features h with the attention's result. "
                "It adds the two: a **residual** connection. Here are node 0's. $W_O$ has turned "
                "the heads' 6 numbers into 4, to match h." + _residual(f)
            ),
            number(
                "What is the first entry of the sum?",
                "Add the two numbers in the first line.",
                lambda f: run_layers(f.scene).transformer.first_sum[0, 0],
            ),
            "**LayerNorm** then centres and rescales this sum, node by node. In a GAT the residual "
            "is optional, and PyG and DGL leave it off unless asked.",
            panels=["step"],
            then=_at("residual1"),
        ),
        Draft(
            _at("mlp"),
            "Next comes an **MLP**: a matrix, a ReLU that zeroes negative numbers, and a second "
            "matrix, applied to each node's row. A GAT layer has none. Suppose we add 1 to all "
            "that node 2 feeds into it.",
            number(
                "For how many of the three nodes does the MLP's output change?",
                "Does anything in the MLP look at another row?",
                lambda f: _mlp_moves(f).count_nonzero(),
            ),
            lambda f: (
                "Only node 2's. Attention is the one place where nodes talk to each other."
                + table("node", f.scene.drawing.names, {"moved by": _mlp_moves(f)})
            ),
            panels=["step"],
        ),
        Draft(
            _at("mlp"),
            "**Parameters** are the numbers that training sets. At width d, attention has four "
            "d × d matrices. The MLP's two lead to a wider layer and back. Take d = 512, and the "
            "usual 4d for that layer.",
            choice(
                "Which part has more parameters?",
                "Compare 4 · d · d with 2 · d · 4d.",
                ["Attention", "The MLP"],
                lambda _: int(_counts()["MLP"] > _counts()["attention"]),
            ),
            "The MLP wins when it is wider than 2d. The two layers share a core, and little else.",
            panels=["flow"],
            then=_COUNTS,
            then_panels=["counts"],
        ),
    ],
)

_RING_SIZES = (6, 60, 600, 6000)


def _scores_on_a_ring(n: int) -> int:
    return len(Links.of(n, list(nx.cycle_graph(n).edges), False, True).senders)


def _growth() -> Chart:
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
    return Chart(title="Scores on a ring", caption="logarithmic scale", parts=tuple(parts))


COST = Lesson(
    "cost",
    "Same answer, different cost",
    drafts=[
        on_gat(
            CYCLE,
            "Masking computes every score, then throws the masked ones away. Working neighbour by "
            "neighbour gives the same answer and computes only the scores that it needs.",
            number(
                "How many scores does that take on this ring, self-loops included?",
                "Each of the six nodes reads itself and two neighbours.",
                lambda f: f.gat.mask.sum(),
            ),
            lambda f: (
                "There is one for each direction of each edge, and one for each "
                f"self-loop. The full table has {f.transformer.mask.numel()}."
            ),
            panels=PICTURES,
            shown=Revealed.SCORES,
        ),
        Draft(
            CYCLE,
            "Now imagine a ring with ten times the nodes. Neighbour by neighbour, it takes ten "
            "times the scores.",
            number(
                "How many times larger than now is the full table?",
                "It has ten times the rows, and ten times the columns.",
                lambda f: (10 * len(f.transformer.mask)) ** 2 / f.transformer.mask.numel(),
            ),
            lambda _: (
                f"The table grows as n². At {_RING_SIZES[-1]:,} nodes it has "
                f"{_RING_SIZES[-1] ** 2:,} scores, against {_scores_on_a_ring(_RING_SIZES[-1]):,}."
            ),
            panels=["heatmaps"],
            chart=_growth,
            then_panels=["chart"],
        ),
        on_gat(
            open_example(TOKENS, "karate"),
            "A real network: 34 members of a club, with 78 friendships.",
            choice(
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
            panels=PICTURES,
            shown=Revealed.SCORES,
        ),
    ],
)
