"""Every page that a slide can be taken from."""

from gatviz.screens.depth.page import DEPTH
from gatviz.screens.layers.page import LAYERS
from gatviz.screens.real_model.screen import REAL_MODEL
from gatviz.screens.structure.page import STRUCTURE
from gatviz.teaching.explore import EXPLORE

SCREENS = {screen.name: screen for screen in (EXPLORE, REAL_MODEL, LAYERS, DEPTH, STRUCTURE)}
