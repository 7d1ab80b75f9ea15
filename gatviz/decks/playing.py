"""A deck as the board plays it, with Python's answers in advance. See `web/deck/deck.d.ts`."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from typing import Any

from gatviz.board.contract import Json
from gatviz.board.payload import frames_of, plain
from gatviz.decks.model import Deck, Step
from gatviz.decks.words import parsed
from gatviz.jobs import Wait
from gatviz.scene.figures import Figure
from gatviz.scene.model import Scene
from gatviz.scene.page import Page
from gatviz.screens import screen_of

_WORDS = {"prompt", "hint", "explanation"}
_LARGEST_CACHED = 20_000  # characters of a step


@dataclass(frozen=True)
class Link:
    label: str
    page: str
    query: Mapping[str, str] = field(default_factory=dict)
    takes_scene: bool = False  # whether the scene on show goes along


@dataclass(frozen=True)
class Address:
    """Where a deck stands among the pages."""

    name: str  # the browser keeps the place in it, and any progress, under this
    lesson: bool  # progress is kept, and projecting ends in the deck and not at `home`
    projected: bool = False  # at first
    home: Link | None = None
    next_links: Sequence[Link] = ()  # from the last step; the first is the main one
    start: str | None = None  # the key of the step to open, unless the tab has a place already


@dataclass(frozen=True)
class Played:
    data: Json
    waits_for: Wait | None  # the first job that a step still needs
    final: bool  # whether playing the deck again would give the same


def played(deck: Deck, address: Address) -> Played:
    """This starts nothing. A step that needs a job or a model shows its page's notice."""
    steps = [_cached(step) for step in deck.steps]
    data = {"title": deck.title, **asdict(address)}
    version = digest([data, [step.data["version"] for step in steps]])
    return Played(
        data | {"version": version, "steps": [step.data for step in steps]},
        next((step.waits_for for step in steps if step.waits_for), None),
        all(step.final for step in steps),
    )


def _cached(step: Step) -> Played:
    """A whole class opens the same steps."""
    text = step.model_dump_json()
    cached = _room_for(text) if len(text) <= _LARGEST_CACHED else []
    if cached:
        return cached[0]
    if (made := _played_step(step)).final:
        cached.append(made)
    return made


@lru_cache(maxsize=256)
def _room_for(step: str) -> list[Played]:
    return []


def _played_step(step: Step) -> Played:
    shown = [page_of(scene) for scene in (step.scene, step.then) if scene]
    pages = [page for _, page in shown]
    data = {
        "key": step.key,
        "title": step.title,
        "text": parsed(step.text),
        "question": step.question and _with_words(step.question.model_dump(mode="json")),
        "about": step.about,
        "staging": _staging(step, pages[0]),
        "thenPanels": step.then_panels,
        "then": 1 if step.then else None,
        "frames": frames_of(shown),
    }
    return Played(
        data | {"version": digest(data)},
        next((page.waits_for for page in pages if page.waits_for), None),
        all(page.is_final for page in pages),
    )


def page_of(scene: Scene) -> tuple[Scene, Page]:
    page = screen_of(scene).page(scene)
    return page.completed or scene, page


def _staging(step: Step, page: Page) -> Json:
    chart, controls = step.chart, step.controls
    if controls is None:  # the explorer's are many, and a step on it is about the scene as it is
        offered = page.controls if page.panels else ()
        controls = tuple(
            control["label"]
            for control in offered
            if control["kind"] in ("slider", "check") or control.get("primary")
        )
    figures = {"chart": Figure(chart.title, chart.parts, chart.caption)} if chart else {}
    given = step.model_dump(include={"panels", "edits", "titles", "headings", "hidden"})
    return given | {"controls": controls, "figures": plain(figures)}


def _with_words(fields: Json) -> Json:
    """A question or a slip, with its Markdown parsed."""
    words = {name: parsed(text) for name, text in fields.items() if name in _WORDS}
    if "options" in fields:
        words["options"] = [parsed(option) for option in fields["options"]]
    if "slips" in fields:
        words["slips"] = [_with_words(slip) for slip in fields["slips"]]
    return fields | words


def digest(data: Any) -> str:
    return hashlib.blake2b(json.dumps(data).encode(), digest_size=8).hexdigest()
