"""The app's pages, each a function of its scene. A new one is listed here, and nowhere else."""

from gatviz.scene.model import InputError, Scene
from gatviz.scene.page import Screen
from gatviz.screens.depth.page import DEPTH
from gatviz.screens.explore.page import EXPLORE
from gatviz.screens.layers.page import LAYERS
from gatviz.screens.masks.page import MASKS
from gatviz.screens.real_model.screen import REAL_MODEL
from gatviz.screens.structure.page import STRUCTURE

SCREENS = {screen.name: screen for screen in (EXPLORE, REAL_MODEL, MASKS, LAYERS, DEPTH, STRUCTURE)}


def screen_of(scene: Scene) -> Screen:
    """A file or a link may name any page."""
    if scene.page not in SCREENS:
        raise InputError(
            f"This scene is for a page called “{scene.page}”, which this version of gatviz "
            "does not have."
        )
    return SCREENS[scene.page]
