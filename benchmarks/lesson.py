"""A hall opens a lesson together and works through it, while a bystander edits on Explore.

A real browser does the lesson first. Its presses are timed, and each visitor then sends the
messages that it sent. `python -m benchmarks.lesson 10` tries a smaller hall.
"""

import asyncio
import json
import random
import statistics
import sys
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from typing import Any, cast

from playwright.sync_api import Browser, expect
from streamlit.proto.BackMsg_pb2 import BackMsg

from benchmarks.bystander import Bystander
from benchmarks.classroom import SECONDS_TO_START, memory_mb
from benchmarks.pupil import Pupil
from benchmarks.report import Target, percentile_95, print_table, spread
from benchmarks.sockets import visit
from benchmarks.tabs import new_page, script
from gatviz.decks.model import Choice, Number, Step
from gatviz.teaching.lessons import BY_SLUG
from tests.browser.rig import Server, chromium
from tests.browser.visitor import Visitor

HALL = 300
LESSON = BY_SLUG["complete-graph"]  # it has choices, a number, and a goal that takes edits
SECONDS_A_STEP, SECONDS_AN_EDIT = (5, 25), (2, 6)  # the least and the most that one thinks
FRAME_MS = 16.7


@dataclass
class Recording:
    steps: list[dict[int, Any]] = field(default_factory=list)  # each one's messages, by revision
    presses: dict[str, list[float]] = field(default_factory=lambda: {"Check": [], "Next": []})
    messages_for_presses: int = 0  # on the websocket, either way

    def hear(self, frame: bytes | str) -> None:
        assert isinstance(frame, bytes)
        for state in BackMsg.FromString(frame).rerun_script.widget_states.widgets:
            if sent := json.loads(state.json_value or "{}").get("message"):
                message = json.loads(sent["text"])
                if not any(message["revision"] in step for step in self.steps):
                    self.steps[-1][message["revision"]] = message


def record(browser: Browser, url: str) -> Recording:
    recording, page = Recording(), new_page(browser)
    page.set_default_timeout(90_000)  # the server starts cold
    visitor = Visitor(page)
    page.on("websocket", lambda socket: socket.on("framesent", recording.hear))

    def press(name: str) -> None:
        page.evaluate("resetTraffic()")
        button = page.locator(f".board [data-action={name.lower()}]")
        recording.presses[name].append(button.evaluate(script("press.js")))
        visitor.settle()
        recording.messages_for_presses += page.evaluate("traffic.messages")

    for at, step in enumerate(LESSON.deck().steps):
        recording.steps.append({})
        if at:
            press("Next")
        else:
            page.goto(f"{url}/lessons?lesson={LESSON.slug}")
            visitor.settle()
        _answer(visitor, step)
        if isinstance(step.question, Choice | Number):
            press("Check")
        expect(page.locator(".verdict.right")).to_be_visible()
    page.close()
    return recording


def _answer(visitor: Visitor, step: Step) -> None:
    if isinstance(step.question, Choice):
        visitor.page.locator(".task .options label").nth(step.question.right).click()
    elif isinstance(step.question, Number):
        visitor.page.locator(".task input").fill(f"{step.question.accepted[0]:.4f}")
    elif step.then:
        for edge in sorted({*step.then.drawing.edges} - {*step.scene.drawing.edges}):
            visitor.link(*edge)
            visitor.settle()


async def work_through(pupil: Pupil, recording: Recording, number: int) -> list[float]:
    """Returns the reply times, in milliseconds."""
    draws, replies = random.Random(number), []
    for messages in recording.steps:
        await asyncio.sleep(draws.uniform(*SECONDS_A_STEP))
        for message in messages.values():
            await asyncio.sleep(draws.uniform(*SECONDS_AN_EDIT))
            start = time.perf_counter()
            await pupil.tell(message["changes"], message["request"])
            replies.append(1000 * (time.perf_counter() - start))
            if "deck" in pupil.board or not pupil.board["results"]["outputs"]:
                raise RuntimeError(f"visitor {number} got the deck again, or no numbers")
    return replies


async def hall(server: Server, bystander: Bystander, sent: Recording, size: int) -> list[Target]:
    alone = await bystander.alone()
    async with AsyncExitStack() as tabs:

        async def arrive(number: int) -> tuple[Pupil, float]:
            await asyncio.sleep(SECONDS_TO_START * number / size)
            start = time.perf_counter()
            tab = visit(server.port, "lessons", f"lesson={LESSON.slug}", Pupil)
            pupil = cast(Pupil, await tabs.enter_async_context(tab))
            if not pupil.deck or len(pupil.deck["steps"]) != len(sent.steps):
                raise RuntimeError(f"visitor {number} did not get the lesson")
            return pupil, 1000 * (time.perf_counter() - start)

        pupils, openings = zip(*await asyncio.gather(*map(arrive, range(size))), strict=True)
        arriving = await bystander.replies()
        own = await asyncio.gather(*(work_through(p, sent, n) for n, p in enumerate(pupils)))
        working, (memory, _) = await bystander.replies(), memory_mb(server)
    times = {
        "Opening the lesson": openings,
        "The bystander, meanwhile": arriving,
        "A learner's edit": [ms for replies in own for ms in replies],
        "The bystander, while they work": working,
        **{f"{name}, to its frame": presses for name, presses in sent.presses.items()},
    }
    print_table(f"{size} in a lesson", [{"": name} | spread(ms) for name, ms in times.items()])
    busy = percentile_95(working)
    press = statistics.median(ms for presses in sent.presses.values() for ms in presses)
    return [
        Target.ratio(f"{size} in a lesson: 95th percentile/alone", busy, alone, "at most", 4),
        Target(f"{size} in a lesson: memory", memory, "at most", 600, " MB"),
        Target("Check and Next: messages", sent.messages_for_presses, "at most", 0, ""),
        Target("Check and Next: median, to the frame", press, "at most", FRAME_MS, " ms"),
    ]


def measure(size: int = HALL) -> list[Target]:
    with Server() as server:
        with chromium() as browser:
            recording = record(browser, server.url)
        with Bystander(server.port) as bystander:
            return asyncio.run(hall(server, bystander, recording, size))


if __name__ == "__main__":
    print_table("Targets", [target.row() for target in measure(*map(int, sys.argv[1:]))])
