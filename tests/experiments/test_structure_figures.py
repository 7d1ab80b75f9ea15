import networkx as nx
import torch

from gatviz.examples import drawing_of
from gatviz.experiments.one_head import adjacency_of
from gatviz.figures.palette import LIGHT, Scale
from gatviz.figures.structure import moves_figure
from gatviz.scene import Scene


def test_arrows_run_from_sender_to_receiver():
    drawing = drawing_of(nx.DiGraph([(0, 1), (2, 1)]), [(100, 0), (200, 0), (300, 0)])
    adjacency = adjacency_of(Scene(drawing=drawing))
    edges = moves_figure(drawing, adjacency, torch.zeros(3), Scale(1), LIGHT).data[0]
    assert [x for x in edges.x if x is not None] == [100, 200, 300, 200]
