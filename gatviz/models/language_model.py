"""A Hugging Face text model, recorded as it runs, with any graph on top of its own masks."""

import math
from collections.abc import Container
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from gatviz.attention import Trace, attend
from gatviz.models.recording import Attention, Graphs, Recording
from gatviz.models.tokens import Tokens, continuation, separator, tokenize, words_after
from gatviz.models.unchanged import copied
from gatviz.models.watching import record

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
    """One pass through the model."""

    attentions: list[Attention]  # one a layer
    mask: Tensor  # (receiver, sender): the graph, less what causality forbids
    prediction: Prediction | None

    def weights(self) -> Tensor:
        """Of every head: (layer, head, receiver, sender)."""
        return torch.stack([a.weights for a in self.attentions])

    def trace(self, layer: int, heads: slice = slice(None)) -> Trace:
        """In float64, with the head axis first."""
        seen = self.attentions[layer]
        assert seen.scores is not None and seen.values is not None
        weights, values = seen.weights[heads], seen.values[heads]
        exact = attend(seen.scores[heads].double(), values.double(), seen.mask)
        if weights.itemsize > 2 and (exact.weights - weights).abs_().max() < 1e-6:
            return exact
        # A sink or half precision changes the weights, and those are the ones that the model used.
        output = weights @ values.to(weights.dtype)
        return replace(exact, weights=weights.double(), output=output.double())


class LanguageModel:
    """It shares the given model's weights and changes nothing in it, so threads may share both."""

    def __init__(self, model: Any, tokenizer: Any) -> None:
        from transformers import PreTrainedModel, PreTrainedTokenizerBase

        if not isinstance(model, PreTrainedModel):
            raise TypeError(f"expected a transformers model, got {type(model).__name__}")
        if not isinstance(tokenizer, PreTrainedTokenizerBase) or not tokenizer.is_fast:
            raise TypeError(f"expected a fast tokenizer, got {type(tokenizer).__name__}")
        self.name = type(model).__name__
        self.is_encoder = bool(model.config.is_encoder_decoder)  # only that half is run
        text_model: Any = model.get_encoder() if self.is_encoder else model
        self._model, self._tokenizer = _eager_copy(text_model), tokenizer
        self._config = model.config if self.is_encoder else model.config.get_text_config()

        self._layers = self._examine(_eager_copy(text_model))  # a short text may switch its mode
        self.layers, self.heads = len(self._layers), len(self._layers[0].weights)
        self.causal = all(a.mask is not None and not a.mask.triu(1).any() for a in self._layers)
        self.has_sinks = any(a.has_sinks for a in self._layers)
        self._has_segments = getattr(self._config, "type_vocab_size", 1) > 1
        self._separator = separator(tokenizer) if self._has_segments else None
        self.predicts_words = text_model.get_output_embeddings() is not None
        self.gap: str | None = None if self.causal else tokenizer.mask_token

    def tokenize(self, text: Any) -> Tokens:
        tokens, config = tokenize(self._tokenizer, text), self._config
        # RoBERTa counts its positions on from the padding's.
        embeddings = getattr(self._model.base_model, "embeddings", None)
        padding = getattr(getattr(embeddings, "position_embeddings", None), "padding_idx", None)
        limit = getattr(config, "max_position_embeddings", None) or 0
        if 0 < (limit := limit - (0 if padding is None else padding + 1)) < len(tokens.ids):
            raise ValueError(f"expected at most {limit} tokens, got {len(tokens.ids)}")
        if max(tokens.ids) >= config.vocab_size:
            raise ValueError(
                f"expected token ids below {config.vocab_size}, got {max(tokens.ids)}: "
                "is this the model's own tokenizer?"
            )
        if tokens.segments or self._separator not in tokens.ids:
            return tokens
        if (texts := tokens.ids[:-1].count(self._separator) + 1) > 2:
            raise ValueError(
                f"expected one text, or two with {self._tokenizer.sep_token} between, got {texts}"
            )
        end = tokens.ids.index(self._separator)
        return replace(tokens, segments=tuple(int(at > end) for at in range(len(tokens.ids))))

    def continuation(self, tokens: Tokens, token: int) -> str:
        if token >= self._config.vocab_size:
            raise ValueError("the model has no such token")
        return continuation(self._tokenizer, tokens, token)

    def run(
        self, tokens: Tokens, mask: Tensor | None = None, trace: Container[int] | None = None
    ) -> Run:
        """Run with `mask` in every layer, or as trained. Only the layers in `trace` have traces."""
        n = len(tokens.ids)
        predicts = self._classifies or (
            self.predicts_words and (self.causal or len(tokens.gaps) == 1)
        )
        inputs = {"input_ids": tokens.ids}
        if self._has_segments and tokens.segments:
            inputs["token_type_ids"] = tokens.segments
        graphs = {} if mask is None else {a.place: (mask, a.axes) for a in self._layers}
        trace = range(self.layers) if trace is None else trace
        seen = self._record(self._model, predicts, inputs, graphs, trace)
        if [(a.place, a.weights.shape[1:]) for a in seen.attentions] != [
            (a.place, (n, n)) for a in self._layers
        ]:
            raise self._refusal(f"on {n} tokens, its layers do not score every pair")
        for attention in seen.attentions:
            attention.is_self = True  # There is one text.
        mask = torch.ones(n, n, dtype=torch.bool) if mask is None else mask
        prediction = self._predict(seen.output[0], tokens) if predicts else None
        return Run(seen.attentions, mask.tril() if self.causal else mask, prediction)

    def _examine(self, model: Any) -> list[Attention]:
        """Find its attentions, and check that tokens have no other way to reach each other."""
        n, middle = 7, 3
        text = tuple(range(10, 10 + n))
        layers = self._record(model, False, {"input_ids": text}, {}).attentions
        if not layers or any(a.weights.shape[1:] != (n, n) for a in layers):
            raise self._refusal("its layers have no softmax over every pair of tokens")
        alone = {a.place: (torch.eye(n, dtype=torch.bool), a.axes) for a in layers}
        runs = [  # the same token in the middle, among others
            self._record(model, False, {"input_ids": ids}, alone) for ids in (text, text[::-1])
        ]
        if any(a.place not in alone for a in runs[0].attentions):
            raise self._refusal("its attention changes with the text's length")
        first, second = (run.output for run in runs)
        if first.shape[:2] != (1, n):
            raise self._refusal("it does not return a vector for each token")
        rounding = max(1e-5, 4 * torch.finfo(model.dtype).eps) * first[0, middle].abs().max()
        if not (first - second)[0, middle].abs().max() <= rounding:
            raise self._refusal(
                "its tokens also mix outside attention, as in a recurrent or convolutional layer, "
                "where no graph can mask them"
            )
        return layers

    def _record(
        self,
        model: Any,
        with_head: bool,
        inputs: dict[str, tuple[int, ...]],
        graphs: Graphs,
        trace: Container[int] = (),
    ) -> Recording:
        """Its `output` is the first tensor that the model returns."""
        batch = {name: torch.tensor([row], device=model.device) for name, row in inputs.items()}
        try:
            with torch.no_grad():
                part = model if with_head else model.base_model
                seen = record(part, (), batch, graphs, trace=trace, owner=model)
            output = seen.output
            return replace(seen, output=output if isinstance(output, Tensor) else output[0])
        except (TypeError, ValueError, AttributeError, LookupError) as error:
            raise self._refusal(f"a call with token ids alone fails ({error!s:.200})") from error

    def _refusal(self, reason: str) -> ValueError:
        return ValueError(
            f"cannot run {self.name}: {reason}. gatviz.watch(model, **inputs) takes a model's own "
            "arguments, and shows what attention it has"
        )

    @property
    def _classifies(self) -> bool:
        config, classes = self._config, type(self._model).__mro__
        one_class = config.problem_type in (None, "single_label_classification")
        has_head = any(kind.__name__.endswith("ForSequenceClassification") for kind in classes)
        return has_head and one_class and config.num_labels > 1

    def _predict(self, logits: Tensor, tokens: Tokens) -> Prediction:
        n, config, surprise = len(tokens.ids), self._config, []
        expected = (config.num_labels,) if self._classifies else (n, config.vocab_size)
        if logits.shape != expected:
            raise self._refusal(f"expected logits of {expected}, got {tuple(logits.shape)}")
        if self.causal and not self._classifies:
            actual = torch.tensor(tokens.ids[1:], dtype=torch.long, device=logits.device)
            for rows, ids in zip(logits[:-1].split(64), actual.split(64), strict=True):  # memory
                surprise += cross_entropy(rows.float(), ids, reduction="none").tolist()
        place = tokens.gaps[0] if tokens.gaps and not self.causal else n
        if not self._classifies:
            logits = logits[min(place, n - 1)]
        logits = logits.to("cpu", copy=True)  # a view would keep every position's logits alive
        best = logits.double().softmax(dim=-1).topk(min(TOP, len(logits)))
        if self._classifies:
            words = [config.id2label[index] for index in best.indices.tolist()]
        else:
            words = words_after(self._tokenizer, tokens.ids[:place], best.indices.tolist())
        top = tuple(zip(words, best.values.tolist(), strict=True))
        return Prediction(logits, top, tuple(best.indices.tolist()), tuple(surprise))


def _eager_copy(model: Any) -> Any:
    """With the same weights. The fused kernels leave out some models' soft caps and sinks."""
    copy = copied(model, sharing=[*model.parameters(), *model.buffers()]).eval()
    for module in copy.modules():
        config: Any = getattr(module, "config", None)
        if hasattr(config, "_attn_implementation"):
            config._attn_implementation, config.use_cache, config.return_dict = "eager", False, True
    return copy
