"""Lectures as files and as links, on the same terms as scenes: what is released opens for ever.

Each step's scene has its own version, so a new format of scene needs no new format of lecture.
"""

import json
import math
import re
from typing import Any

from pydantic import Field

from gatviz.decks.model import MAX_STEPS, Deck, Open, Step, Title
from gatviz.decks.words import escaped
from gatviz.readers.opening import link_in
from gatviz.scene.figures import Bars
from gatviz.scene.file import (
    brief_fields,
    check_version,
    file_fields,
    packed,
    scene_from,
    unpacked,
)
from gatviz.scene.model import MAX_NODES, InputError, Part, Scene

FORMAT = "gatviz lecture"
VERSION = 2
LINK_PARAMETER = "slides"

_MARK = re.compile(rb'"format"\s*:\s*"gatviz lecture')
_EMBEDDED = 'id="gatviz-lecture">'


def lecture_in(data: bytes) -> Deck | None:
    """The lecture, if this is meant as a lecture's file, or as a link or page that holds one."""
    if embedded := data.partition(_EMBEDDED.encode())[2]:
        return parse_lecture(embedded.partition(b"</script>")[0])
    if link := link_in(data):
        code = link.query.get(LINK_PARAMETER)
        return None if code is None else parse_lecture_code(code)
    return parse_lecture(data) if _MARK.search(data) else None


def write_lecture(deck: Deck) -> str:
    """One step to a line."""
    fields = lecture_fields(deck)
    steps = ",\n".join(json.dumps(step, ensure_ascii=False) for step in fields.pop("steps"))
    heading = json.dumps({"format": FORMAT, **fields}, ensure_ascii=False).removesuffix("}")
    return f'{heading}, "steps": [\n{steps}\n]}}\n'


def embedded_lecture(deck: Deck) -> str:
    """The file as an element of a web page. With no "<" in it, no word can end the element."""
    file = write_lecture(deck).replace("<", "\\u003c")
    return f'<script type="application/json" {_EMBEDDED}{file}</script>'


def parse_lecture(data: bytes) -> Deck:
    return _deck_from(file_fields(data, FORMAT, "lecture file"), "lecture file")


def write_lecture_code(deck: Deck) -> str:
    """The value of a link's `slides` parameter."""
    scenes = (scene for step in deck.steps for scene in (step.scene, step.then) if scene)
    return packed(lecture_fields(deck), scenes)


def parse_lecture_code(code: str) -> Deck:
    return _deck_from(unpacked(code), "link")


def lecture_fields(deck: Deck) -> dict[str, Any]:
    return {"version": VERSION, "title": deck.title, "steps": list(map(step_fields, deck.steps))}


def step_fields(step: Step) -> dict[str, Any]:
    fields = step.model_dump(mode="json", exclude_defaults=True, exclude={"scene", "then"})
    if step.question:  # in full, because its kind and those of its conditions are defaults
        fields["question"] = step.question.model_dump(mode="json", exclude_none=True)
    scenes = {"scene": step.scene, "then": step.then}
    return fields | {name: brief_fields(scene) for name, scene in scenes.items() if scene}


def _deck_from(fields: dict[str, Any], kind: str) -> Deck:
    check_version(fields, kind, VERSION)
    if (version := fields.pop("version")) not in (1, VERSION):
        raise InputError(f"This {kind} has no version that gatviz knows.")
    steps = fields.pop("slides" if version == 1 else "steps", None)
    if not isinstance(steps, list):
        raise InputError(f"This {kind} has no list of slides.")
    if len(steps) > MAX_STEPS:
        raise InputError(f"This {kind} has {len(steps):,} slides, and the limit is {MAX_STEPS}.")
    for number, step in enumerate(steps, 1):
        if not (isinstance(step, dict) and isinstance(step.get("scene"), dict)):
            raise InputError(f"This {kind}’s slide {number} has no scene.")
        for name in ("scene", "then"):
            if isinstance(step.get(name), dict):
                step[name] = scene_from(step[name], f"{kind}’s slide {number}")
    try:
        if version == 1:
            steps = [_Slide.checked(step).as_step(number) for number, step in enumerate(steps, 1)]
        deck = Deck.checked(fields | {"steps": steps})
    except InputError as error:
        raise InputError(f"This {kind} cannot be used. {error}.") from None
    for number, step in enumerate(deck.steps, 1):
        if step.chart and not all(map(_can_be_drawn, step.chart.parts)):
            raise InputError(f"This {kind}’s slide {number} has a chart that cannot be drawn.")
    return deck


def _can_be_drawn(chart: Bars) -> bool:
    """Pages make their own figures, so the class sets no limits."""
    numbers = [x for bar in chart.bars for x in (bar.value, bar.tick or 0, *bar.dots)]
    finite = all(map(math.isfinite, [chart.share, chart.top or 0, *numbers]))
    return finite and 0 < len(chart.bars) <= MAX_NODES


class _Slide(Part):
    """A step of format 1, whose words were plain text."""

    title: Title
    text: str = Field(default="", max_length=400)
    question: str = Field(default="", max_length=240)
    answer: str = Field(default="", max_length=240)
    scene: Scene

    def as_step(self, number: int) -> Step:
        step = Step(key=str(number), title=self.title, scene=self.scene)
        asked = Open().but(prompt=escaped(self.question), explanation=escaped(self.answer))
        return step.but(text=escaped(self.text), question=None if asked == Open() else asked)
