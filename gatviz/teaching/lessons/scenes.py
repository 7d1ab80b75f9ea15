"""Scenes that several lessons start from."""

from gatviz.scene.examples import open_example, opening_scene
from gatviz.scene.page import Panel

PICTURES: tuple[Panel, ...] = ("graph", "heatmaps")
WORKING: tuple[Panel, ...] = ("graph", "worked")

TOKENS = opening_scene()
TRIANGLE = TOKENS.with_drawing(edges=[(0, 1), (1, 2), (0, 2)])
CYCLE = open_example(TOKENS, "cycle")
