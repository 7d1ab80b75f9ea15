"""Masks: every attention mask is a graph."""

from gatviz.screens.masks.page import MASKS
from gatviz.ui.frame import show

show(MASKS)
