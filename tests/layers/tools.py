"""What the layers' tests share."""

import re

import pytest
import torch

from tests.scenes import assert_near, normal


def seeded(seed=0):
    return torch.Generator().manual_seed(seed)


def randomised(layer):
    """In float64, with every parameter drawn afresh: zero biases and unit gains hide mistakes."""
    layer.double()
    with torch.no_grad():
        for seed, parameter in enumerate(layer.parameters(), start=100):
            parameter.copy_(normal(*parameter.shape, seed=seed) / 2)
    return layer


def random_mask(*shape, seed=0):
    return torch.rand(shape, generator=seeded(seed)) < 0.4


def gradients(output, inputs, **options):
    upstream = normal(*output.shape, seed=50).to(output.dtype)
    return torch.autograd.grad(output, inputs, upstream, **options)


def assert_all_near(actual, expected, within=1e-12):
    for ours, theirs in zip(actual, expected, strict=True):
        assert_near(ours, theirs, within)


def raises(error, message):
    return pytest.raises(error, match=f"^{re.escape(message)}$")
