"""Can a class use every page? An edit's CPU in each view, and a hundred visitors spread over all.

Real model and training are not edited in this way, and have benchmarks of their own.
"""

import asyncio
import gc
import json
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from statistics import median

import networkx as nx
import numpy as np

from benchmarks.crowd import Outcome, run
from benchmarks.report import Target, percentile_95, print_table, spread
from benchmarks.servers import cpu_ms_at_rest
from benchmarks.sockets import visit
from benchmarks.student import NODES, Student
from benchmarks.workload import graph_of, starting_drawing
from gatviz.scene.model import MAX_NODES
from gatviz.scene.page import Scalar
from gatviz.screens.depth.previous_edges import packed, places
from gatviz.screens.masks.scenes import MAX_TOKENS
from tests.browser.rig import Server

WARM_UP, ROUNDS, EDITS_A_ROUND = 2, 3, 4
PAUSE_SECONDS = 0.08  # so that each edit finds the server at rest
VISITORS, EDITS_EACH, WITH_LARGEST = 100, 4, 30


@dataclass(frozen=True)
class View:
    page: str  # as in the address
    name: str
    others: Mapping[str, Scalar] = field(default_factory=dict, hash=False)  # of its controls

    @property
    def control(self) -> str:
        """The one that holds its name."""
        return "pattern" if self.page == "masks" else "view"

    def __str__(self) -> str:
        others = "".join(f", {name}={value}" for name, value in self.others.items())
        return f"{self.page}: {self.name}{others}" if self.page else "Explore"


EXPLORE, REACH = View("", ""), View("depth", "Reach")
VIEWS = [
    EXPLORE,
    View("masks", "sink"),
    View("masks", "global", {"random": 5, "added": "3,20 9,2", "removed": "4,4"}),
    *(View("layers", name) for name in ("steps", "heads", "counts", "source")),
    REACH,
    View("depth", "Oversmoothing"),
    View("depth", "Oversquashing"),
    View("depth", "Oversquashing", {"uniform": False}),
    *(View("structure", name) for name in ("distance", "positions", "set", "layer")),
]


@asynccontextmanager
async def student_in(
    view: View, server: Server, number: int, nodes: int = NODES
) -> AsyncIterator[Student]:
    if view.page == "masks":  # it ignores edges, but answers each edit with its whole page
        nodes = min(nodes, MAX_TOKENS)
    drawing, controls = starting_drawing(nodes), {view.control: view.name, **view.others}
    if view.name == "Oversquashing":  # with its comparison on show, which is the most work
        controls |= {"kept_edges": packed(drawing), "kept_places": places(drawing)}
    async with visit(server.port, view.page) as visitor:
        await visitor.open(drawing, controls if view.page else None)
        student = Student(visitor, number, nodes)
        yield student
        _check(view, student)


def _check(view: View, student: Student) -> None:
    """Every edit was answered in this view. Explore's and Reach's numbers must be NumPy's."""
    visitor = student.visitor
    if view == EXPLORE:
        return student.check()
    for edit in visitor.edits:
        if edit.answer is None or edit.answer["page"]["defaults"].get(view.control) != view.name:
            raise RuntimeError(f"visitor {student.number} lost edit {edit.number} in {view}")
    if view == REACH:
        page, n = visitor.board["page"], student.nodes
        reads = nx.to_numpy_array(graph_of(visitor.edits[-1].drawing)) + np.eye(n)
        P = reads / reads.sum(axis=1, keepdims=True)
        sent = [page["colours"]["graph"]["numbers"].get(str(node), 0) for node in range(n)]
        expected = np.linalg.matrix_power(P, page["defaults"]["reach_layers"])[0]
        np.testing.assert_allclose(sent, expected, rtol=0, atol=1e-12)


async def _edit(student: Student, times: int) -> None:
    for _ in range(times):
        await asyncio.sleep(PAUSE_SECONDS)
        await student.add_edge()
        await student.visitor.settle()


@dataclass
class Cost:
    cpu_ms: list[float] = field(default_factory=list)  # of an edit, in each round
    replies: list[float] = field(default_factory=list)
    largest_kb: float = 0


async def alone(server: Server) -> dict[View, Cost]:
    """The views take turns, so that a busy moment on the machine favours none."""
    costs = {view: Cost() for view in VIEWS}
    async with AsyncExitStack() as tabs:
        students = {v: await tabs.enter_async_context(student_in(v, server, 0)) for v in VIEWS}
        for student in students.values():
            await _edit(student, WARM_UP)
        for _ in range(ROUNDS):
            for view, student in students.items():
                start = cpu_ms_at_rest(server)
                await _edit(student, EDITS_A_ROUND)
                costs[view].cpu_ms.append((cpu_ms_at_rest(server) - start) / EDITS_A_ROUND)
        for view, student in students.items():
            costs[view].replies = [edit.reply_ms for edit in student.visitor.edits[WARM_UP:]]
    for view, cost in costs.items():
        async with student_in(view, server, 0, MAX_NODES) as student:
            await _edit(student, 1)
            cost.largest_kb = len(json.dumps(student.visitor.board, separators=(",", ":"))) / 1000
    return costs


def _view_of(number: int) -> View:
    """The same number of visitors on each page, and they take its views in turn."""
    pages = list(dict.fromkeys(view.page for view in VIEWS))
    turn, page = divmod(number, len(pages))
    views = [view for view in VIEWS if view.page == pages[page]]
    return views[turn % len(views)]


async def together(server: Server, visitors: int, nodes: int, edits: int) -> Outcome:
    async with AsyncExitStack() as tabs:
        room = [
            await tabs.enter_async_context(student_in(_view_of(number), server, number, nodes))
            for number in range(visitors)
        ]
        return await run(server, room, edits, at_once=False)


def measure() -> list[Target]:
    gc.freeze()  # or this process's pauses to collect would count against the server
    with Server() as server:
        costs = asyncio.run(alone(server))
        usual = asyncio.run(together(server, VISITORS, NODES, EDITS_EACH))
        largest = asyncio.run(together(server, WITH_LARGEST, MAX_NODES, 1))
    cpu = {view: median(cost.cpu_ms) for view, cost in costs.items()}
    rows = [
        {
            "View": str(view),
            "CPU, ms": f"{cpu[view]:.1f}",
            "÷ Explore’s": f"{cpu[view] / cpu[EXPLORE]:.1f}",
            "Reply, ms": f"{median(cost.replies):.0f}",
            f"Reply at {MAX_NODES} nodes, kB": f"{cost.largest_kb:.0f}",
        }
        for view, cost in costs.items()
    ]
    print_table(f"An edit on every page, {NODES} nodes", rows)
    rows = [
        {"Visitors": str(outcome.visitors), "Nodes": str(nodes)}
        | spread(outcome.replies)
        | {"Memory, MB": f"{outcome.memory_mb:.0f}"}
        for nodes, outcome in ((NODES, usual), (MAX_NODES, largest))
    ]
    print_table("A class spread over every page", rows)

    dearest = {view.page: cpu[view] for view in sorted(VIEWS[1:], key=cpu.__getitem__)}
    lone = median(ms for number in range(VISITORS) for ms in costs[_view_of(number)].replies)
    busy, memory = percentile_95(usual.replies), max(usual.memory_mb, largest.memory_mb)
    return [
        *(
            Target.ratio(f"Server CPU: {page.title()}/Explore", ms, cpu[EXPLORE], "at most", 2)
            for page, ms in sorted(dearest.items())
        ),
        Target.ratio("Every page: 95th percentile/lone median", busy, lone, "at most", 4),
        Target("Every page: memory", memory, "at most", 600, " MB"),
    ]
