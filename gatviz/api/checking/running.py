"""Running the code under check repeatably, telling what it raised, and leaving it as it was."""

import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import get_ident
from typing import Any, cast

import torch
from torch import Tensor, nn
from torch.backends import mha
from torch.nn.modules.module import register_module_forward_pre_hook
from torch.overrides import TorchFunctionMode

from gatviz.models.origins import tensors_in
from gatviz.models.recording import Recording
from gatviz.models.unchanged import Snapshot
from gatviz.models.watching import record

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


@dataclass
class Runner:
    """A model and its arguments. `args[0]` is the example, with its positions along `axis`."""

    model: Callable[..., Any]
    args: Sequence[Any]
    kwargs: Mapping[str, Any]
    axis: int
    has_zero_weights: bool = False  # for which random ones stand in
    _start: Snapshot = field(default_factory=Snapshot)  # of every run

    def __call__(self, x: Tensor, *, seed: int = 0, allow_nan: bool = False) -> Tensor:
        """The output as (position, item, channel), with `x` wherever the example was given."""
        result = self._run(self.model, x, seed)
        output = next((part for part in tensors_in([result]) if part.ndim), None)
        sizes = x.shape[: max(1, x.ndim - x.is_floating_point())]
        if output is None or not output.is_floating_point() or output.shape[: len(sizes)] != sizes:
            got = f"{result!r:.60}" if output is None else f"{output.dtype} {tuple(output.shape)}"
            if output is not None and output.ndim > len(sizes) and output.size(self.axis) == 1:
                raise Fault(
                    f"The model returns one position of {sizes[self.axis]}: {got}. Call it so that "
                    "it returns them all. A model like nanoGPT does when it is given targets too."
                )
            raise Fault(f"Expected floats for each position, starting {tuple(sizes)}; got {got}.")
        if not allow_nan and output.isnan().any():
            raise Fault("The output has NaN. Look for a row with nobody to read, or an overflow.")
        n = sizes[self.axis]
        output = output.movedim(self.axis, 0).reshape(n, sizes.numel() // n, -1)
        return output.masked_fill(output.isinf(), 0).cpu()  # logits may rule a token out with −∞

    def watched(self) -> Recording:
        """With x as the only input, so that an adjacency is not taken for a second text."""

        def watch(x: Tensor, *args: Any, **kwargs: Any) -> Recording:
            return record(lambda x: self.model(x, *args, **kwargs), [x], {}, owner=self.model)

        with suppress(Fault):  # FlexAttention may refuse to be watched.
            return cast(Recording, self._run(watch, self.args[0], seed=0))
        return Recording([], 0, ())

    def _run(self, code: Callable[..., Any], x: Tensor, seed: int) -> Any:
        self._start.restore()
        x, example = x.clone(), self.args[0]  # the model may write into it
        kwargs = {key: x if value is example else value for key, value in self.kwargs.items()}
        devices = [] if x.is_cpu else [x.device]
        with torch.random.fork_rng(devices, device_type=x.device.type), torch.no_grad():
            torch.default_generator.manual_seed(seed)  # dropout that is left on drops the same
            return called(code, [x if value is example else value for value in self.args], kwargs)

    @contextmanager
    def prepared(self, *, widen: bool) -> Iterator[None]:
        """Ready each module that gets called, even inside a function, and restore it afterwards."""
        original, self._start = Snapshot(), Snapshot()
        thread, generator = get_ident(), torch.Generator().manual_seed(1)

        def stand_in(name: str, own: Tensor | None) -> Any:
            if own is not None and own.requires_grad and "bias" not in name and not own.any():
                self.has_zero_weights = True
                own = nn.Parameter(0.2 * torch.randn(own.shape, generator=generator).to(own))
            return _widened(own) if widen else own

        def prepare(outer: Any, _: Any = None) -> None:
            if get_ident() != thread:
                return
            for module in original.add(outer):
                if isinstance(module, torch.jit.ScriptModule):
                    raise Fault("Check the module itself, and not what torch.jit made of it.")
                if any(map(nn.parameter.is_lazy, module.parameters(recurse=False))):
                    raise Fault("A lazy module has no weights yet. Call it once, then check it.")
                # BatchNorm keeps its mode, since in training it does read other positions.
                module.training &= isinstance(module, nn.modules.batchnorm._BatchNorm)
                for own in module._parameters, module._buffers:
                    own.update({name: stand_in(name, tensor) for name, tensor in own.items()})
            self._start.add(outer)

        with original, register_module_forward_pre_hook(prepare), ExitStack() as afterwards:
            # nn.TransformerEncoder's fast path reads a float mask otherwise than training does.
            afterwards.callback(mha.set_fastpath_enabled, mha.get_fastpath_enabled())
            mha.set_fastpath_enabled(False)
            # Compiled code would trace the hook too, and could not be watched.
            afterwards.enter_context(torch.compiler.set_stance("force_eager"))
            prepare([self.model, self.args, self.kwargs])
            yield
