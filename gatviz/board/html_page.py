"""One HTML file with a bundle and its data inline, so that it needs no server and no network."""

from collections.abc import Mapping
from html import escape
from importlib.resources import files

from gatviz.board.payload import encoded

BARE_BODY = '<body style="margin: 0; padding: 8px">\n<main></main>'

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}</title>
{markup}
<noscript>This page needs JavaScript.</noscript>
{data}
<script>{script}
const data = JSON.parse(document.currentScript.previousElementSibling.textContent);
const main = document.querySelector("main");
gatvizBoard.{call};
</script>
</html>
"""


def html_page(
    title: str, markup: str, data: Mapping[str, object], call: str, file: str = "bundle.js"
) -> str:
    """`call` runs one of the bundle's functions, and may name `data` and `main`."""
    parts = {"title": escape(title), "data": inline(data), "script": bundle(file)}
    return _PAGE.format(markup=markup, call=call, **parts)


def inline(data: Mapping[str, object]) -> str:
    """With no "<" in the data, no name can end its script."""
    text = encoded(data).replace("<", "\\u003c")
    return f'<script type="application/json">{text}</script>'


def bundle(file: str = "bundle.js") -> str:
    return files("gatviz.board").joinpath(file).read_text(encoding="utf-8")
