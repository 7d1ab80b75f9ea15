"""Writing a deck, with answers and words as functions of its numbers. See `docs/lessons.md`."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from itertools import count
from typing import ClassVar, Literal

from torch import Tensor

from gatviz.decks.goals import Condition, Quantity
from gatviz.decks.model import Cell, Chart, Choice, Deck, Goal, Number, Open, Question, Slip, Step
from gatviz.decks.playing import Address, Link
from gatviz.explain.rounding import fixed
from gatviz.scene.comparison import Sides
from gatviz.scene.model import Quiz, Scene
from gatviz.scene.page import Edit, Panel
from gatviz.scene.revealed import Revealed
from gatviz.scene.source import Source
from gatviz.screens import SCREENS
from gatviz.teaching.answers import as_written

INDEX = Link("All lessons", "lessons")


@dataclass(frozen=True)
class Side:
    """One side's stages, without the head axis: `weights[i, j]` is what i gives to j."""

    scores: Tensor
    masked: Tensor
    weights: Tensor
    values: Tensor
    output: Tensor

    @property
    def mask(self) -> Tensor:
        return self.masked.isfinite()

    def as_written(self) -> list["Side"]:
        return [replace(self, weights=w, output=w @ self.values) for w in as_written(self.weights)]


class Facts:
    """A scene with its page and its numbers. `before` has those that the step opened on."""

    def __init__(self, scene: Scene, before: "Facts | None" = None) -> None:
        self.page = SCREENS[scene.page].page(scene)
        self.scene = self.page.completed or scene
        self.before = before or self

    @cached_property
    def sides(self) -> Sides:
        return (self.page.source or Source()).sides(self.page.showing(self.scene))

    @cached_property
    def gat(self) -> Side:
        return self._side("gat")

    @cached_property
    def transformer(self) -> Side:
        return self._side("transformer")

    def as_written(self) -> list["Facts"]:
        """These facts, for each way in which a learner may have rounded the weights."""
        versions = []
        for sides in zip(self.gat.as_written(), self.transformer.as_written(), strict=True):
            versions.append(version := copy(self))
            version.gat, version.transformer = sides
        return versions

    def _side(self, name: str) -> Side:
        t = getattr(self.sides, name)
        return Side(t.scores[0], t.masked[0], t.weights[0], t.values[0], t.output[0])


Words = str | Callable[[Facts], str]  # Markdown
Amount = Callable[[Facts], Tensor | float]
Asking = Callable[[Facts], Question]


def f4(number: Tensor | float) -> str:
    return fixed(float(number))


def row(numbers: Tensor) -> str:
    return "(" + ", ".join(map(fixed, numbers.tolist())) + ")"


def table(corner: str, labels: Sequence[str], columns: Mapping[str, Tensor]) -> str:
    """A Markdown table, to end a paragraph with. A column may hold a vector in each row."""
    lines = [[corner, *columns], ["---", *("---:" for _ in columns)]]
    for label, *cells in zip(labels, *columns.values(), strict=True):
        lines.append([label, *(row(cell) if cell.dim() else f4(cell) for cell in cells)])
    return "\n\n" + "\n".join(f"| {' | '.join(line)} |" for line in lines)


def choice(prompt: str, hint: str, options: Sequence[str], right: Callable[[Facts], int]) -> Asking:
    return lambda facts: Choice(
        prompt=prompt, hint=hint, options=tuple(options), right=right(facts)
    )


def trend(prompt: str, hint: str, amount: Amount) -> Asking:
    """Which way a number moves, from the step's scene to its `then`."""

    def way(facts: Facts) -> int:
        change = round(float(amount(facts) - amount(facts.before)), 9)
        return 1 + (change > 0) - (change < 0)

    return choice(prompt, hint, ["It falls", "It stays", "It rises"], way)


def number(
    prompt: str,
    hint: str,
    answer: Amount,
    slips: Mapping[str, Amount] | None = None,  # a hint, and the wrong number that it is for
    from_weights: bool = False,  # it is worked from weights, which the learner may have rounded
) -> Asking:
    def asking(facts: Facts) -> Number:
        versions = facts.as_written() if from_weights else [facts]
        accepted = dict.fromkeys(float(answer(version)) for version in versions)
        likely = [Slip(value=float(slip(facts)), hint=why) for why, slip in (slips or {}).items()]
        return Number(prompt=prompt, hint=hint, accepted=tuple(accepted), slips=tuple(likely))

    return asking


def cell(prompt: str, hint: str, right: Callable[[Facts], Tensor]) -> Asking:
    """`right` gives (receiver, sender), true for each right cell."""

    def asking(facts: Facts) -> Cell:
        ids = facts.scene.drawing.ids
        cells = tuple((ids[i], ids[j]) for i, j in right(facts).nonzero().tolist())
        return Cell(prompt=prompt, hint=hint, cells=cells)

    return asking


def goal(prompt: str, hint: str, *conditions: Condition, least: Quantity | None = None) -> Asking:
    return lambda _: Goal(prompt=prompt, hint=hint, conditions=conditions, least=least)


@dataclass(frozen=True)
class Draft:
    """A step as its author writes it. `Step` explains the fields that the two share."""

    scene: Scene
    text: Words = ""  # of the facts of `scene`; the next two get those of `then`, if there is one
    question: Asking | str | None = None  # mere words are a question that nothing checks
    explanation: Words = ""

    _: KW_ONLY
    panels: Sequence[Panel]
    key: int | None = None  # by default the next in order, so a step put in later needs its own
    title: str = ""
    sides: Literal["both", "gat", "transformer"] = "both"
    arithmetic: bool = False  # whether the formulas, exp and sum are unfolded
    titles: tuple[str, str] | None = None
    headings: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    shown: Revealed = Revealed.OUTPUT  # how much of each row is in view before the answer
    shown_rows: Sequence[int] = ()  # nodes whose rows are wholly in view
    about: int | None = None  # by default the selected node, if the question is about its row
    edits: Sequence[Edit] | None = ()
    controls: Sequence[str] | None = ()
    chart: Callable[[], Chart] | None = None
    then: Scene | Callable[[Facts], Scene] | None = None
    then_panels: Sequence[Panel] | None = None

    def step(self) -> Step:
        """A checked question is left out while the page has no result to judge it by."""
        facts = before = Facts(self._staged(self.scene))
        then = self.then(before) if callable(self.then) else self.then
        if not before.page.is_final:
            then = None  # or the step would offer an answer that it does not have
        if then:
            facts = Facts(then := self._staged(then), before)
        question: Question | None = None
        if isinstance(self.question, str):
            question = Open(prompt=self.question)
        elif self.question and before.page.is_final and facts.page.is_final:
            question = self.question(facts)
        hidden = Quiz(on=True, revealed_stages=self.shown, revealed_rows=tuple(self.shown_rows))
        shared = ("panels", "title", "titles", "headings", "edits", "controls", "then_panels")
        return Step(
            key=str(self.key),
            text=_worded(self.text, before),
            scene=self._staged(self.scene),
            question=question and question.but(explanation=_worded(self.explanation, facts)),
            about=self._about(question),
            chart=self.chart() if self.chart else None,
            hidden=hidden if self.shown < Revealed.OUTPUT else None,
            then=then,
            **{name: getattr(self, name) for name in shared},
        )

    def _staged(self, scene: Scene) -> Scene:
        return scene.with_view(sides=self.sides, arithmetic=self.arithmetic)

    def _about(self, question: Question | None) -> int | None:
        shows_one_row = {"graph", "keys", "values", "worked"}.issuperset(self.panels)
        if isinstance(question, Choice | Number) and shows_one_row and self.about is None:
            return self.scene.drawing.ids[self.scene.selected_row]
        return self.about


def _worded(words: Words, facts: Facts) -> str:
    return words(facts) if callable(words) else words


@dataclass(eq=False)
class Script:
    """A deck as its author writes it. Nothing is worked out until the deck is asked for."""

    slug: str  # its address, which must never change
    title: str
    drafts: Sequence[Draft]
    _final: Deck | None = field(default=None, init=False, repr=False)
    _first_key: ClassVar[int] = 1

    def __post_init__(self) -> None:
        keys = count(self._first_key)
        self.drafts = [replace(d, key=next(keys)) if d.key is None else d for d in self.drafts]

    def deck(self) -> Deck:
        if self._final:
            return self._final
        deck = Deck(title=self.title, steps=tuple(draft.step() for draft in self.drafts))
        pairs = zip(self.drafts, deck.steps, strict=True)
        if all(step.question for draft, step in pairs if draft.question):
            self._final = deck
        return deck


@dataclass(eq=False)
class Lesson(Script):
    track: Literal["story", "core", "deeper"] = "deeper"
    further: Link | None = None  # the page that goes further
    next_links: Sequence[Link] = ()  # the list of lessons fills these in
    _first_key = 0

    def slide(self, key: int, title: str) -> Draft:
        """The step with this key, for a lecture."""
        return next(replace(d, key=None, title=title) for d in self.drafts if d.key == key)

    def without_model(self) -> "Lesson":
        return replace(self, drafts=[d for d in self.drafts if d.scene.page != "real_model"])

    def address(self) -> Address:
        return Address(self.slug, lesson=True, home=INDEX, next_links=self.next_links)
