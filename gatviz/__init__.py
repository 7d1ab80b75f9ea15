"""GAT and Transformer attention, side by side. The public interface is what `__all__` names.

Each name is loaded on first use, so that `attend` costs no more than torch.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gatviz.api.checking import check
    from gatviz.api.graphs import compare, read_scene
    from gatviz.api.language import from_transformers
    from gatviz.api.masks import graph_from_mask
    from gatviz.api.pyg import from_pyg
    from gatviz.api.shown import show
    from gatviz.api.watching import watch
    from gatviz.attention import attend
    from gatviz.layers.adjacency import adj_from_edgelist
    from gatviz.layers.gat import GATLayer
    from gatviz.layers.graph_transformer import GraphTransformerLayer
    from gatviz.layers.transformer import TransformerLayer
    from gatviz.readers.graphs import read_graph

__version__ = "0.1.0"
__all__ = [
    "GATLayer",
    "GraphTransformerLayer",
    "TransformerLayer",
    "adj_from_edgelist",
    "attend",
    "check",
    "compare",
    "from_pyg",
    "from_transformers",
    "graph_from_mask",
    "read_graph",
    "read_scene",
    "show",
    "watch",
]

_MODULES = {
    "GATLayer": "layers.gat",
    "GraphTransformerLayer": "layers.graph_transformer",
    "TransformerLayer": "layers.transformer",
    "adj_from_edgelist": "layers.adjacency",
    "attend": "attention",
    "check": "api.checking",
    "compare": "api.graphs",
    "from_pyg": "api.pyg",
    "from_transformers": "api.language",
    "graph_from_mask": "api.masks",
    "read_graph": "readers.graphs",
    "read_scene": "api.graphs",
    "show": "api.shown",
    "watch": "api.watching",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'gatviz' has no attribute {name!r}")
    return getattr(import_module(f"gatviz.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
