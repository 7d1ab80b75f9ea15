import itertools
import math

import networkx as nx
import numpy as np
import pytest

from gatviz.scene.layout import tidy_positions
from gatviz.scene.model import CANVAS


def placed(*components):
    graph = nx.disjoint_union_all(components)
    xy = np.array(tidy_positions(len(graph), list(graph.edges)))
    return np.split(xy, np.cumsum([len(component) for component in components])[:-1])


@pytest.mark.parametrize("lone", [1, 3])
@pytest.mark.parametrize(
    "main", [nx.cycle_graph(6), nx.petersen_graph(), nx.karate_club_graph(), nx.complete_graph(12)]
)
def test_lone_nodes_leave_the_main_part_most_of_the_canvas(main, lone):
    _, xy = placed(nx.empty_graph(lone), main)
    assert (np.ptp(xy, axis=0) > np.array(CANVAS) / 2).all()


def test_components_do_not_overlap():
    parts = placed(nx.path_graph(2), nx.cycle_graph(8), nx.star_graph(5), nx.path_graph(4))
    for one, other in itertools.combinations(parts, 2):
        assert ((one.max(0) < other.min(0)) | (other.max(0) < one.min(0))).any()


def test_the_most_lone_nodes_stay_apart():
    (xy,) = placed(nx.empty_graph(150))
    assert min(math.dist(*pair) for pair in itertools.combinations(xy, 2)) > 50
