"""The Explore page, and what it becomes for a student who follows a question sheet's link."""

from gatviz.scene.controls import check, explorer
from gatviz.scene.model import Scene
from gatviz.scene.page import Page, Screen
from gatviz.screens.explore.inverse import inverse_page, is_inverse


def explore_page(scene: Scene) -> Page:
    if is_inverse(scene):
        return inverse_page(scene)
    if (
        scene.quiz.on and scene.quiz.variant
    ):  # any other control would make it differ from the paper
        return Page(controls=[check("Quiz", "quiz.on")], edits=[])
    return Page(controls=explorer(scene))


EXPLORE = Screen("explore", "Explore", explore_page, is_topic=False, exports_attention=True)
