"""`show` takes weights as they come, and says what is wrong with them."""

import json
import pickle
import re

import numpy as np
import pytest
import torch

from gatviz import show
from gatviz.board.pieces import as_text

CAUSAL = torch.ones(4, 4).tril().bool()


def scores(*shape):
    return torch.randn(*shape, generator=torch.Generator().manual_seed(0))


def data_of(html):
    return json.loads(re.search(r'application/json">(.*?)</script>', html)[1])


def kept(html):
    return [[bool(head) for head in layer["heads"]] for layer in data_of(html)["layers"]]


@pytest.mark.parametrize(
    ("given", "shapes", "note"),
    [
        ([[1, 0], [0.5, 0.5]], [(1, 2, 2)], None),
        (np.full((4, 5), 0.2)[::-1], [(1, 4, 5)], None),
        (CAUSAL, [(1, 4, 4)], None),
        (torch.eye(3).to_sparse(), [(1, 3, 3)], None),
        (scores(3, 4, 6).requires_grad_().softmax(-1), [(3, 4, 6)], "read as heads"),
        (scores(1, 3, 9, 9).softmax(-1).half(), [(3, 9, 9)], None),
        (scores(2, 3, 99, 99).softmax(-1).bfloat16(), [(3, 99, 99)] * 2, "read as layers"),
        ((scores(2, 3, 4, 4).softmax(-1),) * 2, [(3, 4, 4)] * 2, "first of a batch of 2"),
        ([torch.ones(2, 3, 1), torch.eye(4)[None]], [(2, 3, 1), (1, 4, 4)], None),
    ],
)
def test_sound_weights_of_any_kind_raise_no_alarm(given, shapes, note):
    shown = pickle.loads(pickle.dumps(show(given)))
    assert [tuple(layer.shape) for layer in shown.weights] == shapes
    assert shown.faults == []
    assert [note in line for line in shown.board.notes] == ([True] if note else [])
    assert kept(shown.html()) == [[True] * heads for heads, *_ in shapes]


def test_weights_are_copied_and_never_repaired():
    given = torch.tensor([[torch.nan, 2.0], [-torch.inf, -0.5], [0.25, 0.25]])
    shown, before = show(given), given.clone()
    given.zero_()
    torch.testing.assert_close(shown.weights[0][0], before, equal_nan=True, rtol=0, atol=0)
    assert [line.split(" Scores")[0] for line in shown.faults] == [
        "NaN in 1 cell. It is at row 0, column 0.",
        "Infinity in 1 cell. It is at row 1, column 0.",
        "Negative weight in 1 cell. It is at row 1, column 1.",
        "1 row does not add to 1. It is at row 2, which adds to 0.5000.",
    ]


def test_an_output_passed_with_its_weights_is_pointed_out():
    assert "(output, weights)" in repr(show((scores(1, 4, 8), scores(1, 4, 4).softmax(-1))))


def test_a_softmax_over_the_wrong_axis_is_named():
    assert "The columns do" in show(scores(4, 4).softmax(0)).faults[0]
    assert "The columns do" not in show(scores(4, 4).exp()).faults[0]


def test_any_weight_on_a_forbidden_pair_is_a_fault_but_a_row_with_nobody_to_read_is_not():
    weights = scores(2, 2, 4, 4).masked_fill(~CAUSAL, -torch.inf).softmax(-1)
    mask = CAUSAL.clone()
    mask[0], weights[:, :, 0] = False, 0
    assert show(weights, mask=mask).faults == []
    weights[1, 0, 2, 3] = 1e-30
    assert show(weights, mask=mask).faults == [
        "Weight that the mask forbids in 1 cell. It is at layer 2, head 1, row 2, column 3."
    ]


@pytest.mark.parametrize(
    ("weights", "options", "message"),
    [
        (None, {}, "output_attentions"),
        ([[1, 0], [1]], {}, "rows of one length"),
        ([0.5, 0.5], {}, "single row"),
        (torch.ones(0, 3), {}, "some real numbers"),
        (torch.eye(4), {"names": "abcd"}, "text.split"),
        (torch.eye(4), {"names": ["a"]}, "expected 4 names"),
        (torch.eye(4), {"mask": torch.zeros(4, 4)}, "mask == 0"),
        (torch.eye(4), {"mask": CAUSAL.expand(2, 4, 4)}, "one mask of 4 × 4"),
    ],
)
def test_what_cannot_be_read_gets_a_message(weights, options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        show(weights, **options)


def test_a_page_keeps_to_its_size_and_gives_any_head_on_request(monkeypatch):
    monkeypatch.setattr("gatviz.board.heads.MAX_BYTES", 150_000)
    shown = show(scores(2, 2, 128, 128).softmax(-1))
    html = shown.html()
    assert len(json.dumps(data_of(html), separators=(",", ":"))) <= 150_000
    assert kept(html)[0][0] and not kept(html)[1][1]
    assert kept(shown.only(layers=[-1], heads=[1]).html()) == [[False, False], [False, True]]
    with pytest.raises(ValueError, match="layers from 0 to 1"):
        shown.only(layers=[2])


@pytest.mark.parametrize(
    ("names", "text"),
    [
        (["Caf", "Ã©", "ĠðŁĺ", "Ģ", "Ċ"], "Café …😀\n"),
        (["▁The", "▁c", "at"], " The cat"),
        (["[CLS]", "sleep", "##s", "##"], " [CLS] sleeps ##"),
        (["The", " c", "at"], "The cat"),
        (["the", "the"], " the the"),
    ],
)
def test_pieces_read_as_a_text(names, text):
    pieces = as_text(names)
    assert "".join(pieces) == text and len(pieces) == len(names)
