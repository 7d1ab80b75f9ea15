"""Decks for a board with no server, with Python's answers worked out beforehand.

A step keeps a control only if it has a frame for every scene that the control leads to.
"""

import re
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial

from gatviz.board.contract import Json
from gatviz.board.payload import encoded, frames_of
from gatviz.decks.goals import Holds
from gatviz.decks.model import Deck, Goal, Step
from gatviz.decks.playing import Address, Link, digest, page_of, played
from gatviz.decks.states import SELECTION, Search, State, Unrecordable, controls_in, state_of
from gatviz.jobs import JOBS
from gatviz.scene.controls import choice
from gatviz.scene.figures import Control, Figure, Text
from gatviz.scene.file import MAX_LINK_LENGTH, write_link_code
from gatviz.scene.model import InputError, Scene
from gatviz.scene.page import ALL_EDITS, Edit, Page

PATIENCE_SECONDS = 120  # for all the steps that wait for training or a model
MOST_BYTES = 2_000_000  # of one step's frames

_OF_ATTENTION = re.compile("graph|complete|heatmap[s01]|keys|values|worked")  # as in staging.js
_MASKS = ("settings.self_loops", "settings.causal")


def finished(make_deck: Callable[[], Deck], deadline: float) -> Deck:
    """The deck once its jobs have run, since a step's words may follow from their results."""
    while wait := played(deck := make_deck(), Address("", lesson=False)).waits_for:
        if not JOBS.finish(wait, deadline):
            raise InputError(
                "No file was made: a step needs training or a model, and the server is busy "
                "with other visitors’ runs. Try again in a minute."
            )
    return deck


def recorded(
    make_deck: Callable[[], Deck], address: Address, app_url: str | None, seconds: float
) -> Json:
    """A played deck, with the controls that `seconds` suffice for. This never starts a download."""
    deck = finished(make_deck, time.monotonic() + PATIENCE_SECONDS)
    data, deadline, steps = played(deck, address).data, time.monotonic() + seconds, []
    for step, live in zip(deck.steps, data["steps"], strict=True):
        halfway = (time.monotonic() + deadline) / 2  # so that later steps get their share
        fields = live | _recording(step, live["staging"], bool(app_url), halfway)
        steps.append(fields | {"version": digest(fields)})
    return data | {"steps": steps}


def not_run(scene: Scene) -> str:
    return f"The model had not run when this was made. Its text: {scene.controls.get('text', '')}"


def _recording(step: Step, staging: Json, has_app: bool, deadline: float) -> Json:
    """The fields in which a recorded step differs from a live one."""
    starts = [state_of(*page_of(scene)) for scene in (step.scene, step.then) if scene]
    edits = [kind for kind in ALL_EDITS if all(kind in _edits(step, each) for each in starts)]
    offered = partial(_offered, step, staging["controls"])
    search, working, began = Search(starts, offered, deadline), list[str](), time.monotonic()
    frames = _frames(step, starts, working, edits)
    seconds_each = (time.monotonic() - began) / len(starts)
    for label in dict.fromkeys(each["label"] for start in starts for each in offered(start.page)):
        with suppress(Unrecordable):
            states = search.reached([*working, label])
            if edits and any(state.leads_to for state in states):
                continue  # after an edit, the request would have no answer
            if time.monotonic() + len(states) * seconds_each > deadline:
                continue
            more = _frames(step, states, [*working, label], edits)
            if sum(len(encoded(frame)) for frame in more) <= MOST_BYTES:
                frames, working = more, [*working, label]

    first, live = starts[0], None
    if has_app and step.panels != () and len(edits) < len(ALL_EDITS):
        link = Link("Open in the live app", step.scene.page, {"scene": write_link_code(step.scene)})
        live = asdict(link) if len(link.query["scene"]) <= MAX_LINK_LENGTH else None
    return {
        "frames": frames,
        "staging": staging | {"edits": step.edits and [e for e in step.edits if e in edits]},
        "live": live,
        "recording": first.scene.page == "real_model" and first.page.source is not None,
    }


def _on_show(step: Step, page: Page) -> set[str]:
    """The panels, before the answer and after it."""
    own, shown = page.panels or (), set[str]()
    for names in step.panels, step.then_panels or step.panels:
        usable = [n for n in names or () if n in own or (page.source and _OF_ATTENTION.match(n))]
        shown.update(usable or (() if names == () else own))
    return shown


def _drawn_by_python(step: Step, page: Page) -> bool:
    """Whether any change to the scene leaves something on show out of date."""
    if "sought" in page.figures:  # the heatmap to match, whichever graph is drawn for it
        return False
    if page.patterns and _asks_python(step):
        return True
    from_python = {*page.figures, *page.colours, *(["conclusion"] if page.conclusion else [])}
    return bool(step.chart or from_python & _on_show(step, page))


def _asks_python(step: Step) -> bool:
    """Whether a step on masks needs a new token, or a fact that the browser does not count."""
    conditions = step.question.conditions if isinstance(step.question, Goal) else ()
    fields = {each.field for each in conditions if isinstance(each, Holds)} - {"facts.reached"}
    return "Next token" in (step.controls or ()) or any(f.startswith("facts.") for f in fields)


def _edits(step: Step, state: State) -> Collection[Edit]:
    """Those that the browser follows by itself."""
    source = state.page.source
    if _drawn_by_python(step, state.page) or (source and source.follows_edges):
        return ()
    return ["edges"] if source and not source.is_in_drawing(state.scene) else ALL_EDITS


def _needs_no_frames(step: Step, page: Page, control: Control) -> bool:
    name, source = control.get("field", ""), page.source
    if name.startswith("view."):
        return name != "view.head"
    if page.patterns and name:
        return name == "controls.layers" or not _drawn_by_python(step, page)
    if not source or _drawn_by_python(step, page):
        return False
    is_bias = source.bias is not None and name == f"controls.{source.bias.control}"
    return is_bias or (name in _MASKS and not source.follows_edges)


def _labelled(page: Page) -> list[Control]:
    every = (each for control in page.controls for each in (control, *control.get("items", ())))
    return [control for control in every if "label" in control]


def _offered(step: Step, labels: Collection[str], page: Page) -> list[Control]:
    """What is worth recording, most needed first. A notice's button may start a download."""
    if not page.is_final:
        return []
    figures = [figure for name, figure in page.figures.items() if name in _on_show(step, page)]
    controls = [control for control in _labelled(page) if control["label"] in labels]
    controls += [each for figure in figures for each in controls_in(figure) if "label" in each]
    if page.patterns:
        pattern = vars(page.defaults)["pattern"]
        controls = [each for each in controls if pattern in each.get("patterns", [pattern])]
        if "gallery" in _on_show(step, page):
            gallery = choice("Patterns", "controls.pattern", dict.fromkeys(page.patterns, ""))
            controls.insert(0, {**gallery, "clears": {"added": "", "removed": ""}})
    needed = [control for control in controls if not _needs_no_frames(step, page, control)]
    return [SELECTION, *needed] if _drawn_by_python(step, page) and not page.patterns else needed


def _frames(step: Step, states: list[State], working: list[str], edits: list[Edit]) -> list[Json]:
    frames = frames_of([(each.scene, _trimmed(step, each, working, edits)) for each in states])
    for frame, state in zip(frames, states, strict=True):
        frame["page"] |= {"leadsTo": state.leads_to, "fixed": _drawn_by_python(step, state.page)}
        frame["results"]["explains"] = False
    return frames


def _works(control: Control, working: list[str]) -> bool:
    return control["kind"] == "copy" or control.get("label") in working


def _trimmed(step: Step, state: State, working: list[str], edits: list[Edit]) -> Page:
    """The page with only what the step shows, and only what works."""
    page, shown = state.page, _on_show(step, state.page)
    figures = {
        name: replace(figure, controls=[c for c in figure.controls if _works(c, working)])
        for name, figure in page.figures.items()
        if name in shown
    }
    if state.scene.page == "real_model" and "notice" in figures:
        figures["notice"] = Figure(figures["notice"].title, [Text(not_run(state.scene))])
    return replace(
        page,
        figures=figures,
        edits=[kind for kind in page.edits if kind in edits],
        controls=[
            control
            for control in _labelled(page)
            if control["label"] in working or _needs_no_frames(step, page, control)
        ],
    )
