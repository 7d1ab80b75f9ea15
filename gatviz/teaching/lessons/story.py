"""The first three minutes: one idea and one thing to do on each screen, and one formula, last."""

from gatviz.explain.rounding import whole_percent
from gatviz.scene.page import Page
from gatviz.scene.revealed import Revealed
from gatviz.teaching.lessons.model import Facts, Goal, Lesson, Step
from gatviz.teaching.lessons.scenes import (
    BANK,
    FOUR_WORDS,
    GRAPHS,
    LOAN,
    MATCHING,
    MUDDY,
    RIVER,
    THREE_WORDS,
)

_NATURE, _MONEY = range(2)  # the values' channels
_MAP = {"values": ("A map of meanings", "")}
_WITH_LOAN = FOUR_WORDS.with_drawing(edges=[*FOUR_WORDS.drawing.edges, (BANK, LOAN)])


def _share(facts: Facts, word: int) -> str:
    return whole_percent(facts.gat.weights[BANK, word].item())


def _is_about_nature(facts: Facts) -> bool:
    nature, money = facts.gat.values[BANK].tolist()
    return bool(money < min(1.2, nature - 0.5))


STORY = Lesson(
    "story",
    "What is attention?",
    track="story",
    steps=[
        Step(
            FOUR_WORDS,
            "Is a *bank* the side of a river, or a place for money? A computer keeps each word's "
            "meaning as a point on a map, like this one that we made by hand. On its own, bank is "
            "stuck in between.",
            Goal(
                "Think of “the muddy river bank”. Drag bank to where it belongs.",
                "That bank is about nature. Drag the orange dot over towards river.",
                _is_about_nature,
            ),
            lambda _: (
                "You knew from the words around it. **Attention** is how a computer does the same."
            ),
            key=0,
            title="One word, two meanings",
            panels=["values"],
            headings=_MAP,
            sides="gat",
            edits=["numbers"],
        ),
        Step(
            THREE_WORDS.but(selected=MUDDY),
            "To work out what it means, a word asks the words that it is linked to: its "
            "**neighbours**. It listens to itself too. The thicker an arrow, the more the orange "
            "word listens.",
            Goal(
                "Pick bank, to see who it listens to.",
                "Click or tap the word “bank” in the picture.",
                lambda f: f.scene.selected == BANK,
            ),
            lambda f: (
                f"Bank gives {_share(f, RIVER)} of its attention to river, {_share(f, MUDDY)} to "
                f"muddy and {_share(f, BANK)} to itself. Why so much to river?"
            ),
            key=1,
            title="It asks its neighbours",
            panels=["graph"],
            sides="gat",
            shown=Revealed.OUTPUT,
        ),
        Step(
            THREE_WORDS,
            "This is a second map, for matching. The arrow is bank's **query**: what it is looking "
            "for. Each dot is a word's **key**: what it has to offer. The farther a dot lies in "
            "the arrow's direction, the better the match, and the higher its **score**.",
            Goal(
                "Swing the arrow's tip round until muddy gets the most attention.",
                "Point bank's query downwards, past muddy.",
                lambda f: (
                    f.gat.weights[BANK, MUDDY] > f.gat.weights[BANK, [RIVER, BANK]].max() + 0.01
                ),
                about=BANK,
            ),
            lambda f: (
                f"Muddy now gets {_share(f, MUDDY)}, and river {_share(f, RIVER)}. The shares "
                "always make one whole, so what one word gains, the others lose."
            ),
            key=2,
            title="Better matches count for more",
            panels=MATCHING,
            titles=lambda _: ("attention", ""),
            sides="gat",
            shown=Revealed.OUTPUT,
            edits=["numbers"],
        ),
        Step(
            FOUR_WORDS,
            "Back on the map of meanings, each word that bank listens to pulls on it, as hard as "
            "its share of attention. The diamond is where bank ends up: its new meaning, or "
            "**output**.",
            Goal(
                "Drag river up towards loan, and watch the diamond follow.",
                "Take river most of the way, until the diamond is more about money than nature.",
                lambda f: f.gat.output[BANK, _MONEY] > f.gat.output[BANK, _NATURE],
                about=BANK,
            ),
            lambda _: (
                "River pulls hardest, so bank leans towards money. Its new meaning is a mix "
                "of the words it listens to, so it never leaves their triangle."
            ),
            key=3,
            title="The answer is a mix",
            panels=["values"],
            headings=_MAP,
            sides="gat",
            shown=Revealed.OUTPUT,
            edits=["numbers"],
        ),
        Step(
            FOUR_WORDS,
            "Loan would match bank's query just as well as river does. But a word may only ask "
            "along a link: no link, no attention. The words and their links make a **graph**.",
            Goal(
                "Link bank to loan: drag the ⊕ beside bank onto loan.",
                "If the ⊕ is beside another word, pick bank first.",
                lambda f: f.gat.mask[BANK, LOAN],
            ),
            lambda f: (
                f"Loan now gets {_share(f, LOAN)}, and pulls bank towards money. Attention along "
                "links is a graph attention network, or **GAT**."
            ),
            key=4,
            title="Links say who may be asked",
            panels=["graph", "values"],
            headings=_MAP,
            sides="gat",
            shown=Revealed.OUTPUT,
            edits=["edges"],
        ),
        Step(
            _WITH_LOAN.but(selected=LOAN).with_view(picture="graphs"),
            "What if every word could ask every other? That is the second picture. Two more "
            "links will get you there.",
            Goal(
                "Link loan to muddy and to river, so that the two pictures match.",
                "Pick loan, and drag its ⊕ onto each word that it has no link to.",
                lambda f: f.gat.mask.all(),
            ),
            lambda _: (
                "You have built the heart of a **Transformer**, the T in ChatGPT: attention with "
                "every word linked. Here is all of it, where *softmax* turns scores into shares:"
                "\n\nshares = softmax(query · key)  \noutput = sum of share × meaning"
            ),
            key=5,
            title="Let everyone ask everyone",
            panels=GRAPHS,
            titles=lambda f: Page.titles if f.gat.mask.all() else ("Your graph", "All linked"),
            shown=Revealed.OUTPUT,
            edits=["edges"],
        ),
    ],
)
