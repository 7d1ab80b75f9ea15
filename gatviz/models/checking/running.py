"""Running the code under check, and telling what it raised."""

import traceback
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode

LIBRARIES = {"site-packages", "dist-packages"}
HALVES = torch.float16, torch.bfloat16


class Fault(Exception):
    """The code did something that ends the check. The message is the report's fault."""


class Refusal(Fault):
    """It gave no output of the right shape. `reached` orders attempts by how far they got."""

    reached: Sequence[float] = (torch.inf,)


def called(code: Callable[..., Any], args: Sequence[Any], kwargs: dict[str, Any]) -> Any:
    """An exception is told with the last line of the caller's own code that it passed through."""
    try:
        return code(*args, **kwargs)
    except Fault:
        raise
    except Exception as error:  # It is the caller's code, and may raise anything.
        told = f"Your code raised {type(error).__name__}: {error}".rstrip(":. ") + "."
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            path = Path(frame.filename)
            if not LIBRARIES & {*path.parts} and Path(__file__).parents[2] not in path.parents:
                source = f": {frame.line}" if frame.line else "."
                told += f" That was on line {frame.lineno}, in {frame.name}{source}"
                break
        refusal = Refusal(told)
        refusal.reached = [f.f_lasti for f, _ in traceback.walk_tb(error.__traceback__)][1:]
        raise refusal from error


def widened(value: Any) -> Any:
    if isinstance(value, torch.dtype) and value in HALVES:
        return torch.float32
    return value.float() if isinstance(value, Tensor) and value.dtype in HALVES else value


class Float32(TorchFunctionMode):
    """Casts to half precision give float32, so that rounding is not taken for a mistake."""

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        func = Tensor.float if func in (Tensor.half, Tensor.bfloat16) else func
        with torch.autocast("cpu", enabled=False):
            return func(*map(widened, args), **{k: widened(v) for k, v in (kwargs or {}).items()})
