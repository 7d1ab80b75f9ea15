"""Scenes as files and as links. `docs/scenes.md` describes both.

What a release has written must open for ever, with the same numbers. A change that needs a new
version also needs a migration in `scene_from`, and `tests/formats/released/` proves it.
"""

import base64
import json
import re
import zlib
from collections.abc import Iterable
from typing import Any

from gatviz.scene.model import InputError, Scene
from gatviz.scene.named import NAMED, named_text, nearest_name

FORMAT = "gatviz scene"
VERSION = 2
MAX_FILE_BYTES = 5_000_000
MAX_PARTS = 60_000  # lists, objects and fields; the fullest scene has about 40,000
MAX_ITEMS = 150_000  # it has about 110,000
MAX_LINK_LENGTH = 6_000  # common proxies refuse an address of over 8 kB
MAX_INFLATED_BYTES = 1_000_000

_MARK = re.compile(rb'"format"\s*:\s*"gatviz')
_NAME = re.compile(r"[a-z][a-z\d-]*")  # no code is one, since a code starts with "eN"
_LIST_OF_NUMBERS = re.compile(r"\[\n([\d\s,.e+-]+)\]")


def is_scene(data: bytes) -> bool:
    """Whether this is meant as a scene file, even a damaged one."""
    return bool(_MARK.search(data))


def write_scene(scene: Scene) -> str:
    fields = {"format": FORMAT, **scene.model_dump(mode="json", exclude={"put_aside"})}
    text = json.dumps(fields, indent=1, ensure_ascii=False)
    return _LIST_OF_NUMBERS.sub(lambda row: f"[{' '.join(row[1].split())}]", text) + "\n"


def check_size(data: bytes) -> None:
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"This file is over the limit of {MAX_FILE_BYTES // 10**6} MB.")
    if sum(map(data.count, b"[{:")) > MAX_PARTS:  # parsed, each takes 25 times its size or more
        raise InputError(
            f"This file has over {MAX_PARTS:,} lists and fields, more than gatviz writes."
        )


def file_fields(data: bytes, format_name: str, kind: str) -> dict[str, Any]:
    """The fields of a file that says it is in this format."""
    check_size(data)
    fields = parse_json(data, kind)
    if fields.pop("format", None) != format_name:
        raise InputError(f'This is no {kind}: it lacks "format": "{format_name}".')
    return fields


def parse_scene(data: bytes) -> Scene:
    fields = file_fields(data, FORMAT, "scene file")
    return scene_from(fields, "scene file")


def write_link_code(scene: Scene) -> str:
    """The value of a link's `scene` parameter."""
    return packed(brief_fields(scene), [scene])


def parse_link_code(code: str) -> Scene:
    return scene_from(unpacked(code), "link")


def brief_fields(scene: Scene) -> dict[str, Any]:
    return {"version": VERSION, **scene.model_dump(mode="json", exclude_defaults=True)}


def packed(fields: dict[str, Any], scenes: Iterable[Scene]) -> str:
    """A built-in scene's name, or `from.NAME.NAME.CODE`, or a code alone.

    The named scenes, which are those like `scenes`, are zlib's preset dictionary. So a code spells
    out only what differs from them, and zlib refuses it if they are not what they were.
    """
    text = json.dumps(fields, separators=(",", ":")).encode()
    if name := next((name for name, named in NAMED.items() if named == text), None):
        return name
    names = list(dict.fromkeys(filter(None, (nearest_name(scene.drawing) for scene in scenes))))
    deflater = zlib.compressobj(level=9, zdict=b"".join(map(named_text, names)))
    deflated = deflater.compress(text) + deflater.flush()
    code = base64.urlsafe_b64encode(deflated).decode().rstrip("=")
    return ".".join(["from", *names, code]) if names else code


def unpacked(code: str) -> dict[str, Any]:
    if len(code) > 2 * MAX_LINK_LENGTH:
        raise InputError(f"This link is too long: gatviz makes none over {MAX_LINK_LENGTH:,}.")
    if _NAME.fullmatch(code):
        return parse_json(named_text(code), "link")
    names: list[str] = []
    if code.startswith("from."):
        *names, code = code.split(".")[1:]
    inflater = zlib.decompressobj(zdict=b"".join(map(named_text, dict.fromkeys(names))))
    try:
        # One character left over holds no whole byte; "A" pads it so that it reads as cut off.
        deflated = base64.urlsafe_b64decode(code + ("A" if len(code) % 4 == 1 else "") + "==")
        data = inflater.decompress(deflated, MAX_INFLATED_BYTES + 1)
    except (ValueError, zlib.error):
        raise InputError("This link is damaged: some of its characters have changed.") from None
    if len(data) > MAX_INFLATED_BYTES:
        raise InputError(f"This link unpacks to over {MAX_INFLATED_BYTES // 10**6} MB, the limit.")
    if not inflater.eof:
        raise InputError("This link is cut off: its end is missing. Copy the whole of it.")
    return parse_json(data, "link")


def parse_json(data: bytes, kind: str) -> dict[str, Any]:
    if data.count(b",") > MAX_ITEMS:
        raise InputError(f"This {kind} has over {MAX_ITEMS:,} items, more than gatviz writes.")
    try:
        fields = json.loads(data)
    except RecursionError:
        raise InputError(f"This {kind} is nested too deeply.") from None
    except ValueError as error:
        raise InputError(f"This {kind} is cut off or damaged ({error}).") from None
    if not isinstance(fields, dict):
        raise InputError(f"This {kind} holds no scene.")
    return fields


def check_version(fields: dict[str, Any], kind: str, newest: int) -> None:
    version = fields.get("version")
    if isinstance(version, int) and version > newest:
        raise InputError(
            f"This {kind} is from a newer gatviz: it has format {version}, and this one reads up "
            f"to format {newest}. Update gatviz to open it."
        )
    if version is None:
        raise InputError(f"This {kind} does not give its version.")


def scene_from(fields: dict[str, Any], kind: str) -> Scene:
    """`kind` is what messages call the source of the fields."""
    check_version(fields, kind, VERSION)
    try:
        return Scene.checked(_from_format_1(fields) if fields["version"] == 1 else fields)
    except InputError as error:
        raise InputError(f"This {kind} cannot be used. {error}.") from None


def _from_format_1(fields: dict[str, Any]) -> dict[str, Any]:
    """Format 1 kept the view and the quiz among the settings."""
    settings = fields.get("settings", {})
    if not isinstance(settings, dict):
        return fields | {"version": 2}  # for validation to name the fault
    parts = {
        "view": {"head": "head", "stage": "stage"},
        "quiz": {
            "quiz": "on",
            "revealed_stages": "revealed_stages",
            "revealed_rows": "revealed_rows",
        },
    }
    moved = {
        part: {new: settings.pop(old) for old, new in names.items() if old in settings}
        for part, names in parts.items()
    }
    return fields | moved | {"version": 2}
