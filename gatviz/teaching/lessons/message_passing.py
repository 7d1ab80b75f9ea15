"""From scores to an output, on the GAT alone."""

from gatviz.scene.model import Scene
from gatviz.scene.revealed import Revealed
from gatviz.teaching.authoring import (
    Draft,
    Facts,
    Lesson,
    choice,
    f4,
    number,
    row,
)
from gatviz.teaching.lessons.scenes import TOKENS, WORKING

# With scores of 2, 1, 0, forgetting exp and forgetting the mask would both give 0.67.
_VALUED = TOKENS.with_drawing(
    scores=[[3, 2, 1], [1, 2, 1], [0, 1, 2]], values=[[2, 0], [0, 3], [1, 1]]
)


def _scoring_node_1(score: float) -> Scene:
    return _VALUED.with_drawing(scores=[[3, score, 1], *_VALUED.drawing.scores[1:]])


_EVEN = _scoring_node_1(3)  # it gives away no later answer


def _nearer_value(facts: Facts) -> int:
    """0 if node 0's output is nearer its own value, 2 if nearer node 1's, and 1 if halfway."""
    own, other = (facts.gat.values[:2] - facts.gat.output[0]).norm(dim=1)
    return 1 + int((own - other).sign())


MESSAGE_PASSING = Lesson(
    "message-passing",
    "Attention is message passing",
    track="core",
    drafts=[
        Draft(
            _EVEN,
            "Each circle is a **node**, and each line an **edge**. In a **GAT**, a graph attention "
            "network, a node reads itself and the nodes one edge away. It shares out its attention "
            "among them.",
            choice(
                "Which node gets none of node 0's attention?",
                "Which node has no edge to node 0?",
                ["Node 0", "Node 1", "Node 2"],
                lambda f: int(f.gat.weights[0].argmin()),
            ),
            "Node 2 is two edges away. An arrow comes in from each node that node 0 reads, "
            "marked with its share.",
            key=3,
            panels=["graph"],
            sides="gat",
            shown=Revealed.SCORES,
        ),
        Draft(
            _EVEN,
            "Node 0 gives each node a **score**: how well it matches. The scores become "
            "**weights**, shares of attention that add to 1. Node 2 is **masked**: with no edge "
            "to node 0, its score counts for nothing.",
            choice(
                "Node 0's score for node 1 rises from 3 to 5. What happens to its weight for "
                "itself?",
                "Node 1 will get more, and the weights must still add to 1.",
                ["It falls", "It stays", "It rises"],
                lambda f: 1 + int((f.gat.weights[0, 0] - f.before.gat.weights[0, 0]).sign()),
            ),
            lambda f: (
                f"It fell from {f4(f.before.gat.weights[0, 0])} to {f4(f.gat.weights[0, 0])}, "
                "though its own score never moved. Nodes compete for attention."
            ),
            key=4,
            panels=WORKING,
            titles=("weight", ""),
            sides="gat",
            shown=Revealed.MASK,
            then=_scoring_node_1(5),
        ),
        Draft(
            _VALUED,
            "Now in numbers, with node 1 scoring 2. Node 0 is the **receiver**, and those it "
            "reads are its **senders**. A **softmax** makes the weights: take exp of each score, "
            "which is 2.718… to that power, then divide each by their sum. A masked score becomes "
            "−∞, whose exp is 0.",
            number(
                "What weight does node 0 give to itself?",
                "Divide the exp in sender 0's line by the sum of the exps.",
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
            key=0,
            panels=WORKING,
            sides="gat",
            arithmetic=True,
            shown=Revealed.EXP,
        ),
        Draft(
            _VALUED,
            "Each node also holds a **value**: a short list of numbers, drawn here as a point. The "
            "receiver mixes its senders' values, by their weights. The mix is its **output**.",
            choice(
                "Where will node 0's output land, between its own value and node 1's?",
                "Each value pulls as hard as its weight. Which arrow is thicker?",
                ["Nearer its own", "Halfway", "Nearer node 1's"],
                _nearer_value,
            ),
            "The diamond is the output, and the larger weight pulls harder. Press *Send the "
            "messages* to watch it being made.",
            key=5,
            panels=["graph", "values"],
            sides="gat",
            shown=Revealed.WEIGHTS,
        ),
        Draft(
            _VALUED,
            "The **message** from a sender is its value, times the weight that the receiver gave "
            "it.",
            number(
                "What is the second entry of the message from node 1 to node 0?",
                "In sender 1's line, multiply the weight by the second number of the value.",
                lambda f: f.gat.weights[0, 1] * f.gat.values[1, 1],
                {
                    "That is the value. Now weight it.": lambda f: f.gat.values[1, 1],
                    "That weight counts node 2, which is masked.": lambda f: (
                        f.transformer.weights[0, 1] * f.gat.values[1, 1]
                    ),
                },
                from_weights=True,
            ),
            lambda f: (
                f"The whole message is {row(f.gat.weights[0, 1] * f.gat.values[1])}. Senders get "
                "different weights, and that is what sets attention apart from a plain average."
            ),
            key=1,
            panels=WORKING,
            sides="gat",
            arithmetic=True,
            shown=Revealed.WEIGHTS,
        ),
        Draft(
            _VALUED.but(selected=1),
            "The receiver adds up its messages, and that sum is its output. Now follow node 1, "
            "which has three senders.",
            number(
                "What is the first entry of node 1's output?",
                "Multiply each sender's weight by the first number of its value. Add all three.",
                lambda f: f.gat.output[1, 0],
                {"That is the second entry.": lambda f: f.gat.output[1, 1]},
                from_weights=True,
            ),
            lambda f: (
                f"The output, {row(f.gat.output[1])}, becomes node 1's new state. Send, add up, "
                "update: that is **message passing**. For all nodes at once it is one matrix "
                "product, weights times values."
            ),
            key=2,
            panels=WORKING,
            sides="gat",
            arithmetic=True,
            shown=Revealed.WEIGHTS,
        ),
    ],
)
