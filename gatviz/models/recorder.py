"""The torch function mode that sees one run of a model. A mode belongs to one thread."""

import inspect
import math
import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import FunctionType
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.overrides import TorchFunctionMode

from gatviz.models.origins import PRODUCTS, Origin, Origins, Softmax, mixing, tensors_in
from gatviz.models.recording import MASKED, Attention, Graphs, Place, Recording

_SOFTMAXES = {"softmax": "", "special_softmax": "", "log_softmax": "exp", "exp": "div"}
_RANDOM = re.compile("dropout|^rand|^normal$|uniform|bernoulli|multinomial|gumbel|exponential")
_KERNELS = re.compile("attention|attn|transformer")

# torch hands this function to a mode whole, with the mode off. A copy that does not is seen into.
_multi_head = FunctionType(
    functional.multi_head_attention_forward.__code__,
    vars(functional) | {"has_torch_function": lambda _: False},
    argdefs=functional.multi_head_attention_forward.__defaults__,
)


@dataclass(eq=False)
class Recorder(TorchFunctionMode):
    names: Mapping[int, str]  # of the modules, by id
    log: Recording
    graphs: Graphs
    met_compiled_code: bool = False

    def __post_init__(self) -> None:
        self._origins = Origins(self.log.inputs)
        self._calls: Counter[str] = Counter()
        self.unused: set[Place] = set()  # softmaxes that look like attention's

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if torch.compiler.is_dynamo_compiling():
            self.met_compiled_code = True
            return func(*args, **kwargs)
        name = getattr(func, "__name__", "").partition(".")[0].strip("_")
        if name == "multi_head_attention_forward":
            self.log.folded_heads = args[4]
            with self:
                result = _multi_head(*args, **kwargs)
            self.log.folded_heads = 0
            return result
        operands = tensors_in((*args, *kwargs.values()))
        if name == "scaled_dot_product_attention" and not operands[0].is_nested:
            return self._dot_product(*args, **kwargs)
        if name in _SOFTMAXES and not (name == "exp" and self._origins[operands[0]].softmax):
            return self._softmax(name, func, operands[0], args, kwargs)
        if name in ("add", "iadd", "masked_fill", "where") and self.log.traces_next:
            self._keep_unmasked(operands)

        result = func(*args, **kwargs)
        if results := operands[:1] if name == "setitem" else tensors_in([result]):
            is_mixing = name in PRODUCTS and self._product(args, operands[-2:])
            self._origins.follow(name, operands, results)
            if is_mixing:
                self._start_source(result, operands)
            if _KERNELS.search(name):
                self.log.unseen.append(f"{self._caller()} calls {name}, which cannot be seen into.")
            if _RANDOM.search(name) and kwargs.get("training", True) and kwargs.get("p") != 0:
                self.log.is_random = True
        return result

    def _caller(self) -> str:
        """The innermost running module. Hooks would tell too, but other threads would meet them."""
        frame = inspect.currentframe()
        while frame := frame and frame.f_back:
            if frame.f_globals.get("__name__") == "torch_geometric.utils._softmax":
                self.log.unseen.append(
                    "PyTorch Geometric’s edge-wise attention was not seen: use gatviz.from_pyg."
                )
            if frame.f_code.co_varnames[:1] == ("self",):
                module = frame.f_locals.get("self")
                if isinstance(module, nn.Module):
                    return self.names.get(id(module)) or type(module).__name__
        return "The function"

    def _place(self) -> Place:
        name = self._caller()
        self._calls[name] += 1
        return name, self._calls[name]

    def _start_source(self, output: Tensor, operands: list[Tensor]) -> None:
        """So that a decoder's tokens differ from an encoder's, even when one input feeds both."""
        sources = self._origins.new_source()
        for operand in operands:
            sources |= self._origins[operand].sources
        self._origins[output] = Origin(sources)

    def _keep_unmasked(self, operands: list[Tensor]) -> None:
        for scores in operands:
            origin = self._origins[scores]
            if origin.pair and not origin.softmax and not (scores < MASKED).any():
                self._origins[scores] = origin._replace(unmasked=scores.detach().clone())

    def _softmax(
        self, name: str, func: Callable[..., Tensor], scores: Tensor, args: Any, kwargs: Any
    ) -> Tensor:
        place, origin = self._place(), self._origins[scores]
        if place in self.graphs:
            graph, axes = self.graphs[place]
            rows = scores.movedim(axes, (-2, -1))
            sinks = rows.shape[-1] - len(graph)  # further columns, which the model then drops
            graph = functional.pad(graph.to(scores.device), (0, sinks), value=True)
            forbidden = (~graph | (rows < MASKED)).movedim((-2, -1), axes)
            # Unless the model has masked them, these are the scores with every bias in.
            if self.log.traces_next and (origin.unmasked is None or scores.min() >= MASKED):
                origin = origin._replace(unmasked=scores)
            scores = scores.masked_fill(forbidden, -math.inf)
            result = func(scores, *args[1:], **{k: v for k, v in kwargs.items() if k != "input"})
            # A row with nobody to read would be NaN.
            result = result.masked_fill(forbidden, -math.inf if name == "log_softmax" else 0)
        else:
            result = func(*args, **kwargs)
        if origin.pair and name != "exp" and scores.ndim > 2 and scores.size(-1) == scores.size(-2):
            self.unused.add(place)
        softmax = Softmax(place, scores.detach(), origin._replace(softmax=None))
        self._origins[result] = Origin(origin.sources, softmax=softmax, lacks=_SOFTMAXES[name])
        return result

    def _product(self, args: Any, operands: list[Tensor]) -> bool:
        """Record a product if it is attention's: of a softmax's result, and values."""
        origins = [self._origins[operand] for operand in operands]
        found = [(i, o.softmax) for i, o in enumerate(origins) if o.softmax and not o.lacks]
        equation = args[0] if args and isinstance(args[0], str) else None
        if len(operands) != 2 or not found or (equation and equation.count(",") != 1):
            return False
        at, softmax = found[0]
        if not (mixed := mixing(equation, operands, at)):
            return False
        axes, values = mixed
        weights = operands[at].movedim(axes, (-2, -1))
        pair, scores = softmax.origin.pair, softmax.scores
        if not pair:  # A GAT's scores are no product, and nor are a classifier's or a router's.
            pair = softmax.origin.sources, origins[1 - at].sources
            if not 1 < weights.size(-1) == weights.size(-2) or (pair[0] and not pair[1]):
                return False
        if operands[at].shape != scores.shape or not operands[at].is_contiguous():
            axes = (-2, -1) if weights.stride(-2) >= weights.stride(-1) else (-1, -2)

        def aligned(stage: Tensor | None) -> Tensor | None:
            if stage is None or stage.ndim < 2:
                return None
            stage = stage.movedim(axes, (-2, -1))[..., : weights.size(-1)]
            return stage.reshape(weights.shape) if stage.numel() == weights.numel() else None

        self.unused.discard(softmax.place)
        pick = self.log.picker(weights.shape)
        has_sinks = scores.ndim == weights.ndim and scores.size(axes[1]) > weights.size(-1)
        masked, unmasked = aligned(scores), aligned(softmax.origin.unmasked)
        if masked is not None:
            masked = pick(masked)
            if unmasked is not None:
                unmasked = masked.where(masked >= MASKED, pick(unmasked))
        # In their own dtype, which says how nearly a row can add to 1.
        own_weights = pick(weights).to("cpu", weights.dtype, copy=True)
        attention = Attention(softmax.place, axes, own_weights, has_sinks)
        self.log.add(attention, pair, unmasked, masked, lambda: pick(values))
        return True

    def _dot_product(
        self,
        query: Tensor,
        key: Tensor,
        value: Tensor,
        attn_mask: Tensor | None = None,
        dropout_p: float = 0.0,
        is_causal: bool = False,
        **options: Any,
    ) -> Tensor:
        """The model gets the kernel's own output. The weights are worked out beside it."""
        place, mask = self._place(), attn_mask
        lengths = query.size(-2), key.size(-2)
        if is_causal:
            mask = _both(mask, query.new_ones(lengths, dtype=torch.bool).tril())
        if place in self.graphs:
            mask = attn_mask = _both(mask, self.graphs[place][0].to(query.device))
            is_causal = False
        dropout = torch.Generator().set_state(torch.get_rng_state()) if dropout_p else None
        output = functional.scaled_dot_product_attention(
            query, key, value, attn_mask, dropout_p, is_causal, **options
        )
        self.log.is_random |= dropout_p > 0
        self._start_source(output, [query, key, value])
        shape = (*output.shape[:-2], *lengths)
        pair = self._origins[query].sources, self._origins[key].sources
        pick = self.log.picker(shape)

        scale = query.size(-1) ** -0.5 if options.get("scale") is None else options["scale"]
        with torch.autocast(query.device.type, enabled=False):
            masked = scores = (pick(query) * scale) @ pick(key).mT
        if mask is not None and mask.dtype == torch.bool:
            masked = scores.masked_fill(~pick(mask.expand(shape)), -math.inf)
        elif mask is not None:
            masked = scores + pick(mask.expand(shape))
            scores = scores.where(masked < MASKED, masked)  # a bias is part of the score
        weights = masked.softmax(-1)
        if mask is not None:
            weights.masked_fill_(masked.amax(-1, keepdim=True).isneginf(), 0)
        if dropout and query.is_cpu:  # the same draws as the kernel's
            stays = torch.empty(shape).bernoulli_(1 - dropout_p, generator=dropout)
            weights = weights * pick(stays) / (1 - dropout_p or 1)
        elif dropout:
            self.log.notes.append(
                "A fused kernel hides its dropout: these weights are from before it."
            )
        attention = Attention(place, (-2, -1), weights.cpu())
        self.log.add(attention, pair, scores, masked, lambda: pick(value))
        return output


def _both(mask: Tensor | None, allowed: Tensor) -> Tensor:
    """A boolean or additive mask, with a boolean one on top."""
    if mask is None:
        return allowed
    if mask.dtype == torch.bool:
        return mask & allowed
    return torch.where(~allowed | (mask < MASKED), -math.inf, mask)
