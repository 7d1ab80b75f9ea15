"""A whole PyTorch Geometric model: what its attention layers get, and reruns without an edge."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn

from gatviz.models.geometric import attention_layers
from gatviz.models.unchanged import Snapshot
from gatviz.scene.model import MAX_NODES

Without = dict[int, Tensor]  # by sender: the node's class probabilities without that edge


@dataclass(frozen=True)
class LayerCall:
    name: str
    conv: Any
    x: Any
    edge_index: Any

    @property
    def self_loops(self) -> bool:
        return getattr(self.conv, "add_self_loops", False)


class Classifier:
    """It runs the model as it finds it, so use it inside `evaluating`."""

    def __init__(self, model: nn.Module, x: Tensor, edge_index: Tensor) -> None:
        self._model, self._x, self._edge_index = model, x, edge_index
        self.calls: list[LayerCall] = []
        self._hops, self._start = 0, Snapshot(model)
        with ExitStack() as hooks:
            for name, conv in attention_layers(model).items():
                record = partial(self._record, name)
                hooks.enter_context(conv.register_forward_pre_hook(record, with_kwargs=True))
            for module in model.modules():
                if hasattr(module, "propagate"):
                    hooks.enter_context(module.register_forward_pre_hook(self._count_hop))
            self._output = _checked_output(self._run(x, edge_index), len(x))
        if not self.calls:
            raise ValueError("no attention layer ran. Call each as conv(…), not as conv.forward(…)")
        if not _same(self._output, self._run(x, edge_index)):
            raise ValueError(
                "this model gives other numbers on each run, even in eval mode. If it calls "
                "F.dropout, pass that training=self.training"
            )
        totals = self._output.double().sum(1)
        self._is_normalised = bool((self._output >= 0).all() and ((totals - 1).abs() < 1e-4).all())
        self.probabilities = self._probabilities(self._output)

    def without_each_edge(self, node: int) -> Without:
        """On the receptive field where it agrees with the whole graph, or else on the whole."""
        senders = self._edge_index[0, self._edge_index[1] == node].unique().tolist()
        full_run = partial(self._without, self._x, self._edge_index, None, node)
        outputs = self._from_field(node, senders, full_run) if len(self._x) > MAX_NODES else None
        outputs = outputs or {sender: full_run([sender]) for sender in senders}
        return {sender: self._probabilities(output) for sender, output in outputs.items()}

    def _from_field(
        self, node: int, senders: list[int], full_run: Callable[[list[int]], Tensor]
    ) -> dict[int, Tensor] | None:
        """The two must agree with every edge, with none, and without the one that matters most."""
        from torch_geometric.utils import k_hop_subgraph

        if not senders:
            return None
        for hops in self._hops, self._hops + 1:  # a GCN also counts its farthest senders' edges
            nodes, edges, *_ = k_hop_subgraph(node, hops, self._edge_index, True, len(self._x))
            try:
                near = partial(self._without, self._x.index_select(0, nodes), edges, nodes, node)
                if not (
                    _same(near([]), self._output[node]) and _same(near(senders), full_run(senders))
                ):
                    continue
            except (RuntimeError, IndexError, ValueError):  # such as a parameter for each node
                return None
            outputs = {sender: near([sender]) for sender in senders}
            most = max(senders, key=lambda sender: outputs[sender].dist(self._output[node]).item())
            if _same(outputs[most], full_run([most])):
                return outputs
        return None

    def _without(
        self, x: Tensor, edges: Tensor, nodes: Tensor | None, node: int, senders: list[int]
    ) -> Tensor:
        """The node's output. `nodes` are the original indices, if this is a part of the graph."""
        ends = edges if nodes is None else nodes[edges]
        dropped = (ends[1] == node) & torch.isin(ends[0], ends.new_tensor(senders))
        row = node if nodes is None else int(torch.searchsorted(nodes, node))
        return self._run(x, edges[:, ~dropped])[row].clone()

    def _run(self, x: Tensor, edge_index: Tensor) -> Any:
        from torch_geometric.data import Data

        x, edge_index = x.clone(), edge_index.clone()  # a model may work in place
        inputs = (Data(x, edge_index),) if _takes_data(self._model) else (x, edge_index)
        with self._start:  # so that no run meets the cache of another
            return self._model(*inputs)

    def _record(self, name: str, conv: nn.Module, args: Any, kwargs: Any) -> None:
        given = dict(zip(("x", "edge_index"), args, strict=False)) | kwargs
        x = given["x"].clone() if isinstance(given["x"], Tensor) else given["x"]
        self.calls.append(LayerCall(name, conv, x, given["edge_index"]))

    def _count_hop(self, *_: Any) -> None:
        self._hops += 1

    def _probabilities(self, output: Tensor) -> Tensor:
        """A softmax is right for logits and for log-probabilities alike."""
        output = output.cpu().double()
        return output if self._is_normalised else output.softmax(-1)


@contextmanager
def evaluating(model: nn.Module) -> Iterator[None]:
    """No dropout, gradients or cached graph. Afterwards the model is as it was."""
    with Snapshot(model), torch.no_grad(), torch.random.fork_rng(devices=[]):
        for module in model.modules():
            if "cached" in vars(module):  # as in GCNConv, which would not notice a missing edge
                caches = [name for name in vars(module) if name.startswith("_cached")]
                vars(module).update(dict.fromkeys(caches), cached=False)
        model.eval()
        yield


def _takes_data(model: nn.Module) -> bool:
    parameters = inspect.signature(model.forward).parameters
    needed = [p for p in parameters.values() if p.default is p.empty and p.kind != p.VAR_KEYWORD]
    is_one = len(needed) == 1 and needed[0].kind != needed[0].VAR_POSITIONAL
    return is_one and "edge_index" not in parameters


def _same(ours: Tensor, theirs: Tensor) -> bool:
    return torch.allclose(ours, theirs, rtol=1e-5, atol=1e-5)


def _checked_output(output: Any, n: int) -> Any:
    shape = tuple(output.shape) if isinstance(output, Tensor) else ()
    if len(shape) != 2 or shape[0] != n or shape[1] < 2:
        got = f"shape {shape}" if isinstance(output, Tensor) else type(output).__name__
        raise ValueError(
            f"expected the model to return class scores of {n:,} nodes × 2 or more classes, got "
            f"{got}. Wrap it in a module that returns those, or pass one layer with its own input"
        )
    if not output.softmax(1).isfinite().all():
        raise ValueError("expected finite numbers, but the model's output holds NaN or ∞")
    return output
