"""Each app in a browser tab, with the keyboard on the cell where Space toggles the edge."""

import json
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page, ViewportSize

from benchmarks.workload import Workload
from gatviz.scene.model import Scene
from tests.browser.rig import Server
from tests.browser.visitor import GAT, Visitor

VIEWPORT: ViewportSize = {"width": 1366, "height": 768}


@dataclass(frozen=True)
class Tab:
    server: Server
    workload: Workload
    watched: Locator  # holds the GAT heatmap, and outlasts an edit
    shown_weight: str  # JavaScript: from that element to the cell's weight, or null if it has none
    confirmed: str = "() => true"  # JavaScript: from that element to whether the server has replied


def script(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def new_page(browser: Browser) -> Page:
    """With an empty cache of its own, and its websocket's `traffic` counted."""
    page = browser.new_page(viewport=VIEWPORT)
    page.add_init_script(script("traffic.js"))
    return page


def open_scene(browser: Browser, url: str, scene: Scene) -> Visitor:
    page = new_page(browser)
    saved = json.dumps({"scene": scene.model_dump(), "link": None, "past": []})
    page.add_init_script(f"sessionStorage.setItem('gatviz.scene.2', {json.dumps(saved)})")
    page.goto(url)
    visitor = Visitor(page)
    visitor.heatmap(GAT).locator(f"canvas.cells[width='{len(scene.drawing.nodes)}']").wait_for()
    visitor.settle()
    return visitor


def open_board(browser: Browser, server: Server, workload: Workload, via: str = "") -> Tab:
    """`via` is the address of a proxy in front of the server."""
    visitor = open_scene(browser, via or server.url, workload.scene)
    page = visitor.page
    visitor.heatmap(GAT).locator(".plot").focus()
    _go_to_column(page, workload.sender)
    visitor.settle()

    # The readout is drawn with the cells, from the same numbers, and has digits at any size.
    shown_weight = """(board) => {
      const readout = board.querySelector(".side-0 .readout").textContent;
      return readout.endsWith("masked") ? 0 : Number(readout.split(" ").at(-1));
    }"""
    # The board holds its own outputs against torch's, and shows a problem if they differ.
    confirmed = """(board) => {
      const problem = board.querySelector(".problem")?.textContent;
      if (problem) throw new Error(problem);
      return board.dataset.state === "settled";
    }"""
    return Tab(server, workload, page.locator(".board"), shown_weight, confirmed)


def open_plain(browser: Browser, server: Server, workload: Workload) -> Tab:
    page = new_page(browser)
    page.goto(f"{server.url}?n={workload.n}")
    wait_for_plain(page)
    # The grid is a canvas. This is the label of its first row.
    page.locator(".st-key-adjacency .dvn-scroller").click(position={"x": 5, "y": 52})
    _go_to_column(page, workload.sender)

    shown_weight = f"""(column) => {{
      const label = column.querySelectorAll(".heatmap-label text")[{workload.sender}];
      return label ? Number(label.textContent) : null;
    }}"""
    # Streamlit replaces a chart whose figure has changed, so watch the column round it.
    column = page.locator("[data-testid=stColumn]:has(.st-key-gat)")
    return Tab(server, workload, column, shown_weight)


def wait_for_plain(page: Page) -> None:
    page.locator(".st-key-graph .scatterlayer .point").first.wait_for()
    wait_until_idle(page)


def wait_until_idle(page: Page) -> None:
    page.wait_for_selector("[data-test-script-state=notRunning]")
    # Three prompt frames in a row. Headless Chromium may never call `requestIdleCallback` back.
    page.evaluate("""async () => {
      for (let prompt = 0, frames = 0; prompt < 3 && frames < 100; frames++) {
        const asked = performance.now();
        await new Promise(requestAnimationFrame);
        prompt = performance.now() - asked < 25 ? prompt + 1 : 0;
      }
    }""")


def _go_to_column(page: Page, column: int) -> None:
    for _ in range(column + 1):  # the first step enters column 0
        page.wait_for_timeout(100)  # the grid moves its focus a frame after its selection
        page.keyboard.press("ArrowRight")
