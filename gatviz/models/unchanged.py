"""Running somebody's model and leaving it as it was: as a copy, or restored afterwards."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

from torch import Tensor, nn
from torch.overrides import TorchFunctionMode


class _Cloning(TorchFunctionMode):
    """`deepcopy` refuses a tensor that was computed with gradients, as a cache may be."""

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        return args[0].clone() if func is Tensor.__deepcopy__ else func(*args, **kwargs or {})


def copied(original: Any, sharing: Iterable[Tensor]) -> Any:
    with _Cloning():
        return deepcopy(original, {id(tensor): tensor for tensor in sharing})


@contextmanager
def restoring(module: nn.Module) -> Iterator[None]:
    """It works on copies of its buffers, and gets its own attributes back. Its children do not."""
    before = dict(vars(module))
    module._buffers = {
        n: b if b is None else b.detach().clone() for n, b in module._buffers.items()
    }
    try:
        yield
    finally:
        vars(module).clear()
        vars(module).update(before)
