"""One member of a crowd, who draws a graph that is nobody else's and checks every answer."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from benchmarks.plain_socket import PlainVisitor
from benchmarks.servers import OURS
from benchmarks.sockets import Edit, SocketVisitor, visit
from benchmarks.workload import grown, starting_drawing
from tests.browser.rig import Server

NODES = 32


@dataclass(frozen=True)
class Student:
    visitor: SocketVisitor
    number: int
    nodes: int

    async def add_edge(self) -> Edit:
        return await self.visitor.edit(grown(self.nodes, self.number, len(self.visitor.edits) + 1))

    async def add_edges_at(self, times: Iterable[float]) -> list[float]:
        """The reply times. Each runs from when its edit was due, so a late sender hides nothing."""
        edits = []
        for due in times:
            await asyncio.sleep(due - time.perf_counter())
            edits.append(await self.add_edge())
            edits[-1].sent = due
        await self.visitor.settle()
        return [edit.reply_ms for edit in edits]

    def check(self) -> None:
        """Every edit must have been answered with the numbers of this student's own drawing."""
        for edit in self.visitor.edits:
            if edit.answer is None:
                raise RuntimeError(f"visitor {self.number} lost edit {edit.number}")
            self.visitor.check(edit.answer)


@asynccontextmanager
async def student(
    app: str, server: Server, number: int, nodes: int = NODES
) -> AsyncIterator[Student]:
    query, kind = ("", SocketVisitor) if app == OURS else (f"n={nodes}", PlainVisitor)
    async with visit(server.port, query=query, kind=kind) as visitor:
        await visitor.open(starting_drawing(nodes))
        yield Student(visitor, number, nodes)
