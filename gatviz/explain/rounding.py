"""The one rounding rule: round once, halves away from zero.

A number within a millionth of a digit of a half counts as that half. The browser and torch add in
different orders, and must print the same digits even where the true value is a tie. `web/format.js`
has the same rule. Python's own `format` would print 1/32 as 0.0312 beside the page's 0.0313.
"""

import math
from decimal import ROUND_HALF_UP, Context, Decimal

NEARLY_HALF = 1e-6
_ROOMY = Context(prec=400, rounding=ROUND_HALF_UP)  # enough digits for any float


def rounded(number: float, decimals: int = 4) -> Decimal:
    nudged = number + math.copysign(NEARLY_HALF / 10**decimals, number)
    result = Decimal(nudged).quantize(Decimal(1).scaleb(-decimals), context=_ROOMY)
    return result if result else abs(result)  # never −0


def fixed(number: float, decimals: int = 4) -> str:
    """0.09 → '0.0900', with a true minus sign."""
    return f"{rounded(number, decimals):f}".replace("-", "−")


def short(number: float, decimals: int = 4) -> str:
    """Like `fixed`, without trailing zeros: 2.0 → '2'."""
    text = fixed(number, decimals)
    return text.rstrip("0").rstrip(".") if decimals else text


def whole_percent(share: float) -> str:
    """0.25 → '25%'. Unlike `sentences.percent`, which is for weights, it may say 0% or 100%."""
    return f"{fixed(100 * share, 0)}%"
