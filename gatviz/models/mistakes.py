"""Known ways to get attention wrong. The lesson “Masks gone wrong” shows these very lines."""

from collections.abc import Callable
from math import inf

from torch import Tensor

Mistake = Callable[[Tensor, Tensor], Tensor]


def multiply_scores(scores: Tensor, mask: Tensor) -> Tensor:
    return (scores * mask).softmax(-1)


def multiply_weights(scores: Tensor, mask: Tensor) -> Tensor:
    return scores.softmax(-1) * mask


def add_the_mask(scores: Tensor, mask: Tensor) -> Tensor:
    return (scores + mask).softmax(-1)


def flip_the_mask(scores: Tensor, mask: Tensor) -> Tensor:
    return scores.masked_fill(mask, -inf).softmax(-1)


def down_the_columns(scores: Tensor, mask: Tensor) -> Tensor:
    return scores.masked_fill(~mask, -inf).softmax(0)


def forget_empty_rows(scores: Tensor, mask: Tensor) -> Tensor:
    return scores.masked_fill(~mask, -inf).softmax(-1)


def almost_infinity(scores: Tensor, mask: Tensor) -> Tensor:
    return scores.masked_fill(~mask, -9e15).softmax(-1)


right = forget_empty_rows  # as long as every row has somebody to read

# Each text completes “Its numbers are those of …”.
WEIGHTS: dict[str, Mistake] = {
    "": right,
    "multiplying the scores by the mask, or filling them with about 0. Fill with −∞": (
        multiply_scores
    ),
    "masking after the softmax. Fill the scores with −∞ before it": multiply_weights,
    "adding a 0/1 mask to the scores. Pass a boolean mask, or add −∞. If yours is meant to take "
    '0 and −∞, check it with mask="additive"': add_the_mask,
    "flipping the mask's meaning. Fill where a pair is forbidden. If true is meant to forbid, "
    'check it with mask="blocked"': flip_the_mask,
    "a softmax down the columns. Take it along the last axis": down_the_columns,
    "a transposed mask. Row i says whom i may read": lambda s, mask: right(s, mask.T),
    "ignoring the mask. Note that masked_fill returns a new tensor": lambda s, _: s.softmax(-1),
    "a causal mask of its own. Use the one given": lambda s, mask: right(s, (mask | True).tril()),
    "swapping queries and keys. Row i belongs to query i": lambda s, mask: right(s.T, mask),
    "transposed weights. The output is weights @ v": lambda s, mask: right(s, mask).T,
    "leaving out the softmax": lambda s, mask: s * mask,
    "summing the rows without keepdim=True": lambda s, m: s.exp() * m / (s.exp() * m).sum(-1),
}


def scales(shape: tuple[int, ...], value_size: int) -> dict[str, float]:
    """What q · k may have been multiplied by, for queries of this shape."""
    *lead, n, d = shape
    sizes = {"the number of tokens": n, "the values' size": value_size}
    sizes |= zip(["the batch's size", "the number of heads"], lead, strict=False)
    wrong = {"leaving out the scale": 1, "dividing by d": 1 / d, "multiplying by √d": d**0.5}
    wrong |= {f"dividing by √ of {name}": size**-0.5 for name, size in sizes.items()}
    advice = ". Divide the scores by √d, where d is q.shape[-1]"
    return {"": d**-0.5} | {name + advice: scale for name, scale in wrong.items()}
