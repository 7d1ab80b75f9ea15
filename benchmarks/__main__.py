"""Every figure in docs/performance.md. A missed target is reported; a wrong answer ends the run."""

import subprocess
import sys

import psutil

from benchmarks import crowd, edit_to_paint, first_paint, memory, pointing, training_load, views
from benchmarks.report import machine, print_targets
from tests.browser.rig import ROOT, chromium


def main() -> None:
    load = psutil.getloadavg()[0]
    with chromium() as browser:
        print(f"{machine(browser.version)}. Load average before the run: {load:.1f}.\n")
    measures = edit_to_paint, pointing, first_paint, crowd, memory, views
    targets = [target for module in measures for target in module.measure()]
    training_load.main()
    sys.stdout.flush()
    # In a process of its own, because it reports peak memory.
    subprocess.run(
        [sys.executable, "-m", "benchmarks.gat_layer"], check=True, cwd=ROOT, timeout=180
    )
    print_targets(targets)


if __name__ == "__main__":
    main()
