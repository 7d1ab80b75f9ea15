import networkx as nx
import torch

from gatviz.charts.palette import LIGHT, Scale
from gatviz.scene.drawings import drawing_of
from gatviz.scene.model import Scene
from gatviz.topics.measures import adjacency_of
from gatviz.topics.structure.charts import moves_figure


def test_arrows_run_from_sender_to_receiver():
    drawing = drawing_of(nx.DiGraph([(0, 1), (2, 1)]), [(100, 0), (200, 0), (300, 0)])
    adjacency = adjacency_of(Scene(drawing=drawing))
    edges = moves_figure(drawing, adjacency, torch.zeros(3), Scale(1), LIGHT).data[0]
    assert [x for x in edges.x if x is not None] == [100, 200, 300, 200]
