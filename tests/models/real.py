"""Real models, downloaded on first use and loaded once, with eager attention as the oracle."""

from functools import cache

import torch
from transformers import (
    AutoConfig,
    AutoModel,
    AutoModelForCausalLM,
    AutoModelForMaskedLM,
    AutoTokenizer,
)

BERT = "distilbert/distilbert-base-uncased"
GPT2 = "distilbert/distilgpt2"
LLAMA = "HuggingFaceTB/SmolLM2-135M-Instruct"
KEYS = "The keys to the cabinet [MASK] on the table."


@cache
def loaded(name):
    kind = AutoModelForMaskedLM if name == BERT else AutoModelForCausalLM
    model = kind.from_pretrained(name, attn_implementation="eager", dtype=torch.float32)
    return model, AutoTokenizer.from_pretrained(name)


SIZES = {
    "vocab_size": 30522,
    "hidden_size": 16,
    "intermediate_size": 16,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "initializer_range": 0.3,
    "pad_token_id": 0,
    "bos_token_id": 1,
    "eos_token_id": 2,
}
GROUPED = {"num_key_value_heads": 1, "head_dim": 8}
WINDOWED = GROUPED | {"sliding_window": 3}
EXPERTS = {"num_local_experts": 3, "num_experts_per_tok": 2}
CAUSAL = {
    "gpt2": {},
    "llama": GROUPED,
    "qwen2": GROUPED,
    "qwen3": GROUPED,
    "mistral": WINDOWED,
    "mixtral": GROUPED | EXPERTS,
    "gemma2": WINDOWED | {"attn_logit_softcapping": 0.2},
    "gemma3_text": WINDOWED,
    "gpt_neox": {},
    "gptj": {"rotary_dim": 4},
    "gpt_oss": WINDOWED | EXPERTS,
    "bloom": {},
    "falcon": {},
    "opt": {"ffn_dim": 16, "word_embed_proj_dim": 16},
    "phi": {},
    "phi3": {},
}
MASKED = {
    "bert": {},
    "distilbert": {},
    "roberta": {},
    "xlm-roberta": {},
    "albert": {"embedding_size": 8},
    "electra": {},
    "mpnet": {},
    "modernbert": {"local_attention": 4, "cls_token_id": 1, "sep_token_id": 2},
    "deberta": {"relative_attention": True, "pos_att_type": ["c2p", "p2c"]},
    "deberta-v2": {"relative_attention": True, "pos_att_type": ["c2p", "p2c"]},
}
ENCODERS = {"t5": {"d_kv": 8, "d_ff": 16}, "bart": {"decoder_layers": 1}}
REFUSED = {
    "lfm2": GROUPED | {"layer_types": ["conv", "full_attention"]},
    "mamba": {},
    "convbert": {"embedding_size": 16},
    "longformer": {"attention_window": 4},
    "fnet": {},
    "big_bird": {},
}


def tiny(family, attention=None):
    """With random weights, and the attention that transformers picks unless one is named."""
    options = SIZES | (CAUSAL | MASKED | ENCODERS | REFUSED)[family]
    kind = AutoModelForMaskedLM if family in MASKED else AutoModel
    if family in (*CAUSAL, "lfm2"):
        kind = AutoModelForCausalLM
    with torch.random.fork_rng():
        torch.manual_seed(0)
        config = AutoConfig.for_model(family, **options)
        return kind.from_config(config, attn_implementation=attention).eval()


def eager(model, tokenizer, text, mask):
    additive = torch.zeros(mask.shape, dtype=model.dtype).masked_fill(~mask, -torch.inf)
    ids = tokenizer(text, return_tensors="pt").input_ids
    with torch.no_grad():
        return model(ids, attention_mask=additive[None, None], output_attentions=True)
