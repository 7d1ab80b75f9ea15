"""The graph that a model really computes: change one position, and see which outputs move.

It takes no gradient, so that token ids and `detach` hide nothing.
"""

from contextlib import redirect_stdout, suppress
from io import StringIO

import networkx as nx
import torch
from torch import Tensor

from gatviz.api.checking.report import Report
from gatviz.api.checking.running import Fault, Float32, Runner
from gatviz.explain.sentences import counted
from gatviz.models.recording import Attention

TRIALS = 3
ROUNDING = 16  # how many of the output's eps a change must exceed
NOT_PASSED = "mask= says what the model may read, and is not passed to it: its own goes after x."


def check_module(run: Runner, allowed: Tensor | None) -> Report:
    reminder = [] if allowed is None else [NOT_PASSED]
    try:
        with run.prepared(widen=False):
            run(run.args[0])  # The one call that may print.
        found = None
        # Half precision would round a small leak away, but some code runs in nothing else.
        with suppress(Fault), run.prepared(widen=True), redirect_stdout(StringIO()), Float32():
            found = _moves(run)
        with run.prepared(widen=False), redirect_stdout(StringIO()):
            moved, faint, items_mix = found or _moves(run)
            seen = run.watched()
    except Fault as error:
        return Report([str(error)], reminder if "required" in str(error) else [])

    faults, remarks, doubts = [], [], []
    attentions, others = seen.attentions, ~torch.eye(len(moved), dtype=torch.bool)
    if run.has_zero_weights:
        remarks.append("Weights that are all 0 hide what is read, so random ones stood in.")
    if items_mix:
        faults.append(
            "Items of the batch read each other. Look for a view or reshape across the batch, "
            "a wrong batch_first, or a BatchNorm in training mode."
        )
    if not moved.any():
        faults.append("No output moves when the input changes, so nothing could be checked.")
    elif not moved[others].any() and (allowed is None or allowed[others].any()):
        if attentions and all(a.weights.shape[1:] == (1, 1) for a in attentions):
            faults.append("Your attention runs on one token at a time. Is batch_first wrong?")
        else:
            doubts.append("No position reads any other. Is attention missing?")
    if allowed is None:
        doubts.append(f"With no mask given, no pair is judged. Yours reads {_pairs(moved)}")
        return Report(faults, remarks, doubts=doubts, yours=moved)

    steps = _steps(allowed)
    depth = int(steps.where(moved & steps.isfinite(), 1).max().clamp(min=1))
    reachable, layers = steps.isfinite(), len(attentions)
    reach = f"Yours reads {depth} steps along the mask, which takes {depth} layers"
    ignored = _ignore_the_mask(attentions, steps > 1, moved | faint)
    if (leaks := moved & ~reachable).any():
        faults.append(f"Yours reads {_pairs(leaks, ' that the mask forbids at any depth')}")
    elif ignored and depth > layers and not seen.unseen:
        faults.append(f"Your attention puts weight where the mask forbids. {reach}, not {layers}.")
        depth, reachable = layers, steps <= layers
    elif 0 < layers < depth:
        doubts.append(
            f"{reach}. The check saw {counted(layers, 'attention')}, so that is a leak, unless "
            "something else is meant to mix positions, such as a convolution or message passing."
        )
    elif ignored:
        doubts.append("Every attention that the check saw puts weight where the mask forbids.")
    elif depth > 1:
        remarks.append(f"{reach}.")
    if (moved & ~reachable).any():
        remarks += reminder
    elif (doubtful := faint & ~reachable).any():
        remarks.append(f"By no more than rounding would explain, it reads {_pairs(doubtful)}")
    elif reachable.all():
        remarks.append("The mask joins every pair at some depth. A graph in pieces is stricter.")
    if unused := int((allowed & ~moved & ~faint).sum()):
        remarks.append(f"Yours did not use {unused} of the {allowed.sum()} pairs the mask allows.")
    expected = (steps <= depth) & (allowed | moved | (steps > 0))  # a residual is optional
    return Report(faults, remarks, doubts=doubts, yours=moved, expected=expected, mask=reachable)


def _ignore_the_mask(attentions: list[Attention], forbidden: Tensor, moved: Tensor) -> bool:
    """Whether every self-attention weighs a forbidden pair.

    Its rows need not be the positions in their order, so each pair that it weighs must move too.
    """
    read = [a.weights.amax(0) > 0 for a in attentions if a.is_self]
    return bool(read) and all(
        pairs.shape == moved.shape and pairs[forbidden].any() and moved[pairs].all()
        for pairs in read
    )


def _moves(call: Runner) -> tuple[Tensor, Tensor, bool]:
    """The first item's pairs that move, those within rounding, and whether items mix."""
    generator = torch.Generator().manual_seed(0)
    x, axis = call.args[0], call.axis
    n = x.shape[axis]
    positions = torch.arange(n, device=x.device).reshape(n, *[1] * (x.ndim - axis - 1))
    first_item = torch.ones_like(x, dtype=torch.bool)
    if x.ndim - x.is_floating_point() == 2:
        first_item.movedim(axis, 0)[:, 1:] = False
    moved, faint = torch.zeros(2, n, n, dtype=torch.bool)
    items_mix = False
    for trial in range(TRIALS):
        # An example of zeros, or one that saturates the softmax, would hide what is read.
        base = _other(x, generator) if trial and x.is_floating_point() else x
        other = _other(base, generator)
        before = call(base, seed=trial)
        size = before.abs().amax(-1).double()
        rounding = ROUNDING * torch.finfo(before.dtype).eps * size.clamp(min=size.mean())
        if ((call(base, seed=trial) - before).abs().amax(-1) > rounding).any():
            raise Fault(
                "The same input gave two outputs, so nothing could be checked. Turn off any "
                "cache, and any randomness that is not from torch's global generator."
            )
        # The last change is of every item but the first. A NaN counts as no move.
        for j in range(n + 1):
            where = first_item & (positions == j) if j < n else ~first_item
            after = call(other.where(where, base), seed=trial, allow_nan=True)
            change = (after - before).abs().amax(-1)  # (position, item)
            beyond = change > rounding
            items_mix |= bool((beyond[:, 1:] if j < n else beyond[:, 0]).any())
            if j < n:
                moved[:, j] |= beyond[:, 0]
                faint[:, j] |= change[:, 0] > 0
    return moved, faint & ~moved, items_mix


def _other(x: Tensor, generator: torch.Generator) -> Tensor:
    """An input that differs everywhere, and by no mere shift or scale, which LayerNorm undoes."""
    if x.is_floating_point():
        return torch.randn(x.shape, generator=generator).to(x)
    ids, places = x.unique(return_inverse=True)  # only these are surely in the vocabulary
    if len(ids) == 1:
        return (x.long() - 1).abs().to(x)
    shifts = torch.randint(1, len(ids), x.shape, generator=generator).to(x.device)
    return ids[(places + shifts) % len(ids)]


def _steps(allowed: Tensor) -> Tensor:
    """How many layers i needs to read j: 0 for itself, as by a residual, and ∞ with no path."""
    graph = nx.from_numpy_array(allowed.numpy(), create_using=nx.DiGraph)
    return torch.from_numpy(nx.floyd_warshall_numpy(graph, weight=None))


def _pairs(pairs: Tensor, which: str = "") -> str:
    """The count, and the first few receivers with their senders. `Report.yours` has them all."""
    if not pairs.any():
        return "no pair."
    rows = [(i, row.nonzero()[:, 0].tolist()) for i, row in enumerate(pairs) if row.any()]
    told = [f"{i} reads {', '.join(map(str, row[:8]))}{' …' if row[8:] else ''}" for i, row in rows]
    count = counted(int(pairs.sum()), "pair")
    return f"{count}{which}: position {'; '.join(told[:6])}{' …' if told[6:] else '.'}"
