"""Explore: draw a graph, and see GAT and Transformer attention side by side."""

from gatviz.teaching.explore import EXPLORE
from gatviz.ui.frame import show

show(EXPLORE)
