"""The Real model page with DistilBERT: the wait for a prediction, a bystander, and memory."""

import asyncio
import json
import random
import statistics
import time
from contextlib import AsyncExitStack
from itertools import combinations
from typing import Any, cast

import torch

from benchmarks.report import Target, print_table, spread
from benchmarks.servers import memory_mb
from benchmarks.sockets import SocketVisitor, visit
from gatviz.topics.real_model.catalogue import BERT
from gatviz.topics.real_model.examples import EXAMPLES
from tests.browser.rig import Server, chromium
from tests.browser.visitor import GAT, Visitor

TOKENS, EDITS = 12, 20
CLASS, SECONDS_BETWEEN_EDITS, SECONDS_OF_CLASS = 30, 3, 12

_READY = "[data-name=predictions]:not(.stale)"
_TIME_EDIT = """async (button) => {
    const figure = button.getRootNode().querySelector("[data-name=predictions]");
    const start = performance.now();
    button.click();
    if (!figure.classList.contains("stale")) throw new Error("the edit changed nothing");
    do await new Promise(requestAnimationFrame);
    while (figure.classList.contains("stale"));
    return performance.now() - start;
}"""


class Editor(SocketVisitor):
    """On any page's board, it sends a whole list of edges, and waits for the reply."""

    async def draw(self, edges: list[tuple[int, int]]) -> float:
        start = time.perf_counter()
        await self._tell([{"path": ["drawing", "edges"], "value": edges}])
        return 1000 * (time.perf_counter() - start)

    async def predict_on(self, edges: list[tuple[int, int]]) -> float:
        """Like the board, it asks again until the prediction is that of its own graph."""
        start = time.perf_counter()
        await self.draw(edges)
        while self.board["page"]["poll"]:
            await asyncio.sleep(self.board["page"]["poll"] / 1000)
            await self._tell([])
        if not self.board["page"]["conclusion"].startswith(f"Your graph keeps {2 * len(edges)} "):
            raise RuntimeError(f"not this graph's answer: {self.board['page']['conclusion']}")
        return 1000 * (time.perf_counter() - start)

    async def _tell(self, changes: list[dict[str, Any]]) -> None:
        revision = self._next_revision
        await self._send_changes(changes)
        await self.until(lambda: self.board["status"]["acknowledged"] == revision)

    def _read(self, key: str, content: Any) -> None:
        if key == "board":
            self.board = json.loads(content.bytes)


def bare_runs() -> list[float]:
    """On one thread, like the server's."""
    from transformers import AutoModelForMaskedLM, AutoTokenizer

    model = AutoModelForMaskedLM.from_pretrained(BERT)
    inputs = AutoTokenizer.from_pretrained(BERT)(EXAMPLES["keys"].text, return_tensors="pt")
    threads, times = torch.get_num_threads(), []
    torch.set_num_threads(1)
    with torch.no_grad():
        for _ in range(EDITS + 1):
            start = time.perf_counter()
            model(**inputs)
            times.append(1000 * (time.perf_counter() - start))
    torch.set_num_threads(threads)
    return times[1:]


def edits_in_a_browser(server: Server) -> list[float]:
    """Each deletes one more edge, so that none is answered from the cache."""
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.set_default_timeout(300_000)
        page.goto(f"{server.url}/real_model")
        page.get_by_role("button", name="Load DistilBERT").click()
        page.wait_for_selector(_READY)
        visitor, times = Visitor(page), []
        for i, j in list(combinations(range(3, TOKENS), 2))[:EDITS]:
            page.mouse.click(*visitor.cell(GAT, i, j))
            visitor.settle()
            button = visitor.heatmap(GAT).get_by_role("button", name="Delete edge")
            times.append(button.evaluate(_TIME_EDIT))
        return times


async def keep_editing(visitor: Editor, number: int) -> list[float]:
    draws, pairs, waits = random.Random(number), list(combinations(range(TOKENS), 2)), []
    start = time.perf_counter() + SECONDS_BETWEEN_EDITS * number / CLASS
    for due in range(0, SECONDS_OF_CLASS, SECONDS_BETWEEN_EDITS):
        await asyncio.sleep(start + due - time.perf_counter())
        waits.append(await visitor.predict_on(draws.sample(pairs, draws.randint(25, 45))))
    return waits


async def explore_for(bystander: Editor, seconds: float) -> list[float]:
    """Toggle an edge of Explore's first scene, five times a second."""
    replies: list[float] = []
    deadline = time.perf_counter() + seconds
    while time.perf_counter() < deadline:
        replies.append(await bystander.draw([(0, 1), (1, 2)] + [(0, 2)] * (len(replies) % 2)))
        await asyncio.sleep(0.2)
    return replies


async def beside_a_class(server: Server) -> tuple[list[float], list[float], list[float], float]:
    """The bystander's replies alone and beside the class, the class's waits, and the memory."""
    async with AsyncExitStack() as tabs:

        async def open_tab(page: str) -> Editor:
            return cast(
                Editor, await tabs.enter_async_context(visit(server.port, page, "", Editor))
            )

        bystander = await open_tab("")
        await explore_for(bystander, 0.5)  # to warm up
        alone = await explore_for(bystander, 3)
        editors = [await open_tab("real_model") for _ in range(CLASS)]
        beside, *waits = await asyncio.gather(
            explore_for(bystander, SECONDS_OF_CLASS), *map(keep_editing, editors, range(CLASS))
        )
        return alone, beside, [wait for own in waits for wait in own], memory_mb(server)


def measure() -> list[Target]:
    bare = bare_runs()
    with Server() as server:
        edits = edits_in_a_browser(server)
        alone, beside, waits, memory = asyncio.run(beside_a_class(server))
    times = {
        "One bare run": bare,
        "Edit to prediction, in a browser": edits,
        f"Edit to prediction, for {CLASS} at once": waits,
        "Reply on Explore, alone": alone,
        f"Reply on Explore, beside the {CLASS}": beside,
    }
    print_table("Real model", [{"Time": name, **spread(ms)} for name, ms in times.items()])
    median = statistics.median
    return [
        Target.ratio("Edit to prediction / bare run", median(edits), median(bare), "at most", 2),
        Target.ratio("Bystander / alone", median(beside), median(alone), "at most", 4),
        Target("Memory with DistilBERT", memory, "at most", 850, " MB"),
    ]
