"""How soon a new visitor sees attention weights: an empty browser cache, and a warm server."""

import gzip
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from benchmarks.report import Target, middle_half, print_table
from benchmarks.servers import OURS, PLAIN, all_servers, cpu_ms_at_rest
from benchmarks.tabs import new_page, wait_for_plain
from gatviz.scene.examples import opening_scene
from gatviz.teaching.publishing import publish
from tests.browser.rig import Server, chromium
from tests.browser.visitor import Visitor
from tests.published import static_host

SITE = "published site"
WARM_UP, ROUNDS = 1, 3
NODES = len(opening_scene().drawing.nodes)

# JavaScript: the first number in the GAT heatmap, once there is one.
_BOARD_CELL = """[...document.querySelectorAll(".st-key-board *")]
  .flatMap((host) => [...(host.shadowRoot?.querySelectorAll("div") ?? [])])
  .find((host) => host.shadowRoot)?.shadowRoot.querySelector(".side-0 text.cell")"""
_SITE_CELL = 'document.querySelector("main > div")?.shadowRoot?.querySelector(".side-0 text.cell")'
_PLAIN_CELL = 'document.querySelector(".st-key-gat .heatmap-label text")'

# It looks in every frame, because no observer sees into a shadow root that is yet to be made.
_WATCH = """performance.setResourceTimingBufferSize(2000);
requestAnimationFrame(function look() {
  if (!(%s)) return requestAnimationFrame(look);
  const stop = () => (globalThis.paintedAt = performance.now());
  scheduler.postTask(stop, { priority: "user-blocking" });
});"""
_FETCHED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"


@dataclass(frozen=True)
class Arrival:
    paint_ms: float
    fetched: int  # bytes, once the whole page is there
    streamed: int


def arrive(browser: Browser, app: str, server: Server) -> Arrival:
    with new_page(browser) as page:
        page.add_init_script(_WATCH % (_BOARD_CELL if app == OURS else _PLAIN_CELL))
        page.goto(server.url if app == OURS else f"{server.url}?n={NODES}")
        paint_ms = page.wait_for_function("globalThis.paintedAt", polling=200).json_value()
        if app == OURS:
            Visitor(page).settle()
        else:
            wait_for_plain(page)
        cpu_ms_at_rest(server)
        return Arrival(paint_ms, page.evaluate(_FETCHED), page.evaluate("traffic.received"))


def arrive_at_site(browser: Browser, url: str) -> Arrival:
    with new_page(browser) as page:
        page.add_init_script(_WATCH % _SITE_CELL)
        page.goto(f"{url}/#explore")
        paint_ms = page.wait_for_function("globalThis.paintedAt", polling=200).json_value()
        return Arrival(paint_ms, page.evaluate(_FETCHED), 0)


def measure() -> list[Target]:
    with tempfile.TemporaryDirectory() as name:
        publish(folder := Path(name), seconds=2)  # enough for the story
        story = [folder / "index.html", folder / "gatviz-pages/lesson-story.js"]
        story_kb = sum(len(gzip.compress(path.read_bytes(), 6)) for path in story) / 1000
        with all_servers() as servers, static_host(folder) as url, chromium() as browser:
            rounds = [
                {SITE: arrive_at_site(browser, url)}
                | {app: arrive(browser, app, server) for app, server in servers.items()}
                for _ in range(WARM_UP + ROUNDS)
            ]
    arrivals = {app: [each[app] for each in rounds[WARM_UP:]] for app in rounds[0]}
    paint = {app: median(a.paint_ms for a in taken) for app, taken in arrivals.items()}
    rows = [
        {
            "App": app,
            "Median, ms": f"{paint[app]:.0f}",
            "Middle half": middle_half([a.paint_ms for a in taken]),
            "gatviz sooner by": "" if app in (OURS, SITE) else f"{paint[app] / paint[OURS]:.1f}×",
            "Files, kB": f"{median(a.fetched for a in taken) / 1000:,.0f}",
            "Websocket, kB": f"{median(a.streamed for a in taken) / 1000:,.0f}",
        }
        for app, taken in arrivals.items()
    ]
    print_table("First paint", rows)
    return [
        Target.ratio("First paint: plain/gatviz", paint[PLAIN], paint[OURS], "at least", 2.5),
        Target.ratio("First paint: plain/site", paint[PLAIN], paint[SITE], "at least", 10),
        Target("The published story, compressed", story_kb, "at most", 150, " kB"),
    ]
