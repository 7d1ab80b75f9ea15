"""What a check found, and how an exception in the checked code is told."""

import traceback
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from torch import Tensor

LIBRARIES = {"site-packages", "dist-packages"}
MARKS = {True: "✓", False: "✗", None: "·"}


@dataclass(frozen=True, repr=False, eq=False)
class Report:
    faults: Sequence[str] = ()
    remarks: Sequence[str] = ()
    checks: Sequence[tuple[str, bool | None]] = ()  # None: neither right nor wrong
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
        checks = [f"{MARKS[holds]} {claim}" for claim, holds in self.checks]
        return "\n".join([*(self.faults or ["Passed."]), *checks, *self.remarks])


def raised(error: BaseException) -> str:
    """A caught exception, with the last line of the caller's own code that it passed through."""
    told = f"Your code raised {type(error).__name__}: {error}".rstrip(":. ") + "."
    package = Path(__file__).parents[2]
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        path = Path(frame.filename)
        if not LIBRARIES & {*path.parts} and not path.is_relative_to(package):
            source = f": {frame.line}" if frame.line else "."
            return f"{told} That was on line {frame.lineno}, in {frame.name}{source}"
    return told
