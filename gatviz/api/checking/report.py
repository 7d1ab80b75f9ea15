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
    doubts: Sequence[str] = ()  # what a pass leaves open

    @property
    def passed(self) -> bool:
        return not self.faults

    def __bool__(self) -> bool:
        """So that `assert check(...)` can fail."""
        return self.passed

    def __repr__(self) -> str:
        checks = [f"{'✓' if holds else '✗'} {claim}" for claim, holds in self.checks]
        return "\n".join([*self.faults, *self._verdict, *checks, *self.remarks])

    @property
    def _verdict(self) -> Sequence[str]:
        if self.faults:
            return self.doubts
        if not self.doubts:
            return ["Passed."]
        first, *rest = self.doubts
        return [f"Passed, but {first[0].lower()}{first[1:]}", *rest]

    def html(self) -> str:
        """Yours beside the expected, as one page."""
        names = numbered(0 if self.yours is None else len(self.yours))
        sides = [
            Side(title, [Layer("", weights[None], names, names, self.mask)], "gat")
            for title, weights in [("Yours", self.yours), ("Expected", self.expected)]
            if weights is not None
        ]
        notes, row = [*self._verdict, *self.remarks], -1
        if self.faults and self.yours is not None and self.expected is not None:
            # Open the row that differs most.
            row = int((self.yours.float() - self.expected.float()).abs().sum(-1).argmax())
        return heads_page(Heads(sides, notes, self.faults, self.checks, "Matrix", (0, 0, row)))

    def _repr_html_(self) -> str | None:
        """With nothing to draw, the notebook prints it."""
        return None if self.yours is None else framed(self.html(), repr(self).rstrip("."))
