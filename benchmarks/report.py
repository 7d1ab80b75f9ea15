"""How results are summed up and printed."""

import os
import platform
import statistics
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

import psutil
from playwright.sync_api import Browser


def middle_half(samples: Sequence[float]) -> str:
    low, _, high = statistics.quantiles(samples, n=4, method="inclusive")
    return f"{low:.0f}–{high:.0f}"


def table(rows: Sequence[dict[str, str]]) -> str:
    """In Markdown, ready for the docs."""
    lines = [list(rows[0]), ["---"] * len(rows[0]), *(list(row.values()) for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def machine(browser: Browser) -> str:
    return (
        f"{_processor()}, {os.cpu_count()} cores, {psutil.virtual_memory().total / 2**30:.0f} GB, "
        f"{platform.system()}; Python {platform.python_version()}, "
        f"Streamlit {version('streamlit')}, Chromium {browser.version}"
    )


def _processor() -> str:
    cpuinfo = Path("/proc/cpuinfo")  # on Linux, `platform` does not know the model
    for line in cpuinfo.read_text().splitlines() if cpuinfo.exists() else []:
        if line.startswith("model name"):
            return line.partition(":")[2].strip()
    return platform.processor() or platform.machine()
