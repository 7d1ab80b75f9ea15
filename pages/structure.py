"""Structure: what a Transformer cannot see, how to show it, and whether that helps."""

from gatviz.topics.structure.visit import Visit
from gatviz.ui.frame import show
from gatviz.ui.session import state_of
from gatviz.ui.state import document

show(state_of(Visit).screen(lambda scene: document().complete(scene)))
