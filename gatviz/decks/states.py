"""The scenes that a step's controls lead to, each with its page, found by really running them."""

import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from gatviz.board.requests import EDITS
from gatviz.scene.controls import choice
from gatviz.scene.figures import Control, Figure, Flow, Matrix
from gatviz.scene.model import InputError, Scene
from gatviz.scene.page import Page, Scalar
from gatviz.screens import screen_of

MOST_STATES = 800
SELECTION: Control = {"kind": "selection", "label": "the selected node"}


class Unrecordable(Exception):
    """A control leads to too many scenes, or to one that only the live app can answer."""


@dataclass
class State:
    scene: Scene
    page: Page
    leads_to: dict[str, int] = field(default_factory=dict)  # by request: the state after it


def state_of(scene: Scene, page: Page) -> State:
    """With every control and the selection spelt out, so that the browser finds just one frame."""
    ids = scene.drawing.ids
    controls = page.defaults.model_dump() | scene.controls
    return State(
        scene.but(controls=controls, selected=ids[scene.selected_row] if ids else None), page
    )


@dataclass
class Search:
    starts: Sequence[State]
    controls_on: Callable[[Page], Sequence[Control]]
    deadline: float
    _known: dict[str, State] = field(default_factory=dict)
    _spent: float = 0.0  # seconds, on those

    def reached(self, labels: Collection[str]) -> list[State]:
        """The starts, and then all that any series of presses on these controls leads to."""
        scenes = [start.scene for start in self.starts]
        places = {_key(scene): at for at, scene in enumerate(scenes)}
        states: list[State] = []
        for at, scene in enumerate(scenes):  # it grows meanwhile
            known = self.starts[at] if at < len(self.starts) else self._run(scene)
            states.append(state := State(known.scene, known.page))
            offered = [each for each in self.controls_on(state.page) if each["label"] in labels]
            for request, after in (move for each in offered for move in _moves(state, each)):
                place = places.setdefault(_key(after), len(scenes))
                if place == len(scenes):
                    scenes.append(after)
                if request:
                    state.leads_to[request] = place
                if len(scenes) > MOST_STATES or time.monotonic() > self.deadline:
                    raise Unrecordable
            still_needed = len(places.keys() - self._known.keys()) * self._spent
            if time.monotonic() + still_needed / max(len(self._known), 1) > self.deadline:
                raise Unrecordable
        return _grouped(states, len(self.starts))

    def _run(self, scene: Scene) -> State:
        if (key := _key(scene)) not in self._known:
            began = time.monotonic()
            with suppress(TimeoutError):
                completed, page = screen_of(scene).finished(scene, self.deadline - began)
                if page.is_final:
                    self._known[key] = state_of(completed, page)
            self._spent += time.monotonic() - began
        if key not in self._known:
            raise Unrecordable
        return self._known[key]


def _grouped(states: list[State], starts: int) -> list[State]:
    """Those that differ only in their selection go together, since a frame is sent as changes."""
    numbers = [_key(state.scene.model_copy(update={"selected": None})) for state in states]
    order = [*range(starts), *sorted(range(starts, len(states)), key=numbers.__getitem__)]
    moved = {old: new for new, old in enumerate(order)}
    for state in states:
        state.leads_to = {request: moved[old] for request, old in state.leads_to.items()}
    return [states[old] for old in order]


def controls_in(figure: Figure) -> Iterator[Control]:
    """Its buttons, and a choice for each field that a press on its picture sets."""
    yield from figure.controls
    for part in figure.parts:
        if isinstance(part, Flow):
            steps = {step.value: step.label for lane in part.lanes for step in lane.steps}
            yield choice(part.field, part.field, steps)
        elif isinstance(part, Matrix) and part.sets:
            for name, options in zip(part.sets, (part.rows, part.columns), strict=True):
                yield choice(name, name, dict(enumerate(options)))


def _moves(state: State, control: Control) -> Iterator[tuple[str, Scene]]:
    """Each scene that one press leads to, with the request that it makes, if any."""
    scene = state.scene
    match control:
        case {"kind": "selection"}:
            yield from (
                ("", scene.model_copy(update={"selected": node})) for node in scene.drawing.ids
            )
        case {"kind": "menu", "items": items}:
            yield from (move for item in items for move in _moves(state, item))
        case {"kind": "request", "request": {"name": name, "text": text}}:
            yield _asked(scene, name, text)
        case {"kind": "tabs", "request": name, "options": options}:
            yield from (_asked(scene, name, text) for text, _ in options)
        case {"field": name} if not name.startswith("quiz."):  # a quiz has rules of its own
            scene = scene.model_copy(
                update={"controls": scene.controls | control.get("clears", {})}
            )
            yield from (("", _with_field(scene, name, value)) for value in _values(control))
        case _:
            raise Unrecordable


def _values(control: Control) -> Iterator[Scalar]:
    match control:
        case {"range": (least, most, step)}:
            count = round((most - least) / step) + 1
            yield from (round(least + at * step, 10) for at in range(count))
        case {"options": options}:
            yield from (value for value, _ in options)
        case _:
            yield from control.get("values", (False, True))


def _with_field(scene: Scene, name: str, value: Scalar) -> Scene:
    """This is called for every pair of values, so it copies without validating."""
    part, _, name = name.partition(".")
    old = getattr(scene, part)
    new = old | {name: value} if isinstance(old, dict) else old.model_copy(update={name: value})
    return scene.model_copy(update={part: new})


def _asked(scene: Scene, name: str, text: str) -> tuple[str, Scene]:
    if edit := screen_of(scene).requests.get(name) or EDITS.get(name):
        with suppress(InputError):
            return f"{name} {text}", edit(scene, text)
    raise Unrecordable


def _key(scene: Scene) -> str:
    return scene.model_dump_json(exclude={"controls"}) + repr(sorted(scene.controls.items()))
