"""GAT and Transformer attention, side by side. The public interface is what `__all__` names."""

from gatviz.api import compare, read_scene
from gatviz.attention import attend
from gatviz.formats.graphs import read_graph
from gatviz.layers.adjacency import adj_from_edgelist
from gatviz.layers.gat import GATLayer
from gatviz.layers.graph_transformer import GraphTransformerLayer
from gatviz.layers.transformer import TransformerLayer

__version__ = "0.1.0"
__all__ = [
    "GATLayer",
    "GraphTransformerLayer",
    "TransformerLayer",
    "adj_from_edgelist",
    "attend",
    "compare",
    "read_graph",
    "read_scene",
]
