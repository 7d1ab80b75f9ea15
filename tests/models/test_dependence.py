"""The graph that a model computes: right models pass, and each known leak is found."""

import copy
import logging
import random
import threading
from collections import deque
from dataclasses import dataclass
from types import SimpleNamespace

import networkx as nx
import pytest
import torch
from torch import nn
from torch.nn import functional

import gatviz

N, D = 6, 16
CAUSAL = torch.ones(N, N, dtype=torch.bool).tril()
PATH = torch.tensor(nx.to_numpy_array(nx.path_graph(N))) > 0


@pytest.fixture(autouse=True)
def seeded():
    with torch.random.fork_rng():
        torch.manual_seed(0)
        yield


def check(model, *args, mask=CAUSAL, **kwargs):
    return gatviz.check(model, *args, mask=mask, **kwargs)


class Block(nn.Module):
    """Causal attention with a residual and small weights, written in one of several ways."""

    def __init__(self, way="plain", mask=CAUSAL):
        super().__init__()
        self.way, self.norm, self.drop = way, nn.LayerNorm(D), nn.Dropout(0.5)
        self.qkv, self.out = nn.Linear(D, 3 * D, bias=False), nn.Linear(D, D)
        nn.init.normal_(self.qkv.weight, std=0.05)
        self.register_buffer("mask", mask)

    def forward(self, x):
        b, way = len(x), self.way
        h = functional.layer_norm(x, (N, D)) if way == "norm over positions" else self.norm(x)
        parts = self.qkv(h).chunk(3, -1)
        q, k, v = (part.view(b, N, 2, -1).transpose(1, 2) for part in parts)
        if way == "view":
            q, k, v = (part.reshape(b, 2, N, -1) for part in parts)
        scores = q @ k.mT / 8**0.5
        masked, late = scores.masked_fill(~self.mask, -torch.inf), scores.softmax(-1) * self.mask
        weights = {
            "columns": masked.softmax(-2),
            "late mask": late,
            "float mask": (scores + self.mask).softmax(-1),
            "renormalised": late / late.sum(-1, keepdim=True),
            "global max": functional.normalize((masked - scores.max()).exp(), p=1, dim=-1),
            "dropout left on": functional.dropout(masked.softmax(-1), 0.3),
        }.get(way, masked.softmax(-1))
        y = self.drop(weights) @ v
        if way == "sdpa":
            y = functional.scaled_dot_product_attention(q, k, v, self.mask, dropout_p=0.3)
        return x + self.out(y.transpose(1, 2).reshape(b, N, D))


DTYPES = [torch.float64, torch.float32, torch.float16, torch.bfloat16]


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("way", ["plain", "renormalised", "global max", "dropout left on", "sdpa"])
def test_right_blocks_pass(way, dtype):
    report = check(nn.Sequential(Block(way), Block(way)).to(dtype), torch.randn(2, N, D).to(dtype))
    assert report.passed, report
    assert torch.equal(report.yours, CAUSAL)


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("way", ["columns", "late mask", "float mask", "norm over positions"])
def test_leaks_are_found_even_from_an_input_of_zeros(way, dtype):
    report = check(Block(way).to(dtype), torch.zeros(1, N, D, dtype=dtype))
    assert "15 pairs that the mask forbids at any depth: position 0 reads 1, 2," in report.faults[0]


def test_a_cast_to_half_precision_is_no_leak_and_a_print_shows_once(capsys):
    def renormalised(x):
        print("called")
        weights = (x @ x.mT / D).bfloat16().softmax(-1) * CAUSAL
        return (weights / weights.sum(-1, keepdim=True)).float() @ x

    assert check(renormalised, torch.randn(N, D)).passed
    assert capsys.readouterr().out == "called\n"


@pytest.mark.filterwarnings("ignore:Using `torch.compile")
def test_a_compiled_model_is_checked_as_written():
    x = torch.randn(1, N, D)
    assert check(torch.compile(Block(), fullgraph=True), x).passed
    assert "6 pairs" in check(torch.compile(Block("view")), x).faults[0]


def test_heads_split_by_view():
    assert "6 pairs" in check(Block("view"), torch.randn(1, N, D)).faults[0]


@pytest.mark.parametrize("batch_first", [True, False])
def test_torch_encoder(batch_first):
    layer = nn.TransformerEncoderLayer(D, 2, 32, batch_first=batch_first)
    encoder = nn.TransformerEncoder(layer, 2, enable_nested_tensor=False)
    x = torch.randn((2, N, D) if batch_first else (N, 2, D))
    assert torch.equal(check(encoder, x, ~CAUSAL).yours, CAUSAL)
    assert check(encoder, x, ~CAUSAL).passed
    assert "15 pairs" in check(encoder, x, CAUSAL.float()).faults[0]
    assert "batch read each other" in check(encoder, x.transpose(0, 1)).faults[0]


def test_an_input_given_three_times_changes_in_all():
    x = torch.randn(N, D)
    report = check(nn.MultiheadAttention(D, 2), x, x, value=x, attn_mask=~CAUSAL)
    assert torch.equal(report.yours, CAUSAL)


def test_a_leak_comes_with_the_reminder_that_the_mask_is_not_passed_on():
    x = torch.randn(N, D)
    assert "is not passed" in repr(check(functional.scaled_dot_product_attention, x, x, x))


@pytest.mark.filterwarnings("ignore:`past_key_values` is deprecated")
def test_gpt2_on_ids():
    from transformers import DynamicCache, GPT2Config, GPT2LMHeadModel

    model = GPT2LMHeadModel(GPT2Config(vocab_size=20, n_embd=D, n_layer=2, n_head=2))
    ids = torch.randint(20, (2, N))
    report = check(model, ids, attention_mask=torch.ones_like(ids), labels=ids.clone())
    assert report.passed
    assert torch.equal(report.yours, CAUSAL)
    cache = DynamicCache()
    assert check(model, ids, past_key_values=cache).passed and cache.get_seq_length() == 0
    assert not check(model, torch.zeros(1, N, dtype=torch.long), mask=lambda b, h, i, j: i <= j)


def test_graph_layers():
    from torch_geometric.nn import GATConv

    x, graph = torch.randn(N, D), nx.DiGraph([(4, 5), (0, 1), (1, 2), (3, 4)])
    edges = torch.tensor(list(graph.edges)).T
    assert check(GATConv(D, 4, dropout=0.6), x, edges, mask=graph).passed
    assert "4 pairs" in check(GATConv(D, 4), x, edges.flip(0), mask=graph).faults[0]
    report = check(gatviz.GATLayer(D, 4, dropout=0.6), x, PATH, mask=nx.path_graph(N))
    assert torch.equal(report.yours.fill_diagonal_(0), PATH)
    assert "joins every pair at some depth" in repr(report)


def test_depth_and_a_residual_are_no_leak():
    report = check(
        nn.Sequential(Block(mask=PATH), Block(mask=PATH)), torch.randn(1, N, D), mask=PATH
    )
    assert report.passed
    assert repr(report).startswith("Passed.\nYours reads 2 steps")
    assert torch.equal(report.yours, report.expected)


WINDOW = CAUSAL & ~CAUSAL.tril(-2)


class Convolution(nn.Conv1d):
    """Each position reads itself and the one before."""

    def __init__(self):
        super().__init__(D, D, 2, padding=1)

    def forward(self, x):
        return super().forward(x.mT)[..., :N].mT


def test_one_layer_that_ignores_its_mask_fails_though_depth_could_join_the_pairs():
    def dense_gat(x, adjacency):
        return (functional.leaky_relu(x[:, :1] + x[:, 1]) * adjacency).softmax(-1) @ x

    x = torch.randn(N, D)
    layer = nn.TransformerEncoderLayer(D, 2, 32)
    for report in check(layer, x, ~CAUSAL, mask=WINDOW), check(dense_gat, x, PATH * 1.0, mask=PATH):
        assert "5 steps along the mask, which takes 5 layers, not 1." in report.faults[0]
    assert torch.equal(report.expected, PATH | torch.eye(N, dtype=torch.bool))


def reversed_block(x):
    return Block(mask=WINDOW.T)(x.flip(1)).flip(1)


def cross_attention(x):
    return x + functional.scaled_dot_product_attention(x, *torch.randn(2, 1, N, D))


@pytest.mark.parametrize(
    ("layers", "start"),
    [
        (lambda: [Block(mask=WINDOW) for _ in range(3)], "Passed.\n"),
        (lambda: [Convolution(), Convolution()], "Passed.\n"),
        (lambda: [Convolution(), Block(mask=WINDOW)], "Passed, but yours reads 2 steps"),
        (lambda: [Convolution(), reversed_block], "Passed, but yours reads 2 steps"),
        (lambda: [Convolution(), Convolution(), cross_attention], "Passed, but yours reads 2"),
        (lambda: [Block(), Block(mask=WINDOW)], "Passed, but yours reads 5 steps"),
        (lambda: [Block() for _ in range(5)], "Passed, but every attention"),
        (lambda: [nn.Linear(D, D)], "Passed, but no position reads any other"),
    ],
)
def test_what_may_be_right_passes_and_its_first_line_says_what_is_open(layers, start):
    layers = layers()

    def model(x):
        for layer in layers:
            x = layer(x)
        return x

    report = check(model, torch.randn(1, N, D), mask=WINDOW)
    assert report.passed and repr(report).startswith(start), report
    assert start.strip() in report.html()


def test_attention_on_one_token_at_a_time_is_a_fault():
    x, alone = torch.randn(1, N, D), torch.eye(N, dtype=torch.bool)
    assert "batch_first" in check(nn.TransformerEncoderLayer(D, 2, 32), x).faults[0]
    assert repr(check(Block(mask=alone), x, mask=alone)) == "Passed."


@dataclass(slots=True)
class Slotted:
    steps: int = 0


class Cached(nn.Module):
    """Its output changes with every call, through each kind of cache."""

    def __init__(self):
        super().__init__()
        self.block, self.log, self.lock = Block(), logging.getLogger(), threading.Lock()
        self.nested, self.slotted = ({"keys": [deque()]},), Slotted()
        self.helper = SimpleNamespace(owner=self, seen=set(), total=torch.zeros(()), last=0)
        self.register_buffer("scale", torch.ones((), dtype=torch.bfloat16))

    def counts(self):
        helper, keys = self.helper, self.nested[0]["keys"][0]
        return [len(keys), len(helper.seen), helper.total.item(), helper.last, self.slotted.steps]

    def forward(self, x, given):
        self.nested[0]["keys"][0].append(x)
        self.helper.seen.add(len(self.helper.seen))
        self.helper.total += 1
        self.helper.last += 1
        self.slotted.steps += 1
        given.append(x)
        return self.block(x) * self.scale + sum(self.counts()) + len(given)


@pytest.mark.parametrize("wrap", [lambda m: m, lambda m: m.forward, lambda m: lambda *a: m(*a)])
def test_caches_are_put_back_and_feed_no_other_run(wrap):
    model, x, given = Cached(), torch.randn(1, N, D), []
    model(x, given)
    keys = model.nested[0]["keys"][0]
    assert repr(check(wrap(model), x, given)) == "Passed."
    assert model.counts() == [1] * 5 and len(given) == 1
    assert model.nested[0]["keys"][0] is keys and keys[0] is x
    assert model.training and model.scale.dtype == torch.bfloat16


def test_a_model_that_returns_only_its_last_position_is_told_so():
    report = check(lambda x: (x[:, [-1]], None), torch.randn(2, N, D))
    assert report.faults[0].startswith("The model returns one position of 6")
    assert "one position of 6" in report.html()


def test_what_cannot_be_checked_does_not_pass():
    x = torch.randn(N, D)
    assert "No output moves" in check(torch.zeros_like, x).faults[0]
    assert "NaN" in check(lambda x: x * torch.nan, x).faults[0]
    assert "two outputs" in check(lambda x: x + random.random(), x).faults[0]
    assert "for each position" in check(lambda x: x.mean(0), x).faults[0]
    assert check(nn.LazyLinear(D), x).faults[0].startswith("A lazy module")
    assert "x @ x" in check(lambda x: x @ x, x).faults[0]
    assert "no position reads any other" in repr(check(nn.Linear(D, D), x))


@pytest.mark.parametrize(("way", "passes"), [("plain", True), ("late mask", False)])
def test_zero_weights_hide_nothing(way, passes):
    block = Block(way)
    nn.init.zeros_(block.out.weight)
    report = check(block, torch.randn(1, N, D))
    assert report.passed == passes
    assert "all 0" in report.remarks[0]
    assert not block.out.weight.any()


def test_code_that_runs_only_in_half_precision():
    mix = CAUSAL.bfloat16()
    assert check(lambda x: mix @ x, torch.randn(N, D).bfloat16()).passed
    assert not check(lambda x: mix.T @ x, torch.randn(N, D).bfloat16()).passed


def test_everything_is_left_as_it_was():
    model = nn.Sequential(nn.BatchNorm1d(D), nn.Dropout().eval(), nn.ReLU(inplace=True))
    x, weight = torch.randn(N, D), model[0].weight
    state, random_state = copy.deepcopy(model.state_dict()), torch.get_rng_state()
    assert not check(lambda x: functional.dropout(model(x)), x).passed
    torch.testing.assert_close(model.state_dict(), state, rtol=0, atol=0)
    assert [module.training for module in model.modules()] == [True, True, False, True]
    assert model[0].weight is weight
    assert weight.grad is None
    assert torch.equal(torch.get_rng_state(), random_state)
    assert check(model.eval(), x).passed


def test_a_model_that_waits_for_the_mask_is_told_that_it_is_not_passed():
    x = torch.randn(N, D)
    assert "not passed" in repr(check(lambda x, mask: mask.float() @ x, x))
    assert "not passed" in repr(check(nn.TransformerEncoderLayer(D, 2, 32), x))


def test_no_mask_only_reports():
    report = check(Block("view"), torch.randn(1, N, D), mask=None)
    assert report.passed
    assert repr(report).startswith("Passed, but with no mask given, no pair is judged.")
    assert report.expected is None


@pytest.mark.parametrize(
    ("shape", "mask", "message"),
    [
        ((N, N, D), CAUSAL, "either of the first two axes"),
        ((2, N, D), None, "either of the first two axes"),
        ((5, D), CAUSAL, "the mask's 6 positions"),
        ((257, D), None, "at most 256"),
        ((1, 2, N, D), None, "example input first"),
        ((N, D), CAUSAL.float(), "boolean mask"),
        ((N, D), PATH.nonzero().T.repeat(1, 300), "got an edge_index"),
        ((N, D), torch.ones(2, N, dtype=torch.long), "as for padding"),
    ],
)
def test_refusals(shape, mask, message):
    with pytest.raises((TypeError, ValueError), match=message):
        check(nn.Identity(), torch.zeros(shape), mask=mask)
