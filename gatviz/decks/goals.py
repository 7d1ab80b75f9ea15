"""What a goal can ask for. The board judges it: see `board/web/deck/goals.js`."""

from typing import Annotated, Literal

from pydantic import Field

from gatviz.scene.model import NodeId, Number, Part, ShortText


class Quantity(Part):
    """One number of one side, or the count of the drawing's edges."""

    of: Literal["score", "weight", "value", "output", "edges"]
    node: NodeId = 0
    index: NodeId = 0  # the sender's id, or the channel
    side: int = Field(default=0, ge=0, le=1)  # 0 is the GAT


class Between(Part):
    """low ≤ quantity − minus ≤ high."""

    kind: Literal["between"] = "between"
    quantity: Quantity
    minus: Quantity | None = None
    low: Number | None = None
    high: Number | None = None


class Reads(Part):
    """The GAT lets the receiver read the sender, or does not."""

    kind: Literal["reads"] = "reads"
    receiver: NodeId
    sender: NodeId
    allowed: bool = True


class EqualSides(Part):
    """Both sides read the same senders, with the same weights."""

    kind: Literal["equal"] = "equal"


class Holds(Part):
    """A field has this value. It is "selected", or like "settings.scaled" or "facts.same_word"."""

    kind: Literal["holds"] = "holds"
    field: ShortText
    value: bool | int | Number | ShortText


Condition = Annotated[Between | Reads | EqualSides | Holds, Field(discriminator="kind")]
