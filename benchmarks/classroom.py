"""A class behind a slow link opens a link together, downloads, trains, and uses both models.

Meanwhile a bystander edits on Explore. `python -m benchmarks.classroom 10` tries a smaller class.
"""

import asyncio
import random
import statistics
import sys
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from itertools import combinations
from typing import cast
from urllib.parse import urlsplit

import psutil

from benchmarks.bystander import Bystander
from benchmarks.delay import delayed
from benchmarks.pupil import Pupil
from benchmarks.report import Target, percentile_95, print_table
from benchmarks.sockets import visit
from benchmarks.workload import grown, starting_drawing
from gatviz.scene.file import parse_scene, write_link_code
from gatviz.scene.model import Scene
from gatviz.screens.real_model.catalogue import BERT, GPT2
from gatviz.screens.real_model.scenes import MAX_TOKENS
from tests.browser.rig import Server

CLASS, ROUND_TRIP_MS, NODES = 100, 150, 32
PLANS = 10  # different ones, among the class
SECONDS_TO_START, SECONDS_TO_THINK = 3, 3
WORDS = ["the", "a", "cat", "dog", "house", "river", "sees", "finds", "old", "red", "and", "near"]

Activity = Callable[[Pupil, int], Awaitable[None]]


async def open_link(pupil: Pupil, _: int) -> None:
    drawing = starting_drawing(NODES)
    await pupil.go_to("", f"scene={write_link_code(Scene(drawing=drawing))}")
    if Scene.checked(pupil.board["status"]["scene"]).drawing != drawing:
        raise RuntimeError("the link opened another drawing")


async def download(pupil: Pupil, number: int) -> None:
    """The file must hold the pupil's own edit."""
    drawing = grown(NODES, number, 1)
    await pupil.change(["drawing", "edges"], drawing.edges)
    await pupil.press("Share")
    await pupil.set("address", json_value='{"answer": "http://127.0.0.1/"}')  # as a browser does
    if parse_scene(await pupil.download("scene.gatviz.json")).drawing.edges != drawing.edges:
        raise RuntimeError(f"visitor {number} got another scene")


async def train(pupil: Pupil, number: int) -> None:
    rewired = 10 * (number % PLANS)
    await pupil.go_to("structure")
    await pupil.change(["controls"], {"view": "training", "rewired": rewired})
    await pupil.ask("train")
    if f"the {rewired}% rewired graph" not in (await pupil.finished())["conclusion"]:
        raise RuntimeError(f"visitor {number} got no result of their own plan")


async def use_model(pupil: Pupil, number: int) -> None:
    """A text of their own, of the greatest length, on each model; and then a graph on it."""
    draws = random.Random(number)
    await pupil.go_to("real_model")
    for model in (BERT, GPT2) if number % 2 else (GPT2, BERT):
        await pupil.ask("example", "keys" if model == BERT else "sink")
        await pupil.ask("load")
        await pupil.finished()
        words = ["The", *draws.choices(WORDS, k=MAX_TOKENS - 1)]
        await pupil.ask("text", " ".join([*words[3:], "[MASK]"] if model == BERT else words))
        await pupil.finished()
        await asyncio.sleep(SECONDS_TO_THINK)
        edges = draws.sample(list(combinations(range(MAX_TOKENS), 2)), 200 + number)
        await pupil.change(["drawing", "edges"], edges)
        ways = len(edges) * (2 if model == BERT else 1)
        if not (await pupil.finished())["conclusion"].startswith(f"Your graph keeps {ways} "):
            raise RuntimeError(f"visitor {number} got the answer for another graph")


ACTIVITIES: dict[str, Activity] = {
    "opens a link": open_link,
    "downloads": download,
    "trains": train,
    "uses both models": use_model,
}


def memory_mb(server: Server) -> tuple[float, float]:
    """Resident, and the part that is not mapped from files. Only Linux tells them apart."""
    memory = psutil.Process(server.process.pid).memory_info()
    return memory.rss / 1e6, (memory.rss - getattr(memory, "shared", 0)) / 1e6


async def together(pupils: Sequence[Pupil], activity: Activity) -> list[float]:
    """The seconds that it took each."""

    async def timed(number: int) -> float:
        await asyncio.sleep(SECONDS_TO_START * number / len(pupils))
        start = time.perf_counter()
        await activity(pupils[number], number)
        return time.perf_counter() - start

    return await asyncio.gather(*map(timed, range(len(pupils))))


async def lesson(server: Server, port: int, bystander: Bystander, size: int) -> list[Target]:
    alone = await bystander.alone()
    rows, targets, peak = [], [], 0.0
    async with AsyncExitStack() as tabs:
        pupils = [
            cast(Pupil, pupil)
            for pupil in await asyncio.gather(
                *(tabs.enter_async_context(visit(port, kind=Pupil)) for _ in range(size))
            )
        ]
        for name, activity in ACTIVITIES.items():
            await bystander.replies()
            work, memory = asyncio.create_task(together(pupils, activity)), [memory_mb(server)]
            while not work.done():
                await asyncio.wait([work], timeout=0.25)
                memory.append(memory_mb(server))
            seconds, beside = work.result(), await bystander.replies()
            resident, unmapped = map(max, zip(*memory, strict=True))
            peak, median = max(peak, unmapped), statistics.median(beside)
            rows.append(
                {
                    "The class": name,
                    "Median, s": f"{statistics.median(seconds):.1f}",
                    "Slowest, s": f"{max(seconds):.1f}",
                    "Bystander's median, ms": f"{median:.0f}",
                    "95th percentile": f"{percentile_95(beside):.0f}",
                    "Resident, MB": f"{resident:.0f}",
                    "Not file-backed, MB": f"{unmapped:.0f}",
                }
            )
            targets.append(
                Target.ratio(f"Class {name}: bystander/alone", median, alone, "at most", 4)
            )
    print_table(f"A class of {size}; every download arrived", rows)
    return [*targets, Target("Class: memory not file-backed", peak, "at most", 600, " MB")]


def measure(size: int = CLASS) -> list[Target]:
    with (
        Server() as server,
        delayed(server.port, ROUND_TRIP_MS) as url,
        Bystander(server.port) as bystander,
    ):
        return asyncio.run(lesson(server, urlsplit(url).port or 0, bystander, size))


if __name__ == "__main__":
    print_table("Targets", [target.row() for target in measure(*map(int, sys.argv[1:]))])
