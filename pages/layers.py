"""Layers: the published GAT layer beside the Transformer block."""

from gatviz.screens.layers.page import LAYERS
from gatviz.ui.frame import show

show(LAYERS)
