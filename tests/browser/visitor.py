"""One visitor's tab, driven as a person would drive it."""

import json
import time
from typing import Any

from playwright.sync_api import Locator, Page, expect

from gatviz.ui.navigation import TOPICS
from tests.browser.runs import Runs

GAT, TRANSFORMER = 0, 1
Point = tuple[float, float]

_MENUS = {
    "Edit": ["Connect all", "Make directed", "Make undirected", "Tidy", "Clear"],
    "More": ["Self-loops", "Quiz", "Keys", "Paste numbers…", "Formulas and checks"],
}
_MENUS["More"] += ["Raw scores", "Masked", "Attention", "Difference"]

_IDLE = """[data-test-script-state=notRunning]:has(.st-key-masthead):not(
    :has([class*=st-key-browser_asked], [data-testid=stSkeleton]))"""
# One selector, so that the run and the board are seen in the same moment.
_WHOLE = f"""{_IDLE}:is(
    :not(:has([class*=st-key-board]:not(.st-key-board_source))),
    :has(.board[data-state=settled]))"""
# Streamlit sends and draws from short timers, which all run before a longer one that is set later.
_QUEUED_WORK = "new Promise((done) => setTimeout(() => requestAnimationFrame(done), 20))"


class Visitor:
    """Made before the page is opened, it also waits for runs that have yet to begin."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.runs = Runs(page)
        self.sentence = page.locator(".sentence")
        self.problem = page.locator(".problem")
        self.canvas = page.locator(".editor .canvas")

    def settle(self) -> None:
        """Wait until the server has answered everything, and the page has drawn it.

        A page can look whole between two runs, so it must still do so after its queued work.
        """
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline:
            self.page.wait_for_selector(_WHOLE)
            asked, pending = self.runs.asked, self.runs.pending
            self.page.evaluate(_QUEUED_WORK)
            if self.page.locator(_WHOLE).count() and not pending and asked == self.runs.asked:
                return
        raise TimeoutError("the server never finished a run that the page asked for")

    def press(self, name: str, role: Any = "button") -> None:
        """Press a button of the board or a widget, and wait for the run that follows, if any."""
        if role == "link" and name in TOPICS:
            self.page.locator(".st-key-page_links").get_by_role("button").click()
        if not self._choose_in_menu(name):
            self.click(self.page.get_by_role(role, name=name, exact=True))

    def choose(self, text: str) -> None:
        if not self._choose_in_menu(text):
            self.click(self.page.get_by_text(text, exact=True).first)

    def pick(self, menu: str, text: str) -> None:
        """Choose something in one of the board's menus, and close it. This waits for no server."""
        self.page.get_by_role("button", name=menu, exact=True).click()
        self.page.locator(".menu-list").get_by_text(text, exact=True).click()
        if self.page.locator(".menu-list").count():
            self.page.keyboard.press("Escape")

    def _choose_in_menu(self, text: str) -> bool:
        for menu, items in _MENUS.items():
            if text in items and self.page.get_by_role("button", name=menu, exact=True).count():
                self.pick(menu, text)
                self.settle()
                return True
        return False

    def click(self, target: Locator) -> None:
        target.click()
        self.settle()

    def example(self, title: str) -> None:
        self.page.get_by_role("button", name="Examples").click()
        self.page.get_by_role("menuitem", name=title).click()
        self.settle()

    def next_frames(self) -> None:
        """Let the board fit a new size."""
        for _ in range(3):
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def scene(self) -> dict[str, Any]:
        return json.loads(self.page.evaluate("sessionStorage.getItem('gatviz.scene.2')"))["scene"]

    def drawing(self) -> dict[str, Any]:
        return self.scene()["drawing"]

    def shared_link(self) -> str:
        self.press("Share")
        field = self.page.get_by_label("The link", exact=True)
        expect(field).not_to_have_value("")
        return field.input_value()

    def heatmap(self, side: int) -> Locator:
        return self.page.locator(f".heatmap.side-{side}")

    def cells(self, side: int) -> list[str]:
        return self.heatmap(side).locator("text.cell").all_text_contents()

    def outputs(self, side: int) -> list[str]:
        return self.heatmap(side).locator("text.output").all_text_contents()

    def node(self, node_id: int) -> Point:
        return self.middle(f"#node-{node_id} .body")

    def middle(self, selector: str) -> Point:
        return self._within(self.page.locator(selector), 0.5, 0.5)

    def handle(self) -> Point:
        """Where a new edge is dragged from: beside the selected node."""
        return self.middle(".handle circle")

    def link(self, start: int, end: int) -> None:
        self.page.mouse.click(*self.node(start))
        self.drag(self.handle(), self.node(end))

    def gap(self, across: float, down: float) -> Point:
        return self._within(self.canvas, across, down)

    def cell(self, side: int, i: int, j: int) -> Point:
        cells = self.heatmap(side).locator("canvas.cells")
        n = int(cells.get_attribute("width") or 0)
        return self._within(cells, (j + 0.5) / n, (i + 0.5) / n)

    def toggle_cell(self, i: int, j: int) -> None:
        """Add or delete the edge of a GAT cell."""
        self.page.mouse.click(*self.cell(GAT, i, j))
        self.heatmap(GAT).locator("[data-action=toggle]").click()

    def drag(self, start: Point, end: Point) -> None:
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=4)
        self.page.mouse.up()

    def swipe(self, start: Point, end: Point) -> None:
        devtools = self.page.context.new_cdp_session(self.page)
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        for kind, (x, y) in (("touchStart", start), ("touchMove", middle), ("touchMove", end)):
            touch = {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            devtools.send("Input.dispatchTouchEvent", touch)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def type_into(self, label: str, text: str) -> None:
        field = self.page.get_by_label(label, exact=True)
        field.fill(text)
        field.press("Enter")
        self.settle()

    @staticmethod
    def _within(target: Locator, across: float, down: float) -> Point:
        box = target.bounding_box()
        assert box, f"{target} is not on the page"
        return box["x"] + across * box["width"], box["y"] + down * box["height"]
