"""The scene: the one document that every number on screen follows from.

Scenes are frozen, so an edit makes a new one. A field added later needs a default that leaves the
numbers of older scenes as they were.
"""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

MAX_NODES = 150
MAX_NAME = 40
MAX_HEADS = 8
MAX_WIDTH = 16  # of a feature, head or value vector
MAX_D_FF = 64
MAX_MAGNITUDE = 1e6
MAX_SEED = 2**32 - 1
MAX_VARIANTS = 1_000
CANVAS = (1000, 700)  # positions run from (0, 0) at the top left to this corner

Rule = Literal["dot", "gat", "gatv2"]
Stage = Literal["scores", "masked", "weights", "difference"]
NodeId = Annotated[int, Field(ge=0, lt=2**31)]
Number = Annotated[float, Field(ge=-MAX_MAGNITUDE, le=MAX_MAGNITUDE, allow_inf_nan=False)]
_BOUNDED = Field(max_length=MAX_NODES, fail_fast=True)  # a bad file is refused at its first fault
Matrix = Annotated[tuple[Annotated[tuple[Number, ...], _BOUNDED], ...], _BOUNDED]
ShortText = Annotated[str, Field(max_length=MAX_NAME)]
LongText = Annotated[str, Field(max_length=1000)]
ParameterName = Annotated[str, Field(pattern=r"^\w{1,8}\.\w{1,8}\.\d$")]  # owner.matrix.head


class InputError(ValueError):
    """Something a user gave cannot be used. The message is written for them."""


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    @classmethod
    def checked(cls, fields: Any) -> Self:
        """Validate untrusted fields, and name the first fault in one line."""
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            fault = error.errors()[0]
            place = ".".join(map(str, fault["loc"]))[:80]
            reason = fault["msg"].removeprefix("Value error, ")
            raise InputError(f"{place}: {reason}" if place else reason) from None

    def but(self, **changes: Any) -> Self:
        """A validated copy with these fields changed."""
        return self.checked(vars(self) | changes)


class Node(Part):
    id: NodeId  # permanent: it keys the node's random features
    name: str = Field(min_length=1, max_length=MAX_NAME)
    x: int = Field(ge=0, le=CANVAS[0])
    y: int = Field(ge=0, le=CANVAS[1])
    features: tuple[Number, ...] = Field(
        default=(), max_length=MAX_WIDTH, fail_fast=True
    )  # typed over the draws


class Drawing(Part):
    """The graph and the typed numbers."""

    nodes: tuple[Node, ...] = Field(default=(), max_length=MAX_NODES, fail_fast=True)
    edges: tuple[tuple[NodeId, NodeId], ...] = Field(
        default=(), max_length=MAX_NODES**2, fail_fast=True
    )  # from, to
    directed: bool = False
    scores: Matrix = ()  # receiver × sender, in node order
    values: Matrix = ()  # node × channel
    queries: Matrix = ()  # node × channel, like the keys; both are empty until first edited
    keys: Matrix = ()
    channels: tuple[ShortText, ...] = Field(
        default=(), max_length=2, fail_fast=True
    )  # what the values measure
    target: tuple[Number, ...] = Field(
        default=(), max_length=2, fail_fast=True
    )  # where the selected node's output should be, for its query to learn
    reading_order: bool = False  # laid out as a sentence, whatever the positions
    is_mask: bool = False  # made from an attention mask, which the GAT's title then says
    parameters: dict[ParameterName, Matrix] = Field(default={}, max_length=100)  # typed over
    example: str = Field(
        default="", max_length=MAX_NAME
    )  # which example this is, until it is edited

    @property
    def ids(self) -> list[int]:
        return [node.id for node in self.nodes]

    @property
    def names(self) -> list[str]:
        return [node.name for node in self.nodes]

    @property
    def side_titles(self) -> tuple[str, str]:
        return "GAT on your mask" if self.is_mask else "GAT", "Transformer"

    @property
    def has_typed_weights(self) -> bool:
        return bool(self.parameters) or any(node.features for node in self.nodes)

    @property
    def edge_rows(self) -> list[tuple[int, int]]:
        """The edges with row numbers in place of ids."""
        row = {node.id: i for i, node in enumerate(self.nodes)}
        return [(row[source], row[target]) for source, target in self.edges]

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        n, ids = len(self.nodes), set(self.ids)
        if len(ids) < n or len(set(self.names)) < n:
            raise ValueError("every node needs an id and a name of its own")
        if strangers := {end for edge in self.edges for end in edge} - ids:
            raise ValueError(f"an edge ends at id {min(strangers)}, which is no node")
        if len(self.scores) != n or any(len(row) != n for row in self.scores):
            raise ValueError(f"{n} nodes need {n} × {n} scores")
        widths = {len(row) for row in self.values}
        if len(self.values) != n or len(widths) > 1 or widths - set(range(1, MAX_WIDTH + 1)):
            raise ValueError(f"{n} nodes need {n} values of one length, from 1 to {MAX_WIDTH}")
        vectors = (*self.queries, *self.keys)
        widths = {len(row) for row in vectors}
        fitting = len(self.queries) == len(self.keys) == n and len(widths) == 1
        if vectors and not (fitting and 1 <= min(widths) <= MAX_WIDTH):
            raise ValueError(
                f"{n} nodes need {n} queries and keys of one length, up to {MAX_WIDTH}"
            )
        return self


class Settings(Part):
    """What the numbers follow from, besides the drawing."""

    mode: Literal["typed", "vectors", "random"] = "typed"
    self_loops: bool = True
    causal: bool = False  # the Transformer reads only itself and earlier nodes

    # Random weights
    seed: int = Field(default=0, ge=0, le=MAX_SEED)
    feature_size: int = Field(default=4, ge=1, le=MAX_WIDTH)
    head_size: int = Field(default=2, ge=1, le=MAX_WIDTH)
    heads: int = Field(default=1, ge=1, le=MAX_HEADS)
    gat_rule: Rule = "dot"
    transformer_rule: Rule = "dot"
    scaled: bool = True
    slope: float = Field(default=0.2, ge=0, le=1)

    # The layers around the attention
    concat: bool = True
    dropout: float = Field(default=0.0, ge=0, le=0.9)
    bias: bool = True
    activation: Literal["none", "elu", "relu"] = "elu"
    residual: bool = False
    norm_first: bool = False
    d_ff: int = Field(default=16, ge=1, le=MAX_D_FF)

    @property
    def uses_weights(self) -> bool:
        """Whether the scores are made from features and weights, drawn or typed."""
        return self.mode == "random"

    @property
    def same_rule(self) -> bool:
        return not self.uses_weights or self.gat_rule == self.transformer_rule


class View(Part):
    """Which numbers are on show. It changes none of them."""

    head: int = Field(default=0, ge=0, lt=MAX_HEADS)
    stage: Stage = "weights"
    sender: NodeId | None = None  # with the selected node, the picked cell or edge
    score_open: bool = False  # whether that cell's score is worked out
    picture: Literal["matrix", "graphs", "geometry"] = "matrix"
    sides: Literal["both", "gat", "transformer"] = "both"
    plane_side: int = Field(default=0, ge=0, le=1)  # whose vectors Geometry shows, if they differ
    messages: int = Field(default=0, ge=0, le=4)  # how far they have been sent; 0 hides them
    arithmetic: bool = False  # whether formulas and the steps of the softmax are unfolded


class Quiz(Part):
    """A quiz hides the results, until they are revealed by stage or by row."""

    on: bool = False
    by_row: bool = False
    revealed_stages: int = Field(default=0, ge=0, le=5)  # counted from what is given
    revealed_rows: tuple[NodeId, ...] = Field(default=(), max_length=MAX_NODES, fail_fast=True)
    # The inputs are what the scores are made from. From a heatmap, the graph is to be found.
    given: Literal["scores", "inputs", "heatmap"] = "scores"
    sought: tuple[tuple[NodeId, NodeId], ...] = Field(
        default=(), max_length=MAX_NODES**2, fail_fast=True
    )  # that graph's edges
    asked: tuple[NodeId, ...] = Field(default=(), max_length=MAX_NODES, fail_fast=True)
    variant: int = Field(default=0, ge=0, le=MAX_VARIANTS)  # its number on a question sheet


class Scene(Part):
    version: Literal[2] = 2
    page: ShortText = "explore"  # where it was saved or shared from
    drawing: Drawing = Drawing()
    settings: Settings = Settings()
    view: View = View()
    quiz: Quiz = Quiz()
    controls: dict[ShortText, bool | int | Number | LongText] = Field(
        default={}, max_length=40
    )  # the page's own, such as which view is open
    selected: NodeId | None = None
    # Only in what browsers have stored: the visitor's drawing, while training's took its place.
    put_aside: Drawing | None = None

    @property
    def shown_head(self) -> int:
        return min(self.view.head, self.settings.heads - 1)

    @property
    def selected_row(self) -> int:
        """The selected node's row, or the first row if that node is gone."""
        ids = self.drawing.ids
        return ids.index(self.selected) if self.selected in ids else 0

    def with_settings(self, **changes: Any) -> Self:
        return self.but(settings=self.settings.but(**changes))

    def with_view(self, **changes: Any) -> Self:
        return self.but(view=self.view.but(**changes))

    def with_quiz(self, **changes: Any) -> Self:
        return self.but(quiz=self.quiz.but(**changes))

    def with_controls(self, **changes: Any) -> Self:
        return self.but(controls=self.controls | changes)

    def with_drawing(self, **changes: Any) -> Self:
        """A copy with the drawing edited, which makes it an example no longer."""
        return self.but(drawing=self.drawing.but(example="", **changes))
