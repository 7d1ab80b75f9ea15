"""One visitor on the page: which view is open, and their training."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from gatviz.scene.controls import (
    EXAMPLES_MENU,
    NEW_LINE,
    OWN_GRAPH,
    REROLL,
    SELF_LOOPS,
    SPACE,
    STAGE,
    menu,
    number,
    request,
    tabs,
)
from gatviz.scene.figures import Control, Figure, Text
from gatviz.scene.model import MAX_SEED, Quiz, Scene
from gatviz.scene.page import Page, SceneEdit, Screen
from gatviz.topics.structure import views
from gatviz.topics.structure.scenes import EXAMPLE, Controls, with_controls
from gatviz.topics.training.scenes import TrainingControls, is_task, task_drawing
from gatviz.topics.training.trainer import Trainer

TITLES = {
    "distance": "Transformer to GAT",
    "positions": "Positions",
    "set": "A set model",
    "layer": "A Graph Transformer layer",
    "training": "Does the graph help?",
}
# An address names a view by its key or its title, or by a title that it once had.
_NAMED = {title: view for view, title in TITLES.items()} | {"Putting structure back": "positions"}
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


@dataclass
class Visit:
    trainer: Trainer = field(default_factory=Trainer)

    def screen(self, put_on_board: Callable[[Scene], None]) -> Screen:
        """`put_on_board` is for a scene whose drawing has to follow its controls."""

        def page_for(scene: Scene) -> Page:
            if (fitting := _consistent(scene)) is not scene:
                put_on_board(fitting)
            return self.page(fitting)

        requests = _REQUESTS | {"view": open_view, "train": self.trainer.start}
        return Screen("structure", page_for, lambda: EXAMPLE, requests, open_view)

    def page(self, scene: Scene) -> Page:
        controls = Controls.of(scene)
        first = [tabs("View", controls.view, TITLES, "view")]
        if scene.quiz.on:
            return _quiz_notice(first)
        if controls.view == "training":
            page = self.trainer.page(scene)
        else:
            page = _untrained(scene, controls)
            first += [SPACE, _EXAMPLES, _more(page)]
        return replace(page, whole=True, controls=[*first, NEW_LINE, *page.controls])


def open_view(scene: Scene, name: str) -> Scene:
    view = _NAMED.get(name, name)
    if view not in TITLES:
        return scene
    own = (scene.put_aside or EXAMPLE.drawing) if is_task(scene.drawing) else scene.drawing
    scene = with_controls(scene, view=view)
    if view != "training":
        return scene.but(drawing=own, put_aside=None)
    task = task_drawing(TrainingControls.of(scene))
    return scene.but(drawing=task, put_aside=None if own == EXAMPLE.drawing else own)


def _untrained(scene: Scene, controls: Controls) -> Page:
    if not scene.drawing.nodes:
        note = TITLES[controls.view], "Draw a node, or choose an example, to run this."
        return Page(["graph"], attention=False, note=note)
    page = _UNTRAINED[controls.view](scene, controls)
    return replace(
        page,
        imposed={"mode": "random", "causal": False},
        note=page.note and (page.note[0], f"{page.note[1]} {_LEFT_OUT}"),
        defaults=controls,
    )


def _more(page: Page) -> Control:
    seed = number("Seed", "settings.seed", 0, MAX_SEED)
    return menu("More", *[SELF_LOOPS, STAGE] * page.attention, seed, REROLL)


def _quiz_notice(controls: list[Control]) -> Page:
    words = Text("The numbers here could give it away, so they are hidden.")
    off = request("Switch Quiz off", "quiz off", primary=True)
    notice = Figure("Quiz is on for this scene", [words], controls=[off])
    return Page(["notice"], [], controls, attention=False, figures={"notice": notice})


def _consistent(scene: Scene) -> Scene:
    """The scene itself, unless the board would show something else than the page describes."""
    controls, training = Controls.of(scene), TrainingControls.of(scene)
    in_force = vars(controls) | vars(training)
    if unfit := {k: in_force[k] for k, v in scene.controls.items() if in_force.get(k, v) != v}:
        scene = with_controls(scene, **unfit)
    if controls.view != "training":
        return scene
    if not is_task(scene.drawing):  # a graph that was just opened, and has no classes to train on
        return with_controls(scene, view="distance").but(put_aside=None)
    drawing = task_drawing(training)
    return scene if scene.drawing == drawing else scene.but(drawing=drawing)


_REQUESTS: dict[str, SceneEdit] = {
    "own example": lambda scene, _: scene.but(drawing=EXAMPLE.drawing, selected=EXAMPLE.selected),
    "again": lambda scene, _: with_controls(scene, attempt=Controls.of(scene).attempt + 1),
    "quiz off": lambda scene, _: scene.but(quiz=Quiz()),
}
