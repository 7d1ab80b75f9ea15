"""Oversquashing: a sender is within reach, and still hardly moves the receiver."""

import math
from collections.abc import Sequence
from enum import Enum

from torch import Tensor

from gatviz.explain.sentences import counted, percent
from gatviz.screens.depth.reach import Reach
from gatviz.screens.encodings import TIE
from gatviz.screens.measures import amount

SQUASHED_BELOW = 0.2  # of the sender's influence in the Transformer: a convention, not a law


class Fate(Enum):
    """What becomes of a sender's input on its way to the receiver."""

    HEARD = "heard"
    SQUASHED = "squashed"
    TOO_FAR = "too far away"
    OUT_OF_STEP = "out of step"
    CUT_OFF = "no path"


def fates(reach: Reach) -> list[Fate]:
    """One for each sender."""
    columns = reach.hops, reach.arrives, reach.gat, reach.transformer
    senders = zip(*(column.tolist() for column in columns), strict=True)
    return [_fate(reach.layers, *sender) for sender in senders]


def fate(reach: Reach, sender: int) -> Fate:
    return fates(reach)[sender]


def _fate(layers: int, hops: float, arrives: bool, gat: float, transformer: float) -> Fate:
    if hops > layers:
        return Fate.CUT_OFF if math.isinf(hops) else Fate.TOO_FAR
    if not arrives:
        return Fate.OUT_OF_STEP
    return Fate.SQUASHED if gat < (SQUASHED_BELOW - TIE) * transformer else Fate.HEARD


def faintest_sender(reach: Reach) -> int:
    """Of the others whose message arrives, that of least influence; failing that, the nearest."""
    others = [j for j in reversed(range(len(reach.gat))) if j != reach.receiver]
    influence = reach.gat.where(reach.arrives, math.inf).tolist()
    hops = reach.hops.tolist()
    # Rounded, so that rounding errors do not choose among equals.
    return min(others, key=lambda j: (round(influence[j], 12), hops[j]))


def describe_squashing(
    reach: Reach, sender: int, names: Sequence[str], before: Tensor | None = None
) -> str:
    """`before` is the GAT's influence with the previous edges."""
    source, target = f"Node {names[sender]}", f"node {names[reach.receiver]}"
    gat, transformer = reach.gat[sender].item(), reach.transformer[sender].item()
    away = f"{source} is {counted(reach.hops[sender].item(), 'edge')} from {target}"
    layers = counted(reach.layers, "layer")
    match fate(reach, sender):
        case Fate.CUT_OFF:
            verdict = f"{source} has no path to {target}: cut off, not squashed."
        case Fate.TOO_FAR:
            verdict = f"{away}: too far away for {layers}, not squashed."
        case Fate.OUT_OF_STEP:
            verdict = (
                f"{away}, but self-loops are off and no walk takes exactly {layers}: "
                "out of step, not squashed."
            )
        case Fate.SQUASHED:
            verdict = (
                f"{away}: within reach of {layers}, but squashed to {percent(gat / transformer)} "
                "of what a Transformer lets through."
            )
        case Fate.HEARD:
            verdict = f"{away}: within reach of {layers}, and not squashed."
    numbers = (
        f"Its influence is {amount(gat)} in the GAT and {amount(transformer)} in the Transformer."
    )
    if gat and not reach.arrives[sender]:
        numbers += " In the GAT it acts only through queries, which shift the weights."
    if reach.causal and sender > reach.receiver:
        numbers += " It is a later node, which the Transformer’s causal mask hides."
    if before is None:
        return f"{verdict} {numbers}"
    old = amount(before[sender].item())
    return f"{verdict} {numbers} With the previous edges it was {old} in the GAT."
