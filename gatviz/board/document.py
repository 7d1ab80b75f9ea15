"""The server's copy of one tab's scene, and the rules that keep it in step with the browser.

The browser owns the drawing. After each edit it sends all of it, numbered with a revision, and goes
on sending until that revision is acknowledged: a message that is lost or merged costs nothing. A
change that starts here raises the epoch, and the browser obeys. `board/tab.js` is the other half.
"""

import json
import secrets
import zlib
from dataclasses import dataclass, field
from typing import Any, Literal

from gatviz.readers.matrix import with_pasted
from gatviz.scene.file import parse_link_code
from gatviz.scene.layout import tidy
from gatviz.scene.model import Drawing, InputError, NodeId, Part, Scene


class Request(Part):
    """An edit that the browser leaves to Python."""

    kind: Literal["tidy", "scores", "values"]
    text: str = ""


class Snapshot(Part):
    drawing: Drawing
    selected: NodeId | None = None
    explained: NodeId | None = None  # the sender whose score is opened, or that was asked for
    settings: dict[str, Any] | None = None  # only when the browser puts earlier settings back
    request: Request | None = None


@dataclass
class Document:
    scene: Scene
    kept: bool = True  # by the browser, across reloads; a lesson's scratch scene is not
    explained: int | None = None
    session: str = field(default_factory=secrets.token_hex)
    epoch: int = 0
    epoch_confirmed: bool = False
    acknowledged: int = 0
    reply: dict[str, Any] | None = None  # to the acknowledged revision
    link: int | None = None  # the checksum of the link that this session opened

    def open_link(self, code: str) -> None:
        """A reload is a new session, so the browser remembers which link it has opened."""
        self.replace(parse_link_code(code))
        self.link = zlib.crc32(code.encode())

    def replace(self, scene: Scene) -> None:
        """Change the drawing from Python. The browser keeps the old one for undo."""
        self.scene, self.explained, self.reply = scene, None, None
        self.epoch += 1
        self.epoch_confirmed = False

    def receive(self, message: Any) -> None:
        """Take a message from the browser, unless it is old or was meant for another scene."""
        match message:
            case {
                "session": self.session,
                "epoch": self.epoch,
                "revision": int(revision),
                "snapshot": str(snapshot),
            } if revision > self.acknowledged:
                self.acknowledged, self.epoch_confirmed, self.reply = revision, True, None
                self._adopt(snapshot)

    def status(self) -> dict[str, Any]:
        """What the browser needs to stay in step."""
        return {
            "session": self.session,
            "kept": self.kept,
            "epoch": self.epoch,
            "acknowledged": self.acknowledged,
            "settings": self.scene.settings.model_dump(),
            "selected": self.scene.selected,
            "drawing": None if self.epoch_confirmed else self.scene.drawing.model_dump(),
            "link": self.link,
            "reply": self.reply,
        }

    def _adopt(self, text: str) -> None:
        try:
            snapshot = Snapshot.checked(json.loads(text))
            scene = self.scene.but(drawing=snapshot.drawing, selected=snapshot.selected)
            self.scene = scene.with_settings(**snapshot.settings or {})
        except (ValueError, RecursionError) as error:
            problem = f"That drawing could not be used ({error}). This is the last good one."
            self.reply = {"problem": problem, "drawing": self.scene.drawing.model_dump()}
            return
        self.explained = snapshot.explained
        if snapshot.request:
            self._serve(snapshot.request)

    def _serve(self, request: Request) -> None:
        try:
            if request.kind == "tidy":
                self.scene = self.scene.but(drawing=tidy(self.scene.drawing))
            else:
                self.scene = with_pasted(self.scene, **{request.kind: request.text})
            self.reply = {"drawing": self.scene.drawing.model_dump()}
        except InputError as error:
            self.reply = {"problem": str(error)}
