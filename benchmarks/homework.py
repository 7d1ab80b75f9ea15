"""The CPU time and size of a class's homework: one node of 12, both sides, QR codes on."""

import io
import time
from typing import get_args
from zipfile import ZipFile

from benchmarks.report import Target, print_table
from gatviz.scene.examples import open_example
from gatviz.scene.model import MAX_VARIANTS, Scene
from gatviz.teaching.homework import Homework
from gatviz.teaching.variants import MAX_NODES_BY_HAND, Start

ADDRESS = "https://attention.example.edu/"


def measure() -> list[Target]:
    scene = open_example(Scene(), "random", MAX_NODES_BY_HAND, 3, 0)
    cases = [(start, 100) for start in get_args(Start)] + [("features", MAX_VARIANTS)]
    rows, slowest = [], 0.0
    for start, count in cases:
        job = Homework(scene.model_dump_json(), start, count, address=ADDRESS)
        began = time.process_time()
        archive = job.run(lambda share: None)
        seconds = time.process_time() - began
        with ZipFile(io.BytesIO(archive)) as files:
            if (codes := files.read("questions.html").count(b"<img")) != count:
                raise AssertionError(f"{count} variants from {start} have {codes} QR codes")
        if count == 100:
            slowest = max(slowest, seconds)
        rows.append(
            {
                "Start from": start,
                "Variants": f"{count:,}",
                "CPU, s": f"{seconds:.1f}",
                "Zip, MB": f"{len(archive) / 1e6:.1f}",
            }
        )
    print_table("Homework", rows)
    return [Target("CPU for 100 homework variants of 12 nodes", slowest, "at most", 2, " s")]
