"""A lecture is a titled list of slides. Like a scene it is frozen, so an edit makes a new one."""

from typing import Self

from pydantic import Field, model_validator

from gatviz.scene.model import InputError, Part, Scene

MAX_SLIDES = 60
MAX_TITLE, MAX_TEXT, MAX_QUESTION = 80, 400, 240  # what leaves a projector room for the picture
PLACE = "slide"  # while a slide plays, this control of its scene says which slide it is


class Slide(Part):
    title: str = Field(min_length=1, max_length=MAX_TITLE)
    text: str = Field(default="", max_length=MAX_TEXT)
    question: str = Field(default="", max_length=MAX_QUESTION)
    answer: str = Field(default="", max_length=MAX_QUESTION)
    scene: Scene

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        at_place(self.scene, "")
        return self


class Lecture(Part):
    title: str = Field(default="My lecture", min_length=1, max_length=MAX_TITLE)
    slides: tuple[Slide, ...] = Field(default=(), max_length=MAX_SLIDES, fail_fast=True)

    def added(self, slide: Slide) -> Self:
        if len(self.slides) == MAX_SLIDES:
            raise InputError(f"A lecture holds up to {MAX_SLIDES} slides. Delete one first.")
        return self.but(slides=[*self.slides, slide])

    def spliced(self, at: int, *slides: Slide) -> Self:
        """With these slides, or none, in place of the one at this index."""
        return self.but(slides=[*self.slides[:at], *slides, *self.slides[at + 1 :]])

    def moved(self, at: int, to: int) -> Self:
        slides = list(self.slides)
        slides.insert(to, slides.pop(at))
        return self.but(slides=slides)


def at_place(scene: Scene, place: str) -> Scene:
    return scene.but(controls=scene.controls | {PLACE: place})
