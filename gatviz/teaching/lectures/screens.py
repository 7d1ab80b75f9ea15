"""Every page that a slide can be taken from."""

from collections.abc import Callable

from gatviz.scene.model import PageName, Scene
from gatviz.scene.page import Screen
from gatviz.teaching.explore import EXPLORE
from gatviz.topics.depth.page import DEPTH
from gatviz.topics.layers.page import LAYERS
from gatviz.topics.real_model import visit as real_model
from gatviz.topics.structure import visit as structure


def all_screens(put_on_board: Callable[[Scene], None]) -> dict[PageName, Screen]:
    """For one visitor. A page calls `put_on_board` to complete the scene it is given."""
    screens = [
        EXPLORE,
        real_model.Visit().screen(put_on_board),
        LAYERS,
        DEPTH,
        structure.Visit().screen(put_on_board),
    ]
    return {screen.name: screen for screen in screens}
