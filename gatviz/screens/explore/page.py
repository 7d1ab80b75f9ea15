"""The Explore page, and what it becomes for a student who follows a question sheet's link."""

from gatviz.scene.model import Scene
from gatviz.scene.page import Page, Screen
from gatviz.scene.shared_controls import QUIZ
from gatviz.screens.explore.inverse import inverse_page, is_inverse
from gatviz.screens.explore.toolbar import toolbar


def explore_page(scene: Scene) -> Page:
    if is_inverse(scene):
        return inverse_page(scene)
    if scene.quiz.on and scene.quiz.variant:  # other controls would make it differ from the paper
        return Page(controls=[QUIZ], edits=[])
    return Page(controls=toolbar(scene), titles=scene.drawing.side_titles)


EXPLORE = Screen("explore", "Explore", explore_page, is_topic=False, exports_attention=True)
