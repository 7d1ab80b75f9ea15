"""Take the README's screenshot and animation from the running app. `make pictures` runs this."""

import io
from pathlib import Path

from PIL import Image, ImageDraw

from tests.browser.rig import Server, chromium
from tests.browser.visitor import Point, Visitor

FOLDER = Path(__file__).parent
_POINTER = [(0, 0), (0, 20), (5, 15), (14, 14)]  # screenshots leave the real one out


def animate_an_edge(visitor: Visitor) -> None:
    page, frames, pauses = visitor.page, [], []
    box = page.locator(".graph").bounding_box()
    assert box
    crop = 12, round(box["y"]) - 4, 1354, round(box["y"] + box["height"]) + 4

    def frame(at: Point, milliseconds: int) -> None:
        picture = Image.open(io.BytesIO(page.screenshot(scale="css"))).convert("RGB")
        outline = [(at[0] + x, at[1] + y) for x, y in _POINTER]
        ImageDraw.Draw(picture).polygon(outline, fill="black", outline="white")
        frames.append(picture.crop(crop))
        pauses.append(milliseconds)

    start, end = visitor.handle(), visitor.node(2)
    frame(start, 1500)
    page.mouse.move(*start)
    page.mouse.down()
    for step in range(1, 13):
        at = start[0] + (end[0] - start[0]) * step / 12, start[1] + (end[1] - start[1]) * step / 12
        page.mouse.move(*at)
        frame(at, 70)
    page.mouse.up()
    page.mouse.move(0, 0)
    visitor.settle()
    frame(end, 3000)
    first, *rest = frames
    first.save(FOLDER / "edge.gif", save_all=True, append_images=rest, duration=pauses, loop=0)


def main() -> None:
    with Server() as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 768}, device_scale_factor=1.5)
        page.goto(server.url, timeout=120_000)
        visitor = Visitor(page)
        visitor.settle()
        page.evaluate("document.fonts.ready")
        page.screenshot(path=FOLDER / "explore.png")
        animate_an_edge(visitor)


if __name__ == "__main__":
    main()
