"""Typed answers: reading them, and how near is near enough."""

import re

from torch import Tensor

from gatviz.explain.rounding import rounded

# Hand arithmetic on printed numbers is off in the last digits.
TOLERANCE = 0.005
TOO_ROUGH = "Close. Give two decimals or more."

_NUMBER = r"[+-]?(?:\d{1,12}(?:\.\d*)?|\.\d+)"
_ANSWER = re.compile(rf"({_NUMBER})(?:/({_NUMBER})|(%))?")


def is_near(given: float, right: float) -> bool:
    return abs(given - right) <= TOLERANCE + 1e-12


def is_rough(given: float, right: float) -> bool:
    """Right to one decimal."""
    return given == round(right, 1)


def as_written(weights: Tensor) -> list[Tensor]:
    """The weights as a student may carry them on: exact, or rounded to two, three or four decimals.

    Working on from each of these accepts less than one tolerance wide enough for them all, which
    for large values would let in the other side's output too.
    """
    versions, flat = [weights], weights.flatten().tolist()
    for decimals in (2, 3, 4):
        halves_up = weights.new_tensor([float(rounded(weight, decimals)) for weight in flat])
        versions += [halves_up.view_as(weights), weights.round(decimals=decimals)]  # or to even
    return versions


def read_answer(text: str, count: int) -> list[float] | None:
    """Exactly `count` numbers, which may be fractions or percentages, or else None.

    A comma is a decimal mark if that gives the right count, and otherwise a separator.
    """
    text = re.sub(r"\s*/\s*", "/", text[:5000].replace("−", "-")).replace(" %", "%")
    for reading in (re.sub(r"(?<=\d),(?=\d)", ".", text), text):
        matches = [_ANSWER.fullmatch(word) for word in re.findall(r"[^\s,;()\[\]]+", reading)]
        parts = [(float(m[1]), float(m[2] or (100 if m[3] else 1))) for m in matches if m]
        if len(parts) == len(matches) == count and all(divisor for _, divisor in parts):
            return [number / divisor for number, divisor in parts]
    return None
