"""The one rule for a typed number. `board/web/number.js` repeats it, and a test compares them.

A number is a decimal (`0.25`, `0,25`, `1e-3`), a fraction of two decimals (`1/3`) or a percentage
(`25%`). Its minus may be the typographic one. `1,000` is refused: it is one, or a thousand.
"""

import math
import re
from collections.abc import Iterable

from gatviz.scene.model import InputError

_PLAIN = r"[+\-−–]?(?:[0-9]+(?:\.[0-9]*|,[0-9]+)?|[.,][0-9]+)"
_DECIMAL = rf"{_PLAIN}(?:[eE][+\-−–]?[0-9]+)?"
_SPACE = "[ \u00a0\u202f]*"
_NUMBER = re.compile(rf"({_DECIMAL})(?:{_SPACE}/{_SPACE}({_DECIMAL}))?|({_PLAIN}){_SPACE}%")
_AMBIGUOUS = re.compile(r"[+\-−–]?[1-9][0-9]{0,2},[0-9]{3}")
_GROUPED = re.compile(r"[+\-−–]?[1-9][0-9]{0,2}(?:[,.'’][0-9]{3})+(?:[.,][0-9]+)?")
_AS_PYTHON = str.maketrans("−–,", "--.")


def has_decimal_comma(texts: Iterable[str]) -> bool:
    """Whether one of these numbers, such as `0,25`, shows that their commas are decimal marks."""
    parts = (part for text in texts for part in _parts(text.strip()))
    return any("," in part and not _AMBIGUOUS.fullmatch(part) for part in parts)


def read_number(text: str, *, limit: float = math.inf, decimal_comma: bool = False) -> float:
    """The number, or an `InputError` whose message is a clause for the caller to put in a sentence.

    With `decimal_comma`, as `has_decimal_comma` finds it among its neighbours, `1,250` is 1.25.
    """
    text = text.strip()
    shown = text if len(text) <= 20 else text[:19] + "…"
    if not text:
        raise InputError("the cell is empty")
    if not (parts := _parts(text)):
        if _GROUPED.fullmatch(text):
            raise InputError(f"“{shown}” has marks between its thousands; leave them out")
        raise InputError(f"“{shown}” is not a number")
    for part in parts:
        if _AMBIGUOUS.fullmatch(part) and not decimal_comma:
            readings = " or ".join(part.replace(",", mark) for mark in (".", ""))
            raise InputError(f"“{part}” could mean {readings}; write one of those")

    # Moving the point, unlike dividing by 100, makes 0.7% exactly the number that 0.007 is.
    exponent = "e-2" if text.endswith("%") else ""
    number, *divisors = (float(part.translate(_AS_PYTHON) + exponent) for part in parts)
    if divisors == [0]:
        raise InputError(f"“{shown}” divides by zero")
    if divisors:
        number /= divisors[0]
    if not math.isfinite(number):
        raise InputError(f"{shown} is too large")
    if abs(number) > limit:
        raise InputError(f"{shown} is beyond the limit of ±{limit:.0f}")
    return number + 0.0  # no negative zero


def _parts(text: str) -> list[str]:
    """The decimals in a number: two in a fraction, and none in what is no number."""
    match = _NUMBER.fullmatch(text)
    return [part for part in match.groups() if part] if match else []
