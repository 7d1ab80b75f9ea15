"""Take the README's pictures: of the app, a published site and a notebook.

`make pictures` takes all three, and `python -m docs.pictures course` only those named.
"""

import io
import math
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from nbclient import NotebookClient
from nbconvert import HTMLExporter
from nbformat.v4 import new_code_cell, new_notebook
from PIL import Image, ImageDraw
from playwright.sync_api import Browser

from gatviz.teaching.publishing import publish
from tests.browser.rig import ROOT, Server, chromium
from tests.browser.visitor import Point, Visitor
from tests.published import only_lessons

_DOCS = ROOT / "docs"
_CELL = """\
from transformers import AutoModelForMaskedLM, AutoTokenizer
import gatviz

name = "distilbert/distilbert-base-uncased"
model, tokenizer = AutoModelForMaskedLM.from_pretrained(name), AutoTokenizer.from_pretrained(name)
gatviz.from_transformers(model, tokenizer, "The keys to the cabinet [MASK] on the table.")\
"""
_POINTER = [(0, 0), (0, 20), (5, 15), (14, 14)]  # screenshots leave the real one out


class Film:
    def __init__(self, visitor: Visitor) -> None:
        self.visitor = visitor
        self.frames: list[Image.Image] = []
        self.pauses: list[int] = []

    def frame(self, at: Point, milliseconds: int) -> None:
        picture = Image.open(io.BytesIO(self.visitor.page.screenshot())).convert("RGB")
        outline = [(at[0] + x, at[1] + y) for x, y in _POINTER]
        ImageDraw.Draw(picture).polygon(outline, fill="black", outline="white")
        self.frames.append(picture)
        self.pauses.append(milliseconds)

    def drag(self, path: Sequence[Point]) -> None:
        mouse = self.visitor.page.mouse
        self.frame(path[0], 1000)
        mouse.move(*path[0])
        mouse.down()
        for at in path[1:]:
            mouse.move(*at)
            self.frame(at, 80)
        mouse.up()
        mouse.move(0, 0)
        self.visitor.settle()
        self.frame(path[-1], 1500)

    def save(self, path: Path) -> None:
        first, *rest = self.frames
        first.save(path, save_all=True, append_images=rest, duration=self.pauses, loop=0)


def save_still(screenshot: bytes, name: str) -> None:
    """A palette makes the file much smaller."""
    picture = Image.open(io.BytesIO(screenshot)).convert("RGB")
    picture.quantize(method=Image.Quantize.MAXCOVERAGE).save(_DOCS / name, optimize=True)


def app(browser: Browser) -> None:
    """Swing bank's query round, and then link bank to loan."""
    with Server() as server, browser.new_page(viewport={"width": 1280, "height": 740}) as page:
        page.goto(server.url, timeout=120_000)
        visitor = Visitor(page)
        visitor.settle()
        visitor.example("Which “bank”?")
        page.evaluate("document.fonts.ready")
        film = Film(visitor)

        x, y = visitor.middle(".grip")
        swings = [math.sin(step * math.pi / 14) for step in range(29)]
        film.drag(
            [(x + 70 * swing - 25 * swing**2, y + 60 * swing + 45 * swing**2) for swing in swings]
        )
        (x, y), (to_x, to_y) = visitor.handle(), visitor.node(3)
        film.drag([(x + (to_x - x) * step / 8, y + (to_y - y) * step / 8) for step in range(9)])
        film.pauses[-1] = 3000
        film.save(_DOCS / "bank.gif")


def course(browser: Browser) -> None:
    """The story's first step, on a site with no other lesson, which is quick to publish."""
    with TemporaryDirectory() as folder, only_lessons("story"):
        publish(Path(folder))
        with browser.new_page(viewport={"width": 1100, "height": 620}) as page:
            page.goto(Path(folder, "index.html").as_uri() + "#lesson=story")
            page.wait_for_selector(".panel svg")
            save_still(page.screenshot(), "course.png")


def notebook(browser: Browser) -> None:
    """One cell, run by a kernel and drawn in JupyterLab's style."""
    executed = NotebookClient(new_notebook(cells=[new_code_cell(_CELL)]), timeout=300).execute(
        env=os.environ | {"PYTHONPATH": str(ROOT)}
    )
    cell = executed.cells[0]
    cell.outputs = cell.outputs[-1:]  # without the loader's progress bars
    html, _ = HTMLExporter().from_notebook_node(executed)
    with browser.new_page(viewport={"width": 1200, "height": 1000}, offline=True) as page:
        page.set_content(html)
        board = page.frame_locator("iframe")
        board.locator("[data-layer='4'][data-head='1']").click()  # where the gap reads "keys"
        board.locator(".token").nth(6).click()
        page.mouse.move(0, 0)
        save_still(page.locator(".jp-Cell").screenshot(), "notebook.png")


if __name__ == "__main__":
    pictures = {"app": app, "course": course, "notebook": notebook}
    with chromium() as browser:
        for name in sys.argv[1:] or pictures:
            pictures[name](browser)
