"""The graph as plain SVG, for paper and for previews.

Points are complex numbers: multiplying by 1j turns a direction through a right angle.
"""

from itertools import combinations

from gatviz.exports import svg
from gatviz.exports.bends import control_points
from gatviz.exports.exported import Exported

GRAPH_WIDTH, GRAPH_HEIGHT = 350, 680
_NAMED_UP_TO = 40  # nodes; beyond this, names would hide the graph
_EDGE = "#9c9aa6"
_PANEL = complex(GRAPH_WIDTH, GRAPH_HEIGHT)
_ROOM = 1.35  # radii, between a line and the centre of a node that it passes


def bare_graph(exported: Exported) -> str:
    """A whole picture with no weights and no selection, cropped for a question sheet."""
    points = _points(exported)
    radius, edges = _radius(points), exported.scene.drawing.edge_rows
    bends = control_points(edges, points, _ROOM * radius, _PANEL)
    middles = [
        _along(points[source], bend, points[target], 0.5)
        for (source, target), bend in zip(edges, bends, strict=True)
    ]
    ys = [point.imag for point in points + middles]
    top, height = min(ys) - 60, round(max(ys) - min(ys)) + 120
    parts = _edges(exported, points, bends, radius), _nodes(exported, points, radius)
    cropped = svg.tag("g", *parts, transform=f"translate(0.0 {-top:.1f})")
    return svg.picture(GRAPH_WIDTH, height, "The graph", cropped)


def _radius(points: list[complex]) -> float:
    nearest = min((abs(a - b) for a, b in combinations(points, 2)), default=GRAPH_WIDTH)
    return min(24, max(0.36 * nearest, 50 / len(points) ** 0.5))


def _points(exported: Exported) -> list[complex]:
    """The drawing, fitted to the panel. That is tall, so a wide drawing may stretch by half."""
    nodes = exported.scene.drawing.nodes
    xs, ys = [node.x for node in nodes], [node.y for node in nodes]
    across = (GRAPH_WIDTH - 70) / max(max(xs) - min(xs), 1)
    down = min(1.5 * across, (GRAPH_HEIGHT - 288) / max(max(ys) - min(ys), 1))
    across, centre = min(across, down), _PANEL / 2
    middle_x, middle_y = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2
    return [centre + complex((n.x - middle_x) * across, (n.y - middle_y) * down) for n in nodes]


def _at(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def _unit(direction: complex) -> complex:
    return direction / abs(direction) if direction else 1j


def _along(start: complex, bend: complex, end: complex, t: float) -> complex:
    return (1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t**2 * end


def _arrowhead(tip: complex, direction: complex, length: float) -> str:
    back = _unit(direction) * length
    return f"M{_at(tip)}L{_at(tip - back * (1 + 0.45j))}L{_at(tip - back * (1 - 0.45j))}z"


def _edges(exported: Exported, points: list[complex], bends: list[complex], radius: float) -> str:
    drawing, lines, heads = exported.scene.drawing, [], []
    for (source, target), bend in zip(drawing.edge_rows, bends, strict=True):
        start, end = points[source], points[target]
        if source == target:
            lines.append(_loop(start, _outward(start, points), 0.7 * radius))
            continue
        straight = bend == (start + end) / 2
        lines.append(f"M{_at(start)}{'L' if straight else f'Q{_at(bend)} '}{_at(end)}")
        if drawing.directed:
            at_rim = 1 - radius / max(2 * abs(end - bend), radius)
            inward = _unit(end - _along(start, bend, end, at_rim))
            heads.append(_arrowhead(end - radius * inward, inward, 4 + radius / 3))
    width = min(2, max(0.15, 12 / (len(lines) + 1) ** 0.5))
    strokes = svg.tag("path", d="".join(lines), fill="none", stroke=_EDGE, stroke_width=width)
    return strokes + svg.tag("path", d="".join(heads), fill=_EDGE)


def _outward(point: complex, points: list[complex]) -> complex:
    """Up or down, whichever leads away from the other nodes."""
    return 1j if point.imag > sum(points).imag / len(points) else -1j


def _loop(point: complex, outward: complex, radius: float) -> str:
    reach = outward * (2.2 * radius + 14)
    bends = f"{_at(point + reach * (1 + 0.8j))} {_at(point + reach * (1 - 0.8j))}"
    return f"M{_at(point)}C{bends} {_at(point)}"


def _nodes(exported: Exported, points: list[complex], radius: float) -> str:
    size = min(radius, 1.8 * radius / max(svg.width_of(name, 1) for name in exported.names))
    inside, circles = size >= min(radius, 13) >= 8, []
    style = {"fill": svg.PAPER, "stroke": svg.INK}
    for name, point in zip(exported.names, points, strict=True):
        x, y, rim = point.real, point.imag, min(2, radius / 6)
        circles.append(svg.tag("circle", cx=x, cy=y, r=radius, stroke_width=rim, **style))
        if inside:
            circles.append(svg.text(name, x, y, size))
    named_beside = not inside and len(points) <= _NAMED_UP_TO
    return "".join(circles) + (_names_beside(exported, points, radius) if named_beside else "")


def _names_beside(exported: Exported, points: list[complex], radius: float) -> str:
    """Above or below its node, each name that covers no node and no other name."""
    size = 15 if len(points) <= 10 else 12
    boxes = [(point, complex(radius, radius)) for point in points]  # centre, and half the size
    names = []
    for full_name, point in zip(exported.names, points, strict=True):
        name = svg.fitted(full_name, size, 125)
        half = complex(svg.width_of(name, size) / 2, 0.55 * size)
        x = min(max(point.real, half.real), GRAPH_WIDTH - half.real)
        outward = _outward(point, points).imag * (radius + 0.7 * size)
        for rise in (outward, -outward):
            centre = complex(x, point.imag + rise)
            if not any(_overlap(centre - at, half + other) for at, other in boxes):
                boxes.append((centre, half))
                names.append(svg.haloed(name, x, centre.imag, size))
                break
    return "".join(names)


def _overlap(apart: complex, reach: complex) -> bool:
    return abs(apart.real) < reach.real and abs(apart.imag) < reach.imag
