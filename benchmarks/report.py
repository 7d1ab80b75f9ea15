"""How results are summed up and printed."""

import os
import platform
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Literal, Self

import psutil

Side = Literal["at least", "at most"]


@dataclass(frozen=True)
class Target:
    measure: str
    result: float
    side: Side
    bound: float
    unit: str
    working: str = ""

    @classmethod
    def ratio(cls, measure: str, ms: float, other_ms: float, side: Side, bound: float) -> Self:
        return cls(measure, ms / other_ms, side, bound, "×", f" ({_ms(ms)}/{_ms(other_ms)} ms)")

    def row(self) -> dict[str, str]:
        met = self.result >= self.bound if self.side == "at least" else self.result <= self.bound
        decimals = 1 if self.bound and self.result < 100 else 0
        result = f"{self.result:.{decimals}f}{self.unit}{self.working}"
        return {
            "Measure": self.measure,
            "Target": f"{'≥' if self.side == 'at least' else '≤'}{self.bound:g}{self.unit}",
            "Result": result if met else f"{result}, **missed**",
        }


def percentile_95(samples: Sequence[float]) -> float:
    return statistics.quantiles(samples, n=20, method="inclusive")[-1]


def spread(samples: Sequence[float]) -> dict[str, str]:
    """Three columns of a table."""
    return {
        "Median, ms": _ms(statistics.median(samples)),
        "95th percentile": _ms(percentile_95(samples)),
        "Slowest": _ms(max(samples)),
    }


def _ms(time: float) -> str:
    return f"{time:.1f}" if time < 20 else f"{time:,.0f}"


def middle_half(samples: Sequence[float]) -> str:
    low, _, high = statistics.quantiles(samples, n=4, method="inclusive")
    return f"{low:.0f}–{high:.0f}"


def print_table(title: str, rows: Sequence[dict[str, str]]) -> None:
    """In Markdown."""
    lines = [list(rows[0]), ["---"] * len(rows[0]), *(list(row.values()) for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    body = "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
    print(f"## {title}\n\n{body}\n", flush=True)


def machine(chromium_version: str) -> str:
    return (
        f"{_processor()}, {os.cpu_count()} cores, {psutil.virtual_memory().total / 2**30:.0f} GB, "
        f"{platform.system()}; Python {platform.python_version()}, "
        f"Streamlit {version('streamlit')}, Chromium {chromium_version}"
    )


def _processor() -> str:
    cpuinfo = Path("/proc/cpuinfo")  # on Linux, `platform` does not know the model
    for line in cpuinfo.read_text().splitlines() if cpuinfo.exists() else []:
        if line.startswith("model name"):
            return line.partition(":")[2].strip()
    return platform.processor() or platform.machine()
