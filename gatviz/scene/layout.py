"""Where nodes go on the canvas."""

from collections.abc import Sequence

import networkx as nx
import numpy as np
from numpy.typing import ArrayLike, NDArray

from gatviz.scene.model import CANVAS, Drawing

Points = NDArray[np.float64]

_GAP = 1.2  # between components


def fit_to_canvas(points: ArrayLike) -> list[tuple[int, int]]:
    """Centre the points on the canvas and spread them out, stretching one axis by half at most."""
    xy = np.array(points, dtype=float).reshape(-1, 2)
    if not len(xy):
        return []
    canvas = np.array(CANVAS)
    room = canvas * (0.84 if len(xy) <= 12 else 1.0)  # small graphs need room for their labels
    zoom = room / np.maximum(np.ptp(xy, axis=0), 1e-9)
    zoom = np.minimum(zoom, 1.5 * zoom.min())
    placed = (xy - (xy.min(axis=0) + xy.max(axis=0)) / 2) * zoom + canvas / 2
    return [(x, y) for x, y in placed.round().astype(int).tolist()]


def given_positions(graph: nx.Graph) -> list[tuple[int, int]] | None:
    """From the nodes' "pos" attributes, with y up, if every node has one and they differ."""
    try:
        xy = np.array([graph.nodes[node]["pos"][:2] for node in graph], dtype=float).reshape(-1, 2)
    except (KeyError, TypeError, ValueError):
        return None
    usable = len(xy) == len(graph) > 1 and (abs(xy) < 1e100).all() and np.ptp(xy, axis=0).any()
    return fit_to_canvas(xy * (1, -1)) if usable else None


def tidy_positions(n: int, edges: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """Place n nodes so that distance on the canvas follows distance in the graph."""
    if n < 3:
        return fit_to_canvas([(i, 0) for i in range(n)])
    graph = nx.empty_graph(n)
    graph.add_edges_from(edges)
    components = sorted(map(sorted, nx.connected_components(graph)), key=len, reverse=True)
    shapes = [_component_shape(graph, nodes) for nodes in components]
    xy = np.empty((n, 2))
    for nodes, shape, corner in zip(components, shapes, _corners(shapes), strict=True):
        xy[nodes] = shape + corner
    return _pushed_apart(fit_to_canvas(xy))


def _component_shape(graph: nx.Graph, nodes: list[int]) -> Points:
    """One connected component, from (0, 0), at a size where a node needs about a unit square."""
    n = len(nodes)
    if n < 3:
        return np.array([(1.5 * i, 0) for i in range(n)])
    component = nx.Graph()
    component.add_nodes_from(nodes)
    component.add_edges_from(graph.edges(nodes))
    hops = dict(nx.all_pairs_shortest_path_length(component))
    # From networkx's own start, a circle, a long chain takes seconds to unroll.
    start = dict(zip(nodes, _first_guess(component), strict=True)) if n > 40 else None
    xy = np.array(list(nx.kamada_kawai_layout(component, dist=hops, pos=start).values()))

    # Turn the longest axis to lie along the canvas, with the first node on the left.
    xy -= xy.mean(axis=0)
    xy = xy @ np.linalg.svd(xy, full_matrices=False).Vh.T
    if np.ptp(xy[:, 1]) < 0.05 * np.ptp(xy[:, 0]):  # a chain: let it zigzag, for room
        xy[:, 1] = xy[:, 0].argsort().argsort() % 2 * np.ptp(xy[:, 0]) / max(n / 2, 2)
    xy *= np.where(xy[0] > 0, -1, 1) * (2.5 * (n - 2) / np.ptp(xy, axis=0).prod()) ** 0.5
    return xy - xy.min(axis=0)


def _first_guess(component: nx.Graph) -> Points:
    """Classical scaling of the hop counts, with noise to separate nodes of the same neighbours."""
    squares = nx.floyd_warshall_numpy(component) ** 2
    centring = np.eye(len(squares)) - 1 / len(squares)
    spreads, axes = np.linalg.eigh(-centring @ squares @ centring / 2)
    noise = np.random.RandomState(0).uniform(-0.05, 0.05, (len(squares), 2))
    return axes[:, -2:] * abs(spreads[-2:]) ** 0.5 + noise


def _corners(shapes: list[Points]) -> Points:
    """Set the shapes side by side, in the rows or columns that let them be drawn largest."""
    sizes = np.array([shape.max(axis=0) for shape in shapes]) + _GAP
    choices = [
        _in_rows(sizes[:, axes], width)[:, axes]
        for axes in ([1, 0], [0, 1])
        for width in np.geomspace(sizes[:, axes[0]].max(), sizes[:, axes[0]].sum() + 1, 30)
    ]
    return min(choices, key=lambda corners: (((corners + sizes).max(axis=0) - _GAP) / CANVAS).max())


def _in_rows(sizes: Points, width: float) -> Points:
    corners, x, y, bottom = [], 0.0, 0.0, 0.0
    for across, down in sizes.tolist():
        if x + across > width + 1e-9:
            x, y = 0, bottom
        corners.append((x, y))
        x, bottom = x + across, max(bottom, y + down)
    return np.array(corners)


def _pushed_apart(positions: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Nodes with the same neighbours land on one spot. Nudge them until each can be seen."""
    n = len(positions)
    xy = np.array(positions, dtype=float) + np.random.RandomState(0).uniform(-0.4, 0.4, (n, 2))
    wanted = min(150, 0.6 * (CANVAS[0] * CANVAS[1] / n) ** 0.5)
    for _ in range(40):
        offsets = xy[:, None] - xy[None, :]
        gaps = np.hypot(offsets[..., 0], offsets[..., 1])[..., None] + 1e-9
        xy = (xy + (offsets / gaps * (wanted - gaps).clip(0)).sum(axis=1) / 3).clip(0, CANVAS)
    return [(x, y) for x, y in xy.round().astype(int).tolist()]


def tidy(drawing: Drawing) -> Drawing:
    positions = tidy_positions(len(drawing.nodes), drawing.edge_rows)
    nodes = [node.but(x=x, y=y) for node, (x, y) in zip(drawing.nodes, positions, strict=True)]
    return drawing.but(nodes=nodes, reading_order=False)
