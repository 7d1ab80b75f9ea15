"""Do pointing and dragging keep up with the display, and leave the server alone?

The graph is Les Misérables, with its hub selected, in a window tall enough to show every panel.
Geometry shows the karate club, with typed vectors.
"""

import math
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


def geometry_gestures(visitor: Visitor) -> dict[str, Sweep]:
    visitor.press("Geometry")
    wait_until_idle(visitor.page)
    visitor.page.evaluate(script("frames.js"))
    sweeps = {}
    for name, field, mark, plane in (
        ("dragging a query", "queries", ".grip", ".matching .plane"),
        ("dragging a value", "values", ".mixed .dot[data-id='33']", ".mixed .plane"),
    ):
        before, (x, y) = visitor.drawing().get(field), visitor.middle(plane)
        circle = [
            (x + 60 * math.cos(step / 10), y + 60 * math.sin(step / 10)) for step in range(60)
        ]
        sweeps[name] = drag(visitor, visitor.middle(mark), circle, mark)
        if visitor.drawing().get(field) == before:
            raise RuntimeError(f"{name} changed no {field}")
    return sweeps


def targets(title: str, sweeps: dict[str, Sweep]) -> list[Target]:
    rows = [
        {"Gesture": name, **spread(swept.times), "Websocket messages": str(swept.messages)}
        for name, swept in sweeps.items()
    ]
    print_table(title, rows)
    worst = max(percentile_95(swept.times) for swept in sweeps.values())
    messages = sum(swept.messages for swept in sweeps.values())
    return [
        Target(f"{title}: 95th percentile", worst, "at most", FRAME_MS, " ms"),
        Target("Messages meanwhile", messages, "at most", 0, ""),
    ]


def measure() -> list[Target]:
    novel, club = drawing_of(nx.les_miserables_graph()), drawing_of(nx.karate_club_graph())
    with Server() as server, chromium() as browser:
        visitor = open_scene(browser, server.url, Scene(drawing=novel))
        on_graph = gestures(visitor, len(novel.nodes), hub=novel.names.index("Valjean"))
        visitor.page.close()
        vectors = Scene(drawing=club).with_settings(mode="vectors")
        in_geometry = geometry_gestures(open_scene(browser, server.url, vectors))
    return [
        *targets(f"Pointing or dragging, {len(novel.nodes)} nodes", on_graph),
        *targets(f"Dragging in Geometry, {len(club.nodes)} nodes", in_geometry),
    ]
