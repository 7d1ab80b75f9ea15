"""Run the named benchmarks, or all. A missed target is reported; a wrong answer ends the run."""

import argparse
import subprocess
import sys
import time

import psutil

from benchmarks import (
    classroom,
    crowd,
    edit_to_paint,
    every_page,
    first_paint,
    heavy_input,
    homework,
    lesson,
    memory,
    neighbourhood,
    pointing,
    real_model,
    watching,
)
from benchmarks.report import Target, machine, print_table
from tests.browser.rig import ROOT, chromium


def gat_layer() -> list[Target]:
    """In a process of its own, because it reports peak memory."""
    command = [sys.executable, "-m", "benchmarks.gat_layer"]
    subprocess.run(command, check=True, cwd=ROOT, timeout=180)
    return []


BENCHMARKS = {
    "edit_to_paint": edit_to_paint.measure,
    "pointing": pointing.measure,
    "first_paint": first_paint.measure,
    "crowd": crowd.measure,
    "memory": memory.measure,
    "every_page": every_page.measure,
    "classroom": classroom.measure,
    "lesson": lesson.measure,
    "heavy_input": heavy_input.measure,
    "homework": homework.measure,
    "real_model": real_model.measure,
    "neighbourhood": neighbourhood.measure,
    "watching": watching.measure,
    "gat_layer": gat_layer,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or list(BENCHMARKS)
    if unknown := [name for name in names if name not in BENCHMARKS]:
        parser.error(f"no benchmark is called {unknown[0]}; choose from {', '.join(BENCHMARKS)}")

    with chromium() as browser:
        hardware = machine(browser.version)
    targets = []
    for name in names:
        start = time.perf_counter()
        targets += BENCHMARKS[name]()
        print(f"{name} took {time.perf_counter() - start:.0f} s.\n", flush=True)
    print(f"{hardware}. Load average: {psutil.getloadavg()[1]:.1f}.\n")
    if targets:
        print_table("Targets", [target.row() for target in targets])


if __name__ == "__main__":
    main()
