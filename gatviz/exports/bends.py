"""How far an edge must bend so that it passes under no other node.

Points are complex numbers. An edge is a quadratic curve, and its bend is the distance of the
control point from the middle of the straight line, as a share of that line's length.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_BENDS = [0.0] + [side * step / 10 for step in range(1, 11) for side in (1, -1)]
_BENT_UP_TO = 400  # edges; more cross anyway, and the search takes memory for edges × nodes


def control_points(
    edges: Sequence[tuple[int, int]],
    points: Sequence[complex],
    room: float,
    panel: complex,
) -> list[complex]:
    """For each edge, the least bend that stays `room` from all other centres.

    In a crowd where none does, it is the one that stays farthest. `panel` is the far corner.
    """
    nodes, ends = np.array(points), np.array(edges, dtype=int).reshape(-1, 2)
    start, end = nodes[ends.T]
    if len(ends) > _BENT_UP_TO:
        return list((start + end) / 2)
    line = np.where(start == end, 1, end - start)
    relative = (nodes - start[:, None]) / line[:, None]  # each edge now runs from 0 to 1
    beside = (relative.real > 0) & (relative.real < 1)
    np.put_along_axis(beside, ends, False, axis=1)

    bends, best = np.zeros(len(ends)), np.full(len(ends), -1.0)
    for bend in _BENDS:
        apex = start + line * (0.5 + 0.5j * bend)
        inside = (apex.real > 0) & (apex.real < panel.real)
        inside &= (apex.imag > 0) & (apex.imag < panel.imag)
        (trying,) = np.nonzero(inside & (best < room))
        gaps = _gaps(relative[trying], bend).min(axis=1, where=beside[trying], initial=np.inf)
        gaps *= abs(line[trying])
        better = gaps > best[trying]
        bends[trying[better]], best[trying[better]] = bend, gaps[better]
    return list((start + end) / 2 + 1j * bends * (end - start))


def _gaps(points: NDArray[np.complex128], bend: float) -> NDArray[np.float64]:
    """From each point to the curve y = 2·bend·x(1 − x), measured to its tangent at that x."""
    x, y = points.real, points.imag
    return abs(y - 2 * bend * x * (1 - x)) / np.sqrt(1 + (2 * bend * (1 - 2 * x)) ** 2)
