"""What crosses between Python and the board. `web/contract.d.ts` explains each field.

A message comes from a browser, so it is validated. A test type-checks real updates against the
browser's declarations.
"""

from typing import Any, Literal, NotRequired, TypedDict

from pydantic import Field

from gatviz.explain.givens import Given
from gatviz.scene.model import Part
from gatviz.scene.page import Scalar

Json = dict[str, Any]
History = Literal["new step", "same step", "cleared"]


class Change(Part):
    path: tuple[int | str, ...] = Field(max_length=6)
    value: Any
    splice: tuple[int, int] | None = None


class Request(Part):
    name: str
    text: str = ""


class Message(Part):
    session: str
    epoch: int
    revision: int
    changes: tuple[Change, ...] = Field(default=(), max_length=400)
    request: Request | None = None
    holding: str | None = None
    deck: str | None = None


class Status(TypedDict):
    name: str | None
    session: str
    epoch: int
    acknowledged: int
    scene: Json | None
    history: History
    link: int | None
    reply: str | None


class SourceSide(TypedDict):
    scores: str
    values: str
    scoring: Json


class PackedSource(TypedDict):
    ids: list[int]
    sides: list[SourceSide]


class Origin(TypedDict):
    receiver: int
    sender: int
    steps: list[list[tuple[str, str]]]


class ExampleNote(TypedDict):
    key: str
    title: str
    note: str
    credit: str
    needs: dict[str, Scalar]


class Results(TypedDict):
    sourceKey: str | None
    source: PackedSource | None
    rules: list[dict[str, str]]
    sentences: dict[int, str]
    outputs: str | None
    origin: Origin | None
    localGap: float | None
    example: ExampleNote | None
    givens: list[Given]
    explains: bool
    runs: list[Json]


class Update(TypedDict):
    status: Status
    page: Json
    results: Results
    constants: Json
    deck: NotRequired[Json]
    frames: NotRequired[list[Json]]
