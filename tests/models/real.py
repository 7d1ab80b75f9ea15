"""Real models, downloaded on first use and loaded once, with eager attention as the oracle."""

from functools import cache

import torch
from transformers import AutoModelForCausalLM, AutoModelForMaskedLM, AutoTokenizer

BERT = "distilbert/distilbert-base-uncased"
GPT2 = "distilbert/distilgpt2"
LLAMA = "HuggingFaceTB/SmolLM2-135M-Instruct"
KEYS = "The keys to the cabinet [MASK] on the table."


@cache
def loaded(name):
    kind = AutoModelForMaskedLM if name == BERT else AutoModelForCausalLM
    model = kind.from_pretrained(name, attn_implementation="eager", dtype=torch.float32)
    return model, AutoTokenizer.from_pretrained(name)


def eager(model, tokenizer, text, mask):
    additive = torch.zeros(mask.shape, dtype=model.dtype).masked_fill(~mask, -torch.inf)
    ids = tokenizer(text, return_tensors="pt").input_ids
    with torch.no_grad():
        return model(ids, attention_mask=additive[None, None], output_attentions=True)
