"""Where the parameters live, counted from the real modules."""

from functools import lru_cache

import torch
from torch import nn

from gatviz.explain.rounding import fixed
from gatviz.explain.sentences import percent
from gatviz.layers.gat import GATLayer
from gatviz.layers.transformer import TransformerLayer
from gatviz.scene.figures import Bar, Bars, Figure, Text


@lru_cache(maxsize=512)
def parameter_counts(width: int, d_ff: int) -> tuple[tuple[str, int], ...]:
    """For layers that keep this width. However many heads share it, the counts are the same."""
    with torch.device("meta"):  # shapes without memory
        gat = GATLayer(width, width, generator=torch.Generator())
        block = TransformerLayer(width, d_ff=d_ff, generator=torch.Generator())
    parts: dict[str, list[nn.Module]] = {
        "GAT layer": [gat],
        "attention": [block.query, block.key, block.value, block.out],
        "MLP": [block.mlp_in, block.mlp_out],
        "LayerNorms": [block.norm1, block.norm2],
    }
    return tuple(
        (name, sum(p.numel() for module in modules for p in module.parameters()))
        for name, modules in parts.items()
    )


def counts_figure(width: int, d_ff: int) -> Figure:
    (name, gat), *parts = parameter_counts(width, d_ff)
    counts, block = dict(parts), sum(count for _, count in parts)
    bars = [Bar(name, gat, f"{gat:,}", tone="gat")]
    bars += [Bar(f"Transformer: {part}", count, f"{count:,}") for part, count in parts]
    words = Text(
        f"The Transformer layer has {block:,} parameters, {fixed(block / gat, 1)} times "
        f"the GAT layer's {gat:,}. Its MLP holds {percent(counts['MLP'] / block)} "
        f"of them, and its attention {percent(counts['attention'] / block)}."
    )
    picture = Bars(bars, "transformer", quantity="parameters")
    return Figure("Where the parameters live", [picture, words], stacked=True)
