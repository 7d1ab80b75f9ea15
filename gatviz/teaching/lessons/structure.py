"""What a Transformer cannot see, and two ways to show it."""

from torch import Tensor

from gatviz.attention import attend
from gatviz.decks.playing import Link
from gatviz.scene.revealed import Revealed
from gatviz.screens.encodings import random_walk_positions
from gatviz.screens.measures import adjacency_of
from gatviz.screens.structure.distance_bias import distance_bias
from gatviz.screens.structure.scenes import EXAMPLE
from gatviz.screens.structure.set_model import shuffle_and_rewire
from gatviz.screens.structure.views import edges_of
from gatviz.teaching.authoring import Draft, Facts, Lesson, choice, f4, number, row, table
from gatviz.teaching.lessons.scenes import TOKENS, WORKING, on_gat, on_page


def _sides_that_moved(facts: Facts) -> int:
    rewired = shuffle_and_rewire(facts.scene, False, False, 0).rewired.adjacency
    before, after = (
        facts.before,
        Facts(EXAMPLE.with_drawing(edges=edges_of(EXAMPLE.drawing, rewired))),
    )
    gat_moved = not after.gat.output.equal(before.gat.output)
    transformer_moved = not after.transformer.output.equal(before.transformer.output)
    return gat_moved + 2 * transformer_moved


def _back_in_two(facts: Facts) -> Tensor:
    return random_walk_positions(adjacency_of(facts.scene), 2)[:, 1]


def _biased_row(facts: Facts, strength: float = 1) -> Tensor:
    scores = facts.transformer.scores + distance_bias(facts.gat.mask, strength)
    return attend(scores, facts.transformer.values).weights[0]


def _rows_by_strength(facts: Facts) -> str:
    columns = {f"λ = {strength}": _biased_row(facts, strength) for strength in (0, 1, 4)}
    return table("sender", facts.scene.drawing.names, columns | {"GAT": facts.gat.weights[0]})


STRUCTURE = Lesson(
    "structure",
    "Putting the graph back",
    further=Link("Try it on your own graph: Structure", "structure"),
    drafts=[
        Draft(
            EXAMPLE,
            "A GAT and a Transformer both read these nodes. We are about to **rewire** the graph, "
            "so that its edges join other nodes. The scores and the values stay as they are.",
            choice(
                "Whose outputs change?",
                "Which side uses the edges as its mask?",
                ["Neither side's", "Only the GAT's", "Only the Transformer's", "Both sides'"],
                _sides_that_moved,
            ),
            "The GAT has a new mask. The pictures now show the Transformer, which never sees an "
            "edge: no output moves. Without positions or a causal mask, to it the nodes are a "
            "**set**.",
            panels=["graph"],
            shown=Revealed.SCORES,
            then=on_page("structure", EXAMPLE, view="set"),
            then_panels=["graph", "changed"],
        ),
        on_gat(
            TOKENS,
            "One remedy is a **positional encoding**: extra features that say where a node sits. "
            "Start a walk at node 0, and at each step move to a neighbour chosen at random.",
            number(
                "What is the chance of being back at node 0 after two steps?",
                "The first step must go to node 1. How many ways lead on from there?",
                lambda f: _back_in_two(f)[0],
            ),
            lambda f: (
                f"The three nodes get {row(_back_in_two(f))}. With that as a feature, a "
                "Transformer can tell the middle from the ends, but not one end from the other."
            ),
            panels=["graph"],
            shown=Revealed.SCORES,
            then=on_page(
                "structure", TOKENS, view="positions", encoding="random_walk", random_walk_column=2
            ),
        ),
        Draft(
            TOKENS,
            "Another is a **distance bias**: take λ off a score for each hop past the first. Node "
            "0's scores are 2, 1 and 0, and node 2 is two hops away. Let λ = 1.",
            number(
                "What weight does node 0 now give to node 2?",
                "The scores become 2, 1 and −1. Take exp of each, and divide by their sum.",
                lambda f: _biased_row(f)[2],
                {"That is the weight without the bias.": lambda f: f.transformer.weights[0, 2]},
            ),
            lambda f: (
                f"Without the bias it was {f4(f.transformer.weights[0, 2])}. At λ = 0 "
                "this is the Transformer, and at λ = ∞ it is the GAT with the same scores and with "
                "self-loops: a mask is an infinite bias." + _rows_by_strength(f)
            ),
            panels=WORKING,
        ),
    ],
)
