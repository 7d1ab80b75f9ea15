"""The first four minutes: one idea and one thing to do on each screen, and one formula, last."""

from functools import partial

from gatviz.decks.goals import Between, EqualSides, Holds, Quantity, Reads
from gatviz.explain.rounding import whole_percent
from gatviz.scene.model import Scene
from gatviz.scene.revealed import Revealed
from gatviz.teaching.authoring import Draft, Facts, Lesson, choice, goal
from gatviz.teaching.lessons.scenes import (
    BANK,
    FOUR_WORDS,
    GRAPHS,
    LOAN,
    MATCHING,
    MUDDY,
    RIVER,
    THREE_WORDS,
    asking,
    on_gat,
)

_NATURE, _MONEY = range(2)  # the values' channels
_MAPS = {"values": ("A map of meanings", ""), "keys": ("A map of clues", "")}
_QUERIES = FOUR_WORDS.drawing.queries
_WITH_LOAN = FOUR_WORDS.with_drawing(edges=[*FOUR_WORDS.drawing.edges, (BANK, LOAN)])
_ALL_LINKED = FOUR_WORDS.with_drawing(
    edges=[*_WITH_LOAN.drawing.edges, (MUDDY, LOAN), (RIVER, LOAN)]
)


def _share(facts: Facts, word: int) -> str:
    return whole_percent(facts.gat.weights[BANK, word].item())


def _of_bank(of: str, index: int) -> Quantity:
    return Quantity.checked({"of": of, "node": BANK, "index": index})


def _moved(word: int, *meaning: float) -> Scene:
    values = list(FOUR_WORDS.drawing.values)
    values[word] = meaning
    return FOUR_WORDS.with_drawing(values=values)


def _two_sentences() -> Scene:
    """Both on one map. Loan comes first, so under the causal mask bank reads only it and itself."""
    drawing, order = FOUR_WORDS.drawing, (LOAN, BANK, MUDDY, RIVER)
    fields = ("nodes", "queries", "keys", "values")
    rows = {name: [getattr(drawing, name)[word] for word in order] for name in fields}
    return FOUR_WORDS.with_drawing(**rows).with_settings(causal=True)


def _leans_to(channel: int, by: float, of: str = "output") -> Between:
    return Between(quantity=_of_bank(of, channel), minus=_of_bank(of, 1 - channel), low=by)


_screen = partial(on_gat, panels=["values"], headings=_MAPS, edits=["numbers"], about=BANK)

STORY = Lesson(
    "story",
    "What is attention?",
    track="story",
    drafts=[
        _screen(
            FOUR_WORDS,
            "Is a *bank* the side of a river, or a place for money? A computer keeps each word's "
            "meaning as a point on a map. This map is made up. On its own, bank is stuck in "
            "between.",
            goal(
                "Think of “the muddy river bank”. Drag bank to where it belongs.",
                "Drag its dot over towards river.",
                Between(quantity=_of_bank("value", _MONEY), high=1.2),
                _leans_to(_NATURE, 0.5, "value"),
            ),
            "You knew from the words around it. **Attention** is how a computer does the same.",
            key=0,
            about=None,
            then=_moved(BANK, 1.7, 0.7),
            title="One word, two meanings",
            shown=Revealed.SCORES,
        ),
        on_gat(
            THREE_WORDS.but(selected=MUDDY),
            "To work out what it means, a word asks the words that it is linked to: its "
            "**neighbours**. It listens to itself too. The thicker an arrow, the more the orange "
            "word listens.",
            goal(
                "Pick bank, to see who it listens to.",
                "Click or tap the word “bank” in the picture.",
                Holds(field="selected", value=BANK),
            ),
            lambda f: (
                f"Bank gives {_share(f, RIVER)} of its attention to river, {_share(f, MUDDY)} to "
                f"muddy and {_share(f, BANK)} to itself."
            ),
            key=1,
            then=THREE_WORDS,
            title="It asks its neighbours",
            panels=["graph"],
        ),
        _screen(
            FOUR_WORDS,
            "Each word that bank listens to pulls on it, as hard as its share of attention. The "
            "diamond is where bank lands: its new meaning, or **output**.",
            goal(
                "Drag river up towards loan, and watch the diamond follow.",
                "Keep going until the diamond is more about money than nature.",
                _leans_to(_MONEY, 0),
            ),
            "Bank's new meaning is a mix of the words it listens to, so it never leaves their "
            "triangle.",
            key=3,
            then=_moved(RIVER, 0.8, 1.7),
            title="The answer is a mix",
        ),
        _screen(
            _two_sentences(),
            "River is back in its place. Now compare “the muddy river bank” with “a bank loan”. "
            "Bank starts from the same dot in both.",
            choice(
                "Where does bank land in “a bank loan”?",
                "There it listens only to loan and to itself.",
                ["On the side of nature again", "On the side of money"],
                lambda f: int(f.transformer.output[f.scene.selected_row].argmax()),
            ),
            "Each diamond is bank, in one of the sentences. Its neighbours gave it its meaning.",
            key=6,
            title="Two sentences, two places",
            sides="both",
            titles=("muddy river bank", "bank loan"),
            edits=[],
            shown=Revealed.SCORES,
        ),
        _screen(
            THREE_WORDS,
            "Why did bank listen most to river, when muddy lay nearer? It needs a good clue, not a "
            "similar word, so clues get a map of their own. Each dot is a word's **key**: the clue "
            "it offers. The arrow is bank's **query**: the clue it wants. The farther a dot lies "
            "in the arrow's direction, the higher its **score**.",
            goal(
                "Swing the arrow's tip round until muddy gets the most attention.",
                "Point bank's query downwards, past muddy.",
                *(
                    Between(
                        quantity=_of_bank("weight", MUDDY), minus=_of_bank("weight", word), low=0.01
                    )
                    for word in (RIVER, BANK)
                ),
            ),
            "The best match gets the largest share. What one word gains, the others lose.",
            key=2,
            then=asking(0, -1),
            title="Who is worth listening to?",
            panels=MATCHING,
            titles=("attention", ""),
        ),
        _screen(
            FOUR_WORDS,
            "Loan would match bank's query just as well as river does. But a word may only ask "
            "along a link. The words and their links make a **graph**.",
            goal(
                "Link bank to loan: drag the ⊕ beside bank onto loan.",
                "If the ⊕ is beside another word, pick bank first.",
                Reads(receiver=BANK, sender=LOAN),
            ),
            "Loan now pulls bank towards money. Attention along links is a graph attention "
            "network, or **GAT**.",
            key=4,
            then=_WITH_LOAN,
            title="Links say who may be asked",
            panels=["graph", "values"],
            edits=["edges"],
        ),
        Draft(
            _WITH_LOAN.but(selected=LOAN),
            "What if every word could ask every other? That is the second picture.",
            goal(
                "Link loan to muddy and to river, so that the two pictures match.",
                "Pick loan, and drag its ⊕ onto each word that it has no link to.",
                EqualSides(),
            ),
            "You have built the heart of a **Transformer**: attention with every word linked. It "
            "is the T in ChatGPT, where a word asks only itself and the words before it.",
            key=5,
            then=_ALL_LINKED.but(selected=LOAN),
            title="Let everyone ask everyone",
            panels=GRAPHS,
            titles=("Your graph", "All linked"),
            edits=["edges"],
        ),
        _screen(
            _ALL_LINKED,
            "With every word linked, bank is torn between river and loan. Its query can decide.",
            goal(
                "Turn the query until the diamond is clearly about money.",
                "Point it upwards, away from river's key.",
                _leans_to(_MONEY, 0.5),
            ),
            "That is all of attention, with *softmax* to turn scores into shares:\n\n"
            "- shares = softmax(query · key)\n- output = sum of share × meaning",
            key=7,
            then=_ALL_LINKED.with_drawing(queries=[*_QUERIES[:BANK], (-0.7, 1.3), _QUERIES[LOAN]]),
            title="Both maps at once",
            panels=["keys", "values"],
            sides="both",
        ),
    ],
)
