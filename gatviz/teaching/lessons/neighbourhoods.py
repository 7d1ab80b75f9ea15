"""Who reads whom: self-loops, third nodes, and decoders."""

import torch

from gatviz.decks.goals import Between, EqualSides, Quantity, Reads
from gatviz.scene.drawings import sentence
from gatviz.scene.examples import open_example
from gatviz.scene.model import Scene
from gatviz.scene.revealed import Revealed
from gatviz.teaching.authoring import (
    Draft,
    Facts,
    Lesson,
    cell,
    choice,
    f4,
    goal,
    number,
    row,
    table,
    trend,
)
from gatviz.teaching.lessons.scenes import BANK, CHAIN, LINKED, PICTURES, TOKENS, WORKING, on_gat

_NO_LOOPS = CHAIN.with_settings(self_loops=False)

SELF_LOOPS = Lesson(
    "self-loops",
    "Self-loops, and nobody to read",
    track="core",
    drafts=[
        on_gat(
            _NO_LOOPS,
            "So far each node has read itself. In a graph, that takes a **self-loop**: an edge "
            "from a node to itself. Here they are switched off. Bank still scores itself highest.",
            choice(
                "How much weight does bank give to river?",
                "How many senders does bank have left? Their weights must add to 1.",
                ["None", "Some of it", "All of it"],
                lambda f: int(f.gat.weights[BANK, 1] > 0) + int(f.gat.weights[BANK, 1] == 1),
            ),
            lambda f: (
                f"A lone sender gets all the weight, whatever its score. Bank's output, "
                f"{row(f.gat.output[BANK])}, is a copy of river's value: it has forgotten its own."
            ),
            panels=WORKING,
            shown=Revealed.SCORES,
        ),
        on_gat(
            _NO_LOOPS,
            "Self-loops are still off. To delete an edge, pick its cell and press *Delete edge*.",
            goal(
                "Change the graph until bank has nobody to read.",
                "Delete every edge that touches bank.",
                *(Reads(receiver=BANK, sender=sender, allowed=False) for sender in range(3)),
            ),
            "A softmax over nothing would be 0 ÷ 0. Here such a row has weights of 0 and an "
            "output of 0. A node with a self-loop always has somebody to read.",
            then=_NO_LOOPS.with_drawing(edges=[(0, 1)]),
            panels=PICTURES,
            edits=["edges"],
        ),
        Draft(
            LINKED.with_settings(self_loops=False),
            "Every pair of nodes is linked, yet the two sides differ.",
            goal(
                "Make the GAT the Transformer.",
                "Which cells are hatched? No edge between two nodes opens those.",
                EqualSides(),
            ),
            lambda f: (
                f"Bank now gives itself {f4(f.gat.weights[BANK, BANK])} on both sides. The "
                "Transformer's graph is the complete graph *with* self-loops."
            ),
            panels=["heatmaps"],
            controls=["Self-loops"],
            then=LINKED,
        ),
    ],
)

_MIDDLE = TOKENS.but(selected=1)


def _then_and_now(facts: Facts) -> str:
    weights = {"weight before": facts.before.gat.weights[1], "now": facts.gat.weights[1]}
    return table("sender", facts.scene.drawing.names, weights)


NOT_PAIRWISE = Lesson(
    "not-pairwise",
    "A message is not pairwise",
    drafts=[
        on_gat(
            _MIDDLE,
            "It is often said that a message depends on two nodes only. Watch the one from node 0 "
            "to node 1. Its score stays, and node 1's score for *node 2* rises from 1 to 3.",
            trend(
                "What happens to the weight that node 1 gives to node 0?",
                "Its exp stays the same. What about the sum that it is divided by?",
                lambda f: f.gat.weights[1, 0],
            ),
            lambda f: (
                f"It fell from {f4(f.before.gat.weights[1, 0])} to {f4(f.gat.weights[1, 0])}. "
                "Senders compete: the softmax's sum runs over the whole neighbourhood."
                + _then_and_now(f)
            ),
            panels=WORKING,
            arithmetic=True,
            then=_MIDDLE.with_drawing(scores=[[2, 1, 0], [1, 2, 3], [0, 1, 2]]),
        ),
        on_gat(
            _MIDDLE,
            "Now go the other way. Type over the scores in the table.",
            goal(
                "Make node 1 give node 0 more than 0.5, and leave its score for node 0 at 1.",
                "Lower its scores for the other two senders.",
                Between(quantity=Quantity(of="weight", node=1, index=0), low=0.50005),
                Between(quantity=Quantity(of="score", node=1, index=0), low=1, high=1),
            ),
            "The same score now earns more than half. There is a pairwise form: send exp(score) × "
            "value and exp(score), and let the receiver divide after adding. The weight itself is "
            "never pairwise.",
            about=1,
            then=_MIDDLE.with_drawing(scores=[[2, 1, 0], [1, 0, 0], [0, 1, 2]]),
            panels=WORKING,
            arithmetic=True,
            edits=["numbers"],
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
    drafts=[
        Draft(
            _words(0),
            "A **decoder** writes text one word at a time, so a word may read only itself and the "
            "words before it. That is a **causal mask**, and this Transformer has "
            "one. The sentence is “cats chase small mice”.",
            cell(
                "In the row for “small”, pick the cell that the causal mask hides.",
                "Which word comes after “small”? That is the column.",
                lambda f: ~f.transformer.mask & (torch.arange(4) == 2)[:, None],
            ),
            lambda f: (
                f"In the Transformer, the {int((~f.transformer.mask).sum())} cells above the "
                "diagonal are masked. The first word can read only itself."
            ),
            panels=["heatmaps"],
            sides="transformer",
            shown=Revealed.SCORES,
        ),
        on_gat(
            _words(1),
            "In a **directed** graph, edges are arrows, and a message runs only along its arrow. "
            "Here each word has an arrow from the one before it: a **sliding window**.",
            number(
                "How many cells does the window leave open, self-loops included?",
                "One cell for each word reading itself, and one for each arrow.",
                lambda f: f.gat.mask.sum(),
            ),
            lambda f: (
                f"The {int(f.gat.mask.sum())} make a band along the diagonal. The causal mask has "
                f"{int(f.transformer.mask.sum())}. Long-text models use such windows to save work."
            ),
            panels=PICTURES,
            shown=Revealed.SCORES,
        ),
        on_gat(
            _words(1),
            "To add an arrow, drag the ⊕ from its sender to its receiver, or pick a hatched cell "
            "and press *Add edge*.",
            goal(
                "Widen the window until the GAT is the decoder.",
                "Each word needs an arrow from every earlier word, and from no later one.",
                EqualSides(),
            ),
            "The arrows all point forward. Every attention mask is a graph. This one tells word "
            "order only in part: in one layer, the last word's output is the same for any order of "
            "the words before it. Decoders are given positions too.",
            then=_words(3),
            panels=PICTURES,
            edits=["edges"],
        ),
    ],
)
