"""Explore: draw a graph, and see GAT and Transformer attention side by side."""

from gatviz.board.controls import explorer
from gatviz.scene.page import Page
from gatviz.ui.board import standalone_board
from gatviz.ui.frame import frame

frame("Explore")
standalone_board(lambda scene: Page(controls=explorer(scene), whole=True))
