import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import networkx as nx
import pytest
import torch
import transformers

from gatviz import from_transformers, graph_from_mask
from gatviz.models.tokens import tokenize
from gatviz.scene.comparison import compare_scene
from tests.models.real import BERT, GPT2, KEYS, LLAMA, eager, loaded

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
    with pytest.raises(ValueError, match=r"or two with \[SEP\] between, got 3"):
        from_transformers(model, tokenizer, "a [SEP] b [SEP] c")


@pytest.mark.parametrize(("family", "causal"), [("gpt2", True), ("llama", True), ("bert", False)])
def test_a_config_that_overrides_the_direction_is_refused(family, causal):
    model = transformers.AutoModel.from_config(transformers.AutoConfig.for_model(family, **SMALL))
    model.config.is_causal = causal
    weights = from_transformers(model, loaded(BERT)[1], KEYS).transformer.weights
    assert weights.triu(1).any() != causal
    model.config.is_causal = not causal
    with pytest.raises(ValueError, match=f"config.is_causal is {not causal}"):
        from_transformers(model, loaded(BERT)[1], KEYS)


def test_another_family_is_refused_by_name():
    config = transformers.T5Config(vocab_size=9, d_model=8, d_ff=8, num_layers=1, num_heads=1)
    with pytest.raises(ValueError, match=r"cannot run T5Model.*got t5"):
        from_transformers(transformers.T5Model(config), loaded(BERT)[1], "a text")


@pytest.mark.parametrize(
    ("name", "text", "names"),
    [
        (BERT, "The the snowboarding 😀", "[CLS]|the|the₂|snow|-boarding|😀 [UNK]|[SEP]"),
        (GPT2, "a a snowboarding 😀\n", "a|a₂|snow|-boarding|😀 1/2|😀 2/2|↵"),
    ],
)
def test_tokens_read_well(name, text, names):
    assert "|".join(tokenize(loaded(name)[1], text).names) == names


def test_no_public_name_imports_transformers():
    script = "import sys; from gatviz import *; print('transformers' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


def test_a_mask_keeps_its_diagonal():
    model, tokenizer = loaded(BERT)
    mask = (torch.arange(12) < 9).expand(12, 12)  # the last three are padding
    result = from_transformers(model, tokenizer, KEYS, graph=graph_from_mask(mask), layer=2)
    close(result.gat.weights, eager(model, tokenizer, KEYS, mask).attentions[2][0])
    scene = result._scene()
    assert scene.drawing.reading_order
    assert torch.equal(compare_scene(scene).links.mask(), mask)
