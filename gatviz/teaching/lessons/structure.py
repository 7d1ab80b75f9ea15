"""What a Transformer cannot see, and two ways to show it."""

from collections.abc import Sequence

from torch import Tensor

from gatviz.attention import attend
from gatviz.explain.table import Table
from gatviz.scene.revealed import Revealed
from gatviz.screens.encodings import random_walk_positions
from gatviz.screens.measures import adjacency_of
from gatviz.screens.structure.distance_bias import distance_bias
from gatviz.teaching.lessons.model import Choice, Facts, Lesson, Number, Step, f4, row
from gatviz.teaching.lessons.scenes import PICTURES, TOKENS


def _sides_that_moved(facts: Facts) -> int:
    before = Facts(TOKENS)
    gat_moved = not facts.gat.output.equal(before.gat.output)
    transformer_moved = not facts.transformer.output.equal(before.transformer.output)
    return gat_moved + 2 * transformer_moved


def _back_in_two(facts: Facts) -> Tensor:
    return random_walk_positions(adjacency_of(facts.scene), 2)[:, 1]


def _biased_row(facts: Facts, strength: float = 1) -> Tensor:
    scores = facts.transformer.scores + distance_bias(facts.gat.mask, strength)
    return attend(scores, facts.transformer.values).weights[0]


def _rows_by_strength(facts: Facts) -> Sequence[Table]:
    columns = {f"λ = {strength}": _biased_row(facts, strength) for strength in (0, 1, 4)}
    return [Table("sender", facts.scene.drawing.names, columns | {"GAT": facts.gat.weights[0]})]


STRUCTURE = Lesson(
    "structure",
    "Putting the graph back",
    page="Structure",
    steps=[
        Step(
            TOKENS,
            "We are about to **rewire** the graph: the edge from 0 to 1 will run from 0 to 2 "
            "instead. The scores and the values stay as they are.",
            Choice(
                "Whose outputs change?",
                "Which side uses the edges as its mask?",
                ["Neither side's", "Only the GAT's", "Only the Transformer's", "Both sides'"],
                _sides_that_moved,
            ),
            lambda f: (
                f"The Transformer still gives node 0 {row(f.transformer.output[0])}. It never sees "
                "an edge. Without positions or a causal mask, to it the nodes are a **set**."
            ),
            key=0,
            panels=PICTURES,
            shown=Revealed.OUTPUT,
            then=TOKENS.with_drawing(edges=[(0, 2), (1, 2)]),
        ),
        Step(
            TOKENS,
            "One remedy is a **positional encoding**: extra features that say where a node sits. "
            "Start a walk at node 0, and at each step move to a neighbour chosen at random.",
            Number(
                "What is the chance of being back at node 0 after two steps?",
                "The first step must go to node 1. How many ways lead on from there?",
                lambda f: _back_in_two(f)[0],
            ),
            lambda f: (
                f"The three nodes get {row(_back_in_two(f))}. With that as a feature, a "
                "Transformer can tell the middle from the ends, but not one end from the other."
            ),
            key=1,
            panels=["graph"],
            sides="gat",
            shown=Revealed.OUTPUT,
        ),
        Step(
            TOKENS,
            "Another is a **distance bias**: take λ off a score for each hop past the first. Node "
            "0's scores are 2, 1 and 0, and node 2 is two hops away. Let λ = 1.",
            Number(
                "What weight does node 0 now give to node 2?",
                "The scores become 2, 1 and −1. Take exp of each, and divide by their sum.",
                lambda f: _biased_row(f)[2],
                {"That is the weight without the bias.": lambda f: f.transformer.weights[0, 2]},
            ),
            lambda f: (
                f"{f4(_biased_row(f)[2])}, down from {f4(f.transformer.weights[0, 2])}. At λ = 0 "
                "this is the Transformer, and at λ = ∞ it is the GAT with the same scores and with "
                "self-loops: a mask is an infinite bias."
            ),
            key=2,
            panels=PICTURES,
            results=_rows_by_strength,
        ),
    ],
)
