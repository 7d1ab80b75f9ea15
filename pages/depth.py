"""Depth: what many layers do, on a graph and on the complete graph."""

from gatviz.screens.depth.page import DEPTH
from gatviz.ui.frame import show

show(DEPTH)
