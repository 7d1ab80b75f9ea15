"""Where the learner is in a lesson. It is part of the scene, so the browser keeps it."""

import secrets
from dataclasses import dataclass, field
from typing import Literal

from gatviz.scene.model import InputError, Part, Scene
from gatviz.teaching.lessons.model import Lesson, Step
from gatviz.ui.session import state_of
from gatviz.ui.state import document

Phase = Literal["asking", "right", "shown", "playing"]


class Place(Part):
    step: int = 0  # its key
    phase: Phase = "asking"  # a goal stays at this, so that its board stays live


@dataclass
class Attempt:
    """What need not outlast the session."""

    key: str = field(default_factory=secrets.token_hex)  # a new one empties the answer's field
    hint: tuple[str, str] = ("", "")  # the key that it is for, and its text
    before_playing: dict[str, Scene] = field(default_factory=dict)  # by lesson


def current_place(lesson: Lesson) -> tuple[Step, Phase]:
    try:
        place = Place.checked(document().scene.controls)
        return {step.key: step for step in lesson.steps}[place.step], place.phase
    except (InputError, KeyError):  # the lesson has changed
        go_to(lesson.steps[0])
        return lesson.steps[0], "asking"


def placed(scene: Scene, step: Step, phase: Phase) -> Scene:
    return scene.but(controls=Place(step=step.key, phase=phase).model_dump())


def opening(step: Step) -> Scene:
    return placed(step.staged(step.scene), step, "asking")


def go_to(step: Step) -> None:
    state_of(Attempt).key = secrets.token_hex()
    document().replace(opening(step), history="cleared")
