"""Python's copy of one scene, and the rules that keep it in step with the browser.

The browser owns the scene, and sends what has changed, one numbered message at a time. A change
that starts here raises the epoch, and the browser merges it. `web/store/sync.js` is the other half.
"""

import secrets
import threading
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from gatviz.board.contract import Change, History, Message, Request, Status
from gatviz.board.requests import EDITS
from gatviz.scene.model import InputError, Part, Scene
from gatviz.scene.page import SceneEdit


@dataclass
class Document:
    scene: Scene
    name: str | None = None  # of a scene that is not the visitor's own
    requests: Mapping[str, SceneEdit] = field(default_factory=dict)  # the page's, besides `EDITS`
    session: str = field(default_factory=secrets.token_hex)
    epoch: int = 0
    epoch_seen: bool = False
    history: History = "new step"  # what this epoch's change does to it
    acknowledged: int = 0
    reply: str | None = None  # what was wrong with the acknowledged revision
    holding: str | None = None  # the key of the source of scores that the browser has
    deck_held: str | None = None  # the version of the deck that it has
    link: int | None = None  # the checksum of the link that this session opened
    dialog: str | None = None  # one that the board has asked the page to open
    # Streamlit may start a new run before the last has ended. It must not see half an answer.
    lock: threading.RLock = field(default_factory=threading.RLock, compare=False)
    _last_text: str = ""

    def open_address(self, scene: Scene, query: str) -> None:
        """A reload is a new session, so the browser remembers which address it has opened."""
        self.replace(scene)
        self.link = zlib.crc32(query.encode())

    def replace(self, scene: Scene, history: History = "new step") -> None:
        """Change the scene from Python."""
        with self.lock:
            self.scene, self.history, self.reply = scene, history, None
            self.epoch += 1
            self.epoch_seen = False

    def complete(self, scene: Scene) -> None:
        """Add what follows from the last change, such as a text's tokens. One undo takes both."""
        with self.lock:
            self.replace(scene, "same step" if self.epoch_seen else self.history)

    def receive(self, text: str) -> None:
        """Take a message from the browser, unless it is old or was meant for another scene."""
        with self.lock:
            if text != self._last_text:
                self._last_text = text
                self._take(text)

    def _take(self, text: str) -> None:
        try:
            message = Message.model_validate_json(text)
        except ValidationError:
            return
        expected = self.session, self.epoch, self.acknowledged + 1
        if (message.session, message.epoch, message.revision) != expected:
            return
        self.acknowledged, self.holding = message.revision, message.holding
        self.epoch_seen, self.reply, self.deck_held = True, None, message.deck
        try:
            self.scene = changed(self.scene, message.changes)
        except InputError as error:
            self.replace(self.scene)
            self.reply = f"That drawing could not be used ({error}). This is the last good one."
        else:
            if message.request:
                self._serve(message.request)

    def status(self) -> Status:
        """What the browser needs to stay in step."""
        return {
            "name": self.name,
            "session": self.session,
            "epoch": self.epoch,
            "acknowledged": self.acknowledged,
            "scene": None if self.epoch_seen else self.scene.model_dump(),
            "history": self.history,
            "link": self.link,
            "reply": self.reply,
        }

    def _serve(self, request: Request) -> None:
        try:
            if edit := self.requests.get(request.name) or EDITS.get(request.name):
                self.replace(edit(self.scene, request.text))
            elif request.name == "dialog":
                self.dialog = request.text
        except InputError as error:
            self.reply = str(error)


def changed(scene: Scene, changes: Sequence[Change]) -> Scene:
    """Only the parts that a change touches are copied, and validated again."""
    fields: Any = scene
    try:
        for change in changes:
            fields = _changed(fields, change.path, change)
    except (LookupError, TypeError, ValueError):
        raise InputError("a change does not fit it") from None
    return Scene.checked(fields)


def _changed(value: Any, path: Sequence[int | str], change: Change) -> Any:
    if path:
        value = vars(value) if isinstance(value, Part) else value
        copy: Any = dict(value) if isinstance(path[0], str) else list(value)
        copy[path[0]] = _changed(copy[path[0]], path[1:], change)
        return copy
    if change.splice is None:
        return change.value
    start, count = change.splice
    return [*value[:start], *change.value, *value[start + count :]]
