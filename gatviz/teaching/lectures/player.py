"""Playing a lecture: one board shows each slide's page in turn, so nothing flashes between them."""

import zlib
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from gatviz.scene.model import InputError, Scene
from gatviz.scene.page import Page, SceneEdit, Screen, SlideWords
from gatviz.screens import SCREENS
from gatviz.teaching.lectures.file import write_lecture
from gatviz.teaching.lectures.model import PLACE, Lecture, at_place


class Player:
    """The place is in the scene, which the browser keeps, so it survives a reload."""

    def __init__(
        self,
        lecture: Lecture,
        put_on_board: Callable[[Scene], None],
        edits: Mapping[str, SceneEdit],
    ) -> None:
        """`edits` are the requests that every board answers."""
        self.lecture = lecture
        self.stopped = False
        self._put_on_board, self._edits = put_on_board, edits
        checksum = zlib.crc32(write_lecture(lecture).encode())
        self._places = [f"{checksum}/{at}" for at in range(len(lecture.slides))]
        names = {name for screen in SCREENS.values() for name in screen.requests}
        self.requests: dict[str, SceneEdit] = {name: partial(self._ask, name) for name in names}
        self.requests |= {"slide": self._turn, "stop": self._stop, "dialog": _refuse_dialog}

    def scene_at(self, at: int) -> Scene:
        return at_place(self.lecture.slides[at].scene, self._places[at])

    def page(self, scene: Scene) -> Page:
        if scene.controls.get(PLACE) not in self._places:  # it is left from another lecture
            self._put_on_board(scene := self.scene_at(0))
        at = self._index(scene)
        slide, titles = self.lecture.slides[at], [slide.title for slide in self.lecture.slides]
        words = SlideWords(at, titles, slide.text, slide.question, slide.answer)
        page = self._screen(scene).page(scene)
        completed = page.completed and at_place(page.completed, self._places[at])
        return replace(page, whole=True, slide=words, completed=completed)

    def _index(self, scene: Scene) -> int:
        place = str(scene.controls.get(PLACE))
        return self._places.index(place) if place in self._places else 0

    def _screen(self, scene: Scene) -> Screen:
        return SCREENS[self.lecture.slides[self._index(scene)].scene.page]

    def _ask(self, name: str, scene: Scene, text: str) -> Scene:
        """A page may answer with a new scene, which must keep the place."""
        edit = self._screen(scene).requests.get(name) or self._edits.get(name)
        return at_place(edit(scene, text), self._places[self._index(scene)]) if edit else scene

    def _turn(self, scene: Scene, index: str) -> Scene:
        """To the slide as it was saved. Turning to the one on show resets it."""
        known = index in map(str, range(len(self._places)))
        return self.scene_at(int(index)) if known else scene

    def _stop(self, scene: Scene, _: str) -> Scene:
        self.stopped = True
        return scene


def _refuse_dialog(_scene: Scene, _name: str) -> Scene:
    """It would open behind the slide, or leave the lecture."""
    raise InputError("That works on the page itself, and not during a lecture.")
