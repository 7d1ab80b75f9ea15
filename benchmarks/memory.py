"""Does the server's memory stay flat while visitors come, edit and go, and stay small under the
largest scenes?"""

import asyncio
from contextlib import AsyncExitStack
from itertools import combinations

from benchmarks.report import Target, print_table
from benchmarks.servers import OURS, memory_mb
from benchmarks.sockets import visit
from benchmarks.student import student
from benchmarks.workload import starting_drawing
from gatviz.scene.file import write_link_code
from gatviz.scene.model import (
    MAX_D_FF,
    MAX_HEADS,
    MAX_NODES,
    MAX_WIDTH,
    Drawing,
    Scene,
    Settings,
)
from gatviz.scene.page import Scalar
from tests.browser.rig import Server

VISITS, EDITS_EACH, AT_A_TIME = 500, 4, 5
READ_EVERY = 100
FULL_AFTER = 200  # Streamlit keeps the last 128 closed sessions, so until then memory must grow

TOGETHER = 30
RING = [(node, (node + 1) % MAX_NODES) for node in range(MAX_NODES)]
COMPLETE = list(combinations(range(MAX_NODES), 2))
LARGEST = Settings(
    mode="random",
    gat_rule="gatv2",
    feature_size=MAX_WIDTH,
    head_size=MAX_WIDTH,
    heads=MAX_HEADS,
    d_ff=MAX_D_FF,
    dropout=0.5,
)
SQUASHING: dict[str, Scalar] = {"view": "Oversquashing", "squashing_layers": 12, "uniform": False}
# Each page's views that take the most memory.
HEAVIEST: list[tuple[str, list[tuple[int, int]], dict[str, Scalar]]] = [
    ("depth", RING, SQUASHING),
    ("depth", COMPLETE, SQUASHING),
    ("depth", COMPLETE, {"view": "Oversmoothing"}),
    ("layers", COMPLETE, {"view": "heads"}),
    ("structure", COMPLETE, {"view": "layer"}),
    ("explore", COMPLETE, {}),
]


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


async def peak_on_one_scene(server: Server, scene: Scene) -> float:
    """Megabytes, while a class opens the scene together and then each deletes another edge."""
    page = "" if scene.page == "explore" else scene.page
    link = write_link_code(scene.but(drawing=Drawing()))  # the drawing is too large for one
    query, edges = f"scene={link}", scene.drawing.edges

    async def take_part(tabs: AsyncExitStack, number: int) -> None:
        visitor = await tabs.enter_async_context(visit(server.port, page, query))
        await visitor.open(scene.drawing)
        others = edges[:number] + edges[number + 1 :]
        await visitor.edit(scene.drawing.model_copy(update={"edges": others}))
        await visitor.settle()
        if visitor.board["page"]["defaults"].get("view") != scene.controls.get("view"):
            raise RuntimeError(f"visitor {number} is not in the scene’s view")

    async with visit(server.port, page):  # the imports
        pass
    async with AsyncExitStack() as tabs:
        room, peak = asyncio.gather(*(take_part(tabs, n) for n in range(TOGETHER))), 0.0
        while not room.done():
            await asyncio.sleep(0.02)
            peak = max(peak, memory_mb(server))
        await room
    return peak


def largest_scenes() -> Target:
    peaks = {}
    for page, edges, controls in HEAVIEST:
        drawing = starting_drawing(MAX_NODES).but(edges=edges, example="")
        scene = Scene.checked(
            {"page": page, "drawing": drawing, "settings": LARGEST, "controls": controls}
        )
        name = f"{page} {controls.get('view', '')}".strip() + f", {len(edges):,} edges"
        with Server() as server:
            peaks[name] = asyncio.run(peak_on_one_scene(server, scene))
    rows = [{"Scene": name, "Peak, MB": f"{mb:.0f}"} for name, mb in peaks.items()]
    print_table(f"{TOGETHER} visitors on one scene, {MAX_NODES} nodes", rows)
    return Target("Memory under the largest scenes", max(peaks.values()), "at most", 600, " MB")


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
        largest_scenes(),
    ]
