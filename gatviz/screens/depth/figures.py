"""Influence and spread, as node colours and as charts."""

from collections.abc import Sequence

from torch import Tensor

from gatviz.explain.rounding import whole_percent
from gatviz.explain.sentences import counted
from gatviz.scene.figures import (
    Bar,
    Bars,
    Control,
    Figure,
    Lines,
    NodeColours,
    Series,
    Text,
    Tone,
)
from gatviz.scene.model import Drawing
from gatviz.screens.depth.reach import Reach
from gatviz.screens.depth.smoothing import Smoothing, flattened, spread
from gatviz.screens.depth.squashing import SQUASHED_BELOW, Fate, fates
from gatviz.screens.depth.stack import DEEPEST
from gatviz.screens.measures import TINY, amount

TONES: dict[str, Tone] = {"GAT": "gat", "Transformer": "transformer"}
_LABELLED_UP_TO = 16  # nodes; with more, the numbers would overprint
_SQUASHED = "◆\N{NO-BREAK SPACE}"


def reach_colours(drawing: Drawing, influence: Tensor, tone: Tone) -> NodeColours:
    """Any influence at all gives the full colour."""
    numbers = _above_zero(drawing, influence)
    labelled = numbers if len(drawing.nodes) <= _LABELLED_UP_TO else {}
    labels = {node: _brief(number) for node, number in labelled.items()}
    return NodeColours(numbers, top=1, gamma=0, tone=tone, labels=labels, quantity="influence")


def influence_colours(drawing: Drawing, reach: Reach, sender: int) -> NodeColours:
    numbers, ids = _above_zero(drawing, reach.gat), drawing.ids
    labelled = zip(ids, fates(reach), strict=True) if len(ids) <= _LABELLED_UP_TO else ()
    labels = {node: fate.value for node, fate in labelled if fate is Fate.SQUASHED}
    labels[ids[sender]] = "sender"
    return NodeColours(
        numbers, top=max(numbers.values(), default=1), labels=labels, quantity="influence"
    )


def influence_figure(
    drawing: Drawing, reach: Reach, sender: int, before: Tensor | None, buttons: Sequence[Control]
) -> Figure:
    texts, gat, ticks = _influence_texts(reach), reach.gat.tolist(), reach.transformer.tolist()
    earlier = [] if before is None else before.tolist()
    order, few = reach.hops.argsort(stable=True).tolist(), len(gat) <= _LABELLED_UP_TO
    shown = [j for j in order if few or j == sender or gat[j] or any(earlier[j : j + 1])]
    bars = [
        Bar(
            drawing.nodes[j].name,
            gat[j],
            f"{_brief(earlier[j])} → {texts[j]}" if earlier else texts[j],
            id=drawing.nodes[j].id,
            strong=few and j == sender,
            tick=ticks[j],
            dots=earlier[j : j + 1],
        )
        for j in shown
    ]
    key = (
        f"Nearest first. Bar: GAT. {'Dot: GAT before. ' * bool(earlier)}Tick: Transformer. "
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


def state_colours(drawing: Drawing, states: Tensor, tone: Tone) -> NodeColours:
    numbers = dict(zip(drawing.ids, flattened(states).tolist(), strict=True))
    return NodeColours(numbers, top=1, gamma=0.5, tone=tone, quantity="state, as one number")


def spread_figure(runs: Sequence[Smoothing]) -> Figure:
    series = [
        Series(
            side + " + residual" * run.residual,
            spread(states).clamp(min=TINY).tolist(),
            TONES[side],
            dashed=run.residual,
        )
        for run in runs
        for side, states in run.sides.items()
    ]
    axes, mark = ("layers", "spread"), "controls.smoothing_layers"
    lines = Lines(range(DEEPEST + 1), series, axes, log=True, range=(TINY, 1), mark=mark)
    return Figure("Spread", [lines], "0 if all are alike", f"Drawn no lower than {amount(TINY)}")


def _above_zero(drawing: Drawing, influence: Tensor) -> dict[int, float]:
    pairs = zip(drawing.ids, influence.tolist(), strict=True)
    return {node: number for node, number in pairs if number > 0}


def _influence_texts(reach: Reach) -> list[str]:
    """Each sender's influence in the GAT, or why it has none."""
    return [
        _SQUASHED * (fate is Fate.SQUASHED) + _brief(number) if number else fate.value
        for number, fate in zip(reach.gat.tolist(), fates(reach), strict=True)
    ]


def _brief(number: float) -> str:
    return amount(number).replace("less than ", "<")
