"""Every attention inside any torch model: as it runs, and again with a graph as a further mask."""

import re
import threading
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

import torch
from torch import Tensor, nn

from gatviz.models.origins import tensors_in
from gatviz.models.recorder import Recorder
from gatviz.models.recording import Graphs, Recording
from gatviz.models.unchanged import copied

_COMPILED = (
    "Compiled code, which includes FlexAttention, cannot be seen into. Watch the model without "
    "torch.compile, and with eager attention."
)


def record(
    model: Callable[..., Any],
    args: Sequence[Any],
    kwargs: Mapping[str, Any],
    graphs: Graphs | None = None,
    item: int = 0,
    trace: Container[int] = (),
    owner: Any = None,
) -> Recording:
    """One call, masked at the places that an earlier one found. `owner` names the modules."""
    modules = _modules(model if owner is None else owner)
    log = Recording(tensors_in((args, kwargs)), item, trace)
    recorder = Recorder({id(module): name for name, module in modules.items()}, log, graphs or {})
    try:
        with _padding_as_unwatched(modules), recorder:
            log.output = model(*args, **kwargs)
    except RuntimeError as error:
        if type(error).__module__ == "torch._dynamo.exc":
            raise ValueError(_COMPILED) from error
        raise
    if log.is_random and any(module.training for module in modules.values()):
        log.notes.append("In training, dropout changes the weights: model.eval() ends that.")
    log.unseen = list(dict.fromkeys([*log.unseen, *_unseen(modules, recorder)]))
    return log


def record_both(
    model: Callable[..., Any], args: Any, kwargs: Any, graph: Tensor, item: int
) -> tuple[Recording, Recording]:
    """Call the model, and then a copy of it in which `graph` masks every self-attention."""
    if not isinstance(owner := getattr(model, "__self__", model), nn.Module):
        raise TypeError(
            "expected an nn.Module, or a method of one, with graph=: it runs again on a copy, "
            "and what a function refers to cannot be copied"
        )
    try:  # The second run updates buffers and caches of its own.
        second_call = copied((model, args, kwargs), sharing=owner.parameters())
    except TypeError as error:
        raise TypeError(f"graph= needs a copy of the model and its input, but: {error}") from error
    seed = torch.get_rng_state()
    plain = record(model, args, kwargs, item=item)
    # Only once a softmax has been used is it known to be self-attention's, hence this order.
    selves = [attention for attention in plain.attentions if attention.is_self]
    graphs = {a.place: (graph, a.axes) for a in selves if a.weights.size(-1) == len(graph)}
    if not graphs:
        lengths = " or ".join(map(str, sorted({a.weights.size(-1) for a in selves})))
        raise ValueError(
            f"expected a graph on {lengths} positions, got {len(graph)}"
            if selves
            else " ".join(["found no self-attention for the graph to mask.", *plain.unseen])
        )
    with torch.random.fork_rng(enabled=plain.is_random):
        if plain.is_random:  # Both sides drop the same weights.
            torch.set_rng_state(seed)
        masked = record(second_call[0], second_call[1], second_call[2], graphs, item)
    first, second = ([(a.place, a.weights.shape) for a in r.attentions] for r in (plain, masked))
    if first != second:
        raise ValueError("the model ran other attentions on the graph, so the sides do not compare")
    for a in masked.attentions:
        name, length = a.place[0], a.weights.size(-1)
        if a.place in graphs:
            if (a.weights[:, ~graph].abs() > 0).any():
                masked.unseen.append(f"The graph did not hold in {name}, which has weight off it.")
        elif a.is_self:
            masked.unseen.append(f"The graph does not mask {name}: it has {length} tokens.")
        else:
            masked.notes.append(f"The graph does not mask {name}: it is not self-attention.")
    return plain, masked


def _modules(model: Any) -> dict[str, nn.Module]:
    owner = getattr(model, "__self__", model)  # as of `model.generate`
    if not isinstance(owner, nn.Module):
        return {}
    return {name or type(owner).__name__: module for name, module in owner.named_modules()}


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
    if recorder.met_compiled_code:
        yield _COMPILED
    for name, _ in sorted(recorder.unused):
        yield f"A softmax in {name} is not shown: no matrix product of it with values was seen."
    seen = {id(modules.get(attention.place[0])) for attention in recorder.log.attentions}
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
