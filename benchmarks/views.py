"""How long Python takes to redo each view of Depth and Structure after an edit."""

import asyncio
import time
from statistics import median
from urllib.parse import urlencode

from benchmarks.report import Target, print_table
from benchmarks.sockets import visit
from benchmarks.student import Student
from benchmarks.workload import starting_drawing
from tests.browser.rig import Server

VIEWS = {  # those that run on the visitor's graph
    "depth": ["Reach", "Oversmoothing", "Oversquashing"],
    "structure": ["A set model", "Putting structure back", "A Graph Transformer layer"],
}
SIZES = USUAL, LARGE = 34, 150
WARM_UP, ROUNDS = 1, 5


async def run_ms(student: Student) -> float:
    """To the end of the run: the board answers before the experiment begins."""
    edit = await student.add_edge()
    await student.visitor.settle()
    await student.visitor.until(lambda: not student.visitor.running)
    return 1000 * (time.perf_counter() - edit.sent)


async def median_ms(server: Server, page: str, view: str, nodes: int) -> float:
    async with visit(server.port, page, urlencode({"view": view})) as visitor:
        await visitor.set("graph_source", string_array_value={"data": ["My graph"]})
        await visitor.open(starting_drawing(nodes))
        await visitor.until(lambda: not visitor.running)
        student = Student(visitor, 0, nodes)
        times = [await run_ms(student) for _ in range(WARM_UP + ROUNDS)]
        if visitor.board["status"]["scratch"] is not None:
            raise RuntimeError(f"{view} did not run on the visitor's graph")
    return median(times[WARM_UP:])


def measure() -> list[Target]:
    with Server() as server:
        times = {
            view: {n: asyncio.run(median_ms(server, page, view, n)) for n in SIZES}
            for page, views in VIEWS.items()
            for view in views
        }
    rows = [
        {"View": view} | {f"{n} nodes, ms": f"{ms:.0f}" for n, ms in by_size.items()}
        for view, by_size in times.items()
    ]
    print_table("Depth and Structure", rows)
    slowest = max(by_size[USUAL] for by_size in times.values())
    return [Target(f"Slowest Depth/Structure view, {USUAL} nodes", slowest, "at most", 300, " ms")]
