"""The controls that a page can put on the board. The board draws them.

A `field` is a place in the scene, such as "settings.seed". The browser changes it at once.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from gatviz.scene.figures import Control


def choice(label: str, field: str, options: Mapping[Any, str], caption: bool = True) -> Control:
    pairs = list(options.items())
    return {"kind": "choice", "label": label, "field": field, "options": pairs, "caption": caption}


def tabs(label: str, current: str, options: Mapping[str, str], request: str) -> Control:
    """A choice that Python makes: the key of the option pressed is the text of this request."""
    pairs = list(options.items())
    return {"kind": "tabs", "label": label, "value": current, "options": pairs, "request": request}


def stepper(label: str, field: str, values: Sequence[Any]) -> Control:
    """Back and Next, through these values."""
    return {"kind": "stepper", "label": label, "field": field, "values": values}


def check(label: str, field: str) -> Control:
    return {"kind": "check", "label": label, "field": field}


def number(label: str, field: str, least: int, most: int) -> Control:
    return {"kind": "number", "label": label, "field": field, "range": (least, most, 1)}


def slider(
    label: str, field: str, least: float, most: float, step: float, endless: bool = False
) -> Control:
    """If it is `endless`, its far end reads ∞."""
    span = least, most, step
    return {"kind": "slider", "label": label, "field": field, "range": span, "endless": endless}


def request(label: str, name: str, text: str = "", primary: bool = False) -> Control:
    """A button for one of the screen's requests or `board/requests.py`'s, or for a "dialog"."""
    asked = {"name": name, "text": text}
    return {"kind": "request", "label": label, "request": asked, "primary": primary}


def copy(label: str, text: str) -> Control:
    """A button that puts this text on the clipboard."""
    return {"kind": "copy", "label": label, "text": text}


def text_field(label: str, text: str, request: str) -> Control:
    """A line to type in, which is sent with this request."""
    return {"kind": "text", "label": label, "text": text, "request": request}


def menu(label: str, *items: Control) -> Control:
    return {"kind": "menu", "label": label, "items": items}


REROLL: Control = {"kind": "reroll"}
OWN_GRAPH: Control = {"kind": "own"}  # copies the drawing from Explore
KEYS: Control = {"kind": "keys"}
SPACE: Control = {"kind": "space"}
NEW_LINE: Control = {"kind": "line"}
