"""Every page that a slide can be taken from."""

from gatviz.teaching.explore import EXPLORE
from gatviz.topics.depth.page import DEPTH
from gatviz.topics.layers.page import LAYERS
from gatviz.topics.real_model.screen import REAL_MODEL
from gatviz.topics.structure.page import STRUCTURE

SCREENS = {screen.name: screen for screen in (EXPLORE, REAL_MODEL, LAYERS, DEPTH, STRUCTURE)}
