"""`check` on attention functions: right ones in many styles pass, and wrong ones are named."""

import pickle
from math import inf, sqrt

import numpy as np
import pytest
import torch
from torch import nn
from torch.nn.functional import dropout, normalize
from torch.nn.functional import scaled_dot_product_attention as sdpa

from gatviz import check


def dot(q, k):
    return q @ k.mT / sqrt(q.shape[-1])


def weigh(scores, mask, fill=-inf, axis=-1):
    return scores.masked_fill(~mask, fill).softmax(axis)


def plain(q, k, v, mask):
    return weigh(dot(q, k), mask) @ v


def optional(q, k, v, p=0.0, *, mask=None):
    scores = torch.einsum("...id,...jd->...ij", q, k) / k.size(-1) ** 0.5
    if mask is not None:
        scores.masked_fill_(mask == 0, -9e15)
    weights = dropout(scores.softmax(-1), p)
    return weights @ v, weights


def loops(q, k, v, mask):
    output = torch.zeros_like(q)
    for i in range(len(q)):
        senders = [j for j in range(len(q)) if mask[i, j]]
        scores = torch.stack([(q[i] * k[j]).sum() / sqrt(len(q[i])) for j in senders])
        for j, weight in zip(senders, scores.softmax(0), strict=True):
            output[i] += weight * v[j]
    return output


def stable(q, k, v, mask):
    scores = torch.where(mask, dot(q, k), -inf)
    powers = (scores - scores.amax(-1, keepdim=True)).exp()
    return powers / (powers.sum(-1, keepdim=True) + 1e-9) @ v


def flat(q, k, v, mask):
    return weigh(q @ k.T / sqrt(q.shape[1]), mask, axis=1) @ v


def batched(q, k, v, mask):
    return weigh(q.bmm(k.transpose(1, 2)) / sqrt(q.shape[2]), mask, axis=2).bmm(v)


def four_axes(q, k, v, mask):
    _, _, _, d = q.shape
    return weigh(q @ k.transpose(2, 3) / sqrt(d), mask.unsqueeze(1), axis=3) @ v


def in_numpy(q, k, v, mask):
    scores = np.where(mask, q @ k.swapaxes(-1, -2) / np.sqrt(q.shape[-1]), -np.inf)
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return (powers / powers.sum(axis=-1, keepdims=True)).astype(v.dtype) @ v


def by_indexing(q, k, v, mask):
    scores = dot(q, k)
    scores[~mask] = -inf
    return scores.softmax(-1) @ v


class WithDropout(nn.Module):
    def forward(self, query, key, value, attn_mask=None):
        return sdpa(query, key, value, attn_mask, dropout_p=0.5 if self.training else 0)


RIGHT = {
    "plain": plain,
    "-1e9": lambda q, k, v, m: weigh(dot(q, k), m, -1e9) @ v,
    "-1e4": lambda q, k, v, m: weigh(dot(q, k), m, -1e4) @ v,
    "least float": lambda q, k, v, m: weigh(dot(q, k), m, torch.finfo(q.dtype).min) @ v,
    "as Swin": lambda q, k, v, m: (dot(q, k) - 100 * ~m).softmax(-1) @ v,
    "renormalised": lambda q, k, v, m: normalize(dot(q, k).softmax(-1) * m, 1, -1) @ v,
    "additive": lambda q, k, v, m: (dot(q, k) + torch.where(m, 0, -inf)).softmax(-1) @ v,
    "as BERT": lambda q, k, v, m: (dot(q, k) + (1 - m) * -1e4).softmax(-1) @ v,
    "weights first": lambda q, k, v, m: optional(q, k, v, mask=m)[::-1],
    "float32": lambda q, k, v, m: weigh(dot(q, k).float(), m) @ v,
    "float64": lambda q, k, v, m: plain(q.double(), k.double(), v.double(), m),
    "float16": lambda q, k, v, m: plain(q.half(), k.half(), v.half(), m),
    "bfloat16": lambda q, k, v, m: weigh(dot(q, k), m).to(dtype=torch.bfloat16).float() @ v,
    "autocast": torch.autocast("cpu")(plain),
    "numpy inside": lambda *tensors: in_numpy(*(x.numpy() for x in tensors)),
    "torch": sdpa,
    "module": WithDropout(),
} | {
    f.__name__: f
    for f in [optional, loops, stable, flat, batched, four_axes, in_numpy, by_indexing]
}


@pytest.mark.parametrize("style", RIGHT)
def test_right_code_passes(style):
    state = torch.get_rng_state()
    report = check(RIGHT[style])
    assert report.passed and all(holds for _, holds in report.checks), report
    assert repr(report).startswith("Passed.\n")
    torch.testing.assert_close(report.yours, report.expected)
    assert torch.get_rng_state().equal(state)


@pytest.mark.parametrize(
    ("style", "remark"),
    [
        ("flat", "It takes q, k, v of (6, 8) with a mask of (6, 6)."),
        ("batched", "It takes q, k, v of (7, 6, 8) with a mask of (7, 6, 6)."),
        ("four_axes", "It takes q, k, v of (7, 3, 6, 8) with a mask of (7, 6, 6)."),
        ("in_numpy", "It takes NumPy arrays"),
        ("as BERT", "the mask is 1.0 where"),
        ("loops", "It needs values as wide as its keys."),
        ("plain", "nobody to read gives NaN"),
        ("-1e9", "nobody to read still reads others"),
        ("torch", "nobody to read gives 0"),
    ],
)
def test_it_says_what_the_function_takes(style, remark):
    assert remark in " ".join(check(RIGHT[style]).remarks)


def scaled_by(scale):
    return lambda q, k, v, m: weigh(q @ k.mT * scale(q, v), m) @ v


def overflowing(q, k, v, mask):
    powers = dot(q, k).exp() * mask
    return powers / powers.sum(-1, keepdim=True) @ v


WRONG = [
    ("multiplying the scores", lambda q, k, v, m: (dot(q, k) * m).softmax(-1) @ v),
    ("about 0", lambda q, k, v, m: weigh(dot(q, k), m, -1e-9) @ v),
    ("get through your mask", lambda q, k, v, m: weigh(dot(q, k), m, -20) @ v),
    ("get through your mask", lambda q, k, v, m: (dot(q, k) - 50 * ~m).softmax(-1) @ v),
    ("after the softmax", lambda q, k, v, m: dot(q, k).softmax(-1) * m @ v),
    ("adding a 0/1 mask", lambda q, k, v, m: sdpa(q, k, v, m.float())),
    ("flipping", lambda q, k, v, m: plain(q, k, v, ~m)),
    ("flipping", lambda q, k, v, m: weigh(dot(q, k), ~m, -1e9) @ v),
    ("down the columns", lambda q, k, v, m: weigh(dot(q, k), m, axis=-2) @ v),
    ("down the columns", lambda q, k, v, m: weigh(dot(q, k), m, axis=1) @ v),
    ("transposed mask", lambda q, k, v, m: plain(q, k, v, m.T)),
    ("ignoring the mask", lambda q, k, v, m: sdpa(q, k, v)),
    ("causal mask of its own", lambda q, k, v, m: sdpa(q, k, v, is_causal=True)),
    ("swapping", lambda q, k, v, m: plain(k, q, v, m)),
    ("transposed weights", lambda q, k, v, m: weigh(dot(q, k), m).mT @ v),
    ("leaving out the softmax", lambda q, k, v, m: dot(q, k) * m @ v),
    ("leaving out the scale", scaled_by(lambda q, v: 1)),
    ("leaving out the scale", lambda q, k, v, m: weigh(q @ k.mT, m).half() @ v.half()),
    ("dividing by d.", scaled_by(lambda q, v: 1 / q.shape[-1])),
    ("multiplying by √d", scaled_by(lambda q, v: q.shape[-1] ** 0.5)),
    ("√ of the number of tokens", scaled_by(lambda q, v: q.shape[-2] ** -0.5)),
    ("√ of the values' size", scaled_by(lambda q, v: v.shape[-1] ** -0.5)),
    ("keepdim", lambda q, k, v, m: (e := dot(q, k).exp() * m) / e.sum(-1) @ v),
    ("gives NaN", lambda q, k, v, m: (dot(q, k) + ~m * -inf).softmax(-1) @ v),
    ("differs from torch's", lambda q, k, v, m: q + plain(q, k, v, m)),  # a residual is no leak
    ("Large scores overflow", overflowing),
    ("The same inputs gave different", lambda q, k, v, m: sdpa(q, k, v, m, dropout_p=0.1)),
    ("changes q in place", lambda q, k, v, m: weigh(q.div_(sqrt(q.shape[-1])) @ k.mT, m) @ v),
    ("with no mask", lambda q, k, v, mask=None: plain(q, k, v, mask)),
    ("returned None", lambda q, k, v, m: None),
    ("returned shape (6, 6)", lambda q, k, v, m: weigh(dot(q, k), m)),
    ("takes 3 positional arguments", lambda q, k, v: v),
]


@pytest.mark.parametrize("seed", range(20))
def test_dropout_is_named_whatever_the_random_state_which_stays(seed):
    with torch.random.fork_rng():
        before = torch.manual_seed(seed).get_state()
        report = check(lambda q, k, v, m: sdpa(q, k, v, m, dropout_p=0.02))
        assert torch.get_rng_state().equal(before)
    assert "The same inputs gave different" in report.faults[0]


@pytest.mark.parametrize(("named", "function"), WRONG, ids=[named for named, _ in WRONG])
def test_a_mistake_is_named(named, function):
    report = check(function)
    assert not report.passed and not report
    assert named in report.faults[0] and "two mistakes" not in report.faults[0], report


def test_scores_beside_the_output_are_not_taken_for_checked_weights():
    report = check(lambda q, k, v, m: (plain(q, k, v, m), dot(q, k)))
    assert report.passed
    assert repr(report).startswith("Passed, but only the output is checked.")


def test_a_modules_cache_feeds_no_other_run():
    class Caching(nn.Module):
        def forward(self, q, k, v, mask):
            self.keys.append(k)
            return plain(q, torch.cat(self.keys, -2), v, mask)

    module = Caching()
    module.keys = []
    assert check(module).passed and check(module.forward).passed and not module.keys


def test_several_mistakes_are_all_named():
    report = check(lambda q, k, v, m: overflowing(q * sqrt(q.shape[-1]), k, v, m.mT))
    for named in "transposed mask", "leaving out the scale", "overflow":
        assert named in " ".join(report.faults)


def test_a_leak_is_counted_and_drawn():
    report = check(lambda q, k, v, m: (dot(q, k) + m).softmax(-1) @ v)
    assert report.faults[0].startswith("Your attention reads 15 pairs that its mask forbids.")
    assert (report.yours.triu(1) > 0).sum() == 15 and not report.expected.triu(1).any()
    assert "✗ Forbidden pairs get no weight\n✓ Large" in str(report)
    assert "Expected" in pickle.loads(pickle.dumps(report))._repr_html_()


@pytest.mark.parametrize(
    ("meaning", "function"),
    [
        ("additive", lambda q, k, v, m: (dot(q, k) + m).softmax(-1) @ v),
        ("blocked", lambda q, k, v, m: plain(q, k, v, ~m)),
    ],
)
def test_the_advised_meaning_of_the_mask_passes(meaning, function):
    assert f'mask="{meaning}"' in check(function).faults[0]
    assert check(function, mask=meaning).passed
    assert not check(optional, mask=meaning).passed


def test_an_unknown_mistake_comes_with_a_small_case_that_can_be_rerun():
    def wrong(q, k, v, mask):
        return weigh(dot(q, k).tanh(), mask) @ v

    lines = check(wrong).faults[0].replace(";", "").splitlines()[1:]
    case = {line.split()[0]: torch.tensor(eval(line.partition("=")[2])) for line in lines}
    inputs = [case[name] for name in ("q", "k", "v", "mask")]
    assert case["q"].numel() <= 4
    torch.testing.assert_close(wrong(*inputs), case["yours"], atol=1e-4, rtol=0)
    torch.testing.assert_close(sdpa(*inputs), case["expected"], atol=1e-4, rtol=0)


def test_items_of_a_batch_must_stay_apart():
    report = check(lambda q, k, v, m: weigh(q.bmm(k.mT) / sqrt(8), m, -1e9, axis=0) @ v)
    assert ("The items of a batch stay apart", False) in report.checks


def test_the_exception_told_is_of_the_shape_that_the_code_was_written_for():
    def misspelt(q, k, v, mask):
        _, _, _, d = q.shape
        return weigh(q @ k.mT / sqrt(d), mask).matmull(v)

    (fault,) = check(misspelt).faults
    assert "AttributeError" in fault and "(7, 3, 6, 8)" in fault
    assert f"line {misspelt.__code__.co_firstlineno + 2}, in misspelt: return weigh(" in fault


@pytest.mark.parametrize("function", [plain, lambda *_: 1 / 0])
def test_a_print_shows_once(function, capsys):
    check(lambda *inputs: print("called") or function(*inputs))
    assert capsys.readouterr().out == "called\n"


def test_a_module_keeps_its_mode():
    module = WithDropout()
    assert check(module).passed and module.training


@pytest.mark.parametrize(
    ("code", "mask", "message"),
    [
        (torch.ones(2), None, "a function or a model"),
        (WithDropout, None, "a function or a model"),
        (nn.Linear(2, 2), None, "an example input"),
        (plain, torch.eye(2), "an example input"),
        (plain, "causal", "one of allowed"),
    ],
)
def test_a_wrong_call_is_refused(code, mask, message):
    with pytest.raises((TypeError, ValueError), match=message):
        check(code, mask=mask)
