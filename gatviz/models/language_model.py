"""A Hugging Face model with `attend` in every layer, so that any graph can be its mask."""

import math
from copy import deepcopy
from dataclasses import dataclass
from statistics import fmean
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from gatviz.attention import Trace, attend
from gatviz.models.tokens import Tokens, continuation, separator, tokenize, word

FAMILIES = ("bert", "distilbert", "roberta", "xlm-roberta", "gpt2", "llama")
TOP = 10


@dataclass(frozen=True)
class Prediction:
    """For the gap, the next token or the text's class: one number a token, or a class."""

    logits: Tensor
    top: tuple[tuple[str, float], ...]  # the likeliest words and their probabilities, best first
    top_ids: tuple[int, ...] = ()
    surprise: tuple[float, ...] = ()  # −ln p of each token after the first, if it predicts the next

    @property
    def probabilities(self) -> Tensor:
        return self.logits.double().softmax(dim=-1)

    @property
    def perplexity(self) -> float:
        return math.exp(fmean(self.surprise))


@dataclass(frozen=True)
class Run:
    """One pass through the model. It keeps what `attend` needs to give any layer's trace."""

    scores: Tensor  # (layer, head, receiver, sender)
    values: Tensor  # (layer, head, sender, channel)
    mask: Tensor  # (receiver, sender)
    prediction: Prediction | None

    def weights(self) -> Tensor:
        """Of every head: (layer, head, receiver, sender)."""
        return attend(self.scores, self.values, self.mask).weights

    def trace(self, layer: int, heads: slice = slice(None)) -> Trace:
        """In float64, with the head axis first."""
        scores, values = self.scores[layer, heads], self.values[layer, heads]
        if scores.itemsize > 2:
            return attend(scores.double(), values.double(), self.mask)
        # Half precision rounds the weights visibly, and those are the ones that the model used.
        rounded = attend(scores, values, self.mask)
        return Trace(**{stage: numbers.double() for stage, numbers in vars(rounded).items()})


class LanguageModel:
    """It shares the given model's weights and changes nothing in it, so threads may share both."""

    def __init__(self, model: Any, tokenizer: Any) -> None:
        from transformers import AttentionInterface, PreTrainedModel, PreTrainedTokenizerBase

        if not isinstance(model, PreTrainedModel):
            raise TypeError(f"expected a transformers model, got {type(model).__name__}")
        check_family(model.config.model_type, type(model).__name__)
        if not isinstance(tokenizer, PreTrainedTokenizerBase) or not tokenizer.is_fast:
            raise TypeError(f"expected a fast tokenizer, got {type(tokenizer).__name__}")

        AttentionInterface.register("gatviz", _attention)
        weights = {id(tensor): tensor for tensor in (*model.parameters(), *model.buffers())}
        self._model = deepcopy(model, memo=weights).eval()
        self._model.config._attn_implementation = "gatviz"
        self._tokenizer: Any = tokenizer
        self.layers: int = model.config.num_hidden_layers
        self.heads: int = model.config.num_attention_heads
        self.causal = any(getattr(module, "is_causal", False) for module in model.modules())
        check_causal(model.config.to_dict(), self.causal, type(model).__name__)
        has_segments = getattr(model.config, "type_vocab_size", 1) > 1
        self._separator = separator(tokenizer) if has_segments else None
        self.predicts_words = model.get_output_embeddings() is not None
        self.gap: str | None = None if self.causal else tokenizer.mask_token

    @property
    def rule(self) -> str:
        """The formula of its scores. GPT-2's config can change their scaling."""
        config = self._model.config
        by_size = " / √d" if getattr(config, "scale_attn_weights", True) else ""
        by_layer = " / layer" if getattr(config, "scale_attn_by_inverse_layer_idx", False) else ""
        return f"s_ij = q_i · k_j{by_size}{by_layer}"

    def tokenize(self, text: str) -> Tokens:
        if not isinstance(text, str):
            raise TypeError(f"expected one text as a string, got {type(text).__name__}")
        tokens, config = tokenize(self._tokenizer, text), self._model.config
        if not text.strip() or not tokens.ids:
            raise ValueError("expected a text, got an empty one")
        reserved = config.pad_token_id + 1 if "roberta" in config.model_type else 0
        if len(tokens.ids) > (limit := config.max_position_embeddings - reserved):
            raise ValueError(f"expected at most {limit} tokens, got {len(tokens.ids)}")
        if max(tokens.ids) >= config.vocab_size:
            raise ValueError(
                f"expected token ids below {config.vocab_size}, got {max(tokens.ids)}: "
                "is this the model's own tokenizer?"
            )
        if (texts := tokens.ids[:-1].count(self._separator) + 1) > 2:
            raise ValueError(
                f"expected one text, or two with {self._tokenizer.sep_token} between, got {texts}"
            )
        return tokens

    def continuation(self, tokens: Tokens, token: int) -> str:
        if token >= self._model.config.vocab_size:
            raise ValueError("the model has no such token")
        return continuation(self._tokenizer, tokens, token)

    def run(self, tokens: Tokens, mask: Tensor | None = None) -> Run:
        """Run with `mask` in every layer, or as trained. A causal model never reads ahead."""
        n, device = len(tokens.ids), self._model.device
        mask = torch.ones(n, n, dtype=torch.bool) if mask is None else mask
        mask = mask.tril() if self.causal else mask
        predicts = self._classifies or (
            self.predicts_words and (self.causal or len(tokens.gaps) == 1)
        )
        inputs = {"input_ids": torch.tensor([tokens.ids], device=device)}
        if self._separator in tokens.ids:
            second = torch.arange(n, device=device) > tokens.ids.index(self._separator)
            inputs["token_type_ids"] = second.long()[None]
        traces: list[Trace] = []
        with torch.no_grad():
            output = (self._model if predicts else self._model.base_model)(
                **inputs,
                return_dict=True,
                graph_mask=mask.to(device),
                traces=traces,
            )
        if len(traces) != self.layers:
            raise ValueError(
                f"cannot run {type(self._model).__name__}: {len(traces)} of its {self.layers} "
                "layers use transformers' attention interface"
            )
        scores = torch.cat([trace.scores for trace in traces]).cpu()
        values = torch.cat([trace.values for trace in traces]).cpu()
        return Run(scores, values, mask, self._predict(output[0][0], tokens) if predicts else None)

    @property
    def _classifies(self) -> bool:
        config = self._model.config
        one_class = config.problem_type in (None, "single_label_classification")
        has_head = type(self._model).__name__.endswith("ForSequenceClassification")
        return has_head and one_class and config.num_labels > 1

    def _predict(self, logits: Tensor, tokens: Tokens) -> Prediction:
        surprise = []
        if self.causal and not self._classifies:
            actual = torch.tensor(tokens.ids[1:], dtype=torch.long, device=logits.device)
            surprise = cross_entropy(logits[:-1].float(), actual, reduction="none").tolist()
        if not self._classifies:
            logits = logits[-1 if self.causal else tokens.gaps[0]]
        logits = logits.to("cpu", copy=True)  # a view would keep every position's logits alive
        best = logits.double().softmax(dim=-1).topk(min(TOP, len(logits)))
        if self._classifies:
            words = [self._model.config.id2label[index] for index in best.indices.tolist()]
        else:
            before = self._tokenizer.decode(tokens.ids) if self.causal else ""
            words = [word(self._tokenizer, index, before) for index in best.indices.tolist()]
        top = tuple(zip(words, best.values.tolist(), strict=True))
        return Prediction(logits, top, tuple(best.indices.tolist()), tuple(surprise))


def check_family(family: str, name: str) -> None:
    if family not in FAMILIES:
        raise ValueError(
            f"cannot run {name}: expected a model of type {', '.join(FAMILIES)}; got {family}"
        )


def check_causal(config: dict[str, Any], causal: bool, name: str) -> None:
    """transformers lets `is_causal` override the layers' own direction, which `run` follows."""
    if bool(config.get("is_causal", causal)) != causal:
        raise ValueError(
            f"cannot run {name}: its layers are {'causal' if causal else 'not causal'}, "
            f"but config.is_causal is {config['is_causal']}"
        )


def _attention(
    module: torch.nn.Module,
    queries: Tensor,
    keys: Tensor,
    values: Tensor,
    padding_mask: Tensor | None,
    *,
    scaling: float,
    graph_mask: Tensor,
    traces: list[Trace],
    **unused: Any,
) -> tuple[Tensor, Tensor]:
    """What each layer calls in place of its own attention. Inputs are (1, head, token, channel)."""
    # In Llama, several heads share their keys and values.
    sharing = queries.shape[1] // keys.shape[1]
    keys, values = keys.repeat_interleave(sharing, dim=1), values.repeat_interleave(sharing, dim=1)

    trace = attend(queries @ keys.mT * scaling, values, graph_mask)
    traces.append(trace)
    return trace.output.transpose(1, 2).contiguous(), trace.weights
