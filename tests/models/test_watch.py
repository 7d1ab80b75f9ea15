"""`watch`, against the weights that each model reports of itself."""

import copy
import math
import pickle
import threading

import networkx as nx
import pytest
import torch
from torch import nn
from torch.nn import functional as F
from torch.testing import assert_close

import gatviz
from gatviz.models.watching import record

N = 5
CAUSAL = torch.ones(N, N, dtype=torch.bool).tril()
RING = torch.eye(N, dtype=torch.bool) | torch.eye(N, dtype=torch.bool).roll(-1, 1)


@pytest.fixture(autouse=True)
def seeded():
    with torch.random.fork_rng():
        torch.manual_seed(0)
        yield


def masked(scores, mask):
    return scores.masked_fill(~mask, -math.inf)


def nano(q, k, v, mask):
    weights = F.dropout(F.softmax(masked(q @ k.mT, mask), dim=-1), 0.0)
    return weights @ v


def with_einsum(q, k, v, mask):
    weights = masked(torch.einsum("bhid,bhjd->bhij", q, k), mask).softmax(-1)
    return torch.einsum("... i j, ... j d -> ... i d", weights, v)


def heads_last(q, k, v, mask):
    weights = masked(torch.einsum("bhid,bhjd->bijh", q, k), mask[..., None]).softmax(2)
    return torch.einsum("bijh,bhjd->bhid", weights, v)


def folded(q, k, v, mask):
    scores = torch.bmm(q.flatten(0, 1), k.flatten(0, 1).mT) + torch.where(mask, 0, -1e9)
    return torch.bmm(nn.Softmax(-1)(scores), v.flatten(0, 1)).view(q.shape)


def cast(q, k, v, mask):
    return torch.softmax(input=masked(q @ k.mT, mask), dim=-1, dtype=torch.float64).type_as(v) @ v


def written_out(q, k, v, mask):
    scores = masked(q @ k.mT, mask)
    powers = (scores - scores.amax(-1, keepdim=True)).exp()
    return powers / powers.sum(-1, keepdim=True) @ v


def logarithms(q, k, v, mask):
    return masked(q @ k.mT, mask).log_softmax(-1).exp() @ v


def columns(q, k, v, mask):
    return (v.mT @ masked(k @ q.mT, mask.T).softmax(-2)).mT


def heads_first(q, k, v, mask):
    return nano(*(x.transpose(0, 1) for x in (q, k, v)), mask).transpose(0, 1)


def kernel(q, k, v, mask):
    return F.scaled_dot_product_attention(q, k, v, mask, scale=1)


SPELLINGS = [nano, with_einsum, heads_last, folded, cast, written_out, logarithms, columns, kernel]
SPELLINGS += [heads_first]


class Block(nn.Module):
    def __init__(self, attend=nano, mask=CAUSAL):
        super().__init__()
        self.attend, self.mask = attend, mask
        self.maps = nn.ModuleList(nn.Linear(6, 6) for _ in "qkv")

    def project(self, x, memory):
        pairs = zip(self.maps, (x, memory, memory), strict=True)
        return [linear(h).unflatten(-1, (3, 2)).transpose(1, 2) for linear, h in pairs]

    def forward(self, x, memory=None):
        heads = self.attend(*self.project(x, x if memory is None else memory), self.mask)
        return x + heads.transpose(1, 2).flatten(2)


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_each_spelling_gives_the_weights_and_takes_a_graph(spelling):
    block, x = Block(spelling), torch.randn(2, N, 6)
    q, k, v = (each[1] for each in block.project(x, x))
    seen = gatviz.watch(block, x, graph=RING, item=1)
    assert torch.equal(seen.output, block(x))
    assert seen.faults == []
    assert_close(seen.weights, [masked(q @ k.mT, CAUSAL).softmax(-1)])
    assert_close(seen.graph_weights, [masked(q @ k.mT, CAUSAL & RING).softmax(-1)])

    (trace,) = record(block, [x], {}, item=1, trace=[0]).attentions
    assert_close(trace.values, v)
    assert_close(gatviz.attend(trace.scores, trace.values, trace.mask).weights, trace.weights)
    if spelling is not written_out:  # whose scores are shifted
        assert_close(trace.scores, q @ k.mT)
    assert torch.equal(trace.mask, CAUSAL)
    block.mask = CAUSAL & RING
    assert_close(seen.graph_output, block(x))


def folded_heads_first(q, k, v, mask):
    return folded(*(x.transpose(0, 1) for x in (q, k, v)), mask).transpose(0, 1)


@pytest.mark.parametrize("spelling", [heads_first, folded_heads_first, folded, nano])
def test_a_batch_of_one_settles_the_layout(spelling):
    block, x = Block(spelling), torch.randn(1, N, 6)
    q, k, _ = block.project(x, x)
    seen = gatviz.watch(block, x)
    assert_close(seen.weights, [masked(q @ k.mT, CAUSAL).softmax(-1)[0]])
    assert "batch" not in repr(seen)


@pytest.mark.parametrize(
    ("spelling", "batch", "assumed"),
    [
        (nano, 2, None),
        (nano, 3, "batch, head"),  # as many items as heads
        (heads_first, 2, "head, batch"),
        (heads_first, 3, "batch, head"),
        (folded_heads_first, 2, "batch × head, one item after another"),
    ],
)
def test_an_assumed_layout_is_said(spelling, batch, assumed):
    seen = gatviz.watch(Block(spelling), torch.randn(batch, N, 6), item=1)
    assert f"This is item=1 of a batch of {batch}, counted from 0." in repr(seen)
    assert (f"begin with {assumed}. A batch of one settles it." in repr(seen)) == bool(assumed)
    assert ("A batch of one settles it." in seen.html()) == bool(assumed)


def test_a_forgotten_batch_first_is_not_blamed_on_the_names():
    with pytest.raises(ValueError, match="batch_first"):
        gatviz.watch(nn.TransformerEncoderLayer(6, 2, 8), torch.randn(1, N, 6), names=range(N))


def test_a_cache_in_a_list_is_filled_once_and_does_not_feed_the_run_on_the_graph():
    class Caching(Block):
        def forward(self, x):
            self.cache["x"].append(x)
            return super().forward(x) * len(self.cache["x"])

    model = Caching()
    model.cache = {"x": []}
    seen = gatviz.watch(model, torch.randn(1, N, 6), graph=nx.complete_graph(N))
    assert len(model.cache["x"]) == 1
    assert_close(seen.graph_output, seen.output)


def test_a_graph_goes_by_position_and_its_weights_and_repeats_play_no_part():
    graph = nx.MultiDiGraph()
    graph.add_edges_from([((at - 1) % N, at) for at in (3, 1, 1, 4, 0, 2)], weight=0)
    seen = gatviz.watch(Block(mask=CAUSAL | True), torch.randn(1, N, 6), graph=graph)
    assert torch.equal(seen.graph_weights[0][0] > 0, RING)


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_cross_attention_of_equal_lengths_is_not_masked(spelling):
    with pytest.raises(ValueError, match="no self-attention"):
        gatviz.watch(Block(spelling), *torch.randn(2, 2, N, 6), graph=RING)


@pytest.mark.parametrize("spelling", [nano, folded, kernel])
def test_a_graph_never_opens_what_the_model_masks(spelling):
    seen = gatviz.watch(Block(spelling), torch.randn(1, N, 6), graph=~CAUSAL)
    assert not seen.graph_weights[0].any()
    assert seen.graph_output.isfinite().all()


@pytest.mark.parametrize(
    "options",
    [
        {"is_causal": True},
        {"attn_mask": torch.arange(24).view(4, 6) % 5 > 1, "scale": 0.3},
        {"attn_mask": torch.arange(24).view(4, 6) > 5},
        {"attn_mask": torch.linspace(-3, 3, 48).view(2, 1, 4, 6) ** 2},
        {"dropout_p": 0.4},
    ],
)
def test_the_kernels_weights_are_those_that_multiply_its_values(options):
    q, k, v = torch.randn(2, 4, 4, 6), torch.randn(2, 2, 6, 6), torch.eye(6).expand(2, 2, 6, 6)
    seen = gatviz.watch(F.scaled_dot_product_attention, q, k, v, item=1, enable_gqa=True, **options)
    assert_close(seen.weights, [seen.output[1]])


@pytest.mark.parametrize("batch_first", [True, False])
@pytest.mark.parametrize("need_weights", [True, False])
def test_multihead_attention(batch_first, need_weights):
    layer, x = nn.MultiheadAttention(6, 3, batch_first=batch_first), torch.randn(2, N, 6)
    x = x if batch_first else x.transpose(0, 1)
    padding = {"key_padding_mask": torch.arange(N) >= torch.tensor([[N], [4]])}
    seen = gatviz.watch(layer, x, x, x, need_weights=need_weights, item=1, graph=RING, **padding)
    for weights, mask in (seen.weights, None), (seen.graph_weights, ~RING):
        expected = layer(x, x, x, attn_mask=mask, average_attn_weights=False, **padding)[1]
        assert_close(weights, [expected[1]])


@pytest.mark.parametrize("is_one_input", [True, False])
def test_a_transformers_graph_masks_only_self_attention(is_one_input):
    model = nn.Transformer(6, 2, 1, 2, 8, dropout=0, batch_first=True)
    source, target = torch.randn(2, 1, N, 6)
    target = source if is_one_input else target
    seen = gatviz.watch(model, source, target, graph=RING)
    assert seen.modules[1:3] == ["decoder.layers.0.self_attn", "decoder.layers.0.multihead_attn"]
    assert_close(seen.graph_output, model(source, target, src_mask=~RING, tgt_mask=~RING))


@pytest.mark.filterwarnings("ignore:.*nested tensors")
@torch.no_grad()
def test_the_encoders_fast_path_is_seen_and_its_padding_is_the_same():
    layer = nn.TransformerEncoderLayer(8, 2, 8, batch_first=True)
    model, x = nn.TransformerEncoder(layer, 2, nn.LayerNorm(8)).eval(), torch.randn(2, N, 8)
    padding = torch.arange(N) >= torch.tensor([[N], [3]])
    seen = gatviz.watch(model, x, src_key_padding_mask=padding)
    assert len(seen.weights) == 2
    assert_close(seen.output, model(x, src_key_padding_mask=padding))
    assert not model._forward_hooks


def test_training_is_as_in_one_plain_call():
    layer = nn.TransformerEncoderLayer(6, 3, 8, dropout=0.3, batch_first=True)
    model, x = nn.Sequential(nn.BatchNorm1d(N), layer), torch.randn(2, N, 6)
    twin, seed = copy.deepcopy(model), torch.get_rng_state()
    expected, after = twin(x), torch.get_rng_state()
    torch.set_rng_state(seed)
    seen = gatviz.watch(model, x, graph=nx.complete_graph(N))
    assert torch.equal(seen.output, expected)
    assert torch.equal(torch.get_rng_state(), after)
    assert_close(seen.graph_output, expected)
    assert_close(model.state_dict(), twin.state_dict())
    for output in seen.output, expected:
        output[..., 0].sum().backward()
    assert_close(*([p.grad for p in each.parameters()] for each in (model, twin)))


def test_a_mask_after_the_softmax_is_shown():
    block = Block(lambda q, k, v, mask: ((q @ k.mT).softmax(-1) * mask) @ v)
    seen = gatviz.watch(block, torch.randn(1, N, 6))
    assert not seen.weights[0].triu(1).any()
    assert seen.faults


def test_half_precision_is_no_fault():
    assert gatviz.watch(Block().bfloat16(), torch.randn(1, N, 6).bfloat16()).faults == []


def test_a_fault_that_the_graph_causes_is_said():
    seen = gatviz.watch(Block(written_out), torch.randn(1, N, 6), graph=~CAUSAL)
    assert seen.faults[0].startswith("On your graph: NaN")


class Experts(nn.Module):
    def __init__(self):
        super().__init__()
        self.router, self.experts = nn.Linear(6, N), nn.Linear(6, N * 6)
        self.codes = nn.Parameter(torch.randn(N, 6))

    def forward(self, x):
        gates, each = self.router(x).softmax(-1), self.experts(x).unflatten(-1, (N, 6))
        x = torch.einsum("bte,bted->btd", gates, each) + (gates[..., None, :] @ each)[..., 0, :]
        return (x + gates @ self.codes + (gates[..., None] * each).sum(-2)).softmax(-1)


def test_routers_and_classifiers_are_not_attention():
    seen = gatviz.watch(nn.Sequential(Block(), Experts(), Block()), torch.randn(1, N, 6))
    assert (seen.modules, seen.faults) == (["0", "2"], [])
    with pytest.raises(ValueError, match=r"found no attention.*gatviz\.show"):
        gatviz.watch(Experts(), torch.randn(1, N, 6))


def test_a_dense_gat_is_attention():
    layer, x = gatviz.GATLayer(4, 2, heads=3), torch.randn(N, 4)
    seen = gatviz.watch(layer, x, RING.float(), graph=CAUSAL)
    assert_close(seen.weights, [layer.trace(x, RING).weights])
    assert_close(seen.graph_output, layer(x, RING & CAUSAL))


def test_another_thread_is_neither_seen_nor_masked():
    other, x, outputs = Block(), torch.randn(1, N, 6), []

    def beside(*tensors):
        thread = threading.Thread(target=lambda: outputs.append(other(x)))
        thread.start()
        thread.join()
        return nano(*tensors)

    assert len(gatviz.watch(Block(beside), x, graph=RING).weights) == 1
    assert_close(outputs, [other(x)] * 2)


def flex(q, k, v, mask):
    from torch.nn.attention.flex_attention import flex_attention

    return flex_attention(q, k, v)


def summed(q, k, v, mask):
    return ((q @ k.mT).softmax(-1)[..., None] * v[:, :, None]).sum(-2)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("hidden", "words"),
    [
        (lambda: torch.jit.trace(Block(), torch.randn(1, N, 6)), "TorchScript"),
        (lambda: Block(torch.jit.trace(kernel, (*torch.randn(3, N, 2), RING))), "TorchScript"),
        (lambda: torch.compile(Block(), backend="eager"), "torch.compile"),
        (lambda: Block(flex), "FlexAttention"),
        (lambda: Block(summed), "A softmax in 1"),
    ],
)
@torch.no_grad()
def test_what_cannot_be_seen_is_said(hidden, words):
    model, x = nn.Sequential(Block(), hidden()), torch.randn(1, N, 6)
    for _ in range(2):  # compiled code is cached
        seen = gatviz.watch(model, x)
        assert seen.modules[0] == "0"
        assert words in " ".join(seen.faults)
        assert_close(seen.output, model(x))


def test_a_model_that_must_compile_whole_is_refused():
    torch.compiler.reset()
    with pytest.raises(ValueError, match="Compiled code"):
        gatviz.watch(torch.compile(Block(), backend="eager", fullgraph=True), torch.randn(1, N, 6))


def test_edge_wise_attention_names_from_pyg():
    from torch_geometric.nn import GATConv

    with pytest.raises(ValueError, match="from_pyg"):
        gatviz.watch(GATConv(4, 2), torch.randn(N, 4), RING.nonzero().T)


def tiny(family, implementation):
    import transformers

    sizes = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 4, "vocab_size": 20}
    sizes |= {"pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 2}
    more = {"intermediate_size": 8, "num_key_value_heads": 2, "head_dim": 4, "sliding_window": 3}
    sizes |= {
        "bert": {"intermediate_size": 8},
        "t5": {"d_ff": 8, "d_kv": 4, "num_decoder_layers": 2},
        "gpt2": {},
        "bloom": {},
        "gemma2": more | {"attn_logit_softcapping": 0.01},
        "gpt_oss": more | {"num_local_experts": 4, "num_experts_per_tok": 2},
    }.get(family, more)
    config = transformers.AutoConfig.for_model(family, initializer_range=0.5, **sizes)
    kind = transformers.AutoModelForCausalLM if family == "gpt2" else transformers.AutoModel
    torch.manual_seed(0)
    return kind.from_config(config, attn_implementation=implementation).eval()


@pytest.mark.parametrize(
    ("family", "implementation"),
    [(family, how) for family in ("bert", "gpt2", "mixtral", "t5") for how in ("eager", "sdpa")]
    + [(family, "eager") for family in ("gemma2", "bloom", "gpt_oss")],
)
def test_hugging_face_models_match_eager_attention(family, implementation):
    ids = torch.randint(3, 20, (2, N))
    inputs = {"input_ids": ids, "attention_mask": (torch.arange(N) < torch.tensor([[4], [N]])) * 1}
    if family == "t5":
        inputs["decoder_input_ids"] = ids
    eager = tiny(family, "eager")(**inputs, output_attentions=True)
    if family == "t5":
        decoder = zip(eager.decoder_attentions, eager.cross_attentions, strict=True)
        expected = [*eager.encoder_attentions, *(each for pair in decoder for each in pair)]
    else:
        expected = eager.attentions
    model = tiny(family, implementation)
    seen = gatviz.watch(model, **inputs, item=1, graph=RING)
    assert_close(seen.weights, [layer[1] for layer in expected])
    assert torch.equal(seen.output[0], model(**inputs)[0])
    for name, weights in zip(seen.modules, seen.graph_weights, strict=True):
        assert weights[:, ~RING].any() == ("EncDec" in name)
    assert seen.faults == []
    if family != "gpt_oss":  # whose sinks take some of each row
        assert_close(seen.graph_weights[0], F.normalize(expected[0][1] * RING, 1, -1, eps=1e-30))


@pytest.mark.filterwarnings("ignore:`past_key_values` is deprecated")
def test_a_cache_is_filled_once_and_cached_decoding_is_said():
    from transformers import DynamicCache

    model, ids, cache = tiny("gpt2", "sdpa"), torch.randint(3, 20, (1, N)), DynamicCache()
    gatviz.watch(model, ids, past_key_values=cache, graph=RING)
    assert cache.get_seq_length() == N
    seen = gatviz.watch(model.generate, ids, max_new_tokens=2, min_new_tokens=2)
    assert [layer.shape[1:] for layer in seen.weights] == [(N, N)] * 2 + [(1, N + 1)] * 2
    assert "cached decoding" in seen.faults[0]


def test_only_what_is_asked_for_is_kept():
    model = nn.Sequential(Block(), Block(kernel), Block())
    kept = record(model, [torch.randn(1, N, 6)], {}, trace=[2]).attentions
    assert [a.scores is None for a in kept] == [True, True, False]


@torch.no_grad()
def test_the_result_is_a_page_and_pickles():
    seen = gatviz.watch(Block(), torch.randn(1, N, 6), names=list("abcde"), graph=nx.path_graph(N))
    assert "On your graph" in pickle.loads(pickle.dumps(seen)).html()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"item": 2}, "item from 0 to 1"),
        ({"item": -1}, "from 0"),
        ({"names": ["a"]}, "expected 5 names"),
        ({"graph": nx.path_graph(3)}, "graph on 5 positions"),
        ({"graph": nx.path_graph("abcde")}, "on the positions"),
    ],
)
def test_bad_input_is_refused(options, words):
    with pytest.raises(ValueError, match=words):
        gatviz.watch(Block(), torch.randn(2, N, 6), **options)
