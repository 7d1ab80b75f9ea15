"""The lectures that a browser keeps. The server's copy lasts only as long as the session."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar

import streamlit as st

from gatviz.scene.model import InputError
from gatviz.teaching.lectures.file import parse_lecture, write_lecture
from gatviz.teaching.lectures.model import Lecture
from gatviz.ui.browser import ask_browser, browser_answer
from gatviz.ui.elements import literal
from gatviz.ui.files import download

_SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
_UNDO_LIMIT = 50


@dataclass
class Kept:
    KEY: ClassVar[str]  # in the browser's storage

    lecture: Lecture = field(default_factory=Lecture)
    file: str = ""  # the lecture, as it is stored
    changed: int = 0  # when, in milliseconds
    past: list[Lecture] = field(default_factory=list)
    heard: bool = False  # whether the browser has said what it holds
    saved: bool = True
    problem: str = ""  # with the last edit
    unreadable: str = ""  # what the browser held, if it was no lecture

    def change(self, edit: Callable[[Lecture], Lecture]) -> bool:
        """One step that can be undone. If it is refused, `problem` says why."""
        before = self.lecture
        try:
            self._keep(edit(before))
        except InputError as error:
            self.problem = f"The lecture is unchanged. {error}"
            return False
        if self.lecture != before:
            self.past = [*self.past[1 - _UNDO_LIMIT :], before]
        return True

    def undo(self) -> None:
        if self.past:
            self._keep(self.past.pop())

    def sync(self, place: str) -> None:
        """Take the browser's copy or send ours. `place` tells apart the calls on one page."""
        key = f"kept_{type(self).__name__}_{place}"
        match browser_answer(key):
            case {"file": str(file), "changed": int(changed), "saved": bool(saved)}:
                self.heard, self.saved = True, saved
                if changed > self.changed:
                    self._adopt(file, changed)
        data = {name: getattr(self, name) for name in ("file", "changed", "heard", "saved")}
        ask_browser("kept", _SCRIPT, key, {"key": self.KEY, **data}, self.heard)

    def show_problems(self) -> None:
        if self.problem:
            st.error(literal(self.problem))
            self.problem = ""
        if not self.saved:
            st.warning(
                "This browser’s storage is full or blocked, so a reload would lose the lecture. "
                "Share, on the Lecture page, can save it as a file."
            )
        if self.unreadable:
            st.error("The lecture that this browser held cannot be read. An edit will replace it.")
            name = "unreadable.gatviz.json"
            download("Save it as it is", lambda: self.unreadable, name, "application/json")

    def _keep(self, lecture: Lecture) -> None:
        file = write_lecture(lecture)
        try:
            parse_lecture(file.encode())
        except InputError as error:
            raise InputError(f"It would be too large to open again. {error}") from None
        self.lecture, self.file = lecture, file
        self.changed = max(self.changed + 1, time.time_ns() // 10**6)

    def _adopt(self, file: str, changed: int) -> None:
        self.past += [self.lecture] * bool(self.file)
        self.file, self.changed = file, changed
        try:
            self.lecture = parse_lecture(file.encode(errors="replace"))
        except InputError:
            self.unreadable = file


class Own(Kept):
    KEY = "gatviz.lecture.1"


class Opened(Kept):
    """The last one from Open. It is kept apart, so that opening a file loses no work."""

    KEY = "gatviz.lecture.1.opened"
