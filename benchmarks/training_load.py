"""Does drawing stay responsive while a room trains?

One visitor toggles an edge of a 32-node graph five times a second: first alone, and then while
thirty others, each with settings of their own, press Train at the same moment. Then they
close their tabs, and a newcomer trains.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import AsyncExitStack

from benchmarks.report import Target, print_table, spread
from benchmarks.servers import memory_mb
from benchmarks.sockets import SocketVisitor, visit
from benchmarks.workload import Workload
from gatviz.topics.training.plan import Plan
from gatviz.topics.training.scenes import key_of, task_drawing
from tests.browser.rig import Server

TRAINERS = 30
NODES = 32
SECONDS_BETWEEN_EDITS = 0.2
SECONDS_ALONE = 3
MOST_SECONDS_TRAINING = 12  # the queue may not have emptied by then

# No two alike, so that nobody shares a run.
PLANS = [Plan(rewired=10 * (at % 10), signal=1 + at // 10 / 4) for at in range(TRAINERS)]


async def edit_for(
    editor: SocketVisitor, seconds: float, finished: Callable[[], bool] = lambda: False
) -> list[float]:
    """The reply times. Edits keep their pace however late the replies are, as a person's do."""
    workload = Workload.of(NODES)
    without = workload.scene.drawing
    drawings = [without.but(edges=[*without.edges, (0, workload.sender)]), without]
    edits, deadline = [], time.perf_counter() + seconds
    while time.perf_counter() < deadline and not finished():
        edits.append(await editor.edit(drawings[len(editor.edits) % 2]))
        await asyncio.sleep(SECONDS_BETWEEN_EDITS)
    await editor.settle()
    return [edit.reply_ms for edit in edits]


async def train(trainer: SocketVisitor, plan: Plan) -> None:
    """Like the board, it asks again for as long as the page says."""
    controls = vars(plan) | {"view": "training", "trained": key_of(plan)}
    await trainer.open(task_drawing(plan), controls)
    while poll := trainer.board["page"]["poll"]:
        await asyncio.sleep(poll / 1000)
        await trainer.open(task_drawing(plan))
    if "accuracy" not in trainer.board["page"]["figures"]:
        raise RuntimeError(f"no result for {plan}")


def summary(situation: str, replies: list[float], server: Server) -> dict[str, str]:
    return {
        "Editing": situation,
        "Edits": str(len(replies)),
        **spread(replies),
        "Memory after, MB": f"{memory_mb(server):.0f}",
    }


async def train_and_edit(server: Server) -> None:
    async with AsyncExitStack() as tabs:
        editor = await tabs.enter_async_context(visit(server.port))
        await edit_for(editor, 0.5)  # to warm up
        rows = [summary("alone", await edit_for(editor, SECONDS_ALONE), server)]

        trainers = [
            await tabs.enter_async_context(visit(server.port, "structure")) for _ in range(TRAINERS)
        ]

        def served() -> int:
            return sum("accuracy" in trainer.board["page"]["figures"] for trainer in trainers)

        start = time.perf_counter()
        waiting = [asyncio.create_task(train(*each)) for each in zip(trainers, PLANS, strict=True)]
        replies = await edit_for(editor, MOST_SECONDS_TRAINING, lambda: served() == TRAINERS)
        rows.append(summary(f"while {TRAINERS} train", replies, server))
        for edit in editor.edits:
            editor.check(edit.answer or {})
        print_table("Editing while a room trains", rows)
        print(f"{served()} of {TRAINERS} had results after {time.perf_counter() - start:.0f} s.")
        for task in waiting:
            task.cancel()

    async with visit(server.port, "structure") as newcomer:
        start = time.perf_counter()
        await train(newcomer, Plan(first_seed=1))
        print(f"Once their tabs closed, a newcomer waited {time.perf_counter() - start:.0f} s.\n")


def measure() -> list[Target]:
    with Server() as server:
        asyncio.run(train_and_edit(server))
    return []
