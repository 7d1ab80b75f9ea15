"""The lessons' index as data, for `board/web/contents/`. It makes no deck and needs no model."""

from dataclasses import asdict
from functools import cache

from gatviz.board.contract import Json
from gatviz.charts.palette import DARK, LIGHT
from gatviz.decks.playing import Link
from gatviz.teaching.authoring import Lesson
from gatviz.teaching.lessons import LESSONS


@cache
def contents() -> Json:
    path = [_entry(lesson) for lesson in LESSONS if lesson.track != "deeper"]
    rest = [_entry(lesson) for lesson in LESSONS if lesson.track == "deeper"]
    return {
        "title": "Predict, then see",
        "text": "Begin with the story: four minutes, and no maths. The lessons after it take about "
        "45 minutes in all. Keep a calculator to hand for those.",
        "tracks": [
            {"title": "", "lessons": path},
            {"title": "Going deeper, in any order", "lessons": rest},
        ],
        "accent": f"light-dark({LIGHT.accent}, {DARK.accent})",
    }


def _entry(lesson: Lesson) -> Json:
    number = LESSONS.index(lesson)  # the story comes before lesson 1
    return {
        "name": lesson.slug,
        "title": f"{number}. {lesson.title}" if number else lesson.title,
        "link": asdict(Link(lesson.title, "lessons", {"lesson": lesson.slug})),
        "keys": [str(draft.key) for draft in lesson.drafts],
    }
