"""Real model: a trained language model, with the graph that you draw as its mask."""

from gatviz.screens.real_model.screen import REAL_MODEL
from gatviz.ui.frame import show

show(REAL_MODEL)
