"""`from_pyg(..., node=)` on a million edges: the call alone, and with its page."""

import statistics
import time

import torch
from torch_geometric.nn import GATConv

import gatviz
from benchmarks.report import Target

NODES, EDGES, FEATURES = 100_000, 1_000_000, 64


def measure() -> list[Target]:
    torch.manual_seed(0)
    x, conv = torch.randn(NODES, FEATURES), GATConv(FEATURES, 8, heads=8)
    edge_index = torch.randint(NODES, (2, EDGES)).unique(dim=1)
    calls, pages = [], []
    for node in range(10):
        start = time.perf_counter()
        result = gatviz.from_pyg(conv, x, edge_index, node=node)
        calls.append(1000 * (time.perf_counter() - start))
        result.html()
        pages.append(1000 * (time.perf_counter() - start))

        expected = conv(x, edge_index[:, edge_index[1] == node])[node] - conv.bias
        ours = result.gat.output[:, result.nodes.index(node)].flatten()
        torch.testing.assert_close(ours.float(), expected)
    return [
        Target(f"A neighbourhood in a million edges{what}", ms, "at most", 1000, " ms")
        for what, ms in (("", statistics.median(calls)), (", as HTML", statistics.median(pages)))
    ]
