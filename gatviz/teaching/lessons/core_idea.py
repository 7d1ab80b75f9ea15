"""From a softmax to the Transformer as a graph network."""

import networkx as nx
import torch

from gatviz.explain.rounding import short
from gatviz.explain.table import Table
from gatviz.scene.drawings import drawing_of
from gatviz.scene.model import Scene
from gatviz.teaching.lessons.model import Cell, Choice, Goal, Lesson, Number, Step, f4, row
from gatviz.teaching.lessons.scenes import PICTURES, TOKENS, TRIANGLE, WORKING
from gatviz.teaching.quiz import Revealed

# With scores of 2, 1, 0, forgetting exp and forgetting the mask would both give 0.67.
_VALUED = TOKENS.with_drawing(
    scores=[[3, 2, 1], [1, 2, 1], [0, 1, 2]], values=[[2, 0], [0, 3], [1, 1]]
)
_SQUARE = Scene(
    drawing=drawing_of(nx.path_graph(4), [(200, 600), (200, 100), (800, 100), (800, 600)])
)

MESSAGE_PASSING = Lesson(
    "message-passing",
    "Attention is message passing",
    core=True,
    steps=[
        Step(
            _VALUED,
            "Each circle is a **node**, and each line an **edge**. In a **GAT**, a graph attention "
            "network, node 0 reads itself and its **neighbour**, node 1. It is the **receiver**, "
            "and they are the **senders**. Leave the Transformer for the next lesson.\n\n"
            "The receiver gives each sender a **score**: see the table. A **softmax** turns scores "
            "into **weights**, written α. Take exp of each, which is 2.718… to that power, then "
            "divide by the sum. Node 2 is no neighbour, so it is **masked**: it counts for "
            "nothing.",
            Number(
                "In the GAT, what weight does node 0 give to itself?",
                "Under GAT, divide the exp in sender 0's line by the sum below it.",
                lambda f: f.gat.weights[0, 0],
                {
                    "That divides the scores themselves. Take exp first.": lambda f: (
                        f.gat.scores[0, 0] / f.gat.scores[0, :2].sum()
                    ),
                    "That counts node 2, which is masked. Leave it out of the sum.": lambda f: (
                        f.transformer.weights[0, 0]
                    ),
                    "That is the other sender's weight.": lambda f: f.gat.weights[0, 1],
                },
            ),
            lambda f: (
                f"{f4(f.gat.scores[0, 0].exp())} ÷ {f4(f.gat.masked[0].exp().sum())} = "
                f"{f4(f.gat.weights[0, 0])}. The weights are never negative and add to 1. A higher "
                "score gets a larger share."
            ),
            shown=Revealed.EXP,
            panels=WORKING,
        ),
        Step(
            _VALUED,
            "Each node also holds a **value**, a short list of numbers. The **message** from a "
            "sender is its value, times the weight that the receiver gave it.",
            Number(
                "What is the second entry of the GAT's message from node 1 to node 0?",
                "In sender 1's line, multiply the GAT's α by the second number of the value.",
                lambda f: f.gat.weights[0, 1] * f.gat.values[1, 1],
                {
                    "That is the value. Now weight it.": lambda f: f.gat.values[1, 1],
                    "That uses the Transformer's α, which has no mask.": lambda f: (
                        f.transformer.weights[0, 1] * f.gat.values[1, 1]
                    ),
                },
                from_weights=True,
            ),
            lambda f: (
                f"The whole message is {row(f.gat.weights[0, 1] * f.gat.values[1])}. Senders get "
                "different weights, and that is what sets attention apart from a plain average."
            ),
            shown=Revealed.WEIGHTS,
            panels=WORKING,
        ),
        Step(
            _VALUED.but(selected=1),
            "The receiver adds up its messages. That sum is its **output**, and the **update** "
            "makes it the node's new state. Now follow node 1, which has three senders.",
            Number(
                "What is the first entry of node 1's GAT output?",
                "Multiply each sender's α by the first number of its value, and add all three.",
                lambda f: f.gat.output[1, 0],
                {"That is the second entry.": lambda f: f.gat.output[1, 1]},
                from_weights=True,
            ),
            lambda f: (
                f"Node 1's new state is {row(f.gat.output[1])}. Message, sum, update: that is "
                "**message passing**. For all nodes at once it is one matrix product, weights "
                "times values."
            ),
            shown=Revealed.WEIGHTS,
            panels=WORKING,
        ),
    ],
)

ONE_SYMBOL = Lesson(
    "one-symbol",
    "One symbol apart",
    core=True,
    steps=[
        Step(
            TOKENS,
            "Compare the two equations. The GAT sums over N(i), the nodes that i reads. The "
            "**Transformer** sums over all nodes, as if the graph were **complete**, with every "
            "pair linked. Here both get the same scores.\n\n"
            "Each grid is a **heatmap** of weights: rows are receivers, and columns senders.",
            Cell(
                "Pick a cell where the GAT's weight must be 0.",
                "Find two nodes with no edge between them: one is the row, the other the column.",
                lambda f: ~f.gat.mask,
            ),
            lambda f: (
                "Nodes 0 and 2 are not linked, so the GAT masks those cells: they are hatched. "
                f"The Transformer gives each of them {f4(f.transformer.weights[0, 2])}."
            ),
            panels=PICTURES,
        ),
        Step(
            TOKENS,
            "Every row adds to 1 on both sides. So the weight that the GAT withholds must go "
            "somewhere else.",
            Choice(
                "Which node has the same row on both sides?",
                "Which node already has an edge to every other?",
                ["Node 0", "Node 1", "Node 2"],
                lambda f: int((f.gat.weights - f.transformer.weights).abs().sum(dim=1).argmin()),
            ),
            lambda f: (
                f"Node 1 reads everyone, so N(1) is all nodes, and both sides give "
                f"{row(f.gat.weights[1])}. This holds for one round of messages, one **layer**. In "
                "a second, node 1 would read neighbours whose states already differ."
            ),
            panels=PICTURES,
        ),
        Step(
            TOKENS.with_drawing(scores=[[2, 1, 0], [1, 2, 1], [1, 0, 1]]).but(selected=2),
            "With shared scores, a GAT row is the Transformer's row, with the masked weights cut "
            "out and the rest scaled up to add to 1. Node 2 has new scores, and this is its "
            "Transformer row:",
            Number(
                "What weight does node 2 give itself in the GAT?",
                "Leave out sender 0. Divide node 2's weight by the sum of the two that remain.",
                lambda f: f.transformer.weights[2, 2] / f.transformer.weights[2, 1:].sum(),
                {"That is before the rest is scaled up.": lambda f: f.transformer.weights[2, 2]},
                from_weights=True,
            ),
            lambda f: (
                f"{f4(f.transformer.weights[2, 2])} ÷ {f4(f.transformer.weights[2, 1:].sum())} is "
                f"about {f4(f.gat.weights[2, 2])}. With shared scores, only the mask differs."
            ),
            panels=PICTURES,
            exhibits=lambda f: [
                Table("sender", f.scene.drawing.names, {"α": f.transformer.weights[2]})
            ],
        ),
    ],
)

COMPLETE_GRAPH = Lesson(
    "complete-graph",
    "Add edges until the GAT is the Transformer",
    core=True,
    steps=[
        Step(
            _SQUARE,
            "Four nodes in a chain. The hatched cells are the pairs that the GAT may not read.",
            Number(
                "How many edges must you add for the two heatmaps to be the same?",
                "Count the pairs of nodes that have no edge yet.",
                lambda f: (~f.gat.mask).sum() / 2,
                {"That counts cells. One edge opens two.": lambda f: (~f.gat.mask).sum()},
            ),
            lambda f: f"There are {int((~f.gat.mask).sum())} masked cells, and an edge opens two.",
            shown=Revealed.OUTPUT,
            panels=PICTURES,
        ),
        Step(
            _SQUARE,
            "Now try it. Link two nodes in the graph, or pick a hatched cell and add its edge.",
            Goal(
                "Add edges until the GAT is the Transformer.",
                "Every hatched cell is an edge that is still missing.",
                lambda f: torch.equal(f.gat.weights, f.transformer.weights),
            ),
            lambda f: (
                f"With all {len(f.scene.drawing.edges)} edges, the weights and outputs agree in "
                "every digit, since the sides share their scores. **A Transformer's attention is a "
                "graph network on the complete graph**, where each node also reads itself."
            ),
            shown=Revealed.OUTPUT,
            panels=PICTURES,
            edits=["edges"],
        ),
        Step(
            TRIANGLE,
            "It works backwards too. To cut an edge, we can visit only the neighbours that are "
            "left. Or we can keep the whole table and overwrite that edge's score.",
            Choice(
                "Which score gives a sender a weight of exactly 0?",
                "A weight starts as exp(score). Which of these makes that 0?",
                ["0", "−1", "−∞"],
                lambda _: int(torch.tensor([0, -1, -torch.inf]).exp().argmin()),
            ),
            lambda f: (
                "exp(−∞) = 0, so the sender adds nothing to the sum. Edge 0–2 is now cut that way. "
                "The app also works neighbour by neighbour, with no mask. The largest gap between "
                f"the two ways, to 14 decimals, is {short(f.sides.local_gap(), 14)}."
            ),
            shown=Revealed.OUTPUT,
            panels=PICTURES,
            then=TOKENS.with_view(stage="masked"),
        ),
    ],
)
