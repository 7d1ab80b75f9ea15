"""How soon the new attention weights are on screen after an edge is toggled.

Run `python -m benchmarks.edit_to_paint`. It exits with 1 if a target is missed.
"""

import random
import sys
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median

import psutil

from benchmarks.report import machine, middle_half, table
from benchmarks.servers import cpu_ms_at_rest, plain_server
from benchmarks.tabs import Tab, open_board, open_plain, wait_until_idle
from benchmarks.workload import Workload
from tests.browser.rig import Server, chromium

OURS, PLAIN, TUNED = "gatviz", "plain", "plain, tuned"
TARGETS = {8: 6, 32: 5}  # nodes: how many times sooner than the plain app
LARGE = 150  # for gatviz alone: the plain app would print 45,000 labels
WARM_UP, ROUNDS = 2, 12
STOPWATCH = Path(__file__).with_name("stopwatch.js").read_text(encoding="utf-8")

Entry = tuple[int, str]  # nodes, app


@dataclass(frozen=True)
class Sample:
    paint_ms: float
    cpu_ms: float


def toggle_edge(tab: Tab, adding: bool) -> Sample:
    page = tab.watched.page
    tab.watched.evaluate(f"(watched) => ({STOPWATCH})(watched, {tab.shown_weight})")
    cpu_before = cpu_ms_at_rest(tab.server)
    page.keyboard.press("Space")
    lap = page.evaluate("lap")

    expected = tab.workload.weight if adding else 0
    if not abs(lap["weight"] - expected) <= 0.0051:  # the plain app prints two decimals
        raise RuntimeError(f"expected {page.url} to show {expected:.4f}, got {lap['weight']}")
    wait_until_idle(page)  # or the rest of this app's drawing would slow the next app's sample
    return Sample(lap["ms"], cpu_ms_at_rest(tab.server) - cpu_before)


def measure(tabs: dict[Entry, Tab]) -> dict[Entry, list[Sample]]:
    """Every round visits every tab, in a new order, so that noise falls on all alike."""
    samples: dict[Entry, list[Sample]] = {entry: [] for entry in tabs}
    stream = random.Random(0)
    for turn in range(WARM_UP + ROUNDS):
        for entry in stream.sample(list(tabs), len(tabs)):
            samples[entry].append(toggle_edge(tabs[entry], adding=turn % 2 == 0))
    return {entry: taken[WARM_UP:] for entry, taken in samples.items()}


def report(samples: dict[Entry, list[Sample]]) -> bool:
    """Print the figures, and say whether every target is met."""
    paints = {entry: [sample.paint_ms for sample in taken] for entry, taken in samples.items()}
    ratios = {(n, app): median(ms) / median(paints[n, OURS]) for (n, app), ms in paints.items()}
    rows = [
        {
            "Nodes": str(n),
            "App": app,
            "Median, ms": f"{median(ms):.0f}",
            "Middle half": middle_half(ms),
            "Slowest": f"{max(ms):.0f}",
            "gatviz sooner by": "" if app == OURS else f"{ratios[n, app]:.1f}×",
            "Server CPU, ms": f"{mean(sample.cpu_ms for sample in samples[n, app]):.0f}",
        }
        for (n, app), ms in paints.items()
    ]
    print(table(rows), end="\n\n")
    met = {n: ratios[n, PLAIN] >= target for n, target in TARGETS.items()}
    for n, target in TARGETS.items():
        print(f"{target}× sooner than the plain app at {n} nodes: {'met' if met[n] else 'MISSED'}")
    return all(met.values())


def main() -> int:
    load = psutil.getloadavg()[0]
    with (
        Server() as ours,
        plain_server(tuned=False) as plain,
        plain_server(tuned=True) as tuned,
        chromium() as browser,
    ):
        print(f"{machine(browser)}\nLoad average before the run: {load:.1f}; {ROUNDS} edits each\n")
        tabs: dict[Entry, Tab] = {}
        for n in TARGETS:
            workload = Workload.of(n)
            tabs[n, OURS] = open_board(browser, ours, workload)
            tabs[n, PLAIN] = open_plain(browser, plain, workload)
            tabs[n, TUNED] = open_plain(browser, tuned, workload)
        tabs[LARGE, OURS] = open_board(browser, ours, Workload.of(LARGE))
        samples = measure(tabs)
    return 0 if report(samples) else 1


if __name__ == "__main__":
    sys.exit(main())
