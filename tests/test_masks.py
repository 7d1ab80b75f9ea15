"""The patterns, against worked values, counting cell by cell, and FlexAttention."""

import itertools
import json
import operator

import pytest
import torch
from torch.nn.attention.flex_attention import create_mask

from gatviz.masks import PATTERNS, Costs, costs_of, is_causal

OPERATORS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    ">=": operator.ge,
    "&": operator.and_,
    "|": operator.or_,
    "abs": abs,
    "if": lambda test, then, otherwise: then if test else otherwise,
}


def settings(pattern):
    choices = [sorted({p.least, p.default, p.most}) for p in pattern.parameters]
    names = [p.name for p in pattern.parameters]
    return [dict(zip(names, values, strict=True)) for values in itertools.product(*choices)]


def evaluate(tree, names):
    if isinstance(tree, list):
        return OPERATORS[tree[0]](*(evaluate(operand, names) for operand in tree[1:]))
    return names[tree] if isinstance(tree, str) else tree


@pytest.mark.parametrize(
    ("key", "values", "scores", "layers", "keys"),
    [
        ("complete", {}, 256, 1, None),
        ("causal", {}, 136, 1, 15),
        ("window", {"width": 2}, 74, 8, None),
        ("window", {"width": 2, "causal": 1}, 45, 8, 2),
        ("sink", {"width": 2, "sinks": 1}, 58, 7, 3),
        ("global", {"width": 2, "globals": 1}, 100, 2, None),
        ("strided", {"stride": 4}, 82, 2, 12),
        ("packed", {"first": 6}, 76, None, 9),
        ("prefix", {"prefix": 6}, 151, None, None),
        ("encoder_decoder", {"source": 6}, 151, None, None),
        ("padding", {"real": 12}, 192, None, None),
        ("grid", {"columns": 4}, 100, 3, None),
    ],
)
def test_worked_values_at_16_tokens(key, values, scores, layers, keys):
    mask = PATTERNS[key].mask(16, values)
    costs = costs_of(mask)
    assert (costs.scores, costs.layers, costs.keys) == (scores, layers, keys)
    assert is_causal(mask) == (keys is not None)


def test_a_real_length():
    assert PATTERNS["sink"].costs(4096, {}) == Costs(16_378, 2_047, 3)
    bigbird, values = PATTERNS["global"], {"random": 5}
    assert bigbird.costs(1000, values).scores == bigbird.mask(1000, values).sum()
    # The matrix for a million tokens would not fit in memory.
    assert bigbird.costs(10**6, values).scores / 10**12 == pytest.approx(0.05, abs=0.002)


@pytest.mark.parametrize("key", PATTERNS)
def test_closed_forms_equal_counting(key):
    pattern = PATTERNS[key]
    for values, n in itertools.product(settings(pattern), [*range(1, 20), 32, 33, 101]):
        assert pattern.costs(n, values) == costs_of(pattern.mask(n, values)), (n, values)


@pytest.mark.parametrize("key", PATTERNS)
def test_the_code_and_the_tree_give_the_mask(key):
    pattern, n = PATTERNS[key], 21
    tree = json.loads(json.dumps(pattern.tree()))
    indices = {"q_idx": torch.arange(n)[:, None], "kv_idx": torch.arange(n).expand(n, n)}
    for values in settings(pattern):
        mask, scope = pattern.mask(n, values), {}
        exec(pattern.code(values), scope)
        assert torch.equal(create_mask(scope["mask_mod"], 1, 1, n, n, "cpu")[0, 0], mask)
        assert torch.equal(evaluate(tree, indices | values), mask)


def test_the_code_draws_random_edges_only_if_there_are_some():
    assert ["%" in PATTERNS["global"].code({"random": share}) for share in (0, 1)] == [False, True]


def test_an_edited_mask_is_counted():
    # 2 reads 1 and 1 reads 0. Nobody reads itself, and 3 reads nothing.
    mask = torch.zeros(4, 4, dtype=torch.bool)
    mask[1, 0] = mask[2, 1] = True
    assert costs_of(mask) == Costs(scores=2, depth=2, keys=1, reaches_all=False)


def test_a_value_under_its_least_is_refused():
    with pytest.raises(ValueError, match="Window must be at least 1, not 0"):
        PATTERNS["window"].costs(16, {"width": 0})
