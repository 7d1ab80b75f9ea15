"""Where a score comes from: the dot product of a query and a key."""

from gatviz.explain.rounding import fixed, short
from gatviz.scene.model import Scene
from gatviz.scene.revealed import Revealed
from gatviz.teaching.lessons.model import Choice, Facts, Goal, Lesson, Number, Step
from gatviz.teaching.lessons.scenes import BANK, MATCHING, RIVER, THREE_WORDS

_BEFORE = Facts(THREE_WORDS).gat.weights[BANK]


def _asking(*query: float) -> Scene:
    queries = list(THREE_WORDS.drawing.queries)
    queries[BANK] = query
    return THREE_WORDS.with_drawing(queries=queries)


_SHORT = _asking(0.35, 0.35)  # doubled, it is still in view, so the picture keeps its scale
_WHEN_SHORT = Facts(_SHORT).gat.weights[BANK, RIVER].item()

QUERIES_AND_KEYS = Lesson(
    "queries-and-keys",
    "Queries and keys make the scores",
    track="core",
    steps=[
        Step(
            THREE_WORDS,
            "Where do scores come from? Here the nodes are words. The receiver, bank, has a "
            "**query**: the arrow. Each sender has a **key**: its dot. A key that lies farther "
            "along the arrow scores higher.",
            Choice(
                "We turn the query to point the opposite way. Who gets the most weight?",
                "Follow the dashed lines to the arrow's line. Who is last now?",
                THREE_WORDS.drawing.names,
                lambda f: int(f.gat.weights[BANK].argmax()),
            ),
            lambda f: (
                f"Every score changed its sign, so the last is now first. River fell from "
                f"{fixed(_BEFORE[RIVER].item(), 2)} to "
                f"{fixed(f.gat.weights[BANK, RIVER].item(), 2)}. The query's direction picks the "
                "winner."
            ),
            key=0,
            panels=MATCHING,
            sides="gat",
            shown=Revealed.OUTPUT,
            then=_asking(-1, -1),
        ),
        Step(
            _SHORT,
            "The query points the first way again, and is shorter. This time we keep its "
            "direction, and make it twice as long. That doubles every score.",
            Choice(
                "What happens to river's weight?",
                "Doubling the scores also doubles river's lead over the others.",
                ["It falls", "It stays", "It rises"],
                lambda f: 1 + int((f.gat.weights[BANK, RIVER] - _WHEN_SHORT).sign()),
            ),
            lambda f: (
                f"It rose from {fixed(_WHEN_SHORT, 2)} to "
                f"{fixed(f.gat.weights[BANK, RIVER].item(), 2)}. The query's length sets how "
                "much the winner takes."
            ),
            key=1,
            panels=MATCHING,
            sides="gat",
            shown=Revealed.OUTPUT,
            then=_asking(0.7, 0.7),
        ),
        Step(
            THREE_WORDS,
            "In numbers, a score is a **dot product**: multiply query and key entry by entry, and "
            "add. Bank's query is (1, 1) and river's key is (1.2, 0.3), so river scores "
            "1 × 1.2 + 1 × 0.3.",
            Number(
                "Bank's query becomes (2, 1). What does river score?",
                "Multiply the first entries, multiply the second entries, and add the two.",
                lambda f: f.gat.scores[BANK, RIVER],
            ),
            lambda f: (
                f"2 × 1.2 + 1 × 0.3 = {short(f.gat.scores[BANK, RIVER].item())}. We chose these "
                "queries and keys by hand. A real network learns to compute them."
            ),
            key=2,
            panels=["keys"],
            sides="gat",
            then=_asking(2, 1),
        ),
        Step(
            THREE_WORDS,
            "Your turn. You can drag the query's tip, or any key.",
            Goal(
                "Make bank's three weights nearly equal: all between 0.28 and 0.38.",
                "A longer query made the winner take more. Try a very short one.",
                lambda f: ((f.gat.weights[BANK] - 0.33).abs() <= 0.05).all(),
                about=BANK,
            ),
            lambda _: (
                "With scores nearly alike, attention is nearly a plain average. Queries and keys "
                "are what let it choose."
            ),
            key=3,
            panels=MATCHING,
            sides="gat",
            shown=Revealed.OUTPUT,
            edits=["numbers"],
        ),
    ],
)
