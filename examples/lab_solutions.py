"""Solutions to lab.ipynb. Each takes the place of the cell that defines the same name."""

import math

import torch
from torch import nn


def attention(q, k, v, mask=None):
    scores = q @ k.transpose(-2, -1) / math.sqrt(q.shape[-1])
    if mask is not None:
        scores = scores.masked_fill(~mask, -math.inf)
    return scores.softmax(-1) @ v


def causal_mask(n):
    return torch.ones(n, n, dtype=torch.bool).tril()


def several_heads(q, k, v, mask, heads):
    # (batch, n, heads · d) → (batch, heads, n, d). Without the transpose, tokens would be mixed.
    q, k, v = (part.unflatten(-1, (heads, -1)).transpose(1, 2) for part in (q, k, v))
    return attention(q, k, v, mask).transpose(1, 2).flatten(-2)


def gat(h, adj, W, a):
    z = h @ W
    receiver, sender = a.chunk(2)
    scores = nn.functional.leaky_relu((z @ receiver)[:, None] + (z @ sender)[None, :], 0.2)
    return scores.masked_fill(~adj, -math.inf).softmax(-1) @ z
