"""How soon a new visitor sees attention weights: an empty browser cache, and a warm server."""

from dataclasses import dataclass
from statistics import median

from playwright.sync_api import Browser

from benchmarks.report import Target, middle_half, print_table
from benchmarks.servers import OURS, PLAIN, all_servers, cpu_ms_at_rest
from benchmarks.tabs import new_page, wait_for_plain
from gatviz.scene.examples import opening_scene
from tests.browser.rig import Server, chromium
from tests.browser.visitor import Visitor

WARM_UP, ROUNDS = 1, 3
NODES = len(opening_scene().drawing.nodes)

# JavaScript: the first number in the GAT heatmap, once there is one.
_BOARD_CELL = """[...document.querySelectorAll(".st-key-board *")]
  .flatMap((host) => [...(host.shadowRoot?.querySelectorAll("div") ?? [])])
  .find((host) => host.shadowRoot)?.shadowRoot.querySelector(".side-0 text.cell")"""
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


def measure() -> list[Target]:
    with all_servers() as servers, chromium() as browser:
        rounds = [
            {app: arrive(browser, app, server) for app, server in servers.items()}
            for _ in range(WARM_UP + ROUNDS)
        ]
    arrivals = {app: [each[app] for each in rounds[WARM_UP:]] for app in servers}
    paint = {app: median(a.paint_ms for a in taken) for app, taken in arrivals.items()}
    rows = [
        {
            "App": app,
            "Median, ms": f"{paint[app]:.0f}",
            "Middle half": middle_half([a.paint_ms for a in taken]),
            "gatviz sooner by": "" if app == OURS else f"{paint[app] / paint[OURS]:.1f}×",
            "Files, kB": f"{median(a.fetched for a in taken) / 1000:,.0f}",
            "Websocket, kB": f"{median(a.streamed for a in taken) / 1000:,.0f}",
        }
        for app, taken in arrivals.items()
    ]
    print_table("First paint", rows)
    return [Target.ratio("First paint: plain/gatviz", paint[PLAIN], paint[OURS], "at least", 2.5)]
