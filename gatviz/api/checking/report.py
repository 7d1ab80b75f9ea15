"""What a check found."""

from collections.abc import Sequence
from dataclasses import dataclass

from torch import Tensor

from gatviz.api.shown import numbered
from gatviz.board.faults import Layer
from gatviz.board.heads import Heads, Side, heads_page
from gatviz.board.standalone import framed


@dataclass(frozen=True, repr=False, eq=False)
class Report:
    faults: Sequence[str] = ()
    remarks: Sequence[str] = ()
    checks: Sequence[tuple[str, bool]] = ()
    # The case to draw, if there is one. All three are (receiver, sender).
    yours: Tensor | None = None
    expected: Tensor | None = None
    mask: Tensor | None = None

    @property
    def passed(self) -> bool:
        return not self.faults

    def __bool__(self) -> bool:
        """So that `assert check(...)` can fail."""
        return self.passed

    def __repr__(self) -> str:
        checks = [f"{'✓' if holds else '✗'} {claim}" for claim, holds in self.checks]
        return "\n".join([*(self.faults or ["Passed."]), *checks, *self.remarks])

    def _repr_html_(self) -> str | None:
        """Yours beside the expected."""
        if self.yours is None:
            return None  # The notebook prints it.
        names = numbered(len(self.yours))
        sides = [
            Side(title, [Layer("", weights[None], names, names, self.mask)], "gat")
            for title, weights in [("Yours", self.yours), ("Expected", self.expected)]
            if weights is not None
        ]
        notes = ["Passed.", *self.remarks] if self.passed else self.remarks
        row = -1
        if self.faults and self.expected is not None:  # Open the row that differs most.
            row = int((self.yours.float() - self.expected.float()).abs().sum(-1).argmax())
        board = Heads(sides, notes, self.faults, self.checks, view="Matrix", start=(0, 0, row))
        return framed(heads_page(board), repr(self).rstrip("."))
