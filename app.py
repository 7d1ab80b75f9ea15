"""Explore: draw a graph, and see GAT and Transformer attention side by side."""

from gatviz.ui.board import standalone_board
from gatviz.ui.controls import toolbar
from gatviz.ui.frame import frame
from gatviz.ui.quiz import quiz_bar

frame("Explore")
toolbar()
standalone_board(above=quiz_bar)
