"""Somebody who edits on Explore while a class does something else."""

import asyncio
import statistics
import time
from multiprocessing import get_context
from multiprocessing.connection import Connection
from typing import Self, cast

from benchmarks.pupil import Pupil
from benchmarks.sockets import visit

SECONDS_ALONE, SECONDS_BETWEEN_EDITS = 3, 0.2


class Bystander:
    def __init__(self, port: int) -> None:
        processes = get_context("spawn")
        self._pipe, theirs = processes.Pipe()
        self._process = processes.Process(target=_stand_by, args=(port, theirs))

    def __enter__(self) -> Self:
        self._process.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._process.kill()

    async def replies(self) -> list[float]:
        """The reply times since this was last asked, in milliseconds."""
        self._pipe.send(None)
        if not await asyncio.to_thread(self._pipe.poll, 120):
            raise TimeoutError("the bystander has stopped")
        return self._pipe.recv()

    async def alone(self) -> float:
        """The median reply, while nobody else is there."""
        await self.replies()  # to warm up
        await asyncio.sleep(SECONDS_ALONE)
        return statistics.median(await self.replies())


def _stand_by(port: int, pipe: Connection) -> None:
    """In a process of its own, so that the class's clients do not hold up its clock.

    Each time that it is asked, it sends the reply times since the last.
    """

    async def edit() -> None:
        async with visit(port, kind=Pupil) as visitor:
            replies: list[float] = []
            for edit in range(10**6):
                start = time.perf_counter()
                edges = [(0, 1), (1, 2), (0, 2)][: 2 + edit % 2]
                await cast(Pupil, visitor).change(["drawing", "edges"], edges)
                replies.append(1000 * (time.perf_counter() - start))
                if pipe.poll() and len(replies) > 1:
                    pipe.recv()
                    pipe.send(replies)
                    replies = []
                await asyncio.sleep(SECONDS_BETWEEN_EDITS)

    asyncio.run(edit())
