"""Who reads whom: self-loops, third nodes, and decoders."""

from collections.abc import Sequence

import torch

from gatviz.explain.table import Table
from gatviz.scene.drawings import sentence
from gatviz.scene.examples import open_example
from gatviz.scene.model import Scene
from gatviz.scene.revealed import Revealed
from gatviz.teaching.lessons.model import Cell, Choice, Facts, Goal, Lesson, Number, Step, f4, row
from gatviz.teaching.lessons.scenes import PICTURES, TOKENS, WORKING

_NO_LOOPS = TOKENS.with_settings(self_loops=False)

SELF_LOOPS = Lesson(
    "self-loops",
    "Self-loops, and nobody to read",
    track="core",
    steps=[
        Step(
            _NO_LOOPS,
            "So far each node has read itself. In a graph, that takes a **self-loop**: an edge "
            "from a node to itself. Here they are switched off. Node 0 still scores itself "
            "highest.",
            Choice(
                "How much weight does node 0 give to node 1?",
                "How many senders does node 0 have left? Their weights must add to 1.",
                ["None", "Some of it", "All of it"],
                lambda f: int(f.gat.weights[0, 1] > 0) + int(f.gat.weights[0, 1] == 1),
            ),
            lambda f: (
                f"A lone sender gets all the weight, whatever its score. Node 0's output, "
                f"{row(f.gat.output[0])}, is a copy of node 1's value: it has forgotten its own."
            ),
            key=0,
            panels=WORKING,
            sides="gat",
        ),
        Step(
            _NO_LOOPS,
            "Self-loops are still off. Pick an edge in the graph, or its cell, to delete it.",
            Goal(
                "Change the graph until some node has nobody to read.",
                "Nodes 0 and 2 each hang on a single edge.",
                lambda f: (~f.gat.mask.any(dim=1)).any(),
            ),
            lambda f: (
                "A softmax over nothing would be 0 ÷ 0. Here such a row has weights of 0 and an "
                "output of 0. A node with a self-loop always has somebody to read."
            ),
            key=1,
            panels=PICTURES,
            sides="gat",
            shown=Revealed.OUTPUT,
            edits=["edges"],
        ),
        Step(
            _NO_LOOPS.with_drawing(edges=[(0, 1), (1, 2), (0, 2)]),
            "Every pair of nodes is linked, yet the two sides differ.",
            Goal(
                "Make the GAT the Transformer.",
                "Which cells are hatched? No edge between two nodes opens those.",
                lambda f: torch.equal(f.gat.weights, f.transformer.weights),
            ),
            lambda f: (
                f"Node 0 now gives itself {f4(f.gat.weights[0, 0])} on both sides. The "
                "Transformer's graph is the complete graph *with* self-loops."
            ),
            key=2,
            panels=PICTURES,
            shown=Revealed.OUTPUT,
            controls=["self_loops"],
        ),
    ],
)

_MIDDLE = TOKENS.but(selected=1)
_BEFORE = Facts(_MIDDLE).gat


def _then_and_now(facts: Facts) -> Sequence[Table]:
    weights = {"weight before": _BEFORE.weights[1], "now": facts.gat.weights[1]}
    return [Table("sender", facts.scene.drawing.names, weights, marked=0)]


NOT_PAIRWISE = Lesson(
    "not-pairwise",
    "A message is not pairwise",
    steps=[
        Step(
            _MIDDLE,
            "It is often said that a message depends on two nodes only. Watch the one from node 0 "
            "to node 1. Its score stays, and node 1's score for *node 2* rises from 1 to 3.",
            Choice(
                "What happens to the weight that node 1 gives to node 0?",
                "Its exp stays the same. What about the sum that it is divided by?",
                ["It falls", "It stays", "It rises"],
                lambda f: 1 + int((f.gat.weights[1, 0] - _BEFORE.weights[1, 0]).sign()),
            ),
            lambda f: (
                f"It fell from {f4(_BEFORE.weights[1, 0])} to {f4(f.gat.weights[1, 0])}. Senders "
                "compete: the softmax's sum runs over the whole neighbourhood."
            ),
            key=0,
            panels=["worked"],
            sides="gat",
            arithmetic=True,
            shown=Revealed.OUTPUT,
            then=_MIDDLE.with_drawing(scores=[[2, 1, 0], [1, 2, 3], [0, 1, 2]]),
            results=_then_and_now,
        ),
        Step(
            _MIDDLE,
            "Now go the other way. Type over the scores in the table.",
            Goal(
                "Make node 1 give node 0 more than 0.5, and leave its score for node 0 at 1.",
                "Lower its scores for the other two senders.",
                lambda f: f.gat.weights[1, 0] > 0.5 and f.gat.scores[1, 0] == _BEFORE.scores[1, 0],
            ),
            lambda f: (
                f"The same score now earns {f4(f.gat.weights[1, 0])}. There is a pairwise form: "
                "send exp(score) × value and exp(score), and let the receiver divide after adding. "
                "The weight itself is never pairwise."
            ),
            key=1,
            panels=["worked"],
            sides="gat",
            arithmetic=True,
            shown=Revealed.OUTPUT,
            edits=["numbers"],
            exhibits=_then_and_now,
        ),
    ],
)


def _words(reach: int) -> Scene:
    """Four words, each with arrows from the `reach` words before it."""
    scene = open_example(TOKENS, "sentence").but(drawing=sentence("cats chase small mice"))
    places = [(130, 600), (300, 100), (700, 100), (870, 600)]
    return scene.with_drawing(
        nodes=[n.but(x=x, y=y) for n, (x, y) in zip(scene.drawing.nodes, places, strict=True)],
        edges=[(j, i) for i in range(4) for j in range(max(i - reach, 0), i)],
        directed=True,
    ).with_settings(causal=True)


DECODER = Lesson(
    "decoder",
    "A decoder is a directed graph",
    steps=[
        Step(
            _words(0),
            "A **decoder** writes text one word at a time, so a word may read only itself and the "
            "words before it. That is a **causal mask**, and this Transformer has "
            "one. The sentence is “cats chase small mice”.",
            Cell(
                "In the row for “small”, pick the cell that the causal mask hides.",
                "Which word comes after “small”? That is the column.",
                lambda f: ~f.transformer.mask & (torch.arange(4) == 2)[:, None],
            ),
            lambda f: (
                f"In the Transformer, the {int((~f.transformer.mask).sum())} cells above the "
                "diagonal are masked. The first word can read only itself."
            ),
            key=0,
            panels=["heatmaps"],
            sides="transformer",
        ),
        Step(
            _words(1),
            "In a **directed** graph, edges are arrows, and a message runs only along its arrow. "
            "Here each word has an arrow from the one before it: a **sliding window**.",
            Number(
                "How many cells does the window leave open, self-loops included?",
                "One cell for each word reading itself, and one for each arrow.",
                lambda f: f.gat.mask.sum(),
            ),
            lambda f: (
                f"{int(f.gat.mask.sum())}, a band along the diagonal, against the causal mask's "
                f"{int(f.transformer.mask.sum())}. Long-text models use such windows to save work."
            ),
            key=1,
            panels=PICTURES,
            sides="gat",
        ),
        Step(
            _words(1),
            "Draw arrows from sender to receiver, or pick a hatched cell and add its edge.",
            Goal(
                "Widen the window until the GAT is the decoder.",
                "Each word needs an arrow from every earlier word, and from no later one.",
                lambda f: torch.equal(f.gat.mask, f.transformer.mask),
            ),
            lambda f: (
                f"{len(f.scene.drawing.edges)} arrows, all pointing forward. Every attention mask "
                "is a graph. This one tells word order only in part: in one layer, the last word's "
                "output is the same for any order of the words before it. Decoders are given "
                "positions too."
            ),
            key=2,
            panels=PICTURES,
            shown=Revealed.OUTPUT,
            edits=["edges"],
        ),
    ],
)
