"""Typed answers: reading them, and how near is near enough."""

import re

from torch import Tensor

from gatviz.explain.rounding import rounded
from gatviz.readers.number import has_decimal_comma, read_number
from gatviz.scene.model import InputError

# Hand arithmetic on printed numbers is off in the last digits.
TOLERANCE = 0.005
TOO_ROUGH = "Close. Give two decimals or more."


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


def read_answer(text: str, count: int, advice: str) -> list[float] | str:
    """Exactly `count` numbers, or what is wrong with one of them, or else the advice.

    A comma between digits is a decimal mark if that gives the right count, and else a separator.
    """
    text = re.sub(r" ?(/) ?| (%)", r"\1\2", " ".join(text[:5000].split()))
    for comma in (r"(?<=[^\d\s+\-−–]),|,(?!\d)", ","):
        words = re.sub(rf"[;()\[\]]|{comma}", " ", text).split()
        if len(words) != count:
            continue
        decimal_comma = has_decimal_comma(words)
        try:
            return [read_number(word, decimal_comma=decimal_comma) for word in words]
        except InputError as error:
            return f"{error}."
    return advice
