"""Oversquashing: a sender is within reach, and still hardly moves the receiver."""

import math
from collections.abc import Sequence
from enum import Enum

from torch import Tensor

from gatviz.explain.rounding import whole_percent
from gatviz.explain.sentences import counted, percent
from gatviz.scene.comparison import scene_links
from gatviz.scene.controls import REROLL, check, choice, menu, request, slider
from gatviz.scene.figures import Bar, Bars, Control, Figure, NodeColours, Text
from gatviz.scene.model import Drawing, Scene
from gatviz.scene.page import Page
from gatviz.screens.depth.previous_edges import is_same_graph, unpacked
from gatviz.screens.depth.reach import LABELLED_UP_TO, Reach, above_zero, brief, measure_reach
from gatviz.screens.depth.scenes import LEFT_OUT, MOST_HOPS, Controls
from gatviz.screens.encodings import TIE
from gatviz.screens.measures import amount

SQUASHED_BELOW = 0.2  # of the sender's influence in the Transformer: a convention, not a law
_SQUASHED = "◆\N{NO-BREAK SPACE}"
_LONGEST_NAME = 12  # on a button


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


def squashing_view(scene: Scene, controls: Controls) -> Page:
    drawing, layers, uniform = scene.drawing, controls.squashing_layers, controls.uniform
    if len(drawing.nodes) == 1:
        alone = "One node has no other to hear from, so nothing can be squashed."
        return Page(panels=["graph", "conclusion"], conclusion=alone, defaults=controls)
    mask, same = scene_links(scene).mask(), is_same_graph(controls.kept_places, drawing)
    previous = unpacked(controls.kept_edges, scene) if same else None
    reach, old = measure_reach(scene, layers, uniform, mask), None
    if previous is not None and not previous.equal(mask) and not drawing.example:
        old = measure_reach(scene, layers, uniform, previous)
    before, sender = old.gat if old else None, _sender(scene, controls, old or reach)

    node, receiver = drawing.nodes[sender], drawing.nodes[reach.receiver]
    others = {other.id: other.name for other in drawing.nodes if other is not receiver}
    source, target = _shortened(node.name), _shortened(receiver.name)
    buttons: list[Control] = []
    if previous is None or not previous.equal(mask):
        buttons.append(request("Compare from here", "keep", str(node.id)))
    if not mask[reach.receiver, sender]:
        buttons.append(request("Link the sender", "link", str(node.id), primary=True))
    return Page(
        panels=["graph", "influence", "conclusion"],
        controls=[
            slider("Layers", "controls.squashing_layers", 1, MOST_HOPS, 1),
            check("Uniform attention", "controls.uniform"),
            *([] if uniform else [REROLL]),
            menu(f"Sender: {source}", choice("Sender", "controls.sender", others, caption=False)),
        ],
        note=(
            "Little gets through a bottleneck",
            "A sender’s influence is how far its input moves the selected node’s output. "
            f"{LEFT_OUT}{'' if uniform else ': the weights are random'}.",
        ),
        headings={"graph": ("GAT", f"influence on {target}")},
        colours={"graph": _influence_colours(drawing, reach, sender)},
        figures={"influence": _influence_figure(drawing, reach, sender, before, buttons)},
        conclusion=describe_squashing(reach, sender, drawing.names, before),
        defaults=controls.but(sender=node.id),
    )


def _sender(scene: Scene, controls: Controls, reach: Reach) -> int:
    """The row of the one chosen, or else of the faintest."""
    ids = scene.drawing.ids
    if controls.sender in ids and controls.sender != ids[reach.receiver]:
        return ids.index(controls.sender)
    return faintest_sender(reach)


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"


def _influence_colours(drawing: Drawing, reach: Reach, sender: int) -> NodeColours:
    numbers, ids = above_zero(drawing, reach.gat), drawing.ids
    labelled = zip(ids, fates(reach), strict=True) if len(ids) <= LABELLED_UP_TO else ()
    labels = {node: fate.value for node, fate in labelled if fate is Fate.SQUASHED}
    labels[ids[sender]] = "sender"
    top = max(numbers.values(), default=1)
    return NodeColours(numbers, top, labels=labels, quantity="influence")


def _influence_figure(
    drawing: Drawing, reach: Reach, sender: int, before: Tensor | None, buttons: Sequence[Control]
) -> Figure:
    gat, ticks = reach.gat.tolist(), reach.transformer.tolist()
    texts = [  # each sender's influence in the GAT, or why it has none
        (_SQUASHED if fate is Fate.SQUASHED else "") + brief(number) if number else fate.value
        for number, fate in zip(gat, fates(reach), strict=True)
    ]
    earlier = [] if before is None else before.tolist()
    order, few = reach.hops.argsort(stable=True).tolist(), len(gat) <= LABELLED_UP_TO
    shown = [j for j in order if few or j == sender or gat[j] or any(earlier[j : j + 1])]
    bars = [
        Bar(
            drawing.nodes[j].name,
            gat[j],
            f"{brief(earlier[j])} → {texts[j]}" if earlier else texts[j],
            id=drawing.nodes[j].id,
            strong=few and j == sender,
            tick=ticks[j],
            dots=earlier[j : j + 1],
        )
        for j in shown
    ]
    key = (
        f"Nearest first. Bar: GAT. {'Dot: GAT before. ' if earlier else ''}Tick: Transformer. "
        f"{_SQUASHED}Squashed: under {whole_percent(SQUASHED_BELOW)} of the tick."
    )
    if left_out := len(order) - len(shown):
        key += f" Not listed: {counted(left_out, 'node')} with no influence in the GAT."
    # The scale is a little longer than any mark, so that no dot is cut off.
    parts: list[Bars | Text] = [
        Bars(bars, top=1.02 * max(*gat, *ticks, *earlier), quantity="influence", dot="before"),
        Text(key, "small"),
    ]
    return Figure("Influence", parts, stacked=True, controls=buttons)
