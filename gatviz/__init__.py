"""GAT and Transformer attention, side by side. The public interface is what `__all__` names."""

from gatviz.api import compare
from gatviz.attention import attend

__version__ = "0.1.0"
__all__ = ["attend", "compare"]
