import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import networkx as nx
import pytest
import torch
import transformers

from gatviz import from_transformers, graph_from_mask
from gatviz.models.tokens import tokenize, words_after
from tests.models.real import (
    BERT,
    CAUSAL,
    ENCODERS,
    GPT2,
    KEYS,
    LLAMA,
    MASKED,
    REFUSED,
    eager,
    loaded,
    tiny,
)
from tests.test_show import data_of

SMALL = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2}


def close(ours, theirs):
    torch.testing.assert_close(ours.double(), theirs.double(), atol=1e-5, rtol=0)


def random_graph(n, seed=0):
    """Directed, with its nodes out of order, and the mask that it stands for."""
    graph = nx.DiGraph()
    graph.add_nodes_from(reversed(range(n)))
    graph.add_edges_from(nx.gnp_random_graph(n, 0.5, seed=seed, directed=True).edges)
    mask = torch.tensor(nx.to_numpy_array(graph, range(n))).T.bool()
    return graph, mask | torch.eye(n, dtype=torch.bool)


@pytest.mark.parametrize(("name", "layer"), [(BERT, 0), (BERT, 5), (GPT2, 3), (LLAMA, 29)])
def test_both_sides_match_eager_attention(name, layer):
    model, tokenizer = loaded(name)
    text, position = (KEYS, 6) if name == BERT else ("The keys to the old cabinet", -1)
    graph, mask = random_graph(len(tokenizer(text).input_ids))
    trained = torch.ones_like(mask) if name == BERT else torch.ones_like(mask).tril()
    result = from_transformers(model, tokenizer, text, graph=graph, layer=layer)
    for trace, prediction, allowed in [
        (result.gat, result.gat_prediction, mask & trained),
        (result.transformer, result.transformer_prediction, trained),
    ]:
        truth = eager(model, tokenizer, text, allowed)
        assert trace.weights.dtype == torch.float64
        close(trace.weights, truth.attentions[layer][0])
        close(prediction.logits, truth.logits[0, position])
    assert torch.equal(result.gat.scores, result.transformer.scores) == (layer == 0)


def test_cutting_the_subject_changes_the_verb():
    graph = nx.complete_graph(12)
    graph.remove_edges_from(list(graph.edges(2)))
    result = pickle.loads(
        pickle.dumps(from_transformers(*loaded(BERT), KEYS, graph=graph, layer=4))
    )
    assert result.transformer_prediction.top[0] == ("are", pytest.approx(0.1368, abs=1e-4))
    assert result.gat_prediction.top[0] == ("sits", pytest.approx(0.1047, abs=1e-4))
    assert result.transformer.weights[1, 6, 2] == pytest.approx(0.4264, abs=1e-4)
    assert result.figure(head=11).data
    with pytest.raises(ValueError, match="cannot hold the model"):
        result.save("unwritten.json")


@pytest.mark.parametrize("name", [BERT, GPT2, LLAMA])
def test_a_base_model_has_the_same_traces_and_no_prediction(name):
    model, tokenizer = loaded(name)
    base = from_transformers(model.base_model, tokenizer, KEYS, layer=2)
    assert base.gat_prediction is base.transformer_prediction is None
    close(base.gat.output, from_transformers(model, tokenizer, KEYS, layer=2).transformer.output)


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
@pytest.mark.parametrize("family", ["bert", "roberta", "xlm-roberta"])
def test_a_classifier_predicts_its_classes(family, dtype):
    tokenizer = loaded(BERT)[1]
    config = transformers.AutoConfig.for_model(family, vocab_size=len(tokenizer), **SMALL)
    model = transformers.AutoModelForSequenceClassification.from_config(
        config, attn_implementation="eager", dtype=dtype
    ).eval()
    graph, mask = random_graph(12)
    result = from_transformers(model, tokenizer, KEYS, graph=graph, layer=1)
    truth = eager(model, tokenizer, KEYS, mask)
    close(result.gat.weights, truth.attentions[1][0])
    close(result.gat_prediction.logits, truth.logits[0])
    assert {label for label, _ in result.gat_prediction.top} == {"LABEL_0", "LABEL_1"}


def test_threads_share_a_model_that_stays_as_it_was():
    model, tokenizer = loaded(BERT)

    def logits(seed):
        graph, _ = random_graph(12, seed)
        return from_transformers(model, tokenizer, KEYS, graph=graph).gat_prediction.logits

    truths = [eager(model, tokenizer, KEYS, random_graph(12, seed)[1]) for seed in range(3)]
    config, random_state = model.config.to_dict(), torch.get_rng_state()
    model.train()
    try:
        with ThreadPoolExecutor(3) as pool:
            for ours, truth in zip(pool.map(logits, range(3)), truths, strict=True):
                close(ours, truth.logits[0, 6])
        assert all(module.training for module in model.modules())
    finally:
        model.eval()
    assert (model.config.to_dict(), model.config._attn_implementation) == (config, "eager")
    assert torch.equal(torch.get_rng_state(), random_state)


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (" ", {}, "an empty one"),
        ("[MASK] and [MASK]", {}, "at most one .MASK., got 2"),
        ("word " * 600, {}, "at most 512 tokens, got 602"),
        (KEYS, {"layer": 6}, "from 0 to 5, got 6"),
        (KEYS, {"graph": nx.path_graph(10)}, r"positions 0 to 11 of the tokens \[CLS\] the keys"),
    ],
    ids=["empty", "gaps", "long", "layer", "graph"],
)
def test_refusals(text, options, message):
    with pytest.raises(ValueError, match=message):
        from_transformers(*loaded(BERT), text, **options)


def test_a_pair_of_texts_has_its_segments():
    tokenizer = transformers.BertTokenizer.from_pretrained(BERT)
    config = transformers.BertConfig(attn_implementation="eager", initializer_range=0.5, **SMALL)
    model = transformers.BertForMaskedLM(config).eval()
    for texts in ["Where are the [MASK]?"], ["Where are the [MASK]?", "On the table."]:
        truth = model(**tokenizer(*texts, return_tensors="pt"), output_attentions=True)
        result = from_transformers(model, tokenizer, " [SEP] ".join(texts), layer=0)
        close(result.transformer.weights, truth.attentions[0][0].detach())
    padded = tokenizer(*texts, padding="max_length", max_length=20, return_tensors="pt")
    for given in tuple(texts), tokenizer(*texts), padded:
        same = from_transformers(model, tokenizer, given)
        assert same.nodes == result.nodes
        close(same.weights[1], truth.attentions[1][0].detach())
    with pytest.raises(ValueError, match="a batch of 2"):
        from_transformers(model, tokenizer, tokenizer(texts))
    with pytest.raises(TypeError, match="a tuple of two"):
        from_transformers(model, tokenizer, texts)
    with pytest.raises(ValueError, match=r"or two with \[SEP\] between, got 3"):
        from_transformers(model, tokenizer, "a [SEP] b [SEP] c")


def eager_on(model, ids, mask, monkeypatch):
    """Families take their masks in different ways, so the graph goes into torch's softmax."""
    softmax, n = torch.softmax, len(mask)

    def masked(scores, dim=-1, dtype=None, **_):
        if scores.ndim > 2 and scores.shape[-2] == n <= scores.shape[-1]:
            scores = scores.clone()
            scores[..., :n].masked_fill_(~mask, -torch.inf)
        return softmax(scores, dim, dtype=dtype)

    with monkeypatch.context() as patch, torch.no_grad():
        for owner in torch, torch.nn.functional, torch.Tensor:
            patch.setattr(owner, "softmax", masked)
        return model(input_ids=ids, output_attentions=True)


@pytest.mark.filterwarnings("ignore:.*torch.jit.script")
@pytest.mark.parametrize("family", [*CAUSAL, *MASKED, *ENCODERS])
def test_every_family_matches_eager_attention(family, monkeypatch):
    tokenizer, oracle, (graph, mask) = loaded(BERT)[1], tiny(family, "eager"), random_graph(12)
    oracle = oracle.get_encoder() if family in ENCODERS else oracle
    result = from_transformers(tiny(family), tokenizer, KEYS, graph=graph, layer=-1)
    ids = tokenizer(KEYS, return_tensors="pt").input_ids
    for weights, trace, prediction, allowed in [
        (result.graph_weights, result.gat, result.gat_prediction, mask),
        (result.weights, result.transformer, result.transformer_prediction, torch.ones_like(mask)),
    ]:
        truth = eager_on(oracle, ids, allowed, monkeypatch)
        close(torch.stack(weights), torch.cat(truth.attentions))
        close(trace.weights, truth.attentions[-1][0])
        assert not trace.weights[:, ~allowed].any()
        if family != "gpt_oss":  # whose sinks take some of each row
            close(trace.masked.softmax(-1), trace.weights)
        if family not in ENCODERS:
            close(prediction.logits, truth.logits[0, -1 if family in CAUSAL else 6])


def test_a_bias_is_in_the_scores_off_the_graph_too():
    result = from_transformers(tiny("t5"), loaded(BERT)[1], KEYS, graph=nx.path_graph(12))
    close(result.gat.scores, result.transformer.scores)


@pytest.mark.parametrize("family", REFUSED)
def test_what_no_graph_can_mask_is_refused_by_name(family):
    model = tiny(family)
    with pytest.raises(ValueError, match=f"cannot run {type(model).__name__}: its"):
        from_transformers(model, loaded(BERT)[1], KEYS)


def test_a_subclass_runs_or_gets_advice():
    class Plain(transformers.GPT2LMHeadModel):
        def forward(self, input_ids):
            return super().forward(input_ids).logits

    class Scaled(transformers.GPT2LMHeadModel):
        def forward(self, input_ids, scale):
            return super().forward(input_ids).logits * scale

    class Embedder(transformers.GPT2LMHeadModel):
        def forward(self, input_ids):
            return self.transformer(input_ids)

    config, tokenizer = tiny("gpt2").config, loaded(BERT)[1]
    model = Plain(config).eval()
    truth = model(tokenizer(KEYS, return_tensors="pt").input_ids)[0, -1].detach()
    close(from_transformers(model, tokenizer, KEYS).transformer_prediction.logits, truth)
    with pytest.raises(ValueError, match=r"cannot run Scaled.*'scale'.*gatviz.watch"):
        from_transformers(Scaled(config), tokenizer, KEYS)
    with pytest.raises(ValueError, match=r"cannot run Embedder: expected logits"):
        from_transformers(Embedder(config), tokenizer, KEYS)


def test_a_long_text_keeps_the_scores_of_one_layer():
    result = from_transformers(tiny("gpt2"), loaded(BERT)[1], "word " * 254)
    matrices = len(pickle.dumps(result)) / (2 * 256 * 256 * 4)  # of two heads, in float32
    assert 3 < matrices < 4  # two layers' weights, and one layer's scores


def test_chat_messages_on_one_board():
    model, tokenizer = loaded(LLAMA)
    chat = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "I am Ada."}]
    ids = tokenizer.apply_chat_template(chat, add_generation_prompt=True, return_tensors="pt")
    with torch.no_grad():
        truth = model(**ids, output_attentions=True)
    result = from_transformers(model, tokenizer, chat, layer=-1).only(layers=[-1])
    close(torch.stack(result.weights), torch.cat(truth.attentions))
    close(result.transformer_prediction.logits, truth.logits[0, -1])
    assert len(result.board.sides) == 1
    assert f"predicts “{result.transformer_prediction.top[0][0]}”" in repr(result)


def test_a_text_with_its_start_token_gets_no_second():
    tokenizer = transformers.AutoTokenizer.from_pretrained(GPT2, add_bos_token=True)
    assert tokenize(tokenizer, "Hi").names == ("<|endoftext|>", "Hi")
    assert tokenize(tokenizer, "<|endoftext|>Hi").names == ("<|endoftext|>", "Hi")


@pytest.mark.parametrize(
    ("name", "text", "names"),
    [
        (BERT, "The the snowboarding 😀", "[CLS]|the|the₂|snow|-boarding|😀 [UNK]|[SEP]"),
        (GPT2, "a a snowboarding 😀\n", "a|a₂|snow|-boarding|😀 1/2|😀 2/2|↵"),
        (BERT, "中文a", "[CLS]|中|文|a|[SEP]"),
        (GPT2, "的一\xa0a", "的|一|⍽|a"),
    ],
)
def test_tokens_read_well(name, text, names):
    assert "|".join(tokenize(loaded(name)[1], text).names) == names
    if "UNK" not in names:
        tokenizer = loaded(name)[1]
        assert "|".join(tokenize(tokenizer, tokenizer(text)).names) == names


@pytest.mark.parametrize(
    ("name", "shown"),
    [(BERT, " [CLS] the cat, the snow-board. [SEP]"), (GPT2, " the cat, the snow-board.")],
)
def test_the_board_shows_the_text_as_it_reads(name, shown):
    html = from_transformers(*loaded(name), "the cat, the snowboard.").html()
    assert "".join(data_of(html)["texts"][0]) == shown


@pytest.mark.parametrize(
    ("before", "words"), [("The", ["birds", "-birds"]), ("The.", ["␣birds", "birds"])]
)
def test_a_word_and_a_piece_differ(before, words):
    tokenizer = loaded(GPT2)[1]
    assert (
        words_after(tokenizer, tokenizer.encode(before), tokenizer.encode(" birdsbirds")) == words
    )


def test_no_public_name_imports_transformers():
    script = "import sys; from gatviz import *; print('transformers' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


def test_a_mask_keeps_its_diagonal():
    model, tokenizer = loaded(BERT)
    mask = (torch.arange(12) < 9).expand(12, 12)  # the last three are padding
    result = from_transformers(model, tokenizer, KEYS, graph=graph_from_mask(mask), layer=2)
    close(result.gat.weights, eager(model, tokenizer, KEYS, mask).attentions[2][0])
