"""Measured on the SVG itself: no edge passes under a node that is not its own."""

import re
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest

from gatviz.exports.bends import control_points
from gatviz.exports.exported import Exported
from gatviz.exports.graph_picture import GRAPH_HEIGHT, GRAPH_WIDTH, bare_graph
from gatviz.scene.drawings import drawing_of
from gatviz.scene.model import Scene

PLACES = {
    "a row of three": [(100, 350), (500, 350), (900, 350)],
    "nearly a row": [(100, 350), (500, 370), (900, 350)],
    "a row of eight": [(100 * k, 350) for k in range(8)],
    "a column": [(500, 150 * k) for k in range(5)],
    "a diagonal": [(200 * k, 150 * k) for k in range(5)],
    "a grid": [(300 * x, 300 * y) for x in range(3) for y in range(3)],
}


def drawn(network, places):
    """The circles' centres, their radius, and points along each line between two nodes."""
    markup = bare_graph(Exported.of(Scene(drawing=drawing_of(network, places))))
    picture = ElementTree.fromstring(re.search("<g .*</g>", markup)[0])
    circles = picture.findall("circle")
    centres = np.array([complex(float(c.get("cx")), float(c.get("cy"))) for c in circles])
    t, lines = np.linspace(0, 1, 400), []
    for path in picture.findall("path[@fill='none']"):
        for piece in re.findall(r"M[^MC]+(?=M|$)", path.get("d")):
            numbers = np.array(re.findall(r"-?[\d.]+", piece), dtype=float)
            start, *bend, end = numbers[::2] + 1j * numbers[1::2]
            middle = bend[0] if bend else (start + end) / 2
            lines.append((1 - t) ** 2 * start + 2 * t * (1 - t) * middle + t**2 * end)
    return centres, float(circles[0].get("r")), lines


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph])
@pytest.mark.parametrize("layout", PLACES)
def test_every_line_clears_every_other_node(layout, kind):
    network = nx.complete_graph(len(PLACES[layout]), kind)
    centres, radius, lines = drawn(network, PLACES[layout])
    edges = network.number_of_edges()
    assert len(lines) == edges
    for line in lines:
        gaps = abs(line[:, None] - centres)
        receiver = gaps[-1].argmin()
        assert np.delete(gaps, [gaps[0].argmin(), receiver], axis=1).min() > radius
        assert 0 < line.real.min() <= line.real.max() < GRAPH_WIDTH
        assert 0 < line.imag.min() <= line.imag.max() < GRAPH_HEIGHT


def test_an_edge_with_nothing_in_its_way_is_straight():
    _, _, lines = drawn(nx.path_graph(3), PLACES["a row of three"])
    assert [np.ptp(line.imag) for line in lines] == pytest.approx([0, 0], abs=1e-9)


def test_the_edges_of_a_dense_graph_are_straight():
    points = [complex(10 + 10 * node, 300) for node in range(30)]  # all in each other's way
    edges = [(a, b) for a in range(30) for b in range(a)]
    middles = [(points[a] + points[b]) / 2 for a, b in edges]
    assert control_points(edges, points, 5, 350 + 680j) == middles
    assert control_points(edges[:10], points, 5, 350 + 680j) != middles[:10]
