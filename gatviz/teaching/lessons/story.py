"""The first three minutes: one idea and one thing to do on each screen, and one formula, last."""

from gatviz.decks.goals import Between, EqualSides, Holds, Quantity, Reads
from gatviz.explain.rounding import whole_percent
from gatviz.scene.model import Scene
from gatviz.scene.revealed import Revealed
from gatviz.teaching.authoring import (
    Draft,
    Facts,
    Lesson,
    goal,
)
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
)

_NATURE, _MONEY = range(2)  # the values' channels
_MAP = {"values": ("A map of meanings", "")}
_WITH_LOAN = FOUR_WORDS.with_drawing(edges=[*FOUR_WORDS.drawing.edges, (BANK, LOAN)])
_LAST = _WITH_LOAN.but(selected=LOAN).with_view(picture="graphs")


def _share(facts: Facts, word: int) -> str:
    return whole_percent(facts.gat.weights[BANK, word].item())


def _of_bank(of: str, index: int) -> Quantity:
    return Quantity.checked({"of": of, "node": BANK, "index": index})


def _moved(word: int, *meaning: float) -> Scene:
    values = list(FOUR_WORDS.drawing.values)
    values[word] = meaning
    return FOUR_WORDS.with_drawing(values=values)


STORY = Lesson(
    "story",
    "What is attention?",
    track="story",
    drafts=[
        Draft(
            FOUR_WORDS,
            "Is a *bank* the side of a river, or a place for money? A computer keeps each word's "
            "meaning as a point on a map, like this one that we made by hand. On its own, bank is "
            "stuck in between.",
            goal(
                "Think of “the muddy river bank”. Drag bank to where it belongs.",
                "That bank is about nature. Drag its dot over towards river.",
                Between(quantity=_of_bank("value", _MONEY), high=1.2),
                Between(
                    quantity=_of_bank("value", _NATURE), minus=_of_bank("value", _MONEY), low=0.5
                ),
            ),
            "You knew from the words around it. **Attention** is how a computer does the same.",
            key=0,
            then=_moved(BANK, 1.7, 0.7),
            title="One word, two meanings",
            panels=["values"],
            headings=_MAP,
            sides="gat",
            edits=["numbers"],
            shown=Revealed.SCORES,
        ),
        Draft(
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
                f"muddy and {_share(f, BANK)} to itself. Why so much to river?"
            ),
            key=1,
            then=THREE_WORDS,
            title="It asks its neighbours",
            panels=["graph"],
            sides="gat",
        ),
        Draft(
            THREE_WORDS,
            "This is a second map, for matching. The arrow is bank's **query**: what it is looking "
            "for. Each dot is a word's **key**: what it has to offer. The farther a dot lies in "
            "the arrow's direction, the better the match, and the higher its **score**.",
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
            "Muddy is now the best match, so it gets the largest share. The shares always make one "
            "whole: what one word gains, the others lose.",
            about=BANK,
            then=asking(0, -1),
            key=2,
            title="Better matches count for more",
            panels=MATCHING,
            titles=("attention", ""),
            sides="gat",
            edits=["numbers"],
        ),
        Draft(
            FOUR_WORDS,
            "Back on the map of meanings, each word that bank listens to pulls on it, as hard as "
            "its share of attention. The diamond is where bank ends up: its new meaning, or "
            "**output**.",
            goal(
                "Drag river up towards loan, and watch the diamond follow.",
                "Take river most of the way, until the diamond is more about money than nature.",
                Between(
                    quantity=_of_bank("output", _MONEY), minus=_of_bank("output", _NATURE), low=0
                ),
            ),
            "Now bank leans towards money. Its new meaning is a mix of the words it listens to, so "
            "it never leaves their triangle.",
            about=BANK,
            then=_moved(RIVER, 0.8, 1.7),
            key=3,
            title="The answer is a mix",
            panels=["values"],
            headings=_MAP,
            sides="gat",
            edits=["numbers"],
        ),
        Draft(
            FOUR_WORDS,
            "Loan would match bank's query just as well as river does. But a word may only ask "
            "along a link: no link, no attention. The words and their links make a **graph**.",
            goal(
                "Link bank to loan: drag the ⊕ beside bank onto loan.",
                "If the ⊕ is beside another word, pick bank first.",
                Reads(receiver=BANK, sender=LOAN),
            ),
            "Loan now gets a share, and pulls bank towards money. Attention along links is a graph "
            "attention network, or **GAT**.",
            about=BANK,
            then=_WITH_LOAN,
            key=4,
            title="Links say who may be asked",
            panels=["graph", "values"],
            headings=_MAP,
            sides="gat",
            edits=["edges"],
        ),
        Draft(
            _LAST,
            "What if every word could ask every other? That is the second picture. Two more "
            "links will get you there.",
            goal(
                "Link loan to muddy and to river, so that the two pictures match.",
                "Pick loan, and drag its ⊕ onto each word that it has no link to.",
                EqualSides(),
            ),
            "You have built the heart of a **Transformer**: attention with every word linked. It "
            "is the T in ChatGPT, where a word asks only itself and the words before it. Here is "
            "all of it, with *softmax* to turn scores into shares:\n\n"
            "- shares = softmax(query · key)\n- output = sum of share × meaning",
            then=_LAST.with_drawing(edges=[*_LAST.drawing.edges, (MUDDY, LOAN), (RIVER, LOAN)]),
            key=5,
            title="Let everyone ask everyone",
            panels=GRAPHS,
            titles=("Your graph", "All linked"),
            edits=["edges"],
        ),
    ],
)
