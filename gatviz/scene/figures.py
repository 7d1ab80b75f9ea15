"""Figures as data: what a page asks the board to draw besides the graph and the attention."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

from torch import Tensor

Tone = Literal["gat", "transformer", "plain", "muted"]  # purple, teal, ink and grey
Control = Mapping[str, Any]  # made by the functions of `controls.py`


@dataclass(frozen=True)
class NodeColours:
    """A number x gets the colour (|x| / top) ** gamma of the way to the tone; below 0, to rose."""

    numbers: Mapping[int, float]  # by id; a node with none is drawn blank
    top: float
    gamma: float = 1.0
    tone: Tone = "gat"
    labels: Mapping[int, str] = field(default_factory=dict)  # written under the nodes
    quantity: str = "value"  # what the numbers are, for a table of them


@dataclass(frozen=True)
class Picture:
    _: KW_ONLY
    title: str = ""  # ours, never users' text; `_x` is a subscript
    share: float = 1  # of the figure's room


@dataclass(frozen=True)
class Matrix(Picture):
    cells: Tensor  # (row, column); NaN is masked
    rows: Sequence[str]
    columns: Sequence[str]
    axes: tuple[str, str] = ("", "")  # what the rows and the columns are
    row_ids: Sequence[int] | None = None  # if they are nodes, which then follow the selection
    column_ids: Sequence[int] | None = None
    weights: bool = False  # on the scale of attention weights
    top: float | None = None  # the largest size on a scale that several matrices share
    sets: tuple[str, str] | None = None  # two fields, which take a picked cell's row and column


@dataclass(frozen=True)
class Bar:
    label: str
    value: float  # from 0 up
    text: str
    id: int | None = None  # if it stands for a node
    tone: Tone | None = None
    strong: bool = False
    tick: float | None = None  # the Transformer's value, to compare with
    dots: Sequence[float] = ()  # single runs


@dataclass(frozen=True)
class NextWord(Bar):
    appends: str = ""  # pressing it makes the request "append", with this text


@dataclass(frozen=True)
class Bars(Picture):
    bars: Sequence[Bar]
    tone: Tone = "gat"
    top: float | None = None
    # What a bar and a dot measure, for a table of them.
    quantity: str = "value"
    dot: str = "run"


@dataclass(frozen=True)
class Series:
    label: str
    y: Sequence[float]
    tone: Tone
    dashed: bool = False


@dataclass(frozen=True)
class Lines(Picture):
    x: Sequence[float]
    series: Sequence[Series]
    axes: tuple[str, str]  # what x and y are
    log: bool = False  # of y, which then needs a range
    range: tuple[float, float] | None = None  # of y; lines are held inside it
    mark: float | str | None = None  # an x to mark, or the field that holds one


@dataclass(frozen=True)
class Table(Picture):
    """Counts: what is counted, then the masked side's, then the Transformer's."""

    header: tuple[str, str, str]
    rows: Sequence[tuple[str, int, int]]


@dataclass(frozen=True)
class Graph(Picture):
    """The scene's nodes in their places, with these edges."""

    edges: Sequence[tuple[int, int]]


@dataclass(frozen=True)
class FlowStep:
    value: str  # what the flow's field holds when this step is chosen
    label: str
    place: int  # along its lane
    off: bool = False
    skips_from: int | None = None  # the place where a residual connection to it starts


@dataclass(frozen=True)
class Lane:
    title: str
    tone: Tone
    steps: Sequence[FlowStep]


@dataclass(frozen=True)
class Flow(Picture):
    """Two flow diagrams side by side, in which one step is chosen."""

    field: str
    lanes: Sequence[Lane]
    shared: tuple[int, int]  # the first and last places of what they have in common
    shared_title: str


@dataclass(frozen=True)
class Text:
    text: str  # in a formula, `_x` is a subscript, and users' text has no place
    style: Literal["body", "small", "formula", "code"] = "body"


@dataclass(frozen=True)
class Figure:
    title: str
    parts: Sequence[Picture | Text]
    caption: str = ""  # beside the title
    hint: str = ""  # at the foot, until something is pointed at
    tone: Tone = "plain"
    stacked: bool = False  # the parts run down, not across
    controls: Sequence[Control] = ()
