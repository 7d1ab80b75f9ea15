"""Adam (Kingma and Ba 2015), written out: a process's first `torch.optim.Adam` imports 80 MB."""

from collections.abc import Iterable

import torch
from torch import Tensor

LEARNING_RATE = 0.01
WEIGHT_DECAY = 5e-3
_BETA_1, _BETA_2, _EPSILON = 0.9, 0.999, 1e-8


class Adam:
    def __init__(self, parameters: Iterable[Tensor]) -> None:
        self._parameters = list(parameters)
        self._means = [torch.zeros_like(parameter) for parameter in self._parameters]
        self._squares = [torch.zeros_like(parameter) for parameter in self._parameters]
        self._steps = 0

    def descend(self, loss: Tensor) -> None:
        self._steps += 1
        gradients = torch.autograd.grad(loss, self._parameters)
        rows = zip(self._parameters, gradients, self._means, self._squares, strict=True)
        with torch.no_grad():
            for parameter, gradient, mean, square in rows:
                gradient = gradient + WEIGHT_DECAY * parameter
                mean.lerp_(gradient, 1 - _BETA_1)
                square.lerp_(gradient.square(), 1 - _BETA_2)
                # Both averages began at zero, and are scaled up to make up for it.
                direction = mean / (1 - _BETA_1**self._steps)
                size = (square / (1 - _BETA_2**self._steps)).sqrt()
                parameter -= LEARNING_RATE * direction / (size + _EPSILON)
