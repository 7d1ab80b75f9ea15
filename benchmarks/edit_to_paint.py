"""How soon the new attention weights are on screen after an edge is toggled."""

import random
from dataclasses import dataclass
from statistics import mean, median

from benchmarks.report import Target, middle_half, print_table, print_targets
from benchmarks.servers import OURS, PLAIN, TUNED, all_servers, cpu_ms_at_rest
from benchmarks.tabs import Tab, open_board, open_plain, script, wait_until_idle
from benchmarks.workload import Workload
from tests.browser.rig import chromium

SIZES = SMALL, MEDIUM = 8, 32
LARGE = 150  # for gatviz alone: the plain app would print 45,000 labels
WARM_UP, ROUNDS = 2, 12
STOPWATCH = script("stopwatch.js")

Entry = tuple[int, str]  # nodes, app


@dataclass(frozen=True)
class Sample:
    paint_ms: float
    cpu_ms: float
    sent: int  # bytes
    received: int


def toggle_edge(tab: Tab, adding: bool) -> Sample:
    page = tab.watched.page
    tab.watched.evaluate(f"(watched) => ({STOPWATCH})(watched, {tab.shown_weight})")
    page.evaluate("resetTraffic()")
    cpu_before = cpu_ms_at_rest(tab.server)
    page.keyboard.press("Space")
    lap = page.evaluate("lap")

    expected = tab.workload.weight if adding else 0
    if not abs(lap["weight"] - expected) <= 0.0051:  # the plain app prints two decimals
        raise RuntimeError(f"expected {page.url} to show {expected:.4f}, got {lap['weight']}")
    wait_until_idle(page)  # or the rest of this app's drawing would slow the next app's sample
    cpu_ms, traffic = cpu_ms_at_rest(tab.server) - cpu_before, page.evaluate("traffic")
    return Sample(lap["ms"], cpu_ms, traffic["sent"], traffic["received"])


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
    sooner = {(n, app): ms / paint[n, OURS] for (n, app), ms in paint.items()}
    rows = [
        {
            "Nodes": str(n),
            "App": app,
            "Median, ms": f"{paint[n, app]:.0f}",
            "Middle half": middle_half([s.paint_ms for s in taken]),
            "Slowest": f"{max(s.paint_ms for s in taken):.0f}",
            "gatviz sooner by": "" if app == OURS else f"{sooner[n, app]:.1f}×",
            "Server CPU, ms": f"{cpu[n, app]:.0f}",
            "Sent, kB": f"{mean(s.sent for s in taken) / 1000:.1f}",
            "Received, kB": f"{mean(s.received for s in taken) / 1000:.1f}",
        }
        for (n, app), taken in samples.items()
    ]
    print_table("Edit to paint", rows)
    targets = []
    for n in SIZES:
        cheaper = cpu[n, PLAIN] / cpu[n, OURS]
        targets += [
            Target(
                f"Edit to paint, {n} nodes: plain ÷ gatviz", sooner[n, PLAIN], "at least", 8, "×"
            ),
            Target(f"Server CPU, {n} nodes: plain ÷ gatviz", cheaper, "at least", 15, "×"),
        ]
    growth = paint[LARGE, OURS] / paint[MEDIUM, OURS]
    return [*targets, Target(f"Edit to paint: {LARGE} nodes ÷ {MEDIUM}", growth, "at most", 6, "×")]


def measure() -> list[Target]:
    with all_servers() as servers, chromium() as browser:
        tabs: dict[Entry, Tab] = {}
        for n in SIZES:
            workload = Workload.of(n)
            tabs[n, OURS] = open_board(browser, servers[OURS], workload)
            for app in PLAIN, TUNED:
                tabs[n, app] = open_plain(browser, servers[app], workload)
        tabs[LARGE, OURS] = open_board(browser, servers[OURS], Workload.of(LARGE))
        return report(take_turns(tabs))


if __name__ == "__main__":
    print_targets(measure())
