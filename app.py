"""Explore: draw a graph, and see GAT and Transformer attention side by side."""

from gatviz.screens.explore.page import EXPLORE
from gatviz.ui.frame import show
from gatviz.ui.navigation import forget_place_in_story

show(EXPLORE)
forget_place_in_story()
