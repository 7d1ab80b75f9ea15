"""Does drawing stay responsive while a room trains?

One visitor toggles an edge of a 32-node graph five times a second: first alone, and then while
thirty others, each with settings of their own, press Train at the same moment.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from urllib.parse import urlencode

from benchmarks.report import Target, print_table, spread
from benchmarks.servers import memory_mb
from benchmarks.sockets import SocketVisitor, visit
from benchmarks.workload import Workload
from tests.browser.rig import Server

TRAINERS = 30
NODES = 32
SECONDS_BETWEEN_EDITS = 0.2
SECONDS_ALONE = 3
MOST_SECONDS_TRAINING = 12  # the queue may not have emptied by then

_VIEW = urlencode({"view": "Does the graph help?"})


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


async def choose_settings(trainer: SocketVisitor, number: int) -> None:
    """No two alike, so that nobody shares a run."""
    signal, rewired = divmod(number, 10)
    await trainer.set("training_rewired", double_array_value={"data": [10 * rewired]})
    await trainer.set("training_signal", double_array_value={"data": [1 + signal / 4]})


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

        trainers = []
        for number in range(TRAINERS):
            trainers.append(await tabs.enter_async_context(visit(server.port, "structure", _VIEW)))
            await choose_settings(trainers[-1], number)

        def served() -> int:
            return sum(trainer.has_shown("training_accuracy") for trainer in trainers)

        start = time.perf_counter()
        replies, *_ = await asyncio.gather(
            edit_for(editor, MOST_SECONDS_TRAINING, finished=lambda: served() == TRAINERS),
            asyncio.gather(*(trainer.press("train") for trainer in trainers)),
        )
        rows.append(summary(f"while {TRAINERS} train", replies, server))
        for edit in editor.edits:
            editor.check(edit.answer or {})
        print_table("Editing while a room trains", rows)
        print(f"{served()} of {TRAINERS} had results after {time.perf_counter() - start:.0f} s.\n")


def measure() -> list[Target]:
    with Server() as server:
        asyncio.run(train_and_edit(server))
    return []
