"""A deck as data, which is also how a lecture is stored. Like a scene, it is frozen."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from gatviz.decks.goals import Condition, Quantity
from gatviz.scene.figures import Bars
from gatviz.scene.model import NodeId, Part, Quiz, Scene, ShortText
from gatviz.scene.page import Edit
from gatviz.screens import screen_of

MAX_STEPS = 60
MAX_TITLE = 80
MAX_WORDS = 2000  # characters

Title = Annotated[str, Field(max_length=MAX_TITLE)]  # plain text
Markdown = Annotated[str, Field(max_length=MAX_WORDS)]
Finite = Annotated[float, Field(allow_inf_nan=False)]
Names = Annotated[tuple[Title, ...], Field(max_length=12)]


class Open(Part):
    """A question that nothing checks. The other kinds add what the board needs to judge."""

    kind: Literal["open"] = "open"
    prompt: Markdown = ""
    hint: Markdown = ""
    explanation: Markdown = ""  # hidden until the question is answered


class Choice(Open):
    kind: Literal["choice"] = "choice"  # type: ignore[assignment]
    options: tuple[Markdown, ...] = Field(min_length=2, max_length=8)
    right: int = Field(ge=0)

    @model_validator(mode="after")
    def _has_right_option(self) -> Self:
        if self.right >= len(self.options):
            raise ValueError("the right answer is not among the options")
        return self


class Slip(Part):
    value: Finite
    hint: Markdown


class Number(Open):
    kind: Literal["number"] = "number"  # type: ignore[assignment]
    # The exact answer, and then what it becomes when it is worked from rounded weights.
    accepted: tuple[Finite, ...] = Field(min_length=1, max_length=8)
    slips: tuple[Slip, ...] = Field(default=(), max_length=8)


class Cell(Open):
    kind: Literal["cell"] = "cell"  # type: ignore[assignment]
    cells: tuple[tuple[NodeId, NodeId], ...] = Field(min_length=1, max_length=64)  # row, column


class Goal(Open):
    """Change the scene until every condition holds. The step's `then` is one way to."""

    kind: Literal["goal"] = "goal"  # type: ignore[assignment]
    conditions: tuple[Condition, ...] = Field(min_length=1, max_length=16)
    least: Quantity | None = None  # the learner's best is the least of this that reached the goal


Question = Annotated[Open | Choice | Number | Cell | Goal, Field(discriminator="kind")]


class Chart(Part):
    """A step's own figure, in the panel "chart"."""

    title: Title
    caption: Title = ""
    parts: tuple[Bars, ...] = Field(min_length=1, max_length=4)


class Step(Part):
    key: ShortText = Field(min_length=1)  # names it in stored progress, and never changes
    title: Title = ""  # by default, the deck's
    text: Markdown = ""
    scene: Scene = Scene()
    panels: Names | None = None  # by default the page's own; with none, the words stand alone
    question: Question | None = None
    about: NodeId | None = None  # the node that must be selected, for the words to fit the picture

    edits: tuple[Edit, ...] | None = None  # by default the page's own, locked on a projector
    controls: Names | None = None  # of the page's, by label; by default its sliders and switches
    titles: tuple[ShortText, ShortText] | None = None  # of the two sides
    headings: dict[ShortText, tuple[Title, Title]] = Field(default={}, max_length=6)  # by panel
    chart: Chart | None = None

    hidden: Quiz | None = None  # out of sight until the question is answered; in a goal, always
    then: Scene | None = None  # the scene after that
    then_panels: Names | None = None  # and its panels, if they differ

    @model_validator(mode="after")
    def _pages_exist(self) -> Self:
        for scene in self.scene, self.then or self.scene:
            screen_of(scene)
        return self


class Deck(Part):
    title: Title = Field(default="My lecture", min_length=1)
    steps: tuple[Step, ...] = Field(default=(), max_length=MAX_STEPS, fail_fast=True)

    @model_validator(mode="after")
    def _keys_differ(self) -> Self:
        if len({step.key for step in self.steps}) < len(self.steps):
            raise ValueError("every step needs a key of its own")
        return self
