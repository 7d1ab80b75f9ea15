"""A lecture hall: everyone adds an edge every three seconds, without waiting for replies.

One process answers one edit at a time, so edits made all at once queue.
"""

import asyncio
import gc
import random
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass
from statistics import median

from benchmarks.report import Target, percentile_95, print_table, spread
from benchmarks.servers import OURS, PLAIN, TUNED, cpu_ms_at_rest, memory_mb, serve
from benchmarks.student import NODES, Student, student
from gatviz.scene.model import MAX_NODES
from tests.browser.rig import Server

PACE_SECONDS = 3
ALONE, SPREAD, AT_ONCE = "alone", "spread out", "all at once"
ONE_LARGE = f"spread out, one with {MAX_NODES} nodes"


@dataclass(frozen=True)
class Plan:
    visitors: int
    edits: dict[str, int]  # by each visitor, in each situation


# The plain apps fall further behind with every round, so their short runs flatter them.
_BRIEF = Plan(30, {ALONE: 2, SPREAD: 1, AT_ONCE: 1})
PLANS = {
    OURS: Plan(100, {ALONE: 5, SPREAD: 4, AT_ONCE: 2, ONE_LARGE: 3}),
    PLAIN: _BRIEF,
    TUNED: _BRIEF,
}


@dataclass(frozen=True)
class Outcome:
    visitors: int
    replies: list[float]
    memory_mb: float


async def run(server: Server, students: list[Student], edits: int, at_once: bool) -> Outcome:
    cpu_ms_at_rest(server)
    start, stream = time.perf_counter() + 0.1, random.Random(0)

    def schedule() -> list[float]:
        # By chance, as in a room: evenly spaced edits would never meet.
        first = start + (0 if at_once else stream.uniform(0, PACE_SECONDS))
        return [first + PACE_SECONDS * edit for edit in range(edits)]

    replies = await asyncio.gather(*(each.add_edges_at(schedule()) for each in students))
    return Outcome(len(students), [ms for own in replies for ms in own], memory_mb(server))


async def lecture(app: str, server: Server) -> dict[str, Outcome]:
    plan, outcomes = PLANS[app], {}
    async with AsyncExitStack() as tabs:

        async def join(number: int, nodes: int = NODES) -> Student:
            return await tabs.enter_async_context(student(app, server, number, nodes))

        async def hold(situation: str, students: list[Student]) -> None:
            at_once = situation in (ALONE, AT_ONCE)
            outcomes[situation] = await run(server, students, plan.edits[situation], at_once)

        room = [await join(0)]
        await room[0].add_edges_at([time.perf_counter()])  # to warm up
        await hold(ALONE, room)
        room += [await join(number) for number in range(1, plan.visitors)]
        await hold(SPREAD, room)
        await hold(AT_ONCE, room)
        if ONE_LARGE in plan.edits:
            room.append(await join(plan.visitors, MAX_NODES))
            await hold(ONE_LARGE, room[1:])
        for each in room:
            each.check()
    return outcomes


def measure() -> list[Target]:
    gc.freeze()  # or this process's pauses to collect would count against the server
    outcomes = {}
    for app in PLANS:
        with serve(app) as server:
            outcomes[app] = asyncio.run(lecture(app, server))
    rows = [
        {
            "App": app,
            "Editing": situation,
            "Visitors": str(outcome.visitors),
            "Edits": str(len(outcome.replies)),
            **spread(outcome.replies),
            "Memory, MB": f"{outcome.memory_mb:.0f}",
        }
        for app, situations in outcomes.items()
        for situation, outcome in situations.items()
    ]
    print_table("A lecture hall", rows)
    print("Every edit was answered, with the numbers of its sender's own graph.\n")
    ours, who = outcomes[OURS], f"{PLANS[OURS].visitors} visitors"
    busy, alone = percentile_95(ours[SPREAD].replies), median(ours[ALONE].replies)
    memory = max(outcome.memory_mb for outcome in ours.values())
    return [
        Target.ratio(f"{who}: 95th percentile/lone median", busy, alone, "at most", 4),
        Target(f"{who}: memory", memory, "at most", 600, " MB"),
    ]
