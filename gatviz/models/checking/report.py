"""What a check found."""

from collections.abc import Sequence
from dataclasses import dataclass

from torch import Tensor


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
