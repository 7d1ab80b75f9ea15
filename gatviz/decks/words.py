"""A step's words, from Markdown to a tree that the board builds without `innerHTML`."""

from typing import Any


def parsed(markdown: str) -> list[Any]:
    return [{"name": "p", "attributes": {}, "children": [markdown]}] if markdown else []
