"""The comparison as a 16:9 SVG: the graph, both heatmaps, a legend and the computed sentence."""

from gatviz.charts.heatmaps import colour_at
from gatviz.charts.palette import LIGHT, Scale
from gatviz.explain.rounding import short
from gatviz.exports import svg
from gatviz.exports.exported import Exported
from gatviz.exports.slide_graph import GRAPH_HEIGHT, graph
from gatviz.exports.slide_heatmap import PANEL_WIDTH, Layout, heatmap
from gatviz.scene.model import Scene

WIDTH, HEIGHT = 1600, 900
_MARGIN = 30
_PANELS = (WIDTH - 2 * PANEL_WIDTH - 2 * _MARGIN, WIDTH - PANEL_WIDTH - _MARGIN)  # left edges
_TITLES, _HEATMAPS, _LEGEND, _SENTENCE = 52, 160, 742, 792  # heights, from the top
_BAR = 200  # the length of a colour scale


def slide_svg(scene: Scene) -> str:
    exported = Exported.of(scene)
    layout = Layout.of(exported)
    parts = [
        svg.text("Graph", _MARGIN, _TITLES, 30, "start", font_weight="bold"),
        svg.moved(_MARGIN, _LEGEND + 24 - GRAPH_HEIGHT, graph(exported)),
        svg.moved(_PANELS[0], _LEGEND, _legend(exported, layout)),
        svg.moved(_MARGIN, _SENTENCE, _sentence(exported)),
    ]
    for side, left in enumerate(_PANELS):
        parts.append(svg.moved(left, _TITLES, _heading(exported.headings[side])))
        parts.append(svg.moved(left, _HEATMAPS, heatmap(exported, side, layout)))
    return svg.picture(WIDTH, HEIGHT, f"GAT and Transformer. {exported.caption}", *parts)


def _heading(heading: dict[str, str]) -> str:
    softmax = f"α_ij = exp s_ij / Σ_{{{heading['indexSet']}}} exp s_ik"
    return (
        svg.titled(heading["title"], 30, heading["reads"], 20, LIGHT.muted)
        + svg.formula(softmax, 0, 40, 23)
        + svg.formula(heading["rule"], 0, 74, 23)
        + svg.text(heading["remark"], 0, 102, 16, "start", fill=LIGHT.muted)
    )


def _legend(exported: Exported, layout: Layout) -> str:
    bar_left = PANEL_WIDTH - 30
    room = bar_left - svg.width_of(exported.noun, 17) - 40
    parts = [
        svg.text(
            exported.caption, 0, 0, min(19, room / svg.width_of(exported.caption, 1)), "start"
        ),
        svg.moved(bar_left, 0, _colour_bar(exported.noun, exported.scale, exported.signed)),
    ]
    if exported.hatched.any():
        swatch = svg.hatching(22) + svg.rect(0, 0, 22, 22, fill="none", stroke=svg.HATCHING)
        label = svg.text("masked", 30, 11, 17, "start", fill=LIGHT.muted)
        parts.append(svg.moved(PANEL_WIDTH + 192, -11, swatch, label))
    if layout.output_decimals is None:
        bar = _colour_bar(exported.output_noun, exported.output_scale, signed=True)
        parts.append(svg.moved(2 * PANEL_WIDTH - _BAR, 0, bar))
    return "".join(parts)


def _colour_bar(noun: str, scale: Scale, signed: bool) -> str:
    """The middle is numbered too, so that a bent scale cannot be taken for a straight one."""
    low = -1 if signed else 0
    strips = [
        svg.rect(x, -8, _BAR - x, 16, fill=colour_at(low + (1 - low) * x / (_BAR - 4), LIGHT))
        for x in range(0, _BAR, 4)
    ]
    middle = 0 if signed else scale.top * 0.5 ** (1 / scale.gamma)
    ticks = [
        svg.text(short(x, 3 if abs(x) < 0.1 else 2 if abs(x) < 100 else 0), k * _BAR / 2, 22, 15)
        for k, x in enumerate((low * scale.top, middle, scale.top))
    ]
    return "".join([svg.text(noun, -10, 0, 17, "end", fill=LIGHT.muted), *strips, *ticks])


def _sentence(exported: Exported) -> str:
    width, height = WIDTH - 2 * _MARGIN, HEIGHT - _SENTENCE - 20
    for size in range(24, 7, -1):
        lines = svg.wrapped(exported.sentence, size, width - 80)  # with room for a wide font
        if 1.3 * size * len(lines) <= height - 10:
            break
    first = height / 2 - 1.3 * size * (len(lines) - 1) / 2
    return svg.rect(0, 0, width, height, rx=10, fill=LIGHT.zero) + "".join(
        svg.text(line, 20, first + 1.3 * size * k, size, "start") for k, line in enumerate(lines)
    )
