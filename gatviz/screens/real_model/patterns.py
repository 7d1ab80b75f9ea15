"""The patterns of `masks.py` on a text's tokens.

The drawing is always what the model runs on. A scene also remembers the pattern that it was last
drawn from, which tells a moved slider, that redraws it, from an edit by hand, that stays.
"""

from torch import Tensor

from gatviz.masks import PATTERNS, Pattern
from gatviz.models.tokens import Tokens
from gatviz.scene.model import Scene


def pattern_of(scene: Scene) -> Pattern:
    return PATTERNS.get(str(scene.controls.get("pattern")), PATTERNS["complete"])


def values_of(scene: Scene) -> dict[str, int]:
    """A link may hold anything, so what does not fit gives way to the default."""
    values = {}
    for each in pattern_of(scene).parameters:
        value = scene.controls.get(each.name, each.default)
        values[each.name] = (
            int(value) if value in range(each.least, each.most + 1) else each.default
        )
    return values


def signature(scene: Scene) -> str:
    return " ".join(map(str, [scene.controls.get("pattern", ""), *values_of(scene).values()]))


def mask_of(scene: Scene, n: int) -> Tensor:
    return pattern_of(scene).mask(n, values_of(scene))


def packed(changes: Tensor) -> str:
    """A square of booleans as a short text: each row as a hexadecimal number."""
    return " ".join(f"{sum(cell << j for j, cell in enumerate(row)):x}" for row in changes.tolist())


def with_changes(scene: Scene, tokens: Tokens, changes: str) -> Tensor:
    """The pattern, with the cells that were changed between words changed between their tokens."""
    rows = [int(row, 16) for row in changes.split()]
    on_words, mask = mask_of(scene, max(len(rows), 1)), mask_of(scene, len(tokens.ids)).clone()
    words = [(at, word) for at, word in enumerate(tokens.words) if word in range(len(rows))]
    for receiver, i in words:
        for sender, j in words:
            if rows[i] >> j & 1:
                mask[receiver, sender] = ~on_words[i, j]
    return mask
