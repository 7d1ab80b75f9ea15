"""Layers: the published GAT layer beside the Transformer block."""

from gatviz.teaching.quiz import hides_anything
from gatviz.topics.layers.page import layers_screen
from gatviz.ui.frame import show

show(layers_screen(hides_anything))
