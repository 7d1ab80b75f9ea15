"""How near a typed answer must be. The board judges by the same rules, in `web/answers.js`."""

from torch import Tensor

from gatviz.explain.rounding import rounded

# Hand arithmetic on printed numbers is off in the last digits.
TOLERANCE = 0.005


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
