"""Scenes and numbers that several test files use."""

import torch

from gatviz.scene.examples import opening_scene

TOKENS = opening_scene()

# The three-token example, as printed in its source.
SCORES = [[2, 1, 0], [1, 2, 1], [0, 1, 2]]
VALUES = [[1, 0], [0, 1], [1, 1]]
GAT_WEIGHTS = [[0.7311, 0.2689, 0], [0.2119, 0.5761, 0.2119], [0, 0.2689, 0.7311]]
GAT_OUTPUT = [[0.7311, 0.2689], [0.4239, 0.7881], [0.7311, 1.0]]
TRANSFORMER_WEIGHTS = [[0.6652, 0.2447, 0.09], [0.2119, 0.5761, 0.2119], [0.09, 0.2447, 0.6652]]
TRANSFORMER_OUTPUT = [[0.7553, 0.3348], [0.4239, 0.7881], [0.7553, 0.91]]


def normal(*shape, seed=0):
    return torch.randn(shape, generator=torch.Generator().manual_seed(seed), dtype=torch.float64)


def assert_near(actual, expected, within=1e-12):
    expected = torch.as_tensor(expected, dtype=actual.dtype)
    torch.testing.assert_close(actual, expected, rtol=0, atol=within)
