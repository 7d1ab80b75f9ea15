"""Running the code under check repeatably, telling what it raised, and leaving it as it was."""

import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from threading import get_ident
from typing import Any

import torch
from torch import Tensor, nn
from torch.backends import mha
from torch.overrides import TorchFunctionMode

from gatviz.models.unchanged import restoring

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


def _widened(value: Any) -> Any:
    if isinstance(value, torch.dtype) and value in HALVES:
        return torch.float32
    return value.float() if isinstance(value, Tensor) and value.dtype in HALVES else value


class Float32(TorchFunctionMode):
    """Casts to half precision give float32, so that rounding is not taken for a mistake."""

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        func = Tensor.float if func in (Tensor.half, Tensor.bfloat16) else func
        with torch.autocast("cpu", enabled=False):
            return func(*map(_widened, args), **{k: _widened(v) for k, v in (kwargs or {}).items()})


def run(
    model: Callable[..., Any],
    args: Sequence[Any],
    kwargs: Mapping[str, Any],
    axis: int,
    x: Tensor,
    *,
    seed: int = 0,
    allow_nan: bool = False,
) -> Tensor:
    """The output as (position, item, channel), with `x` wherever `args[0]` was given."""
    x = x.clone()  # the model may write into it
    kwargs = {key: x if value is args[0] else value for key, value in kwargs.items()}
    args = [x if value is args[0] else value for value in args]
    devices = [] if x.is_cpu else [x.device]
    with torch.random.fork_rng(devices, device_type=x.device.type), torch.no_grad():
        torch.default_generator.manual_seed(seed)  # dropout that is left on drops the same
        result = called(model, args, kwargs)
    parts = list(result.values()) if isinstance(result, Mapping) else result
    parts = parts if isinstance(parts, tuple | list) else [parts]
    sizes = x.shape[: max(1, x.ndim - x.is_floating_point())]
    output = next((part for part in parts if isinstance(part, Tensor) and part.ndim), None)
    if output is None or not output.is_floating_point() or output.shape[: len(sizes)] != sizes:
        got = f"{result!r:.60}" if output is None else f"{output.dtype} {tuple(output.shape)}"
        raise Fault(
            f"Expected floats for each position, in a shape that starts {tuple(sizes)}; got {got}."
        )
    if not allow_nan and output.isnan().any():
        raise Fault("The output has NaN. Look for a row with nobody to read, or an overflow.")
    output = output.movedim(axis, 0).reshape(sizes[axis], sizes.numel() // sizes[axis], -1)
    return output.masked_fill(output.isinf(), 0).cpu()  # logits may rule a token out with −∞


@contextmanager
def prepared(*, widen: bool) -> Iterator[list[str]]:
    """Ready each module that gets called, even inside a function, and restore it afterwards.

    Yields the names of the weights that were all 0, for which random ones stand in.
    """
    ready: set[nn.Module] = set()
    zeroed: list[str] = []
    thread, generator = get_ident(), torch.Generator().manual_seed(1)

    def stand_in(name: str, tensor: Tensor | None) -> Any:
        if tensor is not None and tensor.requires_grad and "bias" not in name and not tensor.any():
            zeroed.append(name)
            tensor = nn.Parameter(0.2 * torch.randn(tensor.shape, generator=generator).to(tensor))
        return _widened(tensor) if widen else tensor

    def prepare(outer: nn.Module, _: Any) -> None:
        if outer in ready or get_ident() != thread:
            return
        for module in (module for module in outer.modules() if module not in ready):
            if isinstance(module, torch.jit.ScriptModule):
                raise Fault("Check the module itself, and not what torch.jit made of it.")
            if any(map(nn.parameter.is_lazy, module.parameters(recurse=False))):
                raise Fault("A lazy module has no weights yet. Call it once, then check it.")
            ready.add(module)
            afterwards.enter_context(restoring(module))
            # BatchNorm keeps its mode, since in training it does read other positions.
            module.training &= isinstance(module, nn.modules.batchnorm._BatchNorm)
            module._parameters = {name: stand_in(name, p) for name, p in module._parameters.items()}
            module._buffers = {name: stand_in(name, b) for name, b in module._buffers.items()}

    with ExitStack() as afterwards, nn.modules.module.register_module_forward_pre_hook(prepare):
        # The fast path of nn.TransformerEncoder reads a float mask otherwise than training does.
        afterwards.callback(mha.set_fastpath_enabled, mha.get_fastpath_enabled())
        mha.set_fastpath_enabled(False)
        yield zeroed
