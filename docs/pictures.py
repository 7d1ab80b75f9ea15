"""Take the README's animation from the running app. `make pictures` runs this."""

import io
import math
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw

from tests.browser.rig import Server, chromium
from tests.browser.visitor import Point, Visitor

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


def main() -> None:
    """Swing bank's query round, and then link bank to loan."""
    with Server() as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 740})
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
        film.save(Path(__file__).with_name("bank.gif"))


if __name__ == "__main__":
    main()
