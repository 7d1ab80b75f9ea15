"""Join the board's ES modules and style sheets into one script, so that there is nothing to build.

The modules end up in one scope: their top-level names must differ, and imports cannot rename.
"""

import json
import re
from pathlib import Path

_FOLDER = Path(__file__).parent
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+\.js)";\n', re.MULTILINE)
_NOT_NEEDED = re.compile(r"^export |^ *(/\*\*([^*]|\*(?!/))*\*/\n?|// .*\n)", re.MULTILINE)


def source() -> str:
    modules: dict[str, str] = {}

    def add(name: str) -> None:
        text = (_FOLDER / name).read_text(encoding="utf-8")
        for needed in _IMPORT.findall(text):
            if needed not in modules:
                add(needed)
        modules[name] = _NOT_NEEDED.sub("", _IMPORT.sub("", text))

    add("mount.js")
    style = "".join(sheet.read_text(encoding="utf-8") for sheet in sorted(_FOLDER.glob("*.css")))
    return f"const BOARD_STYLE = {json.dumps(style)};\n" + "".join(modules.values())
