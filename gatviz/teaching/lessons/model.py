"""What a lesson is made of. `docs/lessons.md` shows how to write one."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, Literal

from torch import Tensor

from gatviz.explain.rounding import fixed, short
from gatviz.explain.table import Table
from gatviz.scene.comparison import compare_scene
from gatviz.scene.figures import Figure
from gatviz.scene.model import Quiz, Scene
from gatviz.scene.page import Edit, Page, Panel
from gatviz.scene.revealed import Revealed
from gatviz.teaching.answers import TOO_ROUGH, as_written, is_near, is_rough, read_answer

_PICTURES = {"complete": "graphs", "keys": "geometry", "values": "geometry"}  # by panel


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
    """The numbers of a scene, for answers and explanations to draw on."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.sides = compare_scene(scene)
        self.gat, self.transformer = (
            Side(t.scores[0], t.masked[0], t.weights[0], t.values[0], t.output[0])
            for t in (self.sides.gat, self.sides.transformer)
        )

    def as_written(self) -> list["Facts"]:
        """These facts, for each way in which a learner may have rounded the weights."""
        versions = []
        for sides in zip(self.gat.as_written(), self.transformer.as_written(), strict=True):
            versions.append(version := copy(self))
            version.gat, version.transformer = sides
        return versions


def f4(number: Tensor | float) -> str:
    return fixed(float(number))


def row(numbers: Tensor) -> str:
    return "(" + ", ".join(map(fixed, numbers.tolist())) + ")"


@dataclass(frozen=True)
class Question:
    prompt: str
    hint: str

    def fault(self, facts: Facts, given: Any) -> str | None:
        """None if the answer is right, and otherwise a hint."""
        raise NotImplementedError

    def solution(self, facts: Facts) -> str:
        """The answer in words, for "Show me". A goal has none."""
        raise NotImplementedError


@dataclass(frozen=True)
class Choice(Question):
    options: Sequence[str]
    answer: Callable[[Facts], int]

    def fault(self, facts: Facts, given: str | None) -> str | None:
        if given is None:
            return "Choose one first."
        return None if given == self.solution(facts) else self.hint

    def solution(self, facts: Facts) -> str:
        return self.options[self.answer(facts)]


@dataclass(frozen=True)
class Number(Question):
    answer: Callable[[Facts], Tensor | float]
    # Likely slips: a hint, and the number that it is for.
    slips: dict[str, Callable[[Facts], Tensor | float]] = field(default_factory=dict)
    from_weights: bool = False  # it is worked from weights, which the learner may have rounded

    def accepted(self, facts: Facts) -> list[float]:
        versions = facts.as_written() if self.from_weights else [facts]
        return [float(self.answer(version)) for version in versions]

    def solution(self, facts: Facts) -> str:
        return short(float(self.answer(facts)))

    def fault(self, facts: Facts, given: str) -> str | None:
        numbers = read_answer(given, 1, "Type one number, such as 0.25, 0,25 or 1/4.")
        if isinstance(numbers, str):
            return numbers
        if any(is_near(numbers[0], right) for right in self.accepted(facts)):
            return None
        made = (
            hint for hint, slip in self.slips.items() if is_near(numbers[0], float(slip(facts)))
        )
        is_close = any(is_rough(numbers[0], right) for right in self.accepted(facts))
        return next(made, TOO_ROUGH if is_close else self.hint)


@dataclass(frozen=True)
class Cell(Question):
    answer: Callable[[Facts], Tensor]  # (receiver, sender): true for each right cell

    def fault(self, facts: Facts, given: tuple[int, int] | None) -> str | None:
        if given is None:
            return "Pick a cell in a heatmap first."
        return None if self.answer(facts)[given] else self.hint

    def solution(self, facts: Facts) -> str:
        names, cells = facts.scene.drawing.names, self.answer(facts).nonzero().tolist()
        return ", or ".join(f"row {names[i]}, column {names[j]}" for i, j in cells)


@dataclass(frozen=True)
class Goal(Question):
    """Change the scene until something holds."""

    reached: Callable[[Facts], Tensor | bool]
    about: int | None = None  # the row that it can only be reached from

    def fault(self, facts: Facts, given: None = None) -> str | None:
        return None if self.reached(facts) else self.hint


@dataclass(frozen=True)
class Code:
    source: str


Exhibits = Callable[[Facts], Sequence[Table | Code | Figure]]


@dataclass(frozen=True)
class Step:
    scene: Scene
    text: str  # Markdown, like every text here
    question: Question
    explanation: Callable[[Facts], str]

    _: KW_ONLY
    key: int  # names it in stored progress, so it never changes and is never reused in its lesson
    panels: Sequence[Panel]  # only those that it talks about
    sides: Literal["both", "gat", "transformer"] = "both"
    arithmetic: bool = False  # whether the formulas, exp and sum are unfolded
    title: str = ""  # in place of the lesson's
    titles: Callable[[Facts], tuple[str, str]] = lambda _: Page.titles  # of the two sides
    headings: Mapping[str, tuple[str, str]] = field(default_factory=dict)  # in place of panels' own
    shown: Revealed = Revealed.SCORES  # how much of each row is in view before the answer
    shown_rows: Sequence[int] = ()  # nodes whose rows are wholly in view
    edits: Sequence[Edit] = ()  # for a goal
    controls: Sequence[str] = ()  # for a goal: settings, from "self_loops", "causal" and "scaled"
    then: Scene | None = None  # for "what if": it replaces the scene once the answer is given
    exhibits: Exhibits = lambda _: ()  # beside the text throughout
    results: Exhibits = lambda _: ()  # once the answer is given

    def staged(self, scene: Scene) -> Scene:
        return scene.with_view(sides=self.sides, arithmetic=self.arithmetic)

    def for_explorer(self, scene: Scene, answered: bool) -> Scene:
        """In the picture that has this step's panels, and hiding what the step hides."""
        picture = next((_PICTURES[panel] for panel in self.panels if panel in _PICTURES), "matrix")
        quiz = Quiz() if answered or self.shown == Revealed.OUTPUT else self.hidden
        return scene.with_view(picture=picture).but(quiz=quiz)

    @property
    def about(self) -> int | None:
        """The row that must be selected for its words to fit the picture."""
        if isinstance(self.question, Goal):
            return self.question.about
        shows_one_row = {"heatmaps", "complete"}.isdisjoint(self.panels)
        return self.scene.selected_row if self.panels and shows_one_row else None

    @property
    def hidden(self) -> Quiz:
        """What the board hides until the answer is given."""
        return Quiz(on=True, revealed_stages=self.shown, revealed_rows=tuple(self.shown_rows))


@dataclass(frozen=True)
class Lesson:
    slug: str  # its address, which must never change
    title: str
    steps: Sequence[Step]
    track: Literal["story", "core", "deeper"] = "deeper"
    page: str = ""  # the page that goes further
