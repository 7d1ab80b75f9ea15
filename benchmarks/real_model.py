"""The Real model page with DistilBERT: the wait from an edit to its prediction."""

import statistics
import time
from itertools import combinations

import torch

from benchmarks.report import Target, print_table, spread
from gatviz.screens.real_model.catalogue import BERT
from gatviz.screens.real_model.examples import EXAMPLES
from tests.browser.rig import Server, chromium
from tests.browser.visitor import GAT, Visitor

TOKENS, EDITS = 12, 20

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


def measure() -> list[Target]:
    bare = bare_runs()
    with Server() as server:
        edits = edits_in_a_browser(server)
    times = {"One bare run": bare, "Edit to prediction, in a browser": edits}
    print_table("Real model", [{"Time": name, **spread(ms)} for name, ms in times.items()])
    median = statistics.median
    return [
        Target.ratio("Edit to prediction / bare run", median(edits), median(bare), "at most", 2)
    ]
