"""One side of the slide: its heatmap, with names around it and outputs beside it."""

import math
from collections import defaultdict
from dataclasses import dataclass

from torch import Tensor

from gatviz.charts.heatmaps import colour_at
from gatviz.charts.palette import LIGHT, Scale
from gatviz.explain.rounding import fixed
from gatviz.exports import svg
from gatviz.exports.exported import Exported

PANEL_WIDTH, PANEL_HEIGHT = 570, 520
_AXIS, _GAP = 26, 14  # room for an axis's title, and between the cells and the outputs
_NAME_ROOM, _OUTPUT_ROOM = 105, 165
_SMALLEST_FONT = 10
_DARK_FROM = 0.6  # the share of the scale from which white reads better than black


@dataclass(frozen=True)
class Layout:
    """Both sides get the same layout, so that their cells can be compared by eye."""

    labels: list[str]
    font: float
    label_width: float
    cell: float
    output_column: float
    output_decimals: int | None  # None: too many to print, so they are coloured

    @classmethod
    def of(cls, exported: Exported) -> "Layout":
        _, n, channels = exported.outputs.shape
        font = 19 if n <= 4 else 16 if n <= 12 else 12
        if max(svg.width_of(name, font) for name in exported.names) > _NAME_ROOM:
            font = min(font, 14)
        labels = [svg.fitted(name, font, _NAME_ROOM) for name in exported.names]
        label_width = max(svg.width_of(label, font) for label in labels)

        column, decimals = min(26, 80 / channels), None
        ends = exported.outputs.min().item(), exported.outputs.max().item()
        for tried in (4, 2) if n <= 4 else (2,) if n <= 20 else ():
            needed = max(svg.width_of(fixed(end, tried), font) for end in ends) + 10
            if needed * channels <= _OUTPUT_ROOM:
                column, decimals = needed, tried
                break
        span = PANEL_WIDTH - _AXIS - label_width - 8 - _GAP - max(column * channels, 60)
        return cls(labels, font, label_width, span / n, column, decimals)

    @property
    def span(self) -> float:
        return self.cell * len(self.labels)

    @property
    def upright(self) -> bool:
        """Whether the senders' names can stand level."""
        return self.label_width + 4 <= max(self.cell, 26)

    @property
    def above(self) -> float:
        return self.font + 10 if self.upright else 0.87 * self.label_width + 14

    def middle(self, at: int) -> float:
        return (at + 0.5) * self.cell


def heatmap(exported: Exported, side: int, layout: Layout) -> str:
    span, cell, selected = layout.span, layout.cell, exported.scene.selected_row
    shares = _shares(exported.cells[side], exported.scale).masked_fill(
        exported.hatched[side], math.nan
    )
    right = span + _GAP + layout.output_column * exported.outputs.shape[-1]
    lines = "".join(
        f"M{k * cell:.1f} 0v{span:.1f}M0 {k * cell:.1f}h{span:.1f}" for k in range(len(shares) + 1)
    )
    frame: dict[str, svg.Value] = {"fill": "none", "stroke": LIGHT.selected}
    return svg.moved(
        _AXIS + layout.label_width + 8,
        _AXIS + layout.above + (PANEL_HEIGHT - _AXIS - layout.above - span) / 2,
        svg.hatching(span) if exported.hatched[side].any() else "",
        _coloured(shares, cell, cell),
        svg.tag("path", d=lines, stroke=svg.PAPER, stroke_width=min(2, cell / 20)) * (cell >= 8),
        _numbers(exported, side, layout, shares),
        _names(layout, selected),
        svg.moved(span + _GAP, 0, _outputs(exported, side, layout)),
        svg.rect(
            -1, selected * cell, right + 5, cell, stroke_width=min(3, cell / 6 + 0.5), **frame
        ),
        _selected_output(exported, side, layout) if layout.output_decimals is None else "",
    )


def _shares(numbers: Tensor, scale: Scale) -> Tensor:
    """How far along the palette each number lies."""
    return numbers.sign() * (numbers.abs() / scale.top).clamp(max=1) ** scale.gamma


def _coloured(shares: Tensor, width: float, height: float) -> str:
    """One path for each shade, since 150² rectangles would choke a slide program. NaN is a gap."""
    squares: dict[float, list[str]] = defaultdict(list)
    for i, row in enumerate(shares.round(decimals=2).tolist()):
        for j, share in enumerate(row):
            if not math.isnan(share):
                squares[share].append(f"M{j} {i}h1v1h-1z")
    paths = [svg.tag("path", d="".join(d), fill=colour_at(x, LIGHT)) for x, d in squares.items()]
    stretch = f"scale({width:.4f} {height:.4f})"
    return svg.tag("g", *paths, transform=stretch, shape_rendering="crispEdges")


def _numbers(exported: Exported, side: int, layout: Layout, shares: Tensor) -> str:
    """With as many decimals as fit on both sides, or not at all."""
    n = len(layout.labels)
    for decimals in (4, 2) if n <= 4 else (2,) if n <= 14 else ():
        every = exported.cells.flatten().tolist()
        widest = max(svg.width_of(exported.printed(number, decimals), 1) for number in every)
        if (size := min(22, 0.82 * layout.cell / widest)) >= _SMALLEST_FONT:
            break
    else:
        return ""

    def number(i: int, j: int) -> str:
        x, y = layout.middle(j), layout.middle(i)
        if exported.hatched[side, i, j]:
            return svg.haloed("−∞" if exported.stage == "masked" else "0", x, y, size, LIGHT.muted)
        ink = svg.PAPER if shares[i, j].abs() >= _DARK_FROM else svg.INK
        return svg.text(
            exported.printed(float(exported.cells[side, i, j]), decimals), x, y, size, fill=ink
        )

    return "".join(number(i, j) for i in range(n) for j in range(n))


def _names(layout: Layout, selected: int) -> str:
    def labelled(room: float) -> list[int]:
        """Every name that has room, and always the selected one."""
        every = math.ceil(room / layout.cell)
        regular = range(0, len(layout.labels), every)
        return [selected, *(at for at in regular if abs(at - selected) >= every)]

    font, middle = layout.font, layout.span / 2
    receiver = svg.text("receiver i", 0, 0, 17, fill=LIGHT.muted, transform="rotate(-90)")
    parts = [
        svg.text("sender j", middle, -layout.above - _AXIS / 2, 17, fill=LIGHT.muted),
        svg.moved(-layout.label_width - 8 - _AXIS / 2, middle, receiver),
    ]
    for i in labelled(font):
        ink = LIGHT.selected if i == selected else svg.INK
        parts.append(svg.text(layout.labels[i], -8, layout.middle(i), font, "end", fill=ink))
    for j in labelled(layout.label_width + 8 if layout.upright else 1.3 * font):
        if layout.upright:
            parts.append(svg.text(layout.labels[j], layout.middle(j), -6 - font / 2, font))
        else:
            slanted = svg.text(layout.labels[j], 0, 0, font, "end", transform="rotate(60)")
            parts.append(svg.moved(layout.middle(j), -8, slanted))
    return "".join(parts)


def _outputs(exported: Exported, side: int, layout: Layout) -> str:
    outputs, column, decimals = exported.outputs[side], layout.output_column, layout.output_decimals
    title = svg.text(exported.output_noun, column * outputs.shape[1] / 2, -16, 17, fill=LIGHT.muted)
    if decimals is None:
        return title + _coloured(_shares(outputs, exported.output_scale), column, layout.cell)
    return title + "".join(
        svg.text(
            fixed(number, decimals), (k + 1) * column - 4, layout.middle(i), layout.font, "end"
        )
        for i, row in enumerate(outputs.tolist())
        for k, number in enumerate(row)
    )


def _selected_output(exported: Exported, side: int, layout: Layout) -> str:
    i = exported.scene.selected_row
    numbers = [fixed(number) for number in exported.outputs[side, i].tolist()]
    for kept in range(len(numbers), 0, -1):
        vector = ", ".join(numbers[:kept] + ["…"] * (kept < len(numbers)))
        line = f"{exported.output_noun} of {layout.labels[i]}: ({vector})"
        if svg.width_of(line, 17) <= layout.span + 60:
            break
    return svg.text(line, 0, layout.span + 20, 17, "start", fill=LIGHT.selected)
