"""Explore: draw a graph, and see GAT and Transformer attention side by side."""

from gatviz.scene.controls import explorer
from gatviz.scene.page import Page, Screen
from gatviz.ui.frame import show

show(Screen("explore", lambda scene: Page(controls=explorer(scene), whole=True)))
