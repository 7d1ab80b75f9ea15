"""The Structure page: which view is open, and what the views have in common."""

from dataclasses import replace

from gatviz.scene.controls import NEW_LINE, OWN_GRAPH, REROLL, SPACE, menu, number, request, tabs
from gatviz.scene.model import MAX_SEED, Scene
from gatviz.scene.page import Page, SceneEdit, Screen
from gatviz.scene.shared_controls import EXAMPLES_MENU, SELF_LOOPS, STAGE
from gatviz.screens.measures import QUIZ_NOTICE
from gatviz.screens.structure import views
from gatviz.screens.structure.scenes import EXAMPLE, Controls
from gatviz.screens.training import page as training
from gatviz.screens.training.scenes import TrainingControls

TITLES = {
    "distance": "Transformer to GAT",
    "positions": "Positions",
    "set": "A set model",
    "layer": "A Graph Transformer layer",
    "training": "Does the graph help?",
}
_UNTRAINED = {
    "distance": views.distance,
    "positions": views.positions,
    "set": views.set_model,
    "layer": views.layer,
}
_LEFT_OUT = "Weights are random: typed numbers, rules and the causal mask are left out."
_EXAMPLES = menu(
    "Examples", request("Triangle and square", "own example"), *EXAMPLES_MENU["items"], OWN_GRAPH
)
_SEED = number("Seed", "settings.seed", 0, MAX_SEED)
_STORED_TASK = "training task"  # stored scenes may have the task's graph as their drawing


def page_of(given: Scene) -> Page:
    scene = _consistent(given)
    controls = Controls.of(scene)
    first = [tabs("View", controls.view, TITLES, "view")]
    if scene.quiz.on:
        page = Page(["notice"], [], first, source=None, figures={"notice": QUIZ_NOTICE})
    else:
        if controls.view == "training":
            page = training.page_of(scene)
        else:
            page = _untrained(scene, controls)
            of_heatmaps = [SELF_LOOPS, STAGE] if page.source else []
            first += [SPACE, _EXAMPLES, menu("More", *of_heatmaps, _SEED, REROLL)]
        page = replace(page, controls=[*first, NEW_LINE, *page.controls])
    return page if scene is given else replace(page, completed=scene)


def open_view(scene: Scene, view: str) -> Scene:
    return _consistent(scene).with_controls(view=view) if view in TITLES else scene


def _show_drawing(scene: Scene) -> Scene:
    return open_view(scene, "distance") if Controls.of(scene).view == "training" else scene


def _untrained(scene: Scene, controls: Controls) -> Page:
    if not scene.drawing.nodes:
        note = TITLES[controls.view], "Draw a node, or choose an example, to run this."
        return Page(["graph"], source=None, note=note)
    page = _UNTRAINED[controls.view](scene, controls)
    return replace(
        page,
        imposed={"mode": "random", "causal": False},
        note=page.note and (page.note[0], f"{page.note[1]} {_LEFT_OUT}"),
        defaults=controls,
    )


def _consistent(scene: Scene) -> Scene:
    """The scene itself, unless the board would show something else than the page describes."""
    controls = Controls.of(scene)
    in_force = vars(controls) | vars(TrainingControls.of(scene))
    if unfit := {k: in_force[k] for k, v in scene.controls.items() if in_force.get(k, v) != v}:
        scene = scene.with_controls(**unfit)
    if controls.view == "training" and scene.drawing.example == _STORED_TASK:
        return scene.but(drawing=scene.put_aside or EXAMPLE.drawing, put_aside=None)
    return scene


_REQUESTS: dict[str, SceneEdit] = {
    "own example": lambda scene, _: scene.but(drawing=EXAMPLE.drawing, selected=EXAMPLE.selected),
    "again": lambda scene, _: scene.with_controls(attempt=Controls.of(scene).attempt + 1),
    "view": open_view,
    "train": training.start,
}

STRUCTURE = Screen(
    "structure",
    "Structure",
    page_of,
    lambda: EXAMPLE,
    _REQUESTS,
    open_view,
    show_drawing=_show_drawing,
)
