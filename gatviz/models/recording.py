"""The attentions of one run, each cut down to one item of the batch."""

import math
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor

MASKED = -9900  # models write −∞ as −1e4, −1e9 or the least float

Place = tuple[str, int]  # a module's name, and which of its calls this is
Graphs = Mapping[Place, tuple[Tensor, tuple[int, int]]]  # a mask, and the axes that it goes on


@dataclass
class Attention:
    """One attention, for one item of the batch. Its tensors are copies on the CPU."""

    place: Place
    axes: tuple[int, int]  # the receivers' and the senders', in the model's own scores
    weights: Tensor  # (head, receiver, sender): what multiplied the values, so after any dropout
    has_sinks: bool = False  # the softmax had further columns, so a row adds to less than 1
    is_self: bool = False
    mask: Tensor | None = None  # (receiver, sender): true where some head may read
    scores: Tensor | None = None  # before the mask, where the model computes them apart from it
    values: Tensor | None = None  # (head, sender, channel)


@dataclass
class Recording:
    inputs: list[Tensor]
    item: int
    trace: Container[int]  # the attentions, from 0, that keep their scores and values too
    output: Any = None
    attentions: list[Attention] = field(default_factory=list)
    unseen: list[str] = field(default_factory=list)  # sentences on what is known to be missing
    notes: list[str] = field(default_factory=list)
    is_random: bool = False
    folded_heads: int = 0  # known only inside `nn.MultiheadAttention`
    items: int = 1  # in the batch, as the last attention had it
    _batch: int = 0  # the input's, from the first attention on

    @property
    def traces_next(self) -> bool:
        return len(self.attentions) in self.trace

    def picker(self, shape: tuple[int, ...]) -> Callable[[Tensor], Tensor]:
        """What picks the item's heads from each stage of an attention with weights of `shape`."""
        lead = shape[:-2]
        axis, items = self._batch_in(shape)
        if self.item >= items:
            raise ValueError(f"expected an item from 0 to {items - 1}, got {self.item}")
        if items > 1:
            self.notes.append(f"This is item={self.item} of a batch of {items}, counted from 0.")
        self.items = items
        heads = math.prod(lead) // items

        def pick(tensor: Tensor) -> Tensor:
            tensor = tensor.detach()[(None,) * (len(shape) - tensor.ndim)]
            if len(lead) < 2:
                tensor = tensor.expand(*lead, -1, -1).reshape(items, -1, *tensor.shape[-2:])
            tensor = tensor.movedim(axis, 0)
            tensor = tensor[self.item if len(tensor) > 1 else 0].flatten(0, -3)
            if len(tensor) < heads:  # several heads share keys and values
                tensor = tensor.repeat_interleave(heads // len(tensor), 0)
            if tensor.is_floating_point():
                tensor = tensor.to(torch.promote_types(tensor.dtype, torch.float32))
            return tensor

        return pick

    def _batch_in(self, shape: tuple[int, ...]) -> tuple[int, int]:
        """The axis that holds the batch, perhaps with the heads folded in, and the batch's size."""
        *lead, receivers, senders = shape
        if not self._batch:
            first = self.inputs[0] if self.inputs else torch.empty(shape[0], 1, 1, 1)
            if first.ndim < (3 if first.is_floating_point() else 2):
                self._batch = 1
            else:
                is_second = first.ndim < 4 and len(first) == receivers and first.size(1) != senders
                self._batch = first.size(1 if is_second else 0)
        batch = self._batch
        if self.folded_heads or not lead:
            return 0, math.prod(lead) // (self.folded_heads or 1)
        axis = lead.index(batch) if batch in lead else 0
        is_folded = len(lead) == 1 and lead[0] % batch == 0
        items = batch if is_folded else lead[axis]
        if items > 1 and not (lead[0] == batch and lead.count(batch) == 1):
            layout = ["batch" if at == axis else "head" for at in range(len(lead))]
            told = "batch × head, one item after another" if is_folded else ", ".join(layout)
            advice = " A batch of one settles it." if batch > 1 else ""
            self.notes.append(f"Weights of {(*shape,)} are assumed to begin with {told}.{advice}")
        return axis, items

    def add(
        self,
        attention: Attention,
        sources: tuple[int, int],
        scores: Tensor | None,
        masked: Tensor | None,
        values: Callable[[], Tensor],
    ) -> None:
        """Complete it from the `sources` of its queries and keys, and from its other stages."""
        (queries, keys), (_, receivers, senders) = sources, attention.weights.shape
        attention.is_self = queries == keys and receivers == senders
        if receivers < senders and (queries == keys or 0 < queries == queries & keys):
            self.unseen.append(
                "Some attention has fewer receivers than senders from the same text, as in cached "
                "decoding. The other rows were not computed in that call: to see them all, watch "
                "one call on the whole text, with no cache."
            )
        if masked is not None and (forbidden := masked.amax(0) < MASKED).any():
            attention.mask = ~forbidden.cpu()
        if masked is not None and self.traces_next:
            attention.scores = (masked if scores is None else scores).to("cpu", copy=True)
            attention.values = values().to("cpu", copy=True)
        self.attentions.append(attention)
