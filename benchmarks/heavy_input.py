"""What the heaviest graph files cost to read or refuse, and what they cost other visitors.

Linux only: each file is read in a forked process, under a cap on its memory.
"""

import asyncio
import itertools
import multiprocessing
import re
import resource
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from pathlib import Path

from streamlit.proto.Element_pb2 import Element

from benchmarks.report import Target, print_table, spread
from benchmarks.servers import OURS, memory_mb
from benchmarks.sockets import SocketVisitor, Widget, visit
from benchmarks.student import student
from gatviz.readers.graphs import MAX_BYTES, understand
from gatviz.readers.graphs.draft import MAX_TOKENS
from gatviz.scene.model import MAX_NODES, InputError
from tests.browser.rig import Server

CAP_MB = 200
SENDERS = 5


def complete(start: str, node: str, middle: str, edge: str, end: str) -> Callable[[], str]:
    """Every possible edge between the most nodes."""
    ids = range(1, MAX_NODES + 1)
    return lambda: "".join(
        [
            start,
            *map(node.format, ids),
            middle,
            *itertools.starmap(edge.format, itertools.product(ids, ids)),
            end,
        ]
    )


def repeated(start: str, piece: str, end: str = "", tokens: int = 0) -> Callable[[], str]:
    """As many pieces as fit in a file or, given the tokens in each, just within that limit."""
    count = (MAX_TOKENS - 100) // tokens if tokens else (MAX_BYTES - 200) // len(piece.encode())
    return lambda: start + piece * count + end


_GML, _XML, _PAJEK = "graph [ node [ id 1 ] ", "<graphml><graph>", "*Vertices 150\n*Arcs\n"
_MARKET = "%%MatrixMarket matrix coordinate real general\n150 150 22500\n"
FILES = {
    "DOT, complete": complete("digraph {", "", "", "{} -> {} [weight=2, color=red];\n", "}"),
    "DOT, most edges": repeated("digraph {", "a->b->c ", "}", tokens=5),
    "DOT, most statements": repeated("digraph {", "a ", "}", tokens=1),
    "DOT, most subgraphs": repeated("digraph {", "{}", "}", tokens=2),
    "DOT, 5 MB": repeated("digraph {", "a -> b;\n", "}"),
    "DOT, open comments": repeated("digraph {", "/* "),
    "GML, complete": complete(
        "graph [ ", "node [ id {} ] ", "", "edge [ source {} target {} weight 2.5 ]\n", "]"
    ),
    "GML, most lists": repeated(_GML, "edge [ source 1 target 1 ] ", "]", tokens=7),
    "GML, 5 MB": repeated(_GML, "edge [ source 1 target 1 ]\n", "]"),
    "GML, entities": repeated('graph [ node [ id 1 label "', "&lt;", '" ] ]'),
    "GraphML, complete": complete(
        _XML,
        '<node id="{}"/>',
        "",
        '<edge source="{}" target="{}"><data key="weight">2.5</data></edge>\n',
        "</graph></graphml>",
    ),
    "GraphML, most elements": repeated(_XML, "<a/>", "</graph></graphml>", tokens=2),
    "GraphML, 5 MB": repeated(_XML, "<a/>"),
    "JSON, complete": complete(
        '{"links": [', "", "", '{{"source": {}, "target": {}, "weight": 2.5}},', "[1, 1]]}"
    ),
    "JSON, most links": repeated('{"links": [', "[1,2],", "[1,2]]}", tokens=3),
    "JSON, 5 MB": repeated('{"links": [', "{},", "{}]}"),
    "Pajek, complete": complete(_PAJEK, "", "", "{} {} 2.5\n", ""),
    "Pajek, most lines": repeated(_PAJEK, "1 2\n", tokens=3),
    "Pajek, 5 MB": repeated(_PAJEK, "1 2\n"),
    "Matrix Market, complete": complete(_MARKET, "", "", "{} {} 2.5\n", ""),
    "Matrix Market, 5 MB": repeated(_MARKET, "1 2 3\n"),
    "Edge list, complete": complete("", "", "", "n{} n{} 2.5\n", ""),
    "Edge list, most lines": lambda: "who whom\n" + "1 2 0\n2 3 1.5\n" * 39_990,
    "Edge table, most lines": lambda: "from,to,weight,type\n" + "1,2,1,Directed\n" * 79_990,
    "Matrix, complete": lambda: ("0.5 " * MAX_NODES + "\n") * MAX_NODES,
    "Typed edges, complete": complete("", "", "", "n{} -> n{}\n", ""),
    "Python pairs, complete": complete("[", "", "", "({}, {}), ", "]"),
    "Edge list, 5 MB": repeated("", "a b\n"),
    "Typed edges, 5 MB": repeated("", "a -> b\n"),
    "Python pairs, 5 MB": repeated("[", "(1, 2), ", "]"),
    "Piled accents, 5 MB": repeated("", "a" + "\u0301\u0323" * 99),
    "Short piles, 5 MB": repeated("", "a" + "\u0301\u0323" * 10),
    "Blank lines, 5 MB": repeated("a b", "\r"),
    "Comments, 5 MB": repeated("", "#\n", "a b"),
}


def _memory_mb(field: str) -> float:
    return int(re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1000


def _cost(name: str) -> tuple[int, str, float, float]:
    """Bytes, outcome, processor seconds and added megabytes."""
    data = FILES[name]().encode()
    cap = int((_memory_mb("VmSize") + CAP_MB) * 1e6)
    resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
    Path("/proc/self/clear_refs").write_text("5")  # forget the peak so far
    memory, start = _memory_mb("VmRSS"), time.process_time()
    try:
        outcome = f"{understand(data).graph.number_of_edges():,} edges"
    except (InputError, MemoryError) as error:
        outcome = str(error)[:50] or "out of memory"
    return len(data), outcome, time.process_time() - start, _memory_mb("VmHWM") - memory


class Sender(SocketVisitor):
    """A visitor who pastes into Open, whose widgets have no keys."""

    def _see(self, element: Element, fragment: str) -> None:
        if element.HasField("text_area"):
            self._widgets["paste"] = Widget(element.text_area.id, fragment)
        if element.button.label == "Open":
            self._widgets["open"] = Widget(element.button.id, fragment)
        super()._see(element, fragment)


async def _bystander(server: Server) -> dict[str, list[float]]:
    """One visitor's reply times, alone and while others all paste a full graph."""
    async with AsyncExitStack() as tabs:
        bystander = await tabs.enter_async_context(student(OURS, server, 0))

        async def edit() -> float:
            return (await bystander.add_edges_at([time.perf_counter() + 0.1]))[0]

        senders = []
        for _ in range(SENDERS):
            senders.append(await tabs.enter_async_context(visit(server.port, kind=Sender)))
            await senders[-1].press("open")
            await senders[-1].set("paste", string_value="graph { a }")  # to warm up
        alone, beside = [await edit() for _ in range(11)][1:], list[float]()
        text = FILES["DOT, complete"]()
        pasting = asyncio.gather(*(sender.set("paste", string_value=text) for sender in senders))
        while not pasting.done() and len(beside) < 300:
            beside.append(await edit())
        await pasting
        bystander.check()
    return {"alone": alone, f"while {SENDERS} paste a complete DOT graph": beside}


def measure() -> list[Target]:
    understand("graph { a }")  # imports are paid once for each server, not for each file
    with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        costs = {name: pool.apply_async(_cost, [name]).get(timeout=180) for name in FILES}
    rows = [
        {"File": name, "kB": f"{size / 1e3:,.0f}", "Outcome": outcome}
        | {"CPU, s": f"{seconds:.2f}", "Memory, MB": f"{memory:.0f}"}
        for name, (size, outcome, seconds, memory) in costs.items()
    ]
    print_table("Heavy files", rows)
    with Server() as server:
        replies = asyncio.run(_bystander(server))
        rows = [{"Editing": when, **spread(times)} for when, times in replies.items()]
        print_table(f"A bystander (the server ends at {memory_mb(server):.0f} MB)", rows)
    return [
        Target("Heaviest file: CPU", max(cost[2] for cost in costs.values()), "at most", 1.5, " s"),
        Target("Heaviest file: memory", max(c[3] for c in costs.values()), "at most", 100, " MB"),
    ]
