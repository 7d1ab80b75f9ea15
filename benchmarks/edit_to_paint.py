"""How soon the new attention weights are on screen after an edge is toggled.

Space toggles it: on a cell of gatviz's GAT heatmap, and on a checkbox of the plain app's adjacency.
"""

import random
from dataclasses import dataclass
from statistics import mean, median

from benchmarks.delay import delayed
from benchmarks.report import Target, middle_half, print_table
from benchmarks.servers import OURS, PLAIN, TUNED, all_servers, cpu_ms_at_rest
from benchmarks.tabs import Tab, open_board, open_plain, script, wait_until_idle
from benchmarks.workload import Workload
from tests.browser.rig import chromium

SMALL, MEDIUM = 8, 32
LARGE = 150  # for gatviz alone: the plain app would print 45,000 labels
SOONER = {SMALL: 18, MEDIUM: 30}  # the targets
ROUND_TRIP_MS = 300
DISTANT, RANDOM = f"gatviz, {ROUND_TRIP_MS} ms away", "gatviz, random weights"
WARM_UP, ROUNDS = 2, 10
STOPWATCH = script("stopwatch.js")

Entry = tuple[int, str]  # nodes, app


@dataclass(frozen=True)
class Sample:
    paint_ms: float
    confirmed_ms: float
    cpu_ms: float
    sent: int  # bytes
    received: int


def toggle_edge(tab: Tab, adding: bool) -> Sample:
    page = tab.watched.page
    expected = tab.workload.weight if adding else 0
    tab.watched.evaluate(
        f"(watched) => ({STOPWATCH})(watched, {tab.shown_weight}, {expected}, {tab.confirmed})"
    )
    page.evaluate("resetTraffic()")
    cpu_before = cpu_ms_at_rest(tab.server)
    page.keyboard.press("Space")
    paint_ms, confirmed_ms = page.evaluate("lap")
    wait_until_idle(page)  # or the rest of this app's drawing would slow the next app's sample
    cpu_ms, traffic = cpu_ms_at_rest(tab.server) - cpu_before, page.evaluate("traffic")
    return Sample(paint_ms, confirmed_ms, cpu_ms, traffic["sent"], traffic["received"])


def take_turns(tabs: dict[Entry, Tab]) -> dict[Entry, list[Sample]]:
    """Every round visits every tab, in a new order, so that noise falls on all alike."""
    samples: dict[Entry, list[Sample]] = {entry: [] for entry in tabs}
    stream = random.Random(0)
    for turn in range(WARM_UP + ROUNDS):
        for entry in stream.sample(list(tabs), len(tabs)):
            samples[entry].append(toggle_edge(tabs[entry], adding=turn % 2 == 0))
    return {entry: taken[WARM_UP:] for entry, taken in samples.items()}


def report(samples: dict[Entry, list[Sample]]) -> list[Target]:
    paint = {entry: median(s.paint_ms for s in taken) for entry, taken in samples.items()}
    cpu = {entry: mean(s.cpu_ms for s in taken) for entry, taken in samples.items()}
    received = {entry: mean(s.received for s in taken) / 1000 for entry, taken in samples.items()}
    rows = [
        {
            "Nodes": str(n),
            "App": app,
            "Median, ms": f"{paint[n, app]:.0f}",
            "Middle half": middle_half([s.paint_ms for s in taken]),
            "Slowest": f"{max(s.paint_ms for s in taken):.0f}",
            "Confirmed, ms": f"{median(s.confirmed_ms for s in taken):.0f}",
            "Server CPU, ms": f"{cpu[n, app]:.1f}",
            "Sent, kB": f"{mean(s.sent for s in taken) / 1000:.1f}",
            "Received, kB": f"{received[n, app]:.1f}",
        }
        for (n, app), taken in samples.items()
    ]
    print_table("Edit to paint", rows)
    if any(s.confirmed_ms < ROUND_TRIP_MS for n in SOONER for s in samples[n, DISTANT]):
        raise RuntimeError("an edit was confirmed sooner than the proxy allows")
    targets = [
        Target.ratio(
            f"Edit to paint, {n} nodes: plain/gatviz",
            paint[n, PLAIN],
            paint[n, OURS],
            "at least",
            bound,
        )
        for n, bound in SOONER.items()
    ]
    targets += [
        Target.ratio(
            f"{ROUND_TRIP_MS} ms round trip/loopback, {n} nodes",
            paint[n, DISTANT],
            paint[n, OURS],
            "at most",
            1.3,
        )
        for n in SOONER
    ]
    targets.append(
        Target.ratio(
            f"Edit to paint: {LARGE}/{MEDIUM} nodes",
            paint[LARGE, OURS],
            paint[MEDIUM, OURS],
            "at most",
            6,
        )
    )
    targets += [
        Target(f"Received, {LARGE} nodes, {mode}", received[LARGE, app], "at most", 60, " kB")
        for mode, app in [("typed", OURS), ("random weights", RANDOM)]
    ]
    return targets + [
        Target.ratio(
            f"Server CPU, {n} nodes: plain/gatviz", cpu[n, PLAIN], cpu[n, OURS], "at least", 35
        )
        for n in SOONER
    ]


def measure() -> list[Target]:
    with (
        all_servers() as servers,
        delayed(servers[OURS].port, ROUND_TRIP_MS) as proxy,
        chromium() as browser,
    ):
        ours = servers[OURS]
        tabs: dict[Entry, Tab] = {}
        for n in SOONER:
            workload = Workload.of(n)
            tabs[n, OURS] = open_board(browser, ours, workload)
            tabs[n, DISTANT] = open_board(browser, ours, workload, via=proxy)
            for app in PLAIN, TUNED:
                tabs[n, app] = open_plain(browser, servers[app], workload)
        tabs[LARGE, OURS] = open_board(browser, ours, Workload.of(LARGE))
        tabs[LARGE, RANDOM] = open_board(browser, ours, Workload.of(LARGE, "random"))
        return report(take_turns(tabs))
