"""Every attention inside any torch model: as it runs, and again with a graph as a further mask."""

import re
import threading
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch import Tensor, nn
from torch.overrides import TorchFunctionMode

from gatviz.models.attention_log import Attention, Log
from gatviz.models.origins import tensors_in
from gatviz.models.recorder import Recorder

_COMPILED = (
    "Compiled code, which includes FlexAttention, cannot be seen into. Watch the model without "
    "torch.compile, and with eager attention."
)

Graphs = Mapping[tuple[str, int], tuple[Tensor, tuple[int, int]]]  # a mask and axes, by place


@dataclass(frozen=True)
class Recording:
    output: Any
    attentions: list[Attention]
    unseen: list[str]  # sentences on what is missing; with none, nothing is known to be
    notes: list[str]
    is_random: bool = False
    on_graph: "Recording | None" = None


def record(
    model: Callable[..., Any],
    args: Sequence[Any],
    kwargs: Mapping[str, Any],
    *,
    graph: Tensor | None = None,
    item: int = 0,
    keep: Container[int] | None = None,
    trace: Container[int] = (),
) -> Recording:
    """Call the model, and with a boolean `graph` (receiver, sender) call a copy of it too.

    Attentions count from 0. Those in `keep`, by default all, keep their weights and mask. Those in
    `trace` keep their scores and values as well.
    """
    if graph is None:
        return record_once(model, args, kwargs, {}, item, keep, trace)

    copy, seed = _copied(model, args, kwargs), torch.get_rng_state()
    plain = record_once(model, args, kwargs, {}, item, keep, trace)
    # Only once a softmax has been used is it known to be self-attention's, hence this order.
    selves = [attention for attention in plain.attentions if attention.is_self]
    graphs = {a.place: (graph, a.axes) for a in selves if a.shape[-1] == len(graph)}
    if not graphs:
        lengths = " or ".join(map(str, sorted({a.shape[-1] for a in selves})))
        raise ValueError(
            f"expected a graph on {lengths} positions, got {len(graph)}"
            if selves
            else " ".join(["found no self-attention for the graph to mask.", *plain.unseen])
        )
    with torch.random.fork_rng(enabled=plain.is_random):
        if plain.is_random:  # Both sides drop the same weights.
            torch.set_rng_state(seed)
        masked = record_once(copy[0], copy[1], copy[2], graphs, item, keep, trace)
    if [(a.place, a.shape) for a in masked.attentions] != [
        (a.place, a.shape) for a in plain.attentions
    ]:
        raise ValueError("the model ran other attentions on the graph, so the sides do not compare")
    for a in masked.attentions:
        if a.place not in graphs:
            kind = f"it has {a.shape[-1]} tokens" if a.is_self else "it is not self-attention"
            (masked.unseen if a.is_self else masked.notes).append(
                f"The graph does not mask {a.name}: {kind}."
            )
        elif a.weights is not None and (a.weights[:, ~graph].abs() > 0).any():
            masked.unseen.append(f"The graph did not hold in {a.name}, which has weight off it.")
    return replace(plain, on_graph=masked)


def record_once(
    model: Callable[..., Any],
    args: Sequence[Any],
    kwargs: Mapping[str, Any],
    graphs: Graphs,
    item: int = 0,
    keep: Container[int] | None = None,
    trace: Container[int] = (),
    owner: nn.Module | None = None,
) -> Recording:
    """One call, masked at the places that an earlier one found. `owner` names the modules."""
    modules = _modules(model if owner is None else owner)
    log = Log(tensors_in((args, kwargs)), item, keep, trace)
    recorder = Recorder({id(module): name for name, module in modules.items()}, log, graphs)
    try:
        with _padding_as_unwatched(modules), recorder:
            output = model(*args, **kwargs)
    except RuntimeError as error:
        if type(error).__module__ == "torch._dynamo.exc":
            raise ValueError(_COMPILED) from error
        raise
    if recorder.drew_random_numbers and any(module.training for module in modules.values()):
        log.notes.append("In training, dropout changes the weights: model.eval() ends that.")
    unseen, notes = list(dict.fromkeys(_unseen(modules, recorder))), list(dict.fromkeys(log.notes))
    return Recording(output, log.attentions, unseen, notes, recorder.drew_random_numbers)


def _modules(model: Any) -> dict[str, nn.Module]:
    owner = getattr(model, "__self__", model)  # as of `model.generate`
    if not isinstance(owner, nn.Module):
        return {}
    return {name or type(owner).__name__: module for name, module in owner.named_modules()}


class _Cloning(TorchFunctionMode):
    """`deepcopy` refuses a tensor that was computed with gradients, as a cache may be."""

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        return args[0].clone() if func is Tensor.__deepcopy__ else func(*args, **kwargs or {})


def _copied(model: Any, args: Any, kwargs: Any) -> Any:
    """The same parameters, with buffers and caches of their own for a second run to update."""
    if not (modules := _modules(model)):
        raise TypeError(
            "expected an nn.Module, or a method of one, with graph=: it runs again on a copy, "
            "and what a function refers to cannot be copied"
        )
    shared = {id(p): p for module in modules.values() for p in module.parameters(recurse=False)}
    try:
        with _Cloning():
            return deepcopy((model, args, kwargs), shared)
    except TypeError as error:
        raise TypeError(f"graph= needs a copy of the model and its input, but: {error}") from error


@contextmanager
def _padding_as_unwatched(modules: Mapping[str, nn.Module]) -> Iterator[None]:
    """`nn.TransformerEncoder`'s fast path, which watching turns off, leaves padding blank."""
    thread = threading.get_ident()

    def blank(encoder: Any, args: Any, kwargs: Any, output: Tensor) -> Tensor:
        if threading.get_ident() != thread or encoder.training or output.requires_grad:
            return output
        if kwargs.get("src_key_padding_mask", args[2] if args[2:] else None) is None:
            return output
        with torch._C.DisableTorchFunction():
            fast, zeros = encoder.forward(*args, **kwargs), torch.zeros_like(output)
            is_blank = (fast == (encoder.norm(zeros) if encoder.norm else zeros)).all(-1, True)
        return torch.where(is_blank, fast, output)

    with ExitStack() as hooks:
        for module in modules.values():
            if isinstance(module, nn.TransformerEncoder) and module.use_nested_tensor:
                hooks.enter_context(
                    module.register_forward_hook(blank, with_kwargs=True, prepend=True)
                )
        yield


def _unseen(modules: Mapping[str, nn.Module], recorder: Recorder) -> Iterator[str]:
    yield from recorder.log.unseen
    if recorder.met_compiled_code:
        yield _COMPILED
    for name, _ in sorted(recorder.unused):
        yield f"A softmax in {name} is not shown: no matrix product of it with values was seen."
    seen = {id(modules.get(attention.name)) for attention in recorder.log.attentions}
    silent = []
    for name, module in modules.items():
        if _has_scripted_attention(module):
            yield f"{name} runs TorchScript, which cannot be seen into."
        elif type(module).__name__.endswith(("Attention", "Attn")) and seen.isdisjoint(
            map(id, module.modules())
        ):
            silent.append(name)
    if silent:
        yield (
            f"No attention was seen in {', '.join(silent):.200}. It did not run, or has no softmax "
            "that can be seen."
        )


def _has_scripted_attention(module: nn.Module) -> bool:
    """Whether the module is TorchScript with a softmax, or holds or names such a function."""
    near = [module, *vars(module).values()]
    if not isinstance(module, torch.jit.ScriptModule) and hasattr(module.forward, "__globals__"):
        near += map(module.forward.__globals__.get, module.forward.__code__.co_names)
    return any(
        re.search(r"aten::\w*(softmax|attention)", str(getattr(code, "inlined_graph", "")))
        for code in near
        if isinstance(code, torch.jit.ScriptModule | torch.jit.ScriptFunction)
    )
