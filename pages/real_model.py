"""Real model: a trained language model, with the graph that you draw as its mask."""

from gatviz.topics.real_model.visit import Visit
from gatviz.ui.frame import show
from gatviz.ui.session import state_of
from gatviz.ui.state import document

show(state_of(Visit).screen(lambda scene: document().complete(scene)))
