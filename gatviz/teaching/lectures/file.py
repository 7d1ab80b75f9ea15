"""Lectures as files and as links, on the same terms as scenes: what is released opens for ever.

Each slide's scene has its own version, so a new format of scene needs no new format of lecture.
"""

import json
import re
from typing import Any

from gatviz.scene.file import (
    brief_fields,
    check_version,
    file_fields,
    packed,
    scene_from,
    unpacked,
)
from gatviz.scene.model import InputError
from gatviz.teaching.lectures.model import MAX_SLIDES, Lecture

FORMAT = "gatviz lecture"
VERSION = 1
LINK_PARAMETER = "slides"

_MARK = re.compile(rb'"format"\s*:\s*"gatviz lecture')
_LINK = re.compile(rb"\s*https?://\S*?[?&]slides=([^&#\s]*)\S*\s*")


def lecture_in(data: bytes) -> Lecture | None:
    """The lecture, if this is meant as a lecture's file or link."""
    if link := _LINK.fullmatch(data[:100_000]):
        return parse_lecture_code(link[1].decode(errors="replace"))
    return parse_lecture(data) if _MARK.search(data) else None


def write_lecture(lecture: Lecture) -> str:
    """One slide to a line."""
    fields = _fields(lecture)
    slides = ",\n".join(json.dumps(slide, ensure_ascii=False) for slide in fields.pop("slides"))
    heading = json.dumps({"format": FORMAT, **fields}, ensure_ascii=False).removesuffix("}")
    return f'{heading}, "slides": [\n{slides}\n]}}\n'


def parse_lecture(data: bytes) -> Lecture:
    fields = file_fields(data, FORMAT, "lecture file")
    return _from_fields(fields, "lecture file")


def write_lecture_code(lecture: Lecture) -> str:
    """The value of a link's `slides` parameter."""
    return packed(_fields(lecture))


def parse_lecture_code(code: str) -> Lecture:
    return _from_fields(unpacked(code), "link")


def _fields(lecture: Lecture) -> dict[str, Any]:
    slides = [
        slide.model_dump(exclude_defaults=True, exclude={"scene"})
        | {"scene": brief_fields(slide.scene)}
        for slide in lecture.slides
    ]
    return {"version": VERSION, "title": lecture.title, "slides": slides}


def _from_fields(fields: dict[str, Any], kind: str) -> Lecture:
    check_version(fields, kind, VERSION)
    if fields.pop("version") != VERSION:
        raise InputError(f"This {kind} has no version that gatviz knows.")
    slides = fields.get("slides")
    if not isinstance(slides, list):
        raise InputError(f"This {kind} has no list of slides.")
    if len(slides) > MAX_SLIDES:
        raise InputError(f"This {kind} has {len(slides):,} slides, and the limit is {MAX_SLIDES}.")
    for number, slide in enumerate(slides, 1):
        if not (isinstance(slide, dict) and isinstance(slide.get("scene"), dict)):
            raise InputError(f"This {kind}’s slide {number} has no scene.")
        slide["scene"] = scene_from(slide["scene"], f"{kind}’s slide {number}")
    try:
        return Lecture.checked(fields)
    except InputError as error:
        raise InputError(f"This {kind} cannot be used. {error}.") from None
