"""Structure: what a Transformer cannot see, how to show it, and whether that helps."""

from gatviz.screens.structure.page import STRUCTURE
from gatviz.ui.frame import show

show(STRUCTURE)
