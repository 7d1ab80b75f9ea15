"""The Transformer's encoder layer (Vaswani et al. 2017), without dropout."""

import math
from dataclasses import dataclass

import torch
from torch import Generator, Tensor, nn

from gatviz.attention import Trace, attend, dot_scores
from gatviz.layers.checks import check_features, check_flag, check_size
from gatviz.layers.non_finite import without_non_finite


@dataclass(frozen=True)
class TransformerTrace(Trace):
    """The attention stages of every head, and the layer around them. `output` is the layer's."""

    attention_input: Tensor  # (..., node, width): x, or LayerNorm(x) with norm_first
    queries: Tensor  # (..., head, node, channel)
    keys: Tensor
    head_outputs: Tensor
    attended: Tensor  # (..., node, width): the heads, concatenated and passed through W_O
    first_sum: Tensor  # x + attended
    mlp_input: Tensor  # LayerNorm(first_sum)
    hidden: Tensor  # (..., node, d_ff)
    mlp_output: Tensor
    second_sum: Tensor


class Affine(nn.Module):
    """x W + b, with any leading head axis. Unlike `nn.Linear`, it draws from a given generator."""

    def __init__(self, *shape: int, generator: Generator | None) -> None:
        super().__init__()
        *heads, fan_in, fan_out = shape
        bound = math.sqrt(6 / (fan_in + fan_out))
        self.W = nn.Parameter(torch.empty(shape).uniform_(-bound, bound, generator=generator))
        self.b = nn.Parameter(torch.zeros(*heads, fan_out))

    def forward(self, x: Tensor) -> Tensor:
        product = x @ self.W
        return product + self.b[..., None, :].to(product.dtype)  # they differ under autocast


class TransformerLayer(nn.Module):
    """Multi-head attention and an MLP, each with a residual connection and a LayerNorm.

    `d_ff` defaults to 4 · d_model, and `head_size` to d_model / heads. `norm_first` moves each
    LayerNorm from after its residual sum to before its sublayer. `scaled` divides scores by √d.
    """

    def __init__(
        self,
        d_model: int,
        heads: int = 1,
        d_ff: int | None = None,
        norm_first: bool = False,
        *,
        head_size: int | None = None,
        scaled: bool = True,
        generator: Generator | None = None,
    ) -> None:
        super().__init__()
        check_size("d_model", d_model)
        check_size("heads", heads)
        check_flag("norm_first", norm_first)
        if head_size is None and d_model % heads:
            raise ValueError(
                f"expected heads to divide d_model, or a head_size; got {heads} and {d_model}"
            )
        head_size = d_model // heads if head_size is None else head_size
        d_ff = 4 * d_model if d_ff is None else d_ff
        check_size("head_size", head_size)
        check_size("d_ff", d_ff)
        self.d_model, self.norm_first, self.scaled = d_model, norm_first, scaled

        self.query = Affine(heads, d_model, head_size, generator=generator)
        self.key = Affine(heads, d_model, head_size, generator=generator)
        self.value = Affine(heads, d_model, head_size, generator=generator)
        self.out = Affine(heads * head_size, d_model, generator=generator)
        self.mlp_in = Affine(d_model, d_ff, generator=generator)
        self.mlp_out = Affine(d_ff, d_model, generator=generator)
        self.norm1, self.norm2 = nn.LayerNorm(d_model), nn.LayerNorm(d_model)

    def forward(self, x: Tensor, mask: Tensor | None = None) -> Tensor:
        """`x` is (..., node, d_model). `mask[i, j]` is true where i may read j."""
        return self.trace(x, mask).output

    def trace(self, x: Tensor, mask: Tensor | None = None) -> TransformerTrace:
        """`forward` with every stage kept."""
        check_features(x, self.d_model, like=self.out.W, batched=True)
        if mask is not None:
            _check_mask(mask, x)
            mask = mask.to_dense()[..., None, :, :]  # shared by the heads

        # y = LN(x + W_O attention(x)), or with norm_first, y = x + W_O attention(LN(x))
        attention_input = self.norm1(x) if self.norm_first else x
        for_each_head = attention_input[..., None, :, :]
        queries, keys = self.query(for_each_head), self.key(for_each_head)
        values = self.value(for_each_head)
        finite, spoilt = without_non_finite(values, mask)
        core = attend(dot_scores(queries, keys, self.scaled), finite, mask)
        head_outputs = core.output.masked_fill(spoilt, math.nan)
        attended = self.out(head_outputs.transpose(-3, -2).flatten(-2))
        first_sum = x + attended

        # output = LN(y + MLP(y)), or with norm_first, y + MLP(LN(y))
        mlp_input = self.norm2(first_sum) if self.norm_first else self.norm1(first_sum)
        hidden = self.mlp_in(mlp_input).relu()
        mlp_output = self.mlp_out(hidden)
        second_sum = (first_sum if self.norm_first else mlp_input) + mlp_output
        output = second_sum if self.norm_first else self.norm2(second_sum)

        return TransformerTrace(
            scores=core.scores,
            masked=core.masked,
            weights=core.weights,
            values=values,
            output=output,
            attention_input=attention_input,
            queries=queries,
            keys=keys,
            head_outputs=head_outputs,
            attended=attended,
            first_sum=first_sum,
            mlp_input=mlp_input,
            hidden=hidden,
            mlp_output=mlp_output,
            second_sum=second_sum,
        )


def _check_mask(mask: Tensor, x: Tensor) -> None:
    if not isinstance(mask, Tensor):
        raise TypeError(f"expected mask to be a tensor, got {type(mask).__name__}")
    *batch, n, _ = x.shape
    # A mask with batch axes that x lacks would silently broadcast the output.
    axes = zip(reversed(mask.shape[:-2]), reversed(batch), strict=False)
    fits_batch = mask.ndim <= x.ndim and all(given in (1, items) for given, items in axes)
    if mask.shape[-2:] != (n, n) or not fits_batch:
        expected = f"{(n, n)} or {(*batch, n, n)}" if batch else f"{(n, n)}"
        raise ValueError(f"expected mask of shape {expected}, got {tuple(mask.shape)}")
