"""Running somebody's model and leaving it as it was: as a copy, or restored afterwards."""

import sys
from collections import deque
from collections.abc import Iterable
from contextlib import AbstractContextManager
from copy import deepcopy
from types import MethodType, SimpleNamespace
from typing import Any

import torch
from torch import Tensor, nn
from torch.overrides import TorchFunctionMode


class _Cloning(TorchFunctionMode):
    """`deepcopy` refuses a tensor that was computed with gradients, as a cache may be."""

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        return args[0].clone() if func is Tensor.__deepcopy__ else func(*args, **kwargs or {})


def copied(original: Any, sharing: Iterable[Tensor]) -> Any:
    with _Cloning():
        return deepcopy(original, {id(tensor): tensor for tensor in sharing})


class Snapshot(AbstractContextManager["Snapshot"]):
    """What some objects hold, at any depth, to be put back in place. Parameters are left out."""

    def __init__(self, *roots: Any) -> None:
        self._seen: dict[int, Any] = {}  # It holds each object, so that no id is used again.
        self._tensors: list[tuple[Tensor, Tensor]] = []
        self._containers: list[tuple[Any, Any]] = []
        self._slots: list[tuple[Any, str, Any]] = []
        self.add(*roots)

    def add(self, *roots: Any) -> list[nn.Module]:
        """Returns the modules that are new to it."""
        waiting, modules = [*roots], []
        while waiting:
            if id(held := waiting.pop()) in self._seen:
                continue
            self._seen[id(held)] = held
            if isinstance(held, nn.Module):
                modules.append(held)
                self._seen |= {id(p): p for p in held.parameters(recurse=False)}
            if type(held) is Tensor and held.layout == torch.strided and not held.is_meta:
                self._tensors.append((held, held.detach().clone()))
            elif isinstance(held, dict | list | set | deque | tuple):
                self._containers.append((held, dict(held) if isinstance(held, dict) else [*held]))
                waiting += _members(held)
            elif isinstance(held, MethodType):
                waiting.append(held.__self__)
            elif _may_be_a_cache(held):
                names = [n for n in getattr(type(held), "__slots__", ()) if n != "__weakref__"]
                self._slots += [(held, name, getattr(held, name, None)) for name in names]
                waiting += [getattr(held, name, None) for name in (*names, "__dict__")]
        return modules

    def restore(self) -> None:
        for tensor, before in self._tensors:
            if not tensor.equal(before):
                tensor.data = tensor.data.resize_as_(before).copy_(before)
        for held, before in self._containers:
            if [*map(id, _members(held))] != [*map(id, _members(before))]:
                held.clear()
                (held.update if isinstance(held, dict | set) else held.extend)(before)
        for held, name, before in self._slots:
            if getattr(held, name, None) is not before:
                setattr(held, name, before)

    def __exit__(self, *_: object) -> None:
        self.restore()


def _members(held: Any) -> Iterable[Any]:
    return (*held, *held.values()) if isinstance(held, dict) else held


def _may_be_a_cache(held: Any) -> bool:
    """Python's own functions, loggers and queues lead to what the whole program shares."""
    is_pythons = type(held).__module__.partition(".")[0] in sys.stdlib_module_names
    return isinstance(held, nn.Module | SimpleNamespace) or not is_pythons
