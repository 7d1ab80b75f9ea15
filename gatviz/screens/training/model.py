"""A small node classifier: embed, attend twice, read out.

Every tensor has a leading seed axis, where `attend` usually has heads. So one pass runs a separate
model for each seed, and the time goes to torch, which does not hold Python's lock, not to Python.
"""

import math

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import elu

from gatviz.attention import attend, dot_scores, gat_scores
from gatviz.screens.training.data import FEATURES, POSITIONS
from gatviz.screens.training.plan import Plan

WIDTH = 16
LAYERS = 2
CLASSES = 2

Parameters = dict[str, Tensor]  # each is (seed, in, out)

_SCORING_SHAPES = {
    "dot": {"W_Q": (WIDTH, WIDTH), "W_K": (WIDTH, WIDTH)},
    "gat": {"a": (2 * WIDTH, 1)},
    "mean": {},
}


def initial_parameters(plan: Plan) -> Parameters:
    """Uniform within ±1/√in, as in `nn.Linear`, but from each seed's own stream."""
    shapes = {"embed": (FEATURES + POSITIONS, WIDTH), "read_out": (WIDTH, CLASSES)}
    layer_shapes = {"W_V": (WIDTH, WIDTH), **_SCORING_SHAPES[plan.weighting]}
    for layer in range(LAYERS):
        shapes |= {f"{name}.{layer}": shape for name, shape in layer_shapes.items()}

    streams = [np.random.RandomState([seed, 1]) for seed in plan.seeds]
    parameters = {}
    for name, shape in shapes.items():
        drawn = np.stack([stream.uniform(-1, 1, shape) for stream in streams]) / math.sqrt(shape[0])
        parameters[name] = torch.from_numpy(drawn).float().requires_grad_()
    return parameters


def classify(
    plan: Plan, parameters: Parameters, inputs: Tensor, mask: Tensor
) -> tuple[Tensor, list[Tensor]]:
    """The logits (seed, node, class), and each layer's attention (seed, receiver, sender)."""
    h, attention = inputs @ parameters["embed"], []
    for layer in range(LAYERS):
        values = h @ parameters[f"W_V.{layer}"]
        if plan.weighting == "dot":
            scores = dot_scores(h @ parameters[f"W_Q.{layer}"], h @ parameters[f"W_K.{layer}"])
        elif plan.weighting == "gat":
            scores = gat_scores(values, parameters[f"a.{layer}"].squeeze(-1))
        else:
            scores = torch.zeros(mask.shape)  # equal scores make a plain mean
        trace = attend(scores, values, mask)
        h = elu(h + trace.output if plan.residual else trace.output)
        attention.append(trace.weights)
    return h @ parameters["read_out"], attention
