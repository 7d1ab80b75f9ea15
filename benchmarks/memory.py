"""Does the server's memory stay flat while visitors come, edit and go?"""

import asyncio

from benchmarks.report import Target, print_table
from benchmarks.servers import OURS, memory_mb
from benchmarks.student import student
from tests.browser.rig import Server

VISITS, EDITS_EACH, AT_A_TIME = 500, 4, 5
READ_EVERY = 100
FULL_AFTER = 200  # Streamlit keeps the last 128 closed sessions, so until then memory must grow


async def come_and_go(server: Server, number: int) -> None:
    async with student(OURS, server, number) as guest:
        for _ in range(EDITS_EACH):
            await guest.add_edge()
            await guest.visitor.settle()  # or edits would share a message, and cost less
    guest.check()


async def readings(server: Server) -> dict[int, float]:
    """Megabytes, by the number of visits so far."""
    memory = {}
    for visits in range(AT_A_TIME, VISITS + 1, AT_A_TIME):
        await asyncio.gather(*(come_and_go(server, n) for n in range(visits - AT_A_TIME, visits)))
        if visits == AT_A_TIME or visits % READ_EVERY == 0:
            memory[visits] = memory_mb(server)
    return memory


def measure() -> list[Target]:
    with Server() as server:
        memory = asyncio.run(readings(server))
    rows = [
        {"Visits": str(visits), "Edits": f"{visits * EDITS_EACH:,}", "Memory, MB": f"{mb:.0f}"}
        for visits, mb in memory.items()
    ]
    print_table("Memory over time", rows)
    growth = 100 * max(memory[VISITS] / memory[FULL_AFTER] - 1, 0)
    return [
        Target(f"Memory after {VISITS} visits", memory[VISITS], "at most", 600, " MB"),
        Target(f"Growth since visit {FULL_AFTER}", growth, "at most", 2, "%"),
    ]
