"""From scores to an output, on the GAT alone."""

from functools import partial

from gatviz.scene.model import Scene
from gatviz.scene.revealed import Revealed
from gatviz.teaching.authoring import Facts, Lesson, choice, f4, number, row, trend
from gatviz.teaching.lessons.scenes import BANK, CHAIN, RIVER, WORKING, on_gat


def _scoring_river(score: float) -> Scene:
    """With scores of 0, 1, 2, forgetting exp and forgetting the mask would both give 0.67."""
    scores = [*CHAIN.drawing.scores[:BANK], [1, score, 3]]
    return CHAIN.with_drawing(scores=scores, values=[[1, 1], [0, 3], [2, 0]])


_VALUED = _scoring_river(2)
_EVEN = _scoring_river(3)  # it gives away no later answer
_worked = partial(on_gat, panels=WORKING, arithmetic=True, shown=Revealed.WEIGHTS)


def _nearer_value(facts: Facts) -> int:
    """0 if bank's output is nearer its own value, 2 if nearer river's, and 1 if halfway."""
    own, other = (facts.gat.values[[BANK, RIVER]] - facts.gat.output[BANK]).norm(dim=1)
    return 1 + int((own - other).sign())


MESSAGE_PASSING = Lesson(
    "message-passing",
    "Attention is message passing",
    track="core",
    drafts=[
        on_gat(
            _EVEN,
            "Here is “muddy river bank” again, with one link fewer. Each word is a **node**, and "
            "each link an **edge**. In a **GAT**, a graph attention network, a node reads itself "
            "and the nodes one edge away.",
            choice(
                "Which word gets none of bank's attention?",
                "Which word has no edge to bank?",
                CHAIN.drawing.names,
                lambda f: int(f.gat.weights[BANK].argmin()),
            ),
            "Muddy is two edges away. An arrow comes in from each node that bank reads, marked "
            "with its share.",
            key=3,
            panels=["graph"],
            shown=Revealed.SCORES,
        ),
        on_gat(
            _EVEN,
            "Bank gives each word a **score**: how well it matches. We chose round ones. They "
            "become **weights**, shares of attention that add to 1. Muddy is **masked**: with no "
            "edge to bank, its score counts for nothing.",
            trend(
                "Bank's score for river rises from 3 to 5. What happens to its weight for itself?",
                "River will get more, and the weights must still add to 1.",
                lambda f: f.gat.weights[BANK, BANK],
            ),
            lambda f: (
                f"It fell from {f4(f.before.gat.weights[BANK, BANK])} to "
                f"{f4(f.gat.weights[BANK, BANK])}, though its own score never moved."
            ),
            key=4,
            panels=WORKING,
            titles=("weight", ""),
            shown=Revealed.MASK,
            then=_scoring_river(5),
        ),
        _worked(
            _VALUED,
            "Now in numbers, with river scoring 2. Bank is the **receiver**, and those it reads "
            "are its **senders**. A **softmax** makes the weights: take exp of each score, which "
            "is 2.718… to that power, then divide each by their sum. A masked score becomes −∞, "
            "whose exp is 0.",
            number(
                "What weight does bank give to itself?",
                "Divide the exp in bank's line by the sum of the exps.",
                lambda f: f.gat.weights[BANK, BANK],
                {
                    "That divides the scores themselves. Take exp first.": lambda f: (
                        f.gat.scores[BANK, BANK] / f.gat.scores[BANK, RIVER:].sum()
                    ),
                    "Leave muddy out: it is masked.": lambda f: f.transformer.weights[BANK, BANK],
                    "That is river's weight.": lambda f: f.gat.weights[BANK, RIVER],
                },
            ),
            lambda f: (
                f"{f4(f.gat.scores[BANK, BANK].exp())} ÷ {f4(f.gat.masked[BANK].exp().sum())} = "
                f"{f4(f.gat.weights[BANK, BANK])}. The weights are never negative and add to 1."
            ),
            shown=Revealed.EXP,
        ),
        on_gat(
            _VALUED,
            "A word's point on the map of meanings is its **value**: a short list of numbers. This "
            "map is a new one, with round numbers. The receiver mixes its senders' values, by "
            "their weights. The mix is its **output**.",
            choice(
                "Where will bank's output land, between its own value and river's?",
                "Each value pulls as hard as its weight. Which arrow is thicker?",
                ["Nearer its own", "Halfway", "Nearer river's"],
                _nearer_value,
            ),
            "The diamond is the output, and the larger weight pulls harder. Press *Send the "
            "messages* to watch it being made.",
            key=5,
            panels=["graph", "values"],
            shown=Revealed.WEIGHTS,
        ),
        _worked(
            _VALUED,
            "A sender's **message** is its value, times the weight that the receiver gave it.",
            number(
                "What is the second entry of the message from river to bank?",
                "In river's line, multiply the weight by the second number of the value.",
                lambda f: f.gat.weights[BANK, RIVER] * f.gat.values[RIVER, 1],
                {
                    "That is the value. Now weight it.": lambda f: f.gat.values[RIVER, 1],
                    "That weight counts muddy, which is masked.": lambda f: (
                        f.transformer.weights[BANK, RIVER] * f.gat.values[RIVER, 1]
                    ),
                },
                from_weights=True,
            ),
            lambda f: (
                f"The whole message is {row(f.gat.weights[BANK, RIVER] * f.gat.values[RIVER])}. "
                "Unequal weights are what sets attention apart from a plain average."
            ),
        ),
        _worked(
            _VALUED.but(selected=RIVER),
            "The receiver adds up its messages, and that sum is its output. Now follow river, "
            "which has three senders.",
            number(
                "What is the first entry of river's output?",
                "Multiply each sender's weight by the first number of its value. Add all three.",
                lambda f: f.gat.output[RIVER, 0],
                {"That is the second entry.": lambda f: f.gat.output[RIVER, 1]},
                from_weights=True,
            ),
            lambda f: (
                f"The output, {row(f.gat.output[RIVER])}, becomes river's new state. Send, add up, "
                "update: that is **message passing**. For all nodes at once it is one matrix "
                "product, weights times values."
            ),
        ),
    ],
)
