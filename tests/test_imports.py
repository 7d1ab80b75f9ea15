"""Imports run one way, from the pages down to the attention core."""

import ast
import subprocess
import sys
from pathlib import Path

import gatviz

PACKAGE = Path(gatviz.__file__).parent
LEVELS = [
    {"attention", "jobs", "masks"},
    {"layers"},
    {"scene"},
    {"explain", "models"},
    {"readers", "charts"},
    {"screens", "exports"},
    {"board"},
    {"decks"},
    {"teaching"},
    {"api", "ui"},
    {"__init__", "cli"},
]
LEVEL = {name: level for level, names in enumerate(LEVELS) for name in names}


def imports():
    for path in PACKAGE.rglob("*.py"):
        part = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                yield part, node.module.split(".")
            elif isinstance(node, ast.Import):
                yield from ((part, alias.name.split(".")) for alias in node.names)


def test_no_module_imports_from_its_own_level_or_above():
    own = {(part, module[1]) for part, module in imports() if module[0] == "gatviz" and module[1:]}
    assert len(own) > 10
    assert [(a, b) for a, b in own if a != b and LEVEL[b] >= LEVEL[a]] == []


def test_only_the_ui_imports_streamlit():
    assert {part for part, module in imports() if module[0] == "streamlit"} == {"ui", "cli"}


def test_attend_loads_torch_and_nothing_else():
    script = (
        "import sys, torch; before = set(sys.modules); import gatviz; gatviz.attend; "
        "print(sorted(set(sys.modules) - before))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=PACKAGE.parent, text=True)
    assert loaded.strip() == "['gatviz', 'gatviz.attention']"


def test_every_public_name_loads():
    assert [getattr(gatviz, name).__name__ for name in gatviz.__all__] == gatviz.__all__
    assert set(gatviz.__all__) <= set(dir(gatviz))
    assert not hasattr(gatviz, "nonsense")
