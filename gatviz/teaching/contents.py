"""The lessons' index as data, for `board/web/contents/`. It makes no deck and needs no model."""

from dataclasses import asdict
from functools import cache

from gatviz.board.contract import Json
from gatviz.charts.palette import DARK, LIGHT
from gatviz.decks.playing import Link
from gatviz.teaching.authoring import Lesson
from gatviz.teaching.lessons import LESSONS
from gatviz.teaching.lessons.thumbnail import thumbnail

_TRACKS = {
    "story": "",
    "core": "The core path: about 40 minutes",
    "deeper": "Going deeper, in any order",
}


@cache
def contents() -> Json:
    return {
        "title": "Predict, then see",
        "text": "Begin with the story: three minutes, and no maths. Each lesson after it asks "
        "what you expect before it shows you. Keep a calculator to hand for those.",
        "tracks": [
            {"title": title, "lessons": [_entry(each) for each in LESSONS if each.track == track]}
            for track, title in _TRACKS.items()
        ],
        "colours": {
            name: f"light-dark({getattr(LIGHT, name)}, {getattr(DARK, name)})"
            for name in ("accent", "selected", "muted")
        },
    }


def _entry(lesson: Lesson) -> Json:
    number = LESSONS.index(lesson)  # the story comes before lesson 1
    return {
        "name": lesson.slug,
        "title": f"{number}. {lesson.title}" if number else lesson.title,
        "link": asdict(Link(lesson.title, "lessons", {"lesson": lesson.slug})),
        "keys": [str(draft.key) for draft in lesson.drafts],
        "picture": thumbnail(lesson),
    }
