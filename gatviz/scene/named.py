"""The built-in scenes that a link may name in place of spelling them out.

`named.txt` has a name and a scene's JSON on each line. Links depend on every byte of it, so lines
may be added and none may change. An example that changes needs a new line, with a new name.
"""

import json
from functools import cache
from pathlib import Path

from gatviz.scene.model import Drawing, InputError

_LINES = Path(__file__).with_suffix(".txt").read_text("ascii").splitlines()
NAMED = {name: text.encode() for name, text in (line.split(" ", 1) for line in _LINES)}


def named_text(name: str) -> bytes:
    if name not in NAMED:
        raise InputError(
            "This link is damaged, or from a newer gatviz: it names what this one does not have."
        )
    return NAMED[name]


def nearest_name(drawing: Drawing) -> str | None:
    """The scene whose nodes and edges are most like these, if a third of them are shared."""
    own = _parts(drawing)
    likeness = {name: len(own & parts) / (len(own | parts) or 1) for name, parts in _all_parts()}
    name = max(likeness, key=likeness.__getitem__)
    return name if likeness[name] > 1 / 3 else None


def _parts(drawing: Drawing) -> set[object]:
    return {*drawing.edges, *((node.name, node.x, node.y) for node in drawing.nodes)}


@cache
def _all_parts() -> list[tuple[str, set[object]]]:
    drawings = {name: json.loads(text).get("drawing", {}) for name, text in NAMED.items()}
    return [(name, _parts(Drawing.checked(fields))) for name, fields in drawings.items()]
