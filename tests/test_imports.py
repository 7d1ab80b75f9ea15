"""Imports run one way, from the pages down to the attention core."""

import ast
from pathlib import Path

import gatviz

PACKAGE = Path(gatviz.__file__).parent
LEVELS = [
    {"attention", "message_passing", "rounding", "draws", "answers"},
    {"scene", "layers"},
    {"parameters", "layout", "headings"},
    {"scoring"},
    {"comparison", "examples", "narration", "working"},
    {"walkthrough", "quiz", "experiments"},
    {"formats", "figures"},
    {"exports", "lessons"},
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
