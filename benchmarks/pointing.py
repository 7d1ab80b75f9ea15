"""Do pointing and dragging keep up with the display, and leave the server alone?

The graph is Les Misérables, with its hub selected, in a window tall enough to show every panel.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import networkx as nx
from playwright.sync_api import Page

from benchmarks.report import Target, percentile_95, print_table, spread
from benchmarks.tabs import VIEWPORT, open_scene, script, wait_until_idle
from gatviz.scene.drawings import drawing_of
from gatviz.scene.model import Scene
from tests.browser.rig import Server, chromium
from tests.browser.visitor import GAT, Point, Visitor

FRAME_MS = 16.7


@dataclass(frozen=True)
class Sweep:
    times: list[float]
    messages: int


def sweep(page: Page, points: Sequence[Point], sign: str) -> Sweep:
    """`sign` selects what the gesture must have drawn, or else nothing was measured."""
    page.evaluate("moves = [], resetTraffic()")
    for point in points:
        page.mouse.move(*point)
        page.evaluate("moves.at(-1)")
    page.locator(sign).first.wait_for(state="attached")
    page.wait_for_timeout(300)  # for any message that is sent late
    return Sweep(page.evaluate("Promise.all(moves)"), page.evaluate("traffic.messages"))


def drag(visitor: Visitor, start: Point, points: Sequence[Point], sign: str) -> Sweep:
    """The drop is an edit, so it is left out."""
    visitor.page.mouse.move(*start)
    visitor.page.mouse.down()
    swept = sweep(visitor.page, points, sign)
    visitor.page.mouse.up()
    visitor.settle()
    return swept


def gestures(visitor: Visitor, n: int, hub: int) -> dict[str, Sweep]:
    page = visitor.page
    page.set_viewport_size({"width": VIEWPORT["width"], "height": 1500})  # to show every panel
    wait_until_idle(page)
    page.mouse.click(*visitor.node(hub))  # the selected node's weights are drawn too
    visitor.settle()
    page.evaluate(script("frames.js"))
    nodes = [visitor.node(i) for i in range(n)]
    cells = [visitor.cell(GAT, i, 5 * i % n) for i in range(n)]
    sweeps = {
        "pointing at nodes": sweep(page, nodes, ".lit-node"),
        "pointing at cells": sweep(page, cells, ".lit-cell"),
        "dragging a new edge": drag(visitor, visitor.handle(), nodes, "path.new-edge"),
    }
    before = visitor.drawing()["nodes"][hub]
    sweeps["dragging a node"] = drag(visitor, visitor.node(hub), nodes, f"#node-{hub}.selected")
    if visitor.drawing()["nodes"][hub] == before:
        raise RuntimeError("the dragged node did not move")
    return sweeps


def measure() -> list[Target]:
    graph = nx.les_miserables_graph()
    drawing, n = drawing_of(graph), len(graph)
    with Server() as server, chromium() as browser:
        visitor = open_scene(browser, server.url, Scene(drawing=drawing))
        sweeps = gestures(visitor, n, hub=drawing.names.index("Valjean"))
    rows = [
        {"Gesture": name, **spread(swept.times), "Websocket messages": str(swept.messages)}
        for name, swept in sweeps.items()
    ]
    print_table("Pointing and dragging", rows)
    worst = max(percentile_95(swept.times) for swept in sweeps.values())
    messages = sum(swept.messages for swept in sweeps.values())
    return [
        Target(
            f"Pointing or dragging, {n} nodes: 95th percentile", worst, "at most", FRAME_MS, " ms"
        ),
        Target("Messages meanwhile", messages, "at most", 0, ""),
    ]
