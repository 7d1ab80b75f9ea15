"""Where a score comes from: the dot product of a query and a key."""

from gatviz.decks.goals import Between, Quantity
from gatviz.explain.rounding import fixed, short
from gatviz.scene.revealed import Revealed
from gatviz.teaching.authoring import Lesson, choice, goal, number, trend
from gatviz.teaching.lessons.scenes import BANK, MATCHING, RIVER, THREE_WORDS, asking, on_gat

_SHORT = asking(0.35, 0.35)  # doubled, it is still in view, so the picture keeps its scale

QUERIES_AND_KEYS = Lesson(
    "queries-and-keys",
    "Queries and keys make the scores",
    track="core",
    drafts=[
        on_gat(
            THREE_WORDS,
            "Where do scores come from? The receiver, bank, has a "
            "**query**: the arrow. Each sender has a **key**: its dot. A key that lies farther "
            "along the arrow scores higher.",
            choice(
                "We turn the query to point the opposite way. Who gets the most weight?",
                "Follow the dashed lines to the arrow's line. Who is last now?",
                THREE_WORDS.drawing.names,
                lambda f: int(f.gat.weights[BANK].argmax()),
            ),
            lambda f: (
                f"Every score changed its sign, so the last is now first. River fell from "
                f"{fixed(f.before.gat.weights[BANK, RIVER].item(), 2)} to "
                f"{fixed(f.gat.weights[BANK, RIVER].item(), 2)}. The query's direction picks the "
                "winner."
            ),
            panels=MATCHING,
            then=asking(-1, -1),
        ),
        on_gat(
            _SHORT,
            "The query points the first way again, and is shorter. This time we keep its "
            "direction, and make it twice as long. That doubles every score.",
            trend(
                "What happens to river's weight?",
                "Doubling the scores also doubles river's lead over the others.",
                lambda f: f.gat.weights[BANK, RIVER],
            ),
            lambda f: (
                f"It rose from {fixed(f.before.gat.weights[BANK, RIVER].item(), 2)} to "
                f"{fixed(f.gat.weights[BANK, RIVER].item(), 2)}. The query's length sets how "
                "much the winner takes."
            ),
            panels=MATCHING,
            then=asking(0.7, 0.7),
        ),
        on_gat(
            THREE_WORDS,
            "In numbers, a score is a **dot product**: multiply query and key entry by entry, and "
            "add. Bank's query is (1, 1) and river's key is (1.2, 0.3), so river scores "
            "1 × 1.2 + 1 × 0.3.",
            number(
                "Bank's query becomes (2, 1). What does river score?",
                "Multiply the first entries, multiply the second entries, and add the two.",
                lambda f: f.gat.scores[BANK, RIVER],
            ),
            lambda f: f"2 × 1.2 + 1 × 0.3 = {short(f.gat.scores[BANK, RIVER].item())}.",
            panels=["keys"],
            then=asking(2, 1),
            shown=Revealed.SCORES,
        ),
        on_gat(
            THREE_WORDS,
            "Your turn. You can drag the query's tip, or any key.",
            goal(
                "Make bank's three weights nearly equal: all between 0.28 and 0.38.",
                "A longer query made the winner take more. Try a very short one.",
                *(
                    Between(
                        quantity=Quantity(of="weight", node=BANK, index=word), low=0.28, high=0.38
                    )
                    for word in THREE_WORDS.drawing.ids
                ),
            ),
            "With scores nearly alike, attention is nearly a plain average. Queries and keys "
            "let it choose. So far you have set the query by hand. The next lesson shows how a "
            "network finds one.",
            about=BANK,
            then=asking(0.1, 0.1),
            panels=MATCHING,
            edits=["numbers"],
        ),
    ],
)
