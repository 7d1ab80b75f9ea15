import math

import pytest
import torch
from torch.nn.functional import scaled_dot_product_attention

from gatviz import attend
from gatviz.attention import dot_scores, gat_scores, gatv2_scores
from tests.scenes import SCORES, assert_near, normal


def test_a_row_in_closed_form():
    scores = torch.tensor([[2.0, 1.0, 0.0]], dtype=torch.float64)
    values = torch.tensor([[1.0], [0.0], [5.0]], dtype=torch.float64)
    trace = attend(scores, values, torch.tensor([[True, True, False]]))
    assert trace.masked.tolist() == [[2, 1, -math.inf]]
    assert_near(trace.weights, [[math.e / (math.e + 1), 1 / (math.e + 1), 0]])
    assert_near(trace.output, [[math.e / (math.e + 1)]])


def test_matches_torch_with_a_different_size_on_every_axis():
    queries, keys = normal(2, 3, 4, 6), normal(2, 3, 5, 6, seed=1)
    values, mask = normal(2, 3, 5, 7, seed=2), normal(4, 5, seed=3) > -0.5
    expected = scaled_dot_product_attention(queries, keys, values, mask)
    assert_near(attend(dot_scores(queries, keys), values, mask).output, expected)


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float32, torch.float64])
def test_keeps_the_dtype(dtype):
    trace = attend(normal(3, 3).to(dtype), normal(3, 2).to(dtype), torch.eye(3).bool())
    assert {trace.masked.dtype, trace.weights.dtype, trace.output.dtype} == {dtype}


def test_a_full_mask_is_no_mask_bit_for_bit():
    scores, values = normal(2, 5, 5), normal(2, 5, 3)
    full = torch.ones(5, 5, dtype=torch.bool)
    assert torch.equal(attend(scores, values, full).output, attend(scores, values).output)


def test_a_row_with_nobody_to_read_is_zero_and_differentiable():
    mask = torch.tensor([[False, False, False], [True, True, False], [True, True, True]])
    scores, values = normal(3, 3).requires_grad_(), normal(3, 2).requires_grad_()
    assert attend(scores, values, mask).weights[0].tolist() == [0, 0, 0]
    assert torch.autograd.gradcheck(lambda s, v: attend(s, v, mask).output, (scores, values))


def test_huge_scores_do_not_overflow():
    scores = torch.tensor([[1e6, -1e6], [-1e6, -1e6]])
    assert attend(scores, torch.eye(2)).weights.tolist() == [[1, 0], [0.5, 0.5]]


def test_every_receiver_ranks_the_senders_alike_under_gat():
    ranks = gat_scores(normal(4, 9, 3), normal(4, 6, seed=1)).argsort(dim=-1)
    assert torch.equal(ranks, ranks[:, :1].expand_as(ranks))


def test_gatv2_is_its_formula_for_more_receivers_than_it_takes_at_once():
    receivers, senders, a = normal(2, 37, 3), normal(2, 5, 3, seed=1), normal(2, 3, seed=2)
    sums = receivers[:, :, None] + senders[:, None]
    expected = torch.einsum("hijc,hc->hij", torch.maximum(sums, 0.2 * sums), a)
    assert_near(gatv2_scores(receivers, senders, a), expected)


def test_gatv2_can_express_the_three_token_scores():
    place = torch.arange(3.0, dtype=torch.float64)[:, None] * torch.tensor([1.0, -1.0])
    a = torch.full((2,), -1 / 0.8, dtype=torch.float64)
    assert_near(2 + gatv2_scores(place, -place, a), SCORES)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ((normal(3, 3), normal(4, 2)), ValueError, r"got \(3, 3\) and \(4, 2\)"),
        ((normal(3, 3), normal(3, 2), torch.eye(3)), TypeError, "boolean mask"),
        ((normal(3, 3), normal(3, 2), torch.eye(2).bool()), ValueError, r"\(3, 3\), got \(2, 2\)"),
        ((normal(3, 3), normal(3, 2).float()), TypeError, "float64 and torch.float32"),
        ((SCORES, normal(3, 2)), TypeError, "got list"),
    ],
)
def test_errors_say_what_came(arguments, error, message):
    with pytest.raises(error, match=message):
        attend(*arguments)


@pytest.mark.parametrize("width", range(1, 17))
def test_scaling_first_changes_no_digit(width):
    queries, keys = 1e6 * normal(5, width), normal(4, width, seed=1)
    assert torch.equal(dot_scores(queries, keys), queries @ keys.T / math.sqrt(width))


@pytest.mark.filterwarnings("ignore:Sparse CSR")
@pytest.mark.parametrize("sparse", [torch.Tensor.to_sparse, torch.Tensor.to_sparse_csr])
def test_a_sparse_mask_is_its_dense_one(sparse):
    scores, values, mask = normal(2, 3, 3), normal(2, 3, 4), torch.ones(3, 3).tril().bool()
    expected = attend(scores, values, mask).output
    assert torch.equal(attend(scores, values, sparse(mask)).output, expected)
    with pytest.raises(TypeError, match="dense scores and values"):
        attend(sparse(scores[0]), values)


@pytest.mark.parametrize("heads", [(2, 3, 1), (2, 2, 3), (1, 2, 3)])
def test_unequal_head_counts(heads):
    scores, values, mask = (normal(count, 4, 4) for count in heads)
    with pytest.raises(ValueError, match="the same heads"):
        attend(scores, values, mask > 0)
