"""Depth: what many layers do, on a graph and on the complete graph."""

from gatviz.teaching.quiz import hides_anything
from gatviz.topics.depth.page import depth_screen
from gatviz.ui.frame import show

show(depth_screen(hides_anything))
